"""Typed records, and the fixed words of the game."""
