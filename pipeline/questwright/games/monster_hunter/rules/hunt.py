"""The state that rules and effects act on."""

from collections.abc import Hashable, Iterable, Sequence

from questwright.games.monster_hunter.model import AttackCard, DamageCard, Quest, copies_of
from questwright.games.monster_hunter.model.board import ADJACENT, NUMBERS, step
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY, WHILE_GATHERING
from questwright.games.monster_hunter.rules.markers import BOARD, MONSTER, Markers
from questwright.games.monster_hunter.rules.monster import Part, Quarry
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.games.monster_hunter.rules.time_deck import QuestOver, TimeDeck
from questwright.games.monster_hunter.rules.tracks import Tracks
from questwright.rules import Ability, Scene
from questwright.rules.in_play import Active
from questwright.table import Deck, RuleError

_YES_OR_NO = {"yes": True, "no": False}


def holds_while_gathering(ability: Ability) -> bool:
    return not WHILE_GATHERING.isdisjoint(ability.terms())


class Turn:
    """One hunter's turn."""

    def __init__(self, hunter: Hunter, cards_left: int) -> None:
        self.hunter, self.cards_left = hunter, cards_left
        self.actions: str | None = None
        """`combat` or `preparation`, once the hunter has shown which."""
        self.used: list[str] = []
        """What may be done only once."""
        self.abilities_used: list[Active] = []
        self.mixed = False
        """Whether both combat and preparation actions are allowed."""
        self.cards_played = 0
        self.over = False

    def allows(self, actions: str) -> bool:
        return self.mixed or self.actions in (None, actions)


class Hunt(Scene[Hunter]):
    """The hunters at the basecamp, and after `set_out` on a quest."""

    quest: Quest
    start: int
    """The place of the starting point in the quest's list, from 0."""
    first_entry: int
    """Where the adventure begins: that starting point, unless a playtest names another entry."""
    time: TimeDeck
    tracks: Tracks
    monster: Quarry
    counters: Markers
    elemental_deck: Deck[DamageCard]

    def __init__(self, party: Party, dice: Sequence[int] = ()) -> None:
        super().__init__(party.table, VOCABULARY.terms, party.hunters, dice)
        self.party, self.box, self.hunters = party, party.box, party.hunters
        self.rules = party.rules
        self.under_way = self.hunting = False
        self.turn: Turn | None = None
        self.terrain: dict[int, str] = {}
        self.faints = self.attack_damage = self.turn_damage = 0
        self.hunter_turns = self.attack_cards = 0
        """What the latest behaviour still allows."""
        self.card: AttackCard | None = None
        """What rules mean by "the attack card"."""
        self.part: Part | None = None
        """What rules mean by "that body part"."""
        self.ailment: str | None = None
        """What rules mean by "the ailment"."""

    def set_out(self, quest: Quest, start: int = 0, time_limit: int | None = None) -> None:
        """Deal the hunter tokens, and make the decks."""
        table, box, limit = self.table, self.box, time_limit or quest.time_limit
        table.saw(quest)
        self.quest, self.start = quest, start
        self.first_entry = quest.starts[start]
        self.time = TimeDeck(table, box.blue_deck(quest.monster, limit), limit)
        self.tracks = Tracks(table, box.token_values("track"))
        self.monster = Quarry(table, box, quest)
        self.counters = Markers(table, box.markers, self.abilities, self.monster.parts)
        self.elemental_deck = Deck(table, copies_of(box.elemental_cards.values()), recycles=True)
        self.terrain = {NUMBERS[node]: kind for kind, nodes in quest.map.terrain.items() for node in nodes}
        threats, damage_cards = Deck(table, box.token_values("hunter")), copies_of(box.damage_cards.values())
        if len(threats) < len(self.hunters):
            raise RuleError("there are fewer hunter tokens than hunters")
        for hunter in self.hunters:
            hunter.recover()
            hunter.threat = threats.cards.pop()
            hunter.build_decks(table, damage_cards)
            self.abilities.add(filter(holds_while_gathering, hunter.abilities), hunter)
        self.under_way = True

    @property
    def seat(self) -> int | None:
        """Who makes an effect's choices: the one hunter that it concerns, or the group."""
        return self.actors[0].seat if len(self.actors) == 1 else None

    @property
    def triggers_abilities(self) -> bool:
        return self.hunting

    @property
    def standing(self) -> list[Hunter]:
        return [hunter for hunter in self.hunters if not hunter.fainted]

    def standing_actors(self) -> Iterable[Hunter]:
        return (hunter for hunter in self.actors if not hunter.fainted)

    def agrees(self, hunter: Hunter, question: str) -> bool:
        return self.table.decide(hunter.seat, question, _YES_OR_NO, hunter)

    def wanted(self, ability: Ability, owner: Hunter | None) -> bool:
        """A hunter may save an ability of which they have only so many uses in a quest."""
        if owner and ability.limit and ability.limit.per == "quest":
            return self.table.decide(owner.seat, "use-ability", _YES_OR_NO, ability)
        return True

    def note_potion(self) -> None:
        """Set off what waits for a potion to be found. No other moment counts before the hunt."""
        if self.under_way and not self.hunting:
            for active in self.abilities.usable("potion-found"):
                if self.wanted(active.ability, active.owner):
                    self.abilities.resolve(active, None)

    def special_rule_is(self, switch: str) -> bool:
        """Say whether the effect that is running is the special rule's, and a switch has turned it off."""
        resolving = self.abilities.resolving
        return bool(resolving) and resolving[-1].period == "special" and self.abilities.switched(switch)

    def holders(self, word: str) -> Sequence[Hashable]:
        monster = self.monster
        match word:
            case "monster":
                return [MONSTER]
            case "board":
                return [BOARD]
            case "part":
                return [self.part] if self.part else []
            case "each-part":
                return monster.parts
            case "hunter":
                return self.actors
        if word.endswith(("-node", "-nodes")):
            return self._nodes(word)
        return [part for part in monster.parts if part.card.part == word]

    def _nodes(self, word: str) -> Sequence[int]:
        monster = self.monster
        match word:
            case "monster-node":
                return [monster.node]
            case "front-node":
                ahead = step(monster.node, monster.facing)
                return [] if ahead is None else [ahead]
            case "adjacent-nodes":
                return ADJACENT[monster.node]
            case "target-node":
                return [monster.target.node] if monster.target and monster.target.on_board else []
            case "attacked-nodes":
                return monster.sweep.nodes() if monster.sweep else []
        return sorted({hunter.node for hunter in self.actors if hunter.on_board})

    def end(self, won: bool, reason: str) -> None:
        raise QuestOver(won, reason)
