"""The rulebook, as plain functions over the state of one quest."""
