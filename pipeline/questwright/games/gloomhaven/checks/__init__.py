"""The checks on Gloomhaven content."""
