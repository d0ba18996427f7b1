"""The page: drawing, sound and input, run by PyScript."""
