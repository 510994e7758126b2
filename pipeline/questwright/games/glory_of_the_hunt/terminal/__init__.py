"""A game as plain text, for `play` and `replay`."""
