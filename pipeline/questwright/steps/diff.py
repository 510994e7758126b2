"""Comparing two versions of a pack, and finding the cards to print again."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from questwright.bundle.compare import Difference, compare
from questwright.bundle.model import FORMAT, Bundle
from questwright.diagnostics import Diagnostic, Severity
from questwright.diagnostics.reports import as_json, counted, one_line
from questwright.errors import QuestwrightError
from questwright.link.manifest import find_pack
from questwright.records import Json
from questwright.sheets.cards.copies import Copy
from questwright.sheets.cards.model import PrintedCard
from questwright.sources.runs import runs_of
from questwright.steps.cards import cards_to_reprint
from questwright.steps.catalogs import catalog_for
from questwright.steps.check import check_pack
from questwright.steps.target import Target, names_a_bundle, open_target


@dataclass(frozen=True, slots=True)
class Compared:
    differences: list[Difference]
    reprint: list[PrintedCard]
    """Each with only the numbers, or the count of copies, to print."""
    errors: Sequence[Diagnostic] = ()
    """If there are any, the records that they leave unread are not compared, and no card is."""

    def as_json(self) -> Json:
        changes = [
            {"kind": d.kind, "id": d.id, "name": d.name, "status": d.status}
            | {"changes": [change._asdict() for change in d.changes]}
            for d in self.differences
        ]
        errors = {"diagnostics": list(map(as_json, self.errors)), "counts": {}} if self.errors else {}
        return {"records": changes, "reprint": list(map(_card_json, self.reprint)), **errors}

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
        if self.errors:
            lines += ["", "### Errors", ""]
            lines += [
                f"- {_escaped(f'{each.file}, line {each.line or 1}: {each.message}')}" for each in self.errors
            ]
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
        if not (self.differences or self.reprint or self.errors):
            return "No changes."
        statuses = [difference.status for difference in self.differences]
        counts = [f"{statuses.count(s):,} {s}" for s in ("changed", "added", "removed") if s in statuses]
        if self.errors:
            left_out = f"{counted(len(self.errors), 'error')} left some records, and all cards, uncompared"
            return f"{', '.join(counts) or 'No changes found'}; {left_out}."
        cards = counted(sum(card.copies for card in self.reprint), "card")
        return f"{', '.join(counts)}; {cards} to reprint."


class _Version(NamedTuple):
    target: Target
    errors: Sequence[Diagnostic] = ()
    unread: Callable[[Difference], bool] = lambda difference: False
    """Says whether a record that seems to be absent may only be one that could not be read."""


def _version(name: str) -> _Version:
    """Open a target. Of a pack with errors, take the records that are sound."""
    if names_a_bundle(Path(name)):
        return _Version(open_target(name))
    checked = check_pack(find_pack(name))
    if checked.bundle or not (checked.linker and checked.game):
        return _Version(Target.of(checked, name))
    linker, unresolved = checked.linker, checked.linker.unresolved
    parts = {"pack": linker.pack_info(), "content": linker.records(), "assets": linker.assets}
    bundle = Bundle({"format": FORMAT, "game": checked.game.id, "schemas": checked.schemas, **parts})

    def unread(difference: Difference) -> bool:
        return difference.kind in unresolved.unreadable_kinds or difference.id in linker.index.records.get(
            difference.kind, ()
        )

    errors = [each for each in checked.diagnostics if each.severity is Severity.ERROR]
    return _Version(Target(bundle, checked.game, name), errors, unread)


def diff(old_name: str, new_name: str) -> Compared:
    before, after = _version(old_name), _version(new_name)
    old, new = before.target, after.target
    if old.game.id != new.game.id:
        raise QuestwrightError(f"{old.name} is for {old.game.id} and {new.name} for {new.game.id}.")
    differences = compare(old.bundle, new.bundle, catalog_for(new.game, new.bundle.schemas))
    if errors := [*before.errors, *after.errors]:
        lacking = {"added": before, "removed": after}
        known = [d for d in differences if d.status not in lacking or not lacking[d.status].unread(d)]
        return Compared(known, [], errors)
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
