"""The rules of War. Knows nothing of time, screens or words."""
