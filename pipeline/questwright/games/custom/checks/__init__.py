"""What annotations let Questwright check in any game."""
