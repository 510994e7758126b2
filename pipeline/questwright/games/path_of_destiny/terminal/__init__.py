"""The game in words, for the terminal."""
