"""A scenario that a test lays out by hand, with scripted players and modifier decks of +0."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from questwright import records
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.maps import Map
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Item, Modifier
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.rules import growth, spawning
from questwright.games.gloomhaven.rules.board import Board
from questwright.games.gloomhaven.rules.character_turn import character_turn
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Gear
from questwright.games.gloomhaven.rules.layout import Layout
from questwright.games.gloomhaven.rules.monster_turn import monster_turn
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.rules.scenario import enter
from questwright.records import At
from questwright.rules import Effect
from questwright.steps.check import check_pack
from questwright.table import Table

PACK = Path(__file__).parents[2] / "fixtures" / "packs" / "gloomhaven"
MOVE_AND_ATTACK = ({"move": 0}, {"attack": 0})
CORRIDOR = {"rooms": [{"hexes": ["A1-A9"]}], "walled": False}
"""One column of hexes, with no walls beside it to block line of sight."""
at = Hex.named
decode = partial(records.decode, vocabulary=VOCABULARY)


@cache
def small_box():
    return check_pack(PACK).bundle.view(Box)


def with_records(box, kind, record_type, *records):
    """Return the box with more records, which are written as an author would."""
    added = {each["id"]: decode(record_type, {"name": each["id"], **each}) for each in records}
    return replace(box, **{kind: {**getattr(box, kind), **added}})


class Town:
    """A party of guards. A question that has no scripted answer left gets its first option."""

    def __init__(self, box=None, size=2, seed=0, version=2):
        self.table = Table(seed, rules_version=version)
        self.table.player, self.asked, self.events, self.answers = self, [], [], {}
        self.table.listener = self.events.append
        self.party = Party(box or small_box(), self.table)
        for seat in range(size):
            growth.recruit(self.party, seat, self.party.box.classes["guard"], 1)
        self.sheets = self.party.members

    def answer(self, **keys):
        for question, listed in keys.items():
            self.answers[question.replace("_", "-")] = [listed] if isinstance(listed, str) else list(listed)

    def decide(self, decision):
        self.asked.append(decision)
        if self.answers.get(decision.question):
            return self.answers[decision.question].pop(0)
        return next(iter(decision.options))

    def offered(self, question):
        """Return the options of each time that a question was asked."""
        return [list(each.options) for each in self.asked if each.question == question]

    def happened(self, kind, fact="figure"):
        return [each.facts[fact] for each in self.events if each.kind == kind]

    def give(self, *effects):
        self.party.run([decode(Effect, each) for each in effects])


class Arena(Town):
    """One room from A1 to J9, unless the map says otherwise."""

    def __init__(self, box=None, size=2, scenario=None, walled=True, version=2, **map_):
        super().__init__(box, size, version=version)
        written = {"rooms": [{"hexes": ["A1-J9"]}], "starts": ["A1-A4"]}
        written |= {key.replace("_", "-"): value for key, value in map_.items()}
        self.layout = Layout(decode(Map, written, At(("scenarios", "gate", "map"))))
        self.scenario = replace(self.party.box.scenarios["gate"], map=self.layout.map, **scenario or {})
        self.start_again()
        if not walled:
            self.fight.board = Board(self.layout.room_of, ())

    def start_again(self):
        self.fight = Fight(self.party, self.scenario, self.layout, 1)
        self.level_out(self.fight.monster_modifiers)

    def decide(self, decision):
        if decision.question == "move" and not self.answers.get("move"):
            self.asked.append(decision)
            return next(key for key, route in decision.options.items() if not route.hexes)
        return super().decide(decision)

    @staticmethod
    def level_out(modifiers):
        modifiers.deck.cards = [Modifier()] * modifiers.size

    def hero(self, where, initiative=50, second=50):
        seat = len(self.fight.characters)
        if seat == len(self.sheets):
            growth.recruit(self.party, seat, self.party.box.classes["guard"], 1)
        character = enter(self.fight, self.sheets[seat])
        character.hex = at(where) if isinstance(where, str) else where
        character.initiative = (initiative, second)
        self.level_out(character.modifiers)
        return character

    def monster(self, where, type_="rat", elite=False, health=None, **profile):
        kind = self.party.box.monsters[type_]
        monster = spawning.place(self.fight, kind, elite, at(where) if isinstance(where, str) else where)
        monster.profile = replace(monster.profile, **profile)
        if health:
            monster.health = monster.max_health = health
        return monster

    def stack(self, figure, *cards):
        """Put modifiers on top of a deck, in the order in which they will be drawn."""
        written = (each if isinstance(each, dict) else {"value": each} for each in reversed(cards))
        figure.modifiers.deck.cards += [decode(Modifier, each) for each in written]

    def equip(self, hero, name="gadget", **fields):
        written = {"id": name, "name": name, "slot": "small", "cost": 10, "use": "spent"}
        hero.gear.append(Gear(decode(Item, written | {k.replace("_", "-"): v for k, v in fields.items()})))
        return hero.gear[-1]

    def play(self, hero, *top, then=None, basic=False, first=(), **marks):
        """Take a turn with a card whose top has these abilities, then one whose bottom has `then`."""
        number = sum(each.kind == "turn" for each in self.events)
        card, other = (
            decode(
                AbilityCard,
                {
                    "id": f"{name}-{number}",
                    "name": name,
                    "class": "guard",
                    "initiative": 50,
                    "top": half,
                    "bottom": half,
                },
            )
            for name, half in (
                ("first", {"do": list(top), **marks}),
                ("second", {"do": then or [{"move": 0}]}),
            )
        )
        hero.played = [card, other]
        self.answer(action=[*first, f"{card.id}:{'attack' if basic else 'top'}", f"{other.id}:bottom"])
        self.answers["action"] += ["end"]
        character_turn(self.fight, hero)
        self.answers["action"] = []
        return card

    def act(self, monster, *card, paid=None):
        monster_turn(self.fight, monster, [decode(Effect, each) for each in card or MOVE_AND_ATTACK], paid)
