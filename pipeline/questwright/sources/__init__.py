"""YAML, JSON, CSV and xlsx as plain values, with the position of each on request."""
