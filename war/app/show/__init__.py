"""Showing a move: cues, their timing, the table as it is seen, and what is said of it."""
