"""Choosing which cards to print."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from questwright.diagnostics import did_you_mean
from questwright.errors import QuestwrightError
from questwright.sheets.cards.model import PrintedCard

_SPAN = re.compile(r"\s*#?([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?")
_LISTED = 20


def number_ranges(typed: str) -> list[range]:
    """Read a list such as `7,222-230`."""
    ranges = []
    for part in typed.split(","):
        if not (found := _SPAN.fullmatch(part)) or int(found[1]) > int(found[2] or found[1]):
            raise QuestwrightError(f'"{part.strip()}" is not a card number, or a rising run such as 222-230.')
        ranges.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return ranges


def select(
    cards: Sequence[PrintedCard], kinds: Collection[str], groups: Collection[str], numbers: Sequence[range]
) -> list[PrintedCard]:
    """Return the cards that pass every filter that is given."""
    _refuse_unknown(kinds, {card.kind for card in cards}, "kind")
    _refuse_unknown(groups, {card.group for card in cards if card.group}, "group")
    chosen = [
        card for card in cards if (not kinds or card.kind in kinds) and (not groups or card.group in groups)
    ]
    if numbers:
        kept = (tuple(n for n in card.numbers if any(n in span for span in numbers)) for card in chosen)
        chosen = [replace(card, numbers=own) for card, own in zip(chosen, kept, strict=True) if own]
    if not chosen and (kinds or groups or numbers):
        raise QuestwrightError("no card matches that choice of kind, group and numbers.")
    return chosen


def _refuse_unknown(asked: Iterable[str], known: set[str], noun: str) -> None:
    for name in asked:
        if name not in known:
            listed = ", ".join(sorted(known)[:_LISTED]) + (", …" if len(known) > _LISTED else "")
            advice = f"The {noun}s are: {listed}." if known else f"This pack's cards have no {noun}s."
            raise QuestwrightError(f'no card has the {noun} "{name}". {did_you_mean(name, known) or advice}')
