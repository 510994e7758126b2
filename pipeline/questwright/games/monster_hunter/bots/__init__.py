"""A bot that plays as a careful person would. It reads only what the players may see."""
