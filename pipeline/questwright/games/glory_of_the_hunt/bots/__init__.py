"""A bot for the Hunters and the Monster."""
