"""Cards, tiles and reference sheets."""
