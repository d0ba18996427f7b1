"""Turns pointers and keys into commands."""
