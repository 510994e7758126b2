"""Many seeded games, and the figures that come of them."""
