"""The game at the terminal: the table, the questions and the events, in words."""
