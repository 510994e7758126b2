"""Comparing two versions of a pack, and finding the cards to print again."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from questwright.bundle.compare import Difference, compare
from questwright.diagnostics.reports import counted, one_line
from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.sheets.cards.copies import Copy
from questwright.sheets.cards.model import PrintedCard
from questwright.sources.runs import runs_of
from questwright.steps.cards import cards_to_reprint
from questwright.steps.catalogs import catalog_for
from questwright.steps.target import Target


@dataclass(frozen=True, slots=True)
class Compared:
    differences: list[Difference]
    reprint: list[PrintedCard]
    """Each with only the numbers, or the count of copies, to print."""

    def as_json(self) -> Json:
        changes = [
            {"kind": d.kind, "id": d.id, "name": d.name, "status": d.status}
            | {"changes": [change._asdict() for change in d.changes]}
            for d in self.differences
        ]
        return {"records": changes, "reprint": list(map(_card_json, self.reprint))}

    def as_text(self) -> list[str]:
        lines = []
        for heading, items in self._sections():
            lines += [
                one_line(heading),
                *(f"  {one_line(name)}: {one_line(what)}" for name, what in items),
                "",
            ]
        return [*lines, self._summary()]

    def as_markdown(self) -> list[str]:
        lines = [f"**{self._summary()}**"]
        for heading, items in self._sections():
            lines += ["", f"### {_escaped(heading)}", ""]
            lines += [f"- {_escaped(name)}: {_escaped(what)}" for name, what in items]
        return lines

    def _sections(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        for kind, group in groupby(self.differences, key=lambda difference: difference.kind):
            items = [(d.name, text) for d in group for text in [c.text for c in d.changes] or [d.status]]
            yield kind.replace("-", " ").capitalize(), items
        if self.reprint:
            yield "Cards to reprint", [(card.name, _which(card)) for card in self.reprint]

    def _summary(self) -> str:
        if not (self.differences or self.reprint):
            return "No changes."
        statuses = [difference.status for difference in self.differences]
        counts = [f"{statuses.count(s):,} {s}" for s in ("changed", "added", "removed") if s in statuses]
        return (
            f"{', '.join(counts)}; {counted(sum(card.copies for card in self.reprint), 'card')} to reprint."
        )


def diff(old: Target, new: Target) -> Compared:
    if old.game.id != new.game.id:
        raise QuestwrightError(f"{old.name} is for {old.game.id} and {new.name} for {new.game.id}.")
    differences = compare(old.bundle, new.bundle, catalog_for(new.game, new.bundle.schemas))
    by_card: dict[tuple[str, str], list[Copy]] = defaultdict(list)
    for copy in cards_to_reprint(old, new):
        by_card[copy.card.kind, copy.card.record].append(copy)
    reprint = [
        replace(copies[0].card, numbers=tuple(c.number for c in copies if c.number), copies=len(copies))
        for copies in by_card.values()
    ]
    return Compared(differences, reprint)


def _which(card: PrintedCard) -> str:
    if card.numbers:
        return f"{card.set or 'number'} {runs_of(card.numbers)} ({card.kind})"
    return f"{counted(card.copies, 'copy', 'copies')} ({card.kind})"


def _card_json(card: PrintedCard) -> Json:
    printed = {"set": card.set, "numbers": list(card.numbers), "copies": card.copies}
    return {"kind": card.kind, "id": card.record, "name": card.name, **printed}


def _escaped(text: str) -> str:
    """Keep an author's words from becoming markup, a link, or a mention that notifies someone."""
    text = re.sub(r"[\\`*_\[\]<>#|~&$]|^[-+=]", r"\\\g<0>", one_line(text).strip())
    text = re.sub(r"^(\d+)([.)])(?= )", r"\1\\\2", text)
    return re.sub(r"(?i)@|:(?=//)|\bwww(?=\.)", "\\g<0>&#8203;", text)
