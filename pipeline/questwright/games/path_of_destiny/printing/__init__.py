"""Cards and sheets, from the bundle alone."""
