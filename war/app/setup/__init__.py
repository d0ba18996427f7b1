"""Before the deal: choosing a game and its players, and the address that names it."""
