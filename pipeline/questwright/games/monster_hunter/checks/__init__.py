"""The checks of Monster Hunter, a few related ones to a module."""
