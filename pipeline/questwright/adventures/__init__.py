"""Adventures, for any game: entries and options, their links, and playing and exploring them."""
