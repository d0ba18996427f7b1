"""The open question, and the pictures that explain a wrong answer."""
