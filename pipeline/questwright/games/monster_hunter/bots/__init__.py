"""A bot that plays as a careful newcomer would. It reads only what the players may see."""
