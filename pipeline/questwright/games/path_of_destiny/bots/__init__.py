"""Players that no person has to be."""
