"""Measurements of whole processes, side by side in one run: `make bench`."""
