"""A game at the table: a move's life, its questions, and what the game comes to."""
