"""Adventures, their entries and their options, as typed records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from questwright.records import Located, Record, Text
from questwright.rules.language import Condition, Destination, Effects, Rule, destinations


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Option(Located):
    prompt: Text | None = None
    if_: Condition[Any] | None = None
    if_text: Text | None = None
    once: bool = False
    do: Effects = ()
    text: Text | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Entry(Located):
    number: int
    title: Text | None = None
    page: int | None = None
    on_start: Effects = ()
    on_start_text: Text | None = None
    story: Text | None = None
    art: str | None = None
    do: Effects = ()
    text: Text | None = None
    options: tuple[Option, ...] = ()

    @cached_property
    def effects(self) -> Effects:
        return (*self.on_start, *self.do, *(effect for option in self.options for effect in option.do))

    @property
    def rules(self) -> Sequence[Rule]:
        return [*self.effects, *(option.if_ for option in self.options if option.if_)]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Adventure(Record):
    entries: tuple[Entry, ...]

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @cached_property
    def by_number(self) -> Mapping[int, Entry]:
        return {entry.number: entry for entry in sorted(self.entries, key=lambda entry: entry.number)}

    @cached_property
    def links(self) -> Mapping[Destination, Sequence[Destination]]:
        """Where each entry can lead, whatever its conditions say."""
        return {entry.number: destinations(entry.effects) for entry in self.entries}
