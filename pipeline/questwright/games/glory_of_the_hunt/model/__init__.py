"""Typed records, and the dice and tile layouts that they hold."""
