"""The goals of personal quests."""

from dataclasses import dataclass

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Ambition
from questwright.games.gloomhaven.rules.party import Mercenary
from questwright.games.gloomhaven.verbs.fields import Shorthand
from questwright.rules import Wording
from questwright.sheets.inline import Inline


@dataclass(frozen=True, slots=True)
class Kill(Shorthand, Ambition, verb="kill"):
    monsters: tuple[str, ...] = ()
    elite: bool = False

    def describe(self, words: Wording) -> Inline:
        key = "quest-kill-elite" if self.elite else "quest-kill"
        names = words.listing((words.name("monsters", each) for each in self.monsters), "or")
        return words.fill(f"{key}-of" if self.monsters else key, self.count, names=names)

    def counts(self, monster: str, elite: bool) -> bool:
        return (not self.monsters or monster in self.monsters) and (elite or not self.elite)

    def progress(self, box: Box, sheet: Mercenary) -> int:
        return sum(kills for (name, rank), kills in sheet.kills.items() if self.counts(name, rank == "elite"))


class KillTypes(Ambition, verb="kill-types"):
    def progress(self, box: Box, sheet: Mercenary) -> int:
        return len({monster for monster, _ in sheet.kills})


@dataclass(frozen=True, slots=True)
class Complete(Shorthand, Ambition, verb="complete"):
    region: str | None = None

    def describe(self, words: Wording) -> Inline:
        if self.region:
            return words.fill("quest-complete-in", self.count, name=words.name("regions", self.region))
        return words.fill("quest-complete", self.count)

    def progress(self, box: Box, sheet: Mercenary) -> int:
        return sum(not self.region or self.region in box.scenarios[each].regions for each in sheet.completed)


class HoldGold(Ambition, verb="hold-gold"):
    def progress(self, box: Box, sheet: Mercenary) -> int:
        return sheet.gold


class SeeExhaustions(Ambition, verb="see-exhaustions"):
    def progress(self, box: Box, sheet: Mercenary) -> int:
        return sheet.exhaustions_seen


class BattleCheckmarks(Ambition, verb="battle-checkmarks"):
    def progress(self, box: Box, sheet: Mercenary) -> int:
        return sheet.battle_checkmarks
