"""Words: the translator, what is said of a game, and a catalogue for each language."""
