"""The state of one scenario."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from questwright.games.gloomhaven.model.abilities import Condition, Element
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.maps import Placement, Treasure
from questwright.games.gloomhaven.model.mercenaries import one_by_one
from questwright.games.gloomhaven.model.monsters import MonsterCard
from questwright.games.gloomhaven.model.places import hexes_of
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Figure, Monster, Obstacle, Summoned
from questwright.games.gloomhaven.rules.layout import Layout
from questwright.games.gloomhaven.rules.modifiers import Modifiers
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.rules.paths import Gait, Ground
from questwright.records import Located
from questwright.rules import Ability, Scene
from questwright.rules.in_play import InPlay
from questwright.table import Deck

STRONG, WANING = 2, 1
_LAST = (99, 100, 2)
"""An obstacle has initiative 99, and comes after a character who is resting."""


class Trap(NamedTuple):
    damage: int
    inflict: tuple[Condition, ...] = ()


class Fight(Scene[Figure]):
    def __init__(self, party: Party, scenario: Scenario, layout: Layout, level: int) -> None:
        super().__init__(party.table, VOCABULARY.terms)
        self.party, self.box, self.rules = party, party.box, party.rules
        self.monster_abilities = InPlay(self, VOCABULARY.terms)
        """Apart from `abilities`, as a scenario's special rules concern only the characters."""
        self.scenario, self.layout, self.level = scenario, layout, level
        self.round = 0
        self.opened: frozenset[Hex] = frozenset()
        """The doors that have ever been open."""
        self.shut: frozenset[Hex] = frozenset()
        """Those of them that have closed again."""
        self.board = layout.board(self.opened)
        map_ = layout.map
        self.locked = {each.hex for each in map_.locked}
        self.objectives = list(map_.objectives)
        """Those that are not yet destroyed."""
        self.failed = self.given_up = False
        self.between_turns = False
        """True while the rules for the start or the end of a round run."""
        self.battle_goals = list(self.box.battle_goals.values())
        self.obstacles = set(hexes_of(map_.obstacles))
        self.hazardous = set(hexes_of(map_.hazardous))
        self.difficult = set(hexes_of(map_.difficult))
        self.traps = dict.fromkeys(
            hexes_of(map_.traps), Trap(tables.trap_damage(level), map_.trap_conditions)
        )
        self.coins = Counter(hexes_of(map_.coins))
        self.treasures: list[Treasure] = [
            each for each in map_.treasures if each.goal or each.at not in party.emptied
        ]
        self.waiting: list[Placement] = [
            each for each in map_.monsters if each.rank(len(party.members)) != "none"
        ]
        """The monsters that are not yet set up or spawned."""
        self.characters: list[Character] = []
        """Those who are exhausted too."""
        self.figures: list[Figure] = []
        """Those on the map."""
        self.elements: dict[Element, int] = {}
        self.infusing: list[Element] = []
        """What becomes strong when this turn ends."""
        self.supplies = {deck.for_: one_by_one(deck.cards) for deck in self.box.modifier_decks.values()}
        self.monster_modifiers = Modifiers(self.table, self.supplies["monsters"])
        self.monster_decks: dict[str, Deck[MonsterCard]] = {}
        self.monster_cards: dict[str, MonsterCard] = {}
        """This round's, by deck."""

    @property
    def closed_doors(self) -> list[Hex]:
        return [door for door in self.layout.doors if door not in self.opened or door in self.shut]

    @property
    def unlocked_doors(self) -> list[Hex]:
        """The closed doors that a character opens by stepping in."""
        return [door for door in self.closed_doors if door not in self.locked]

    @property
    def monsters(self) -> list[Monster]:
        return [each for each in self.figures if isinstance(each, Monster)]

    @property
    def standing(self) -> list[Character]:
        return [each for each in self.characters if each.on_map]

    def skip(self, rule: Located, words: str) -> None:
        """A manual rule on a card is not announced, as the card has just been shown."""
        self.table.skip(rule)

    def lasting(self, figure: Figure) -> InPlay:
        """Return the lasting rules that may concern a figure."""
        return self.abilities if isinstance(figure, Character) else self.monster_abilities

    def announce(self, moment: str, figure: Figure) -> None:
        self.lasting(figure).fire(moment, figure)

    def announce_to_all(self, moment: str) -> None:
        self.between_turns = True
        for rules in (self.abilities, self.monster_abilities):
            self.actors = self.everyone = self.standing
            rules.fire(moment)
        self.between_turns = False
        self.settle_elements()

    def end_period(self, period: str) -> None:
        self.abilities.end(period)
        self.monster_abilities.end(period)

    def trigger(self, ability: Ability, owner: Figure | None, actor: Figure | None) -> None:
        """Each time that a card's rule is set off uses one of its charges."""
        for bonus in owner.bonuses if owner else ():
            if owner and any(ability is each for each in bonus.abilities):
                self.use_charge(owner, bonus)
        super().trigger(ability, owner, actor)

    def holders(self, word: str) -> Sequence[Hashable]:
        return self.actors if word == "self" else [word]

    def add_bonus(self, figure: Figure, bonus: Bonus) -> None:
        figure.bonuses.append(bonus)
        figure.conditions = [each for each in figure.conditions if each not in bonus.immune]
        if bonus.abilities:
            self.lasting(figure).add(bonus.abilities, figure, period=str(id(bonus)))

    def end_bonuses(self, figure: Figure, ended: Iterable[Bonus]) -> None:
        for bonus in list(ended):
            figure.bonuses = [each for each in figure.bonuses if each is not bonus]
            if bonus.abilities:
                self.lasting(figure).end(str(id(bonus)))

    def use_charge(self, figure: Figure, bonus: Bonus) -> None:
        if bonus.charges is not None:
            bonus.charges -= 1
            if not bonus.charges:
                self.end_bonuses(figure, [bonus])

    def summons_of(self, owner: Character) -> list[Summoned]:
        return [each for each in self.figures if isinstance(each, Summoned) and each.owner is owner]

    def allies(self, figure: Figure) -> list[Figure]:
        """No figure is its own ally."""
        side = [each for each in self.figures if each.hostile == figure.hostile and each is not figure]
        return [each for each in side if not isinstance(each, Obstacle)] if self.objectives else side

    def enemies(self, figure: Figure) -> list[Figure]:
        return [each for each in self.figures if each.hostile != figure.hostile]

    def targets(self, figure: Figure) -> dict[Hex, Figure]:
        """Return the enemies that are not invisible."""
        return {each.hex: each for each in self.enemies(figure) if "invisible" not in each.conditions}

    def near(self, figure: Figure, others: list[Figure], range_: int) -> list[Figure]:
        return [each for each in others if self.board.reaches(figure.hex, each.hex, range_)]

    def initiative(self, figure: Figure) -> tuple[int, ...]:
        """Return what orders figures for a focus. A summon comes just before its owner."""
        if isinstance(figure, Monster):
            card = self.monster_cards.get(figure.type.deck)
            return (card.initiative if card else 100, figure.rank == "normal", figure.number)
        if isinstance(figure, Summoned):
            return (*figure.owner.initiative, 0, self.summons_of(figure.owner).index(figure))
        return (*figure.initiative, 1) if isinstance(figure, Character) else _LAST

    def ground(self, figure: Figure, jump: bool = False) -> Ground:
        gait: Gait = "fly" if figure.flying else "jump" if jump else "walk"
        enemies = {each.hex for each in self.enemies(figure)}
        allies = {each.hex for each in self.figures if each is not figure} - enemies
        if self.traps and self.rules.flyers_block_traps and not isinstance(figure, Character):
            enemies.update(allies.intersection(self.traps))
        negative = self.hazardous.union(self.traps)
        return Ground(self.board, gait, self.obstacles, negative, self.difficult, enemies, allies)

    def is_empty(self, hex_: Hex) -> bool:
        """An empty hex has no figure, token or overlay tile. An open door or a plate may be."""
        overlays = (self.obstacles, self.hazardous, self.difficult, self.traps, self.coins)
        return not (
            any(hex_ in overlay for overlay in overlays)
            or any(each.hex == hex_ for each in self.figures)
            or any(each.hex.hex == hex_ for each in self.treasures)
        )

    def empty_beside(self, figure: Figure) -> list[Hex]:
        return sorted(filter(self.is_empty, self.board.adjacent[figure.hex]))

    def consume(self, element: Element) -> bool:
        """Make a strong or waning element inert."""
        if self.elements.pop(element, None):
            self.table.emit("consumed", element=element)
            return True
        return False

    def lay_trap(self, figure: Figure, hex_: Hex, trap: Trap) -> None:
        self.traps[hex_] = trap
        self.table.emit("trap-laid", figure=figure, hex=hex_)

    def settle_elements(self) -> None:
        for element in dict.fromkeys(self.infusing):
            self.elements[element] = STRONG
            self.table.emit("infused", element=element)
        self.infusing.clear()
