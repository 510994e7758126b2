"""The game's vocabulary."""
