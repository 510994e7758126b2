"""The modes and settings of a game, and what `smoke` should play."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar, cast

from questwright.bundle import Bundle
from questwright.diagnostics import did_you_mean
from questwright.games.path_of_destiny.bots.sensible import SensibleBot
from questwright.games.path_of_destiny.model.box import Box, Character, Monster, NamedCard
from questwright.games.path_of_destiny.model.terms import MODES, MOST_PLAYERS, Mode
from questwright.games.path_of_destiny.rules.audit import audit
from questwright.games.path_of_destiny.rules.course import play_tale
from questwright.games.path_of_destiny.rules.setting_up import Lineup, lay_out
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.rules.versions import VERSIONS
from questwright.games.path_of_destiny.terminal import board, narration, prompts
from questwright.games.path_of_destiny.terminal.card_text import CardText
from questwright.phrasebook import Phrasebook
from questwright.records import At
from questwright.table import (
    Chance,
    Decision,
    Engine,
    Event,
    Match,
    Player,
    Result,
    Setting,
    Setup,
    SetupError,
    Table,
)

T = TypeVar("T")

_PLAYERS = {
    "versus": range(2, MOST_PLAYERS + 1),
    "solo": range(1, 2),
    "legendary": range(1, MOST_PLAYERS + 1),
}
_USUAL_HEROES = 2
_FACE_DOWN = ("play", "discard", "extra-card")


class DestinyMatch(Match):
    def __init__(self, box: Box, lineup: Lineup, table: Table, words: Phrasebook) -> None:
        self._box, self._lineup, self._table, self._text = box, lineup, table, CardText(words)
        self.seats = [str(character.name) for character in lineup.seated]

    @cached_property
    def state(self) -> State:
        """The table, which is laid out when it is first needed."""
        return lay_out(self._box, self._lineup, self._table)

    def play(self) -> Result:
        return play_tale(self.state)

    def audit(self) -> None:
        audit(self.state)

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleBot(lambda: self.state)

    def draw(self, seat: int | None) -> str:
        return board.draw(self.state, seat, self._text)

    def ask(self, decision: Decision) -> str:
        return prompts.ask(self.state, decision, self._text)

    def label(self, decision: Decision, key: str) -> str:
        return prompts.label(self.state, decision, key, self._text)

    def narrate(self, event: Event) -> str | None:
        return narration.narrate(event, self._text)

    def secret(self, decision: Decision) -> bool:
        return decision.question in _FACE_DOWN

    def verdict(self, result: Result) -> str:
        state, winner = self.state, "The Heroes win" if result.won else "The Heroes lose"
        points = state.speaker.side.points
        if result.reason == "hero-fell":
            return f"{winner}: one of them has fallen."
        if state.siege:
            needed = state.siege.monster.strength[len(self.seats)]
            return f"{winner}, with {points} VP where {needed} beat the Monster."
        return f"{winner}, with {points} VP against the Wild Hunt's {state.sides[-1].points}."


class DestinyEngine(Engine):
    rules_version = max(VERSIONS)
    settings = (
        Setting("mode", "versus (the Heroes against one player), solo (against the Automa) or legendary."),
        Setting("players", "From 1 to 5. In a versus game the last of them is the Wild Hunt."),
        Setting("party", "The Heroes, by seat."),
        Setting("quest", "The Tale."),
        Setting("opponent", "The Wild Hunt's character, or the Legendary Monster."),
    )

    def __init__(self, bundle: Bundle, words: Phrasebook) -> None:
        super().__init__(bundle)
        self.box, self._words = bundle.view(Box), words
        self._heroes = {hero.id: hero for hero in self.box.team("heroes")}

    def set_up(self, chosen: Setup) -> Setup:
        mode = self._mode(chosen)
        party = self._party(chosen, mode)
        return {
            "mode": mode,
            "players": str(len(party) + (mode == "versus")),
            "party": ",".join(party),
            "quest": _one_of(self.box.tales, chosen.get("quest"), "Tale"),
            "opponent": _one_of(self._opponents(mode), chosen.get("opponent"), f"{mode} opponent"),
        }

    def start(self, setup: Setup, table: Table) -> Match:
        setup = self.set_up(setup)
        mode = cast(Mode, setup["mode"])
        party = tuple(self._heroes[hero] for hero in setup["party"].split(","))
        lineup = Lineup(mode, self.box.tales[setup["quest"]], party, self._opponents(mode)[setup["opponent"]])
        return DestinyMatch(self.box, lineup, table, self._words)

    def smoke_setups(self) -> Iterator[Setup]:
        """Every mode at every count of players, until each Hero, Tale and opponent has been in one."""
        heroes, tales = list(self._heroes), list(self.box.tales)
        seated = games = 0
        for mode in filter(self._playable, MODES):
            opponents = list(self._opponents(mode))
            sizes = [n for players in _PLAYERS[mode] if (n := players - (mode == "versus")) <= len(heroes)]
            number = 0
            while number < max(len(sizes), len(opponents)) or seated < len(heroes) or games < len(tales):
                size = sizes[number % len(sizes)]
                yield {
                    "mode": mode,
                    "party": ",".join(heroes[(seated + seat) % len(heroes)] for seat in range(size)),
                    "quest": tales[games % len(tales)],
                    "opponent": opponents[number % len(opponents)],
                }
                number, seated, games = number + 1, seated + size, games + 1

    def coverage(self) -> Mapping[At, str]:
        box = self.box
        kinds: list[Mapping[str, NamedCard]] = [box.action_cards, box.tale_cards, box.traits, box.weaknesses]
        kinds += [box.side_quests, box.sextants, box.naglfar_cards]
        names = {card.at: str(card.name) for kind in kinds for card in kind.values()}
        names |= {a.at: f"{c.name}: {a.name}" for c in box.characters.values() for a in c.abilities}
        names |= {a.at: f"{m.name}: {a.name}" for m in box.monsters.values() for a in m.actions.values()}
        return names

    def unplayed(self) -> Iterable[str]:
        return [] if self.box.automas else ["There is no Automa, so no solo game was played."]

    def name_of(self, figure: str, key: str) -> str:
        box = self.box
        if figure == "generals-defeated":
            return box.generals[key].name
        if figure == "endings":
            return box.tale_cards[key].name
        if figure == "side-quests-done":
            return box.side_quests[key].name
        return key.replace("-", " ").capitalize()

    def _playable(self, mode: Mode) -> bool:
        return bool(self._opponents(mode)) and (mode != "solo" or bool(self.box.automas))

    def _opponents(self, mode: Mode) -> Mapping[str, Character | Monster]:
        return self.box.monsters if mode == "legendary" else {hunt.id: hunt for hunt in self.box.team("hunt")}

    def _mode(self, chosen: Setup) -> Mode:
        asked = chosen.get("mode") or ("solo" if chosen.get("players") == "1" else "versus")
        mode = cast(Mode, _one_of(dict.fromkeys(MODES), asked, "mode"))
        if not self._playable(mode):
            lacking = "Automa" if mode == "solo" else 'Legendary Monster. The pack "naglfar" has one'
            raise SetupError(f"there is no {mode} game, as this pack has no {lacking}.")
        return mode

    def _party(self, chosen: Setup, mode: Mode) -> list[str]:
        named = chosen.get("party", "").replace(",", " ").split()
        party = [_one_of(self._heroes, hero, "Hero") for hero in named]
        if len(set(party)) < len(party):
            raise SetupError("the party names a Hero twice.")
        counts, hunts = _PLAYERS[mode], int(mode == "versus")
        usual = min(_USUAL_HEROES, len(self._heroes), counts[-1])
        players = chosen.get("players") or str((len(party) or usual) + hunts)
        if players not in map(str, counts):
            takes = f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else "1 player"
            raise SetupError(f'a {mode} game takes {takes}, not "{players}".')
        size = int(players) - hunts
        if party and len(party) != size:
            raise SetupError(f"a {mode} game for {players} has a party of {size}, not of {len(party)}.")
        if size > len(self._heroes):
            raise SetupError(
                f"a {mode} game for {players} needs {size} Heroes. This pack has {len(self._heroes)}."
            )
        return party or list(self._heroes)[:size]


def _one_of(known: Mapping[str, T], asked: str | None, noun: str) -> str:
    """Return the id that was asked for, or the first when none was."""
    if asked and asked not in known:
        hint = did_you_mean(asked, known) or f"Choose from: {', '.join(known)}."
        raise SetupError(f'there is no {noun} "{asked}". {hint}')
    return asked or next(iter(known))
