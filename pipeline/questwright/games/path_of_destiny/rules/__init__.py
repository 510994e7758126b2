"""The rules, a module for each step of a Turn.

Effects call into these modules and the model holds effects, so they import both for types alone.
"""
