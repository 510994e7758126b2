"""Walking every path of an adventure.

The engine's own effects run on a `Sketch`, which keeps only the quantities that conditions and outcomes
depend on. Time is the cost of a step and not part of the state, so loops close.
"""
