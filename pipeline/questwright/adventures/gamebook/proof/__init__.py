"""Exploring every state of a gamebook, for its faults and its exact chances.

A state is an entry, the reader's marks (items, codewords, visits and options used up) and the reader's
counters. Three things keep their number within reach:

- `needs` learns from the verbs what can still matter at each entry, and a state holds only that.
- `courses` runs an entry's verbs once for each value of the few variables that the entry touches.
- `tables` holds an entry's states as a matrix, of marks by counters, so one run serves a whole block of it.

`walk` fills the tables from the starts onwards, and `chances` goes back through them from the endings.
"""
