"""The engine: setting games up, bots, and the table as text."""
