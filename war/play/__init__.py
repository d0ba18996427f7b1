"""A match as people play it: turns, pace, words and saves. No DOM."""
