"""The rules, a module for each step of a Turn."""
