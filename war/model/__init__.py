"""Plain values that never change: each is made, and made anew, by field name."""
