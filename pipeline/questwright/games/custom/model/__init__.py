"""What annotations say of a custom game's records."""
