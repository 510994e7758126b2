"""The faults of a gamebook. `checks_in` finds them."""
