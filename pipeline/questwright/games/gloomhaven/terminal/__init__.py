"""The game as text, for `play` and `replay`."""
