"""Walking every path of an adventure.

The verbs themselves run, on a copy of the state that forks at each die and each choice. Nothing here lists
them: what an entry depends on is learnt by watching what its rules read, and a rule that reaches for
something that the copy lacks makes the result incomplete.
"""
