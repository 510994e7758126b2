"""Questwright: a compiler for tabletop game content."""

__version__ = "0.1.0"
