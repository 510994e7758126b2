"""The live preview: what it shows, and the server that shows it."""
