"""What one card answers to its layout: its fields, its parts, and the choices that they make."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from questwright.diagnostics import Finding, did_you_mean
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.index import slug
from questwright.records import At, Text
from questwright.sheets.cards.layout_model import Choice, Element, Icons, Layout, NameChoice, Test
from questwright.sheets.cards.model import Colour, PrintedCard, Side, TextBox
from questwright.sheets.fields import Field, Fields
from questwright.sheets.inline import Inline, joined
from questwright.sources.model import fold

Outcome = TypeVar("Outcome")

_COLOUR = re.compile("#?([0-9a-fA-F]{6})")
_MOST_REPEATS = 20


class UsedNames:
    """The fields and parts that layouts name. Kinds may share a layout, so any one of them may have it."""

    def __init__(self) -> None:
        self._found: set[tuple[str, str]] = set()
        self._missing: dict[tuple[str, str, At], set[str]] = {}

    def found(self, noun: str, name: str) -> None:
        self._found.add((noun, name))

    def missing(self, noun: str, name: Text, known: Iterator[str]) -> None:
        if (noun, name) not in self._found:
            self._missing.setdefault((noun, name, name.at), set()).update(known)

    def findings(self) -> Iterator[Finding]:
        for (noun, name, at), known in self._missing.items():
            if (noun, name) not in self._found:
                hint = did_you_mean(name, known) or f"They have: {', '.join(sorted(known)) or 'none'}."
                yield UNKNOWN_REFERENCE.found(f'no card of {at[3]} has a {noun} "{name}"', at, hint=hint)


class CardData:
    def __init__(self, card: PrintedCard, layout: Layout, fields: Fields, names: UsedNames) -> None:
        self.card = card
        self._layout, self._fields, self._names = layout, fields, names
        self._record = fields.at(card.at)

    @property
    def art(self) -> str | None:
        art = self._record.member("art")
        return art.value if art.is_picture else None

    def field(self, name: Text) -> Field | None:
        """Return a field, unless it is empty."""
        field = self._fields.follow(self._record, name)
        if field is None:
            self._names.missing("field", name, self._fields.names_beside(self._record, name))
            return None
        self._names.found("field", name)
        return None if field.is_empty else field

    def part(self, name: Text, side: Side) -> TextBox | None:
        """Return a text box of the game's design, from this side if it is on both."""
        elements = (*side, *self.card.face, *self.card.back)
        boxes = [each for each in elements if isinstance(each, TextBox) and each.name]
        box = next((each for each in boxes if each.name == name), None)
        if box:
            self._names.found("part", name)
        else:
            self._names.missing("part", name, (each.name for each in boxes))
        return box

    def words(self, field: Field | None) -> Inline:
        if field is None or field.is_empty or field.is_picture:
            return None
        if isinstance(field.value, list):
            return joined(map(self.words, field.items()))
        if isinstance(field.value, dict) and not field.is_text:
            return joined([key, " ", self.words(field.member(key))] for key in field.value)
        return "✓" if field.value is True else self._fields.text(field)

    def shows(self, element: Element) -> bool:
        wanted = all([self._passes(test) for test in element.if_ or ()])  # noqa: C419  # Each name is checked.
        unwanted = [self._passes(test) for test in element.unless or ()]
        return wanted and not (unwanted and all(unwanted))

    def chosen(self, choice: Choice[Outcome] | None) -> Outcome | None:
        if choice is None:
            return None
        values = self._values(self.field(choice.by)) if choice.by else ()
        return next((choice.cases[value] for value in values if value in choice.cases), choice.otherwise)

    def colour(self, choice: NameChoice | None) -> Colour | None:
        if choice and choice.by and not choice.cases:
            field = self.field(choice.by)
            if field and (written := _COLOUR.fullmatch(self._fields.original(field))):
                return f"#{written[1]}"
        colour = self.chosen(choice)
        if colour is None or colour.startswith("#"):
            return colour and str(colour)
        return self.colour(self._layout.colours.get(colour))

    def icons(self, element: Icons) -> list[tuple[str, Text]]:
        """Return each icon's name, with the words that stand for it. A number has no icon."""
        fields = [item for name in element.fields if (field := self.field(name)) for item in field.items()]
        icons = [(slug(self._fields.original(field)), self._fields.text(field)) for field in fields]
        if name := self.chosen(element.name):
            icons.append((name, name))
        if element.repeat is None:
            return icons
        if (count := self.field(element.repeat)) is None:
            return []
        written = self._fields.original(count)
        if written.isdecimal() and int(written[:9]) <= _MOST_REPEATS:
            return icons * int(written)
        return [("", self._fields.text(count)), *icons]

    def _values(self, field: Field | None) -> Sequence[str]:
        if field is None:
            return ["false"]
        return [fold(self._fields.original(item)) for item in field.items()]

    def _passes(self, test: Test) -> bool:
        field = self.field(test.field)
        if test.values:
            return any(value in test.values for value in self._values(field))
        if field is None or (test.least is None and test.most is None):
            return field is not None
        try:
            number = float(self._fields.original(field))
        except ValueError:
            return False
        return (test.least is None or test.least <= number) and (test.most is None or number <= test.most)
