"""A game as people play it: commands in, frames out. No DOM."""
