"""What characters gain or lose: gold, experience, checkmarks, items and a worse start."""

from typing import Annotated, ClassVar

from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.vocabulary import CHARACTER, REWARD, TRIGGERED
from questwright.games.gloomhaven.rules import handicaps, tables
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character
from questwright.games.gloomhaven.rules.growth import change_checkmarks
from questwright.games.gloomhaven.rules.party import Mercenary, Party
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance
from questwright.games.gloomhaven.rules.rewards import Key, Reward
from questwright.games.gloomhaven.verbs.fields import Shorthand, shared, with_shorthand
from questwright.games.gloomhaven.verbs.keywords import conditions, gained, term
from questwright.records import Json
from questwright.rules import Voice, Wording
from questwright.rules.values import Number, Reference, described
from questwright.sheets.inline import Inline

_SHARED = Number(-999, 999)


class Share(Shorthand, Reward):
    """An amount that does not say "collective" is for each character. Nobody loses more than they can."""

    most: ClassVar[int]
    bare: Annotated[int | None, _SHARED] = None
    each: Annotated[int | None, _SHARED] = None
    collective: Annotated[int | None, _SHARED] = None

    @classmethod
    def schema(cls) -> Json:
        amount = Number(-cls.most, cls.most).schema()
        whose = {
            "each": described("For every character.", amount),
            "collective": described("Shared out as the players choose.", amount),
        }
        one_key = {"additionalProperties": False, "minProperties": 1, "maxProperties": 1}
        return with_shorthand({**one_key, "properties": whose})

    @property
    def amount(self) -> int:
        return self.bare or self.each or self.collective or 0

    def describe(self, words: Wording) -> Inline:
        whose = "each" if self.collective is None else "collective"
        return gained(words, f"{self.verb}-{whose if words.voice is Voice.EACH else 'own'}", self.amount)

    def spare(self, sheet: Mercenary) -> int:
        """Return what a character can lose without losing a level or a perk."""
        raise NotImplementedError

    def add(self, party: Party, sheet: Mercenary, amount: int) -> None:
        raise NotImplementedError

    def give(self, party: Party) -> None:
        members = party.actors
        if self.collective is None:
            for sheet in members:
                self.add(party, sheet, max(self.amount, -self.spare(sheet)))
            return
        sign, left = (1 if self.amount > 0 else -1), abs(self.amount)
        room = [left if sign > 0 else self.spare(sheet) for sheet in members]
        for index, sheet in enumerate(members):
            most = min(left, room[index])
            fewest = min(most, max(0, left - sum(room[index + 1 :])))
            options = {str(amount): amount for amount in range(fewest, most + 1)}
            amount = party.table.decide(None, "share", options, (sheet, self, left, len(members) - index))
            self.add(party, sheet, sign * amount)
            left -= amount


class Gold(Share, verb="gold"):
    """Gold gained, or lost if negative: {each: 5} or {collective: 10}. In a treasure, a number."""

    most = 999

    def spare(self, sheet: Mercenary) -> int:
        return sheet.gold

    def add(self, party: Party, sheet: Mercenary, amount: int) -> None:
        sheet.gold += amount


class Xp(Share, CharacterAbility, verb="xp"):
    """Experience, written as gold is. On a card, a number, gained if any other ability is performed."""

    places = (REWARD, CHARACTER, TRIGGERED)
    standalone = True
    most = 500

    @classmethod
    def schema_at(cls, place: str) -> Json | None:
        return Number(1, 5).schema() if place != REWARD else None

    def apply(self, scene: Party | Fight) -> None:
        if isinstance(scene, Fight):
            CharacterAbility.apply(self, scene)
        else:
            super().apply(scene)

    def spare(self, sheet: Mercenary) -> int:
        return sheet.xp - tables.EXPERIENCE[sheet.level - 1]

    def add(self, party: Party, sheet: Mercenary, amount: int) -> None:
        sheet.xp += amount

    def lines(self, words: Wording) -> list[Inline]:
        return [term(words, "xp", self.amount)]

    def perform(self, turn: Performance) -> bool:
        turn.character.xp += self.amount
        return True


class Checkmarks(Share, verb="checkmarks"):
    """Checkmarks, written as gold is. Three give a perk."""

    most = tables.MOST_CHECKMARKS

    def spare(self, sheet: Mercenary) -> int:
        return sheet.checkmarks % 3

    def add(self, party: Party, sheet: Mercenary, amount: int) -> None:
        change_checkmarks(party, sheet, amount)


class GainItem(Reward, verb="item"):
    """An item for one character.

    Nobody owns two copies: a second one is sold at once, and goes to the shop.
    """

    name: Annotated[str, Reference("items")]

    def gifts(self, box: Box) -> list[Key]:
        return [("items", self.name)]

    def give(self, party: Party) -> None:
        item, members = party.box.items[self.name], party.actors
        if party.copies_left(item) <= 0:
            return
        owned = item.copies - party.copies_left(item)
        party.found[item.id] = max(party.found[item.id], owned) + 1
        sheet = party.pick_one([each for each in members if item not in each.items] or members, item)
        if item in sheet.items:
            sheet.gold += item.cost // 2
            party.table.emit("sold", who=sheet, item=item.name, gold=item.cost // 2)
        else:
            sheet.items.append(item)


class StartWith(Reward, verb="start-with"):
    """How the next scenario starts. In a treasure, it strikes the looter at once."""

    handicap: Annotated[Handicap, shared("handicap")]

    def describe(self, words: Wording) -> Inline:
        handicap = self.handicap
        counts = {
            "damage": handicap.damage,
            "discards": handicap.discard,
            "extra-minus-ones": handicap.minus_ones,
            "consumed-items": handicap.consume_items,
        }
        counted = (words.fill(key, count) for key, count in counts.items() if count)
        what = words.listing([*conditions(words, handicap.conditions), *counted])
        return words.fill("start-own" if words.voice is Voice.YOUR else f"start-{handicap.who}", what=what)

    def give(self, party: Party) -> None:
        everyone = self.handicap.who == "all"
        for sheet in party.actors if everyone else [party.pick_one(party.actors, self.handicap)]:
            sheet.handicaps.append(self.handicap)

    def loot(self, fight: Fight, character: Character) -> None:
        handicaps.impose(fight, [(character, self.handicap)])
