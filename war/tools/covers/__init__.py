"""`war covers`, which alone needs the extra of that name."""
