"""Changing a value at its address in a source file, and leaving every other byte."""
