"""Measurements and checks that are too slow for the tests. `python -m tests --help` lists them."""
