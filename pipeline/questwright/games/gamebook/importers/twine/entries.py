"""A passage as an entry.

Twine shows a passage from top to bottom, and a link that it has shown stays. An entry runs its rules first
and then offers its options. Where that would differ, a codeword remembers what was shown or clicked.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from questwright.games.gamebook.importers.twine.nodes import (
    Assign,
    Break,
    Code,
    Goto,
    If,
    IsTrue,
    Link,
    Node,
    Not,
    Prose,
    Return,
    Test,
    Words,
    children,
    joined,
    negated,
    surely_leaves,
    variables_in,
    walk,
)
from questwright.games.gamebook.importers.twine.passages import Passages
from questwright.games.gamebook.importers.twine.prose import markdown, one_line
from questwright.games.gamebook.importers.twine.variables import Variables, in_words
from questwright.records import Json

_MOST_LINKS = 20
"""Of one manual rule."""
_MOST_AMOUNTS = 30
_DEEPEST = 12
"""Conditions within conditions, with each `else if` as one. A pack's files may be nested only so deep."""
_STAYING = "$staying on"


@dataclass
class Book:
    """What the entries of one story share."""

    passages: Passages
    variables: Variables
    numbers: dict[str, int]
    """A passage that is linked to but missing gets a number that no entry has."""
    sources: Mapping[str, Sequence[str]]
    """The passages that link to each."""
    manual_rules: dict[str, int] = field(default_factory=dict)
    """How many each passage has."""

    def number(self, passage: str) -> int:
        name = self.passages.find(passage)
        if name not in self.numbers:
            self.numbers[name] = max(self.numbers.values()) + 1
        return self.numbers[name]


class _Context(NamedTuple):
    guards: tuple[Test, ...] = ()
    """What must hold for a link here to be shown."""
    by_hand: bool = False
    """Whether it depends on code, so that the engine may not take a go-to by itself."""
    depth: int = 0


