"""Shrinking each text box until its words fit, and reporting those that never do."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from questwright.diagnostics import Finding
from questwright.diagnostics.reports import counted
from questwright.records import At, Json
from questwright.sheets.addresses import strings_of
from questwright.sheets.cards.copies import IMPRINT, Copy, distinct
from questwright.sheets.cards.model import PrintedCard
from questwright.sheets.cards.text_boxes import ComposedText
from questwright.sheets.checks import TEXT_OVERFLOW
from questwright.sheets.inline import Run, plain
from questwright.sheets.metrics import shortened, text_width
from questwright.sheets.typesetter import Typesetter

_BATCH = 100
"""An edit has only its own batch of boxes measured again."""
_DIGIT = re.compile("[0-9]")
_LINE_LETTERS = 30
"""What a line break counts for, when looking for the text that takes the most room."""


def fit(copies: Sequence[Copy], typesetter: Typesetter) -> list[Finding]:
    """Give every text box its type size. Return one finding for each text that is too long."""
    boxes = {words: (card, side) for card, side, words in _boxes(copies)}
    alike: dict[str, list[ComposedText]] = {}
    for words in boxes:
        # All digits are equally wide, so one measure serves every number of a set.
        alike.setdefault(
            _DIGIT.sub("0", words.key) if words.source.name == IMPRINT else words.key, []
        ).append(words)
    groups = list(alike.values())
    measured = [group[0].element["box"] for group in groups]
    batches = ({"boxes": measured[start : start + _BATCH]} for start in range(0, len(measured), _BATCH))
    for group, found in zip(groups, chain(*typesetter.answers("measure", batches)), strict=True):
        for words in group:
            words.element["fit"] = found
    return _overflows(boxes, typesetter)


def _boxes(copies: Iterable[Copy]) -> Iterator[tuple[PrintedCard, str, ComposedText]]:
    for copy in distinct(copies):
        for name, side in (("face", copy.face), ("back", copy.back)):
            for words in (*side.design.words, *side.imprints):
                yield copy.card, name, words


def _overflows(boxes: dict[ComposedText, tuple[PrintedCard, str]], typesetter: Typesetter) -> list[Finding]:
    faults: dict[At, tuple[str, str, set[tuple[str, str]]]] = {}
    traced: dict[str, At | None] = {}
    for words, (card, side) in boxes.items():
        found: Json = words.element["fit"]
        if found["wide"] is None and found["spare"] >= 0:
            continue
        name = shortened(" ".join(plain(card.name).split()), 20)
        place = f'the {words.source.name or "text"} on the {side} of the card "{name}"'
        least = f"even at {min(words.source.size, words.source.min_size):g} pt"
        if found["wide"] is None:
            at = _longest_text(words.runs, card)
            message = f"{place} is {max(1, round(-found['spare']))} mm too tall, {least}"
            hint = "Shorten it, or give this kind of card more room under layouts in pack.yaml."
        else:
            word, at = _longest_word(words.wide[found["wide"]])
            if not at and word not in traced:
                traced[word] = next(
                    (at for text, at in strings_of(typesetter.materials.bundle) if word in text), None
                )
            at = at or traced[word] or card.at
            message = f'"{shortened(word, 12)}" is too wide for {place}, {least}'
            hint = "Shorten the word, or put a space or a hyphen where it may break."
        faults.setdefault(at, (message, hint, set()))[2].add((card.kind, card.record))
    findings = []
    for at, (message, hint, cards) in faults.items():
        others = f" (and on {counted(len(cards) - 1, 'other card')})" if len(cards) > 1 else ""
        findings.append(TEXT_OVERFLOW.found(message + others, at, hint=hint))
    return findings


def _longest_text(runs: Iterable[Run], card: PrintedCard) -> At:
    """Return the author's text that takes the most room. Generated wording counts as the card's own."""
    lengths: Counter[At] = Counter()
    for run in runs:
        breaks = run.text.count("\n") if run.at else 0
        lengths[run.at or card.at] += len(run.text) + _LINE_LETTERS * breaks
    return max(lengths, key=lengths.__getitem__, default=card.at)


def _longest_word(runs: Iterable[Run]) -> tuple[str, At]:
    words = [(word, run.at) for run in runs for word in re.split("[ \n]", run.text or f"[{run.icon}]")]
    return max(words, key=lambda each: text_width(each[0]))
