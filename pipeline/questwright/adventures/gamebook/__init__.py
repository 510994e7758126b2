"""Adventures with counters and items: all of `game: gamebook`, and what `uses: [adventures]` adds."""
