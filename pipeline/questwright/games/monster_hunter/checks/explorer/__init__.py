"""What exploring an adventure shows in Monster Hunter.

Time is the cost of a step and no part of a state, so that loops close.
"""
