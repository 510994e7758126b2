"""The words of Gloomhaven's rules."""
