"""Packs that extend packs: ids, references, card numbers and graph checks."""
