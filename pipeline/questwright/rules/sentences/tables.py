"""Where the last row of a die table ends, which English often leaves unsaid."""

from collections.abc import Sequence
from typing import NamedTuple

from questwright.rules.language import Effects, leaves
from questwright.rules.sentences.splitting import Sentence


class Passage(NamedTuple):
    """A sentence, or several that only make sense together, and what they mean."""

    sentence: Sentence
    effects: Effects

    @property
    def leaves(self) -> bool:
        return leaves(self.effects, surely=False)


class Ending(NamedTuple):
    length: int
    """How many passages belong to the last row."""
    doubtful: Passage | None = None
    """The first passage that could as well be read the other way."""


def last_row(earlier: Sequence[Sequence[Passage]], rest: Sequence[Passage]) -> Ending:
    """Return how much of `rest`, which starts with the last row, is that row, judging by the other rows."""
    opening = rest[0].sentence
    on_its_line = sum(passage.sentence.line == opening.line for passage in rest)
    if opening.row and opening.row.as_printed and on_its_line == len(rest):
        return Ending(len(rest))
    links = [place for place, passage in enumerate(rest) if passage.leaves]
    linked = [any(passage.leaves for passage in row) for row in earlier]
    if earlier and all(linked):
        # No other row gets this far, so it makes no difference.
        return Ending(max(on_its_line, links[0] + 1) if links else len(rest))
    length = len(rest)
    if links and links[0] > 0 and not (any(linked) and links[0] < on_its_line):
        length = links[0]  # The other rows need a way on too.
    has_own_line = not earlier or earlier[-1][-1].sentence.line != opening.line
    runs_over_lines = any(row[0].sentence.line != row[-1].sentence.line for row in earlier)
    if has_own_line and not runs_over_lines and rest[0].effects:
        return Ending(min(length, on_its_line))
    if on_its_line < length < len(rest):
        link_line = rest[length].sentence.line
        before_it = sum(passage.sentence.line < link_line for passage in rest)
        if before_it < length:
            return Ending(before_it, rest[before_it])
    longest = max((len(row) for row in earlier), default=1)
    unsure = rest[max(longest, on_its_line if has_own_line else 0) : length]
    return Ending(length, unsure[0] if unsure else None)
