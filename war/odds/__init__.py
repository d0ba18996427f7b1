"""Many games, and what they add up to. The command line, `war.simulate` and the lab share it."""
