"""Setting up games from a bundle, and what the core needs to run one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from questwright.bundle import Bundle
from questwright.diagnostics import did_you_mean, repeats
from questwright.games.glory_of_the_hunt.bots.sensible import SensibleBot
from questwright.games.glory_of_the_hunt.model.box import MOST_HUNTERS, Box, Hunter, Named, Tile
from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.games.glory_of_the_hunt.rules import course
from questwright.games.glory_of_the_hunt.rules.audit import audit
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt, Lineup
from questwright.games.glory_of_the_hunt.terminal import narration, prompts, view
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
ROUNDS, MOST_ROUNDS = 100, 1000
_WORDS = VOCABULARY.phrasebook()


class GloryMatch(Match):
    def __init__(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self.seats = [str(figure) for figure in hunt.figures]

    def play(self) -> Result:
        return course.play(self.hunt)

    def audit(self) -> None:
        audit(self.hunt)

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleBot(self.hunt, chance)

    def draw(self, seat: int | None) -> str:
        return view.draw(self.hunt)

    def ask(self, decision: Decision) -> str:
        return prompts.ask(decision)

    def label(self, decision: Decision, key: str) -> str:
        return prompts.label(self.hunt, decision, key, _WORDS)

    def narrate(self, event: Event) -> str | None:
        return narration.narrate(event, _WORDS)

    def verdict(self, result: Result) -> str:
        return narration.verdict(self.hunt, result)


class GloryEngine(Engine):
    settings = (
        Setting(
            "players", f"How many Hunters there are, from 1 to {MOST_HUNTERS}. The Monster has a seat too."
        ),
        Setting("party", "The Hunters' ids, with commas between them."),
        Setting("monster", "The Monster's id."),
        Setting("monster-size", "1 for a base of one square, 2 for two by two. The default is on its card."),
        Setting("rival-glory", "yes (the default) or no: whether hurting another team's Hunter scores."),
        Setting("rounds", f"The round after which a game stops as unfinished. The default is {ROUNDS}."),
    )
    max_steps = 1_000_000

    def __init__(self, bundle: Bundle) -> None:
        super().__init__(bundle)
        self.box = bundle.view(Box)

    def set_up(self, chosen: Setup) -> Setup:
        lineup = self._lineup(chosen)
        return {
            "players": str(len(lineup.party)),
            "party": ",".join(hunter.id for hunter in lineup.party),
            "monster": lineup.monster.id,
            "monster-size": str(lineup.monster_size),
            "rival-glory": "yes" if lineup.rival_glory else "no",
            "rounds": str(lineup.rounds),
        }

    def start(self, setup: Setup, table: Table) -> GloryMatch:
        return GloryMatch(Hunt(self.box, self._lineup(setup), table))

    def smoke_setups(self) -> Iterator[Setup]:
        """Yield each size of party, and as many more games as bring in every Hunter and Monster."""
        hunters, monsters = self._own_first(self.box.hunters), self._own_first(self.box.monsters)
        if not (hunters and monsters):
            return
        parties = [hunters[start : start + MOST_HUNTERS] for start in range(0, len(hunters), MOST_HUNTERS)]
        parties += [hunters[:count] for count in range(1, len(parties[0]))]
        for game in range(max(len(parties), len(monsters))):
            yield {"party": ",".join(parties[game % len(parties)]), "monster": monsters[game % len(monsters)]}

    def quests(self, chosen: Setup) -> Mapping[str, Setup]:
        """Each Monster is a quest."""
        return {monster: {"monster": monster} for monster in self._own_first(self.box.monsters)}

    def coverage(self) -> Mapping[At, str]:
        box = self.box
        records: list[Named | Tile] = [*box.hunters.values(), *box.monsters.values(), *box.deck]
        names: dict[At, str] = {record.at: record.name for record in [*records, *box.tiles.values()]}
        return names | {a.at: f"{m.name}: {a.name}" for m in box.monsters.values() for a in m.attacks}

    def unplayed(self) -> Iterable[str]:
        kinds = {"Hunter": self.box.hunters, "Monster": self.box.monsters}
        return [f"There is no {kind}, so no game can be played." for kind in kinds if not kinds[kind]]

    def name_of(self, figure: str, key: str) -> str:
        return self._names.get(key, key)

    @cached_property
    def _names(self) -> dict[str, str]:
        box = self.box
        names = {f"{at[0]}/{at[1]}": name for at, name in self.coverage().items() if len(at) == 2}
        names |= {f"{m.id}/attacks/{a.id}": a.name for m in box.monsters.values() for a in m.attacks}
        return names | {"unarmed": "Bare hands", "on-fire": "On Fire"}

    def _own_first(self, records: Mapping[str, Named]) -> list[str]:
        return sorted(records, key=lambda name: records[name].pack != self.bundle.pack.id)

    def _lineup(self, chosen: Setup) -> Lineup:
        for reason in self.unplayed():
            raise SetupError(reason[0].lower() + reason[1:])
        monsters = self.box.monsters
        monster = _one_of(monsters, chosen.get("monster", self._own_first(monsters)[0]), "Monster")
        if (rival_glory := chosen.get("rival-glory", "yes")) not in ("yes", "no"):
            raise SetupError(f'rival-glory must be yes or no, not "{rival_glory}".')
        size = _number(chosen, "monster-size", 2) or monster.size
        rounds = _number(chosen, "rounds", MOST_ROUNDS) or ROUNDS
        return Lineup(self._party(chosen), monster, size, rival_glory == "yes", rounds)

    def _party(self, chosen: Setup) -> tuple[Hunter, ...]:
        hunters = self.box.hunters
        count = _number(chosen, "players", MOST_HUNTERS, " It counts the Hunters, and not the Monster.")
        if "party" not in chosen:
            if count and count > len(hunters):
                raise SetupError(f"players is {count}, but the pack has Hunters for {len(hunters)}.")
            return tuple(hunters[name] for name in self._own_first(hunters)[: count or MOST_HUNTERS])
        party = tuple(_one_of(hunters, name, "Hunter") for name in chosen["party"].replace(",", " ").split())
        if not 1 <= len(party) <= MOST_HUNTERS:
            raise SetupError(f"a party has 1 to {MOST_HUNTERS} Hunters, not {len(party)}.")
        for hunter, _ in repeats(party, lambda hunter: hunter.id):
            raise SetupError(f'"{hunter.id}" is in the party twice.')
        if count and count != len(party):
            raise SetupError(f"players is {count}, but the party has {len(party)}.")
        return party


def _one_of(records: Mapping[str, T], name: str, noun: str) -> T:
    if name not in records:
        hint = did_you_mean(name, records) or f"The {noun}s are: {', '.join(records)}."
        raise SetupError(f'there is no {noun} "{name}". {hint}')
    return records[name]


def _number(chosen: Setup, name: str, most: int, note: str = "") -> int | None:
    if (text := chosen.get(name)) is None:
        return None
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
        raise SetupError(f'{name} must be a number from 1 to {most}, not "{text}".{note}')
    return int(text)
