"""Other tools' stories as gamebooks."""
