"""Cards: their design (`model`, `standard`), fitting their text, and laying them out to be cut."""
