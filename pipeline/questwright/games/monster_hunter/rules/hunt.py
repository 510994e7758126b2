"""The state that rules and effects act on."""

from collections.abc import Iterable, Sequence

from questwright.games.monster_hunter.model import DamageCard, Quest, copies_of
from questwright.games.monster_hunter.model.board import NUMBERS
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.games.monster_hunter.rules.monster import Quarry
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.games.monster_hunter.rules.time_deck import QuestOver, TimeDeck
from questwright.games.monster_hunter.rules.tracks import Tracks
from questwright.rules import Scene
from questwright.table import Deck, RuleError

_YES_OR_NO = {"yes": True, "no": False}


class Turn:
    """One hunter's turn."""

    def __init__(self, hunter: Hunter, cards_left: int) -> None:
        self.hunter, self.cards_left = hunter, cards_left
        self.actions: str | None = None
        """`combat` or `preparation`, once the hunter has shown which."""
        self.used: list[str] = []
        """What may be done only once."""
        self.over = False


class Hunt(Scene[Hunter]):
    """The hunters at the basecamp, and after `set_out` on a quest."""

    quest: Quest
    start: int
    """The place of the starting point in the quest's list, from 0."""
    time: TimeDeck
    tracks: Tracks
    monster: Quarry
    elemental_deck: Deck[DamageCard]

    def __init__(self, party: Party, dice: Sequence[int] = ()) -> None:
        super().__init__(party.table, VOCABULARY.terms, party.hunters, dice)
        self.party, self.box, self.hunters = party, party.box, party.hunters
        self.under_way = self.hunting = False
        self.turn: Turn | None = None
        self.terrain: dict[int, str] = {}
        self.faints = self.attack_damage = self.turn_damage = 0
        self.hunter_turns = self.attack_cards = 0
        """What the latest behaviour still allows."""

    def set_out(self, quest: Quest, start: int = 0, time_limit: int | None = None) -> None:
        """Deal the hunter tokens, and make the decks."""
        table, box, limit = self.table, self.box, time_limit or quest.time_limit
        table.saw(quest)
        self.quest, self.start = quest, start
        self.time = TimeDeck(table, box.blue_deck(quest.monster, limit), limit)
        self.tracks = Tracks(table, box.token_values("track"))
        self.monster = Quarry(table, box, quest)
        self.elemental_deck = Deck(table, copies_of(box.elemental_cards.values()), recycles=True)
        self.terrain = {NUMBERS[node]: kind for kind, nodes in quest.map.terrain.items() for node in nodes}
        threats, damage_cards = Deck(table, box.token_values("hunter")), copies_of(box.damage_cards.values())
        if len(threats) < len(self.hunters):
            raise RuleError("there are fewer hunter tokens than hunters")
        for hunter in self.hunters:
            hunter.recover()
            hunter.threat = threats.cards.pop()
            hunter.build_decks(table, damage_cards)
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

    def end(self, won: bool, reason: str) -> None:
        raise QuestOver(won, reason)