class EntryWriter:
    def __init__(self, book: Book, name: str, nodes: Sequence[Node]) -> None:
        self._book, self._name, self._number = book, name, book.numbers[name]
        self._variables = book.variables
        has_links = any(book.passages.targets(nodes))
        self._nodes = list(self._opened(nodes, has_links))
        self._stays = [
            link for link in walk(self._nodes) if isinstance(link, Link) and not self._leaves(link)
        ]
        self._set_on_staying = _assigned(self._stays)
        self._remembers = self._must_remember()
        self._still_to_set = [
            node for node in walk(self._nodes, into_links=False) if isinstance(node, Assign)
        ]
        self._options: list[tuple[Sequence[Test], Json]] = []
        self._marks: list[str] = []
        """The codewords that remember, all of which are forgotten on coming to the entry."""

    def entry(self) -> Json:
        """Return the entry. If it has no way on, its last effect is `end: other`."""
        opening = next((n for n, node in enumerate(self._nodes) if _has_own_words(node)), len(self._nodes))
        before, rest = self._nodes[:opening], self._nodes[opening:]
        story = markdown(self._as_prose(before))
        effects = self._effects(
            [*(node for node in before if not isinstance(node, Prose)), *rest], _Context()
        )
        if self._marks:
            effects = _merged([*(each for mark in self._marks for each in self._set(mark, False)), *effects])
        if self._remembers and effects:
            stays = self._variables.condition(IsTrue(_STAYING), self._number)
            effects = [{"branch": {"if": stays, "then": self._set(_STAYING, False), "else": effects}}]
        options = [] if surely_leaves(self._nodes) else self._all_options()
        if not options and not surely_leaves(self._nodes) and not self._leads_on(self._nodes):
            effects.append({"end": "other"})
        parts = {"story": story, "do": effects, "options": options}
        return {key: value for key, value in parts.items() if value}

    def _all_options(self) -> list[Json]:
        """Where it may be that no link is shown, the story ends there."""
        options = [option for _, option in self._options]
        if options and all(guards for guards, _ in self._options):
            shown = joined("any", [joined("all", guards) for guards, _ in self._options])
            if self._variables.is_known(shown) and not self._variables.always_holds(shown):
                options.append({"if": self._condition(negated(shown)), "do": [{"end": "other"}]})
        return options

    def _leads_on(self, nodes: Sequence[Node]) -> bool:
        """Say whether code among some nodes is sure to offer an entry to go to."""
        for code in (node for node in nodes if isinstance(node, Code)):
            goes = any(isinstance(node, Goto) for node in code.body)
            if goes or self._book.passages.targets_of_code(code.source):
                return True
        return False

    def _leaves(self, link: Link) -> bool:
        return surely_leaves(link.body) or self._leads_on(link.body)

    def _opened(self, nodes: Sequence[Node], has_links: bool) -> Iterator[Node]:
        """Show at once what a click would only reveal, and leave out undo, which `play` has of its own."""
        for node in nodes:
            if isinstance(node, If):
                yield If([(test, list(self._opened(body, has_links))) for test, body in node.arms])
            elif isinstance(node, Link) and Return(is_undo=True) in node.body and has_links:
                continue
            elif isinstance(node, Link) and not self._leaves(node) and not (has_links and _acts(node.body)):
                yield from (*node.label, Break("edge"), *self._opened(node.body, has_links))
            elif isinstance(node, Link | Code):
                yield replace(node, body=list(self._opened(node.body, has_links)))
            else:
                yield node

    def _must_remember(self) -> bool:
        """Say whether simply turning to this entry again, after a click that stays in it, would be wrong."""
        if not self._stays:
            return False
        inside = list(walk(node for link in self._stays for node in link.body))
        if _acts(self._nodes) or any(isinstance(node, Link) for node in inside):
            return True
        if any(isinstance(node, Assign) and node.adds for node in inside):
            return True
        for node in walk(self._nodes):
            if isinstance(node, If) and any(
                variables_in(test) & self._set_on_staying for test, _ in node.arms
            ):
                links = [each for each in walk([node]) if isinstance(each, Link)]
                if links and (len(self._stays) > 1 or links != self._stays):
                    return True
        return False

    def _as_prose(self, nodes: Sequence[Node]) -> Iterator[Node]:
        """A link's label is part of its sentence."""
        for node in nodes:
            if isinstance(node, Link):
                yield from (replace(each, is_link=True) for each in node.label if isinstance(each, Words))
            elif isinstance(node, Prose):
                yield node

    def _effects(self, nodes: Sequence[Node], context: _Context) -> list[Json]:
        """Return what some nodes do, and note the options among them. Words come before their rules."""
        effects: list[Json] = []
        said_from, first_effect = 0, 0
        for position, node in enumerate([*nodes, None]):
            leaves = node is None or (surely_leaves([node]) and not context.by_hand)
            if leaves or (node and _has_own_words(node)):
                if words := markdown(self._as_prose(nodes[said_from:position])):
                    effects.insert(first_effect, {"say": words})
                said_from = position
            effects += self._effects_of(node, context) if node else []
            if leaves:
                break
            if said_from == position and node and _has_own_words(node):
                first_effect = len(effects)
        return _merged(effects)

    def _effects_of(self, node: Node, context: _Context) -> list[Json]:
        match node:
            case Assign():
                if self._still_to_set and self._still_to_set[0] is node:
                    del self._still_to_set[0]
                return self._variables.effects(node)
            case Goto(passage) if context.by_hand:
                return self._manual("if so, go on", [passage])
            case Goto(passage):
                return [{"goto": self._book.number(passage)}]
            case Return():
                return self._going_back(context)
            case Link():
                self._add_option(node, context)
            case If(arms):
                return self._branch(arms, context)
            case Code(source, body):
                words = f"by hand: {in_words(source).rstrip('.')}."
                own = self._manual(words, self._book.passages.targets_of_code(source))
                return [*own, *self._effects(body, context._replace(by_hand=True))]
        return []

    def _going_back(self, context: _Context) -> list[Json]:
        sources = self._book.sources.get(self._name, ())
        if len(sources) == 1 and not context.by_hand:
            return [{"goto": self._book.number(sources[0])}]
        return (
            self._manual("go back to the entry that you came from", sources)
            if sources
            else [{"end": "other"}]
        )

    def _manual(self, words: str, passages: Sequence[str]) -> list[Json]:
        self._count_manual()
        links = [self._book.number(passage) for passage in passages]
        groups = [links[start : start + _MOST_LINKS] for start in range(0, len(links), _MOST_LINKS)]
        return [{"manual": {"rule": words, "links": group}} for group in groups] or [{"manual": words}]

    def _count_manual(self) -> None:
        self._book.manual_rules[self._name] = self._book.manual_rules.get(self._name, 0) + 1

    def _condition(self, test: Test) -> Json:
        if not self._variables.is_known(test):
            self._count_manual()
        return self._variables.condition(test, self._number)

    def _set(self, mark: str, value: bool) -> list[Json]:
        return self._variables.effects(Assign(mark, value))

    def _new_mark(self, word: str) -> str:
        self._marks.append(f"${word} {len(self._marks) + 1}")
        return self._marks[-1]

    def _branch(self, arms: Sequence[tuple[Test | None, Sequence[Node]]], context: _Context) -> list[Json]:
        if not arms:
            return []
        (test, body), *others = arms
        if test is None:
            return self._effects(body, context)
        if context.depth >= _DEEPEST:
            nodes = [node for node in walk([If(arms)]) if isinstance(node, Words | Break | Goto)]
            return self._effects_of(Code("only one of these applies", nodes), context)
        changing = {each.variable for each in self._still_to_set}
        changing |= self._set_on_staying if self._remembers else set()
        has_links = any(isinstance(node, Link) for node in walk([If(arms)]))
        known, guard, marking = self._variables.is_known(test), test, []
        if known and has_links and variables_in(test) & changing:
            mark = self._new_mark("shown")
            guard, marking = IsTrue(mark), self._set(mark, True)
        inner = _Context(context.guards, context.by_hand or not known, context.depth + 1)
        then = [*marking, *self._effects(body, inner._replace(guards=(*inner.guards, guard)))]
        otherwise = self._branch(others, inner._replace(guards=(*inner.guards, negated(guard))))
        if not then and not otherwise:
            return []
        if not then:
            return [{"branch": {"if": self._condition(negated(test)), "then": otherwise}}]
        if not known and "'links'" in repr(otherwise):  # The engine would never come to an `else`.
            sides = ((test, then), (negated(test), otherwise))
            return [{"branch": {"if": self._condition(each), "then": side}} for each, side in sides]
        return [
            {
                "branch": {"if": self._condition(test), "then": then}
                | ({"else": otherwise} if otherwise else {})
            }
        ]

    def _add_option(self, link: Link, context: _Context) -> None:
        option: Json = {"prompt": prompt} if (prompt := one_line(link.label)) else {}
        guards, stays = context.guards, not self._leaves(link)
        inner, before, after = _Context(guards, depth=context.depth), [], []
        if stays and self._remembers:
            mark = self._new_mark("clicked")
            inner, before = inner._replace(guards=(*guards, IsTrue(mark))), self._set(mark, True)
            guards, after = (
                guards if link.repeats else (*guards, Not(IsTrue(mark))),
                self._set(_STAYING, True),
            )
        if guards:
            option["if"] = self._condition(joined("all", guards))
        self._options.append((guards, option))
        option["do"] = [*before, *self._effects(link.body, inner), *after]
        if stays:
            option["do"].append({"goto": self._number})


def _merged(effects: Sequence[Json]) -> list[Json]:
    """Make one rule of several gains in a row, and of several losses."""
    merged: list[Json] = []
    for effect in effects:
        [(verb, amounts)] = effect.items()
        earlier = merged[-1].get(verb) if merged and verb in ("gain", "lose") else None
        if earlier and earlier.keys().isdisjoint(amounts) and len(earlier) + len(amounts) <= _MOST_AMOUNTS:
            merged[-1] = {verb: earlier | amounts}
        else:
            merged.append(effect)
    return merged


def _acts(nodes: Sequence[Node]) -> bool:
    """Say whether showing some nodes changes anything."""
    return any(isinstance(node, Assign | Goto | Return) for node in walk(nodes, into_links=False))


def _assigned(links: Sequence[Link]) -> set[str]:
    return {node.variable for node in walk(links) if isinstance(node, Assign)}


def _has_own_words(node: Node) -> bool:
    """Say whether a condition or some code holds words, which must then keep their place among the rest."""
    if not isinstance(node, If | Code):
        return False
    inside = walk(children(node), into_links=False)
    return any(isinstance(each, Words) and each.text.strip() for each in inside)
