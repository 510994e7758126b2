"""English rule sentences as effects."""
