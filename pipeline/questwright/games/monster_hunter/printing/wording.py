"""The wording of a bundle's rules in one language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from questwright.bundle import Bundle
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.printing import emblems
from questwright.phrasebook import Phrasebook
from questwright.records import Text
from questwright.rules import Ability, Effects, Wording
from questwright.rules.abilities import worded_abilities
from questwright.sheets.cards.model import Colour
from questwright.sheets.cards.standard import colour_for
from questwright.sheets.inline import Inline, joined

_ICONS = Path(__file__).parents[1] / "icons"


@dataclass(frozen=True)
class HuntWording(Wording):
    box: Box
    icons: frozenset[str] = frozenset()
    """The names of the game's icons and the pack's."""

    def name(self, kind: str, record_id: str) -> Inline:
        if kind != "quests":
            return super().name(kind, record_id)
        quest = self.box.quests[record_id]
        return self.fill(f"quest-{quest.type}", monster=self.box.monsters[quest.monster].name)

    @cached_property
    def _colours(self) -> Mapping[str, Colour]:
        return emblems.colours(self.box)

    def colour(self, monster: str) -> Colour:
        return self._colours.get(monster) or colour_for(monster)

    def emblem(self, monster: str) -> str:
        return emblems.emblem_of(monster) if monster in self.box.monsters else "scoutfly"

    def resources(self, counts: Mapping[str, int]) -> Inline:
        return self.amounts("resources", counts)

    def abilities(self, abilities: Iterable[Ability], text: Text | None = None) -> Inline:
        return text or worded_abilities(abilities, self)

    def lasting(self, effects: Effects, abilities: Iterable[Ability], text: Text | None = None) -> Inline:
        """Word a rule that has both an immediate part and a lasting one."""
        return text or joined([self.rules(effects), self.abilities(abilities)], " ")


def wording_for(bundle: Bundle, language: str) -> HuntWording:
    phrases = Phrasebook(*Box.vocabulary.phrase_folders, Path(__file__).parent / "phrases", language=language)
    icons = frozenset([*(file.stem for file in _ICONS.glob("*.svg")), *bundle.pack.icons])
    return HuntWording(phrases, Box.vocabulary.terms, bundle.view(Box, language), icons=icons)
