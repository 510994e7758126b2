"""The checks of Glory of the Hunt."""
