"""Reading other people’s rule text, which has narration, slips and names that no record has yet."""
