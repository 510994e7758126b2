"""Matching the app's names of resources to the boxes', with a note of each guess."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby

from rapidfuzz.distance import OSA

from questwright.games.monster_hunter.importers.companion.files import Companion, Recipe
from questwright.games.monster_hunter.importers.datatool.draft import filled, printable
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.records import Json

_SLIPS = ((8, 2), (5, 1))
"""A word of at least so many letters may have so many wrong. Shorter ones differ by design: Fang, Wing."""


class Resources:
    """`inherited` has the name of each of the boxes' resources, by id."""

    def __init__(self, companion: Companion, inherited: Mapping[str, str]) -> None:
        self.names = dict(inherited)
        self.new: list[Json] = []
        self.guesses: list[str] = []
        self._ids: dict[str, str] = {}
        self._by_slug = {each: each for each in inherited} | {slug(n): each for each, n in inherited.items()}
        common = {slug(name) for name, is_common in companion.loot.items() if is_common}
        uses = Counter(name for recipe in companion.recipes() for name in recipe)
        # The usual spelling comes first, so that a rare one is taken for it and not the other way round.
        for name in dict.fromkeys([*(name for name, _ in uses.most_common()), *companion.loot]):
            self._ids[name] = self._matched(name) or self._declared(name, slug(name) in common)

    def cost(self, recipe: Recipe) -> dict[str, int]:
        cost = Counter[str]()
        for name, amount in recipe.items():
            cost[self._ids[name]] += amount
        return dict(cost)

    def _matched(self, name: str) -> str | None:
        if exact := self._by_slug.get(slug(name)):
            return exact
        words = [word for word, _ in groupby(slug(name).split("-"))]
        alike = dict(self._alike(words))
        if len(alike) == 1:
            [(resource, reason)] = alike.items()
            self.guesses.append(f'"{name}" is taken for "{self.names[resource]}": {reason}.')
            return resource
        if alike:
            either = " or ".join(f'"{self.names[resource]}"' for resource in alike)
            self.guesses.append(f'"{name}" is kept as it is, though it may be {either}.')
        return None

    def _alike(self, words: list[str]) -> Iterator[tuple[str, str]]:
        for known, resource in self._by_slug.items():
            if reason := _likeness(words, known.split("-")):
                yield resource, reason

    def _declared(self, name: str, is_common: bool) -> str:
        resource = slug(name) or "unnamed"
        if resource not in self.names:
            self.names[resource], self._by_slug[resource] = name, resource
            self.new.append(filled({"id": resource, "name": printable(name), "common": is_common}))
        return resource


def _likeness(words: list[str], known: list[str]) -> str | None:
    """Return why some words may be meant as a known name, if they may."""
    if words == known:
        return "a word is doubled"
    if "".join(words) == "".join(known):
        return "only the spaces differ"
    differences = [pair for pair in zip(words, known, strict=False) if pair[0] != pair[1]]
    if len(words) != len(known) or len(differences) != 1:
        return None
    [(word, meant)] = differences
    if len(word) == 1 and len(words) > 1 and len(meant) > 1 and meant.startswith(word):
        return "a word is cut to its first letter"
    slips = next((slips for length, slips in _SLIPS if max(len(word), len(meant)) >= length), 0)
    if word.isalpha() and OSA.distance(word, meant, score_cutoff=slips) <= slips:
        return "it is spelt almost the same"
    if slips and sorted(word) == sorted(meant):
        return "it has the same letters in another order"
    return None
