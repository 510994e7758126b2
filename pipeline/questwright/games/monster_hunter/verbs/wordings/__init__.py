"""Looser ways to write Monster Hunter's rules, as its cards and its players put them.

What a verb prints is read without any of this. Each module's `WORDINGS` is found by the grammar.
"""
