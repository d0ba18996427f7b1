"""The odds lab."""
