"""Gloomhaven for `smoke`, `play`, `replay` and `simulate`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import cycle, islice

from questwright.bundle import Bundle
from questwright.diagnostics import did_you_mean
from questwright.diagnostics.reports import counted
from questwright.games.gloomhaven.bots import SensibleBot
from questwright.games.gloomhaven.checks.unlocking import leading_to
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.model.maps import PARTY_SIZES
from questwright.games.gloomhaven.rules import audit, campaign, city, growth, tables
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.layout import Layout
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.rules.scenario import play_scenario
from questwright.games.gloomhaven.terminal import narration, prompts, view
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.records import At
from questwright.sheets.inline import plain
from questwright.table import (
    Chance,
    Decision,
    Engine,
    Event,
    Match,
    Player,
    Result,
    RuleError,
    Setting,
    Setup,
    SetupError,
    Table,
)

_NAMED = 5
_SWITCHES = {
    "unlock": ("none", "all"),
    "gear": ("starting", "quest"),
    "death": ("none", "permanent"),
    "choices": ("usual", "all"),
}


class GloomhavenEngine(Engine):
    settings = (
        Setting("mode", "scenario (the default) or campaign."),
        Setting("quest", "The scenario, by id or number. The default is the first that has a map."),
        Setting("party", "Two to four classes, such as a,b. The default is the first that are not locked."),
        Setting("players", "The size of that default party: 2 (the default), 3 or 4."),
        Setting("level", "The characters' level, from 1 (the default) to 9."),
        Setting("difficulty", "Added to the scenario level, from -1 to 2. The default is 0."),
        Setting("unlock", "all starts with every item, event and class unlocked. The default is none."),
        Setting("attempts", "The most scenarios that a campaign plays, won or lost. The default is 30."),
        Setting("gear", "starting (the default), or quest: what a campaign's party would have by then."),
        Setting("death", "permanent has a character die at 0 hit points. The default is none."),
        Setting("choices", "all also asks what players seldom want to decline. The default is usual."),
    )
    max_steps = 1_000_000
    rules_version = 2

    def __init__(self, bundle: Bundle) -> None:
        super().__init__(bundle)
        self.box = bundle.view(Box)
        self.layouts = {each.id: Layout(each.map) for each in self.box.in_order() if each.map}

    def set_up(self, chosen: Setup) -> Setup:
        mode = chosen.get("mode", "scenario")
        if mode not in ("scenario", "campaign"):
            raise SetupError(f'there is no mode "{mode}". The modes are scenario and campaign.')
        if (stray := "attempts" if mode == "scenario" else "quest") in chosen:
            raise SetupError(f'"{stray}" is not a setting of the mode {mode}.')
        setup = {"mode": mode}
        if mode == "scenario":
            setup["quest"] = self._scenario(chosen.get("quest"))
        elif not any(self.box.scenarios[each].start for each in self.layouts):
            raise SetupError('a campaign needs a scenario that has a map and "start: true".')
        setup["party"] = ",".join(self._party(chosen))
        setup["level"] = _number(chosen, "level", 1, 1, 9)
        setup["difficulty"] = _number(chosen, "difficulty", 0, -1, 2)
        setup["unlock"] = "none"
        for name, (usual, other) in _SWITCHES.items():
            if chosen.get(name) == other:
                setup[name] = other
            elif chosen.get(name, usual) != usual:
                raise SetupError(f'{name} must be {usual} or {other}, not "{chosen[name]}".')
        if (stray := "death" if mode == "scenario" else "gear") in setup:
            raise SetupError(f'"{stray}" is not a setting of the mode {mode}.')
        return setup | ({"attempts": _number(chosen, "attempts", 30, 1, 200)} if mode == "campaign" else {})

    def _scenario(self, name: str | None) -> str:
        if name is None:
            if not self.layouts:
                raise SetupError("no scenario of this pack has a map, so there is nothing to play.")
            return next(iter(self.layouts))
        numbered = (each for each in self.box.in_order() if str(each.number) == name.removeprefix("#"))
        if not (scenario := self.box.scenarios.get(name) or next(numbered, None)):
            hint = (
                did_you_mean(name, self.box.scenarios)
                or f"Those with maps: {', '.join(self.layouts) or 'none'}."
            )
            raise SetupError(f'there is no scenario "{name}". {hint}')
        if not scenario.map:
            raise SetupError(f'the scenario "{scenario.id}" has no map, so it cannot be played.')
        return scenario.id

    def _party(self, chosen: Setup) -> list[str]:
        """A pack with too few classes plays one twice."""
        classes = self.box.classes
        size = int(_number(chosen, "players", 2, 2, 4))
        if not classes:
            raise SetupError("this pack has no class, so there is nobody to play.")
        if "party" not in chosen:
            ordered = sorted(classes, key=lambda name: classes[name].locked)
            return list(islice(cycle(ordered), size))
        party = [name.strip() for name in chosen["party"].split(",")]
        for name in party:
            if name not in classes:
                hint = did_you_mean(name, classes) or f"The classes are: {', '.join(classes)}."
                raise SetupError(f'there is no class "{name}". {hint}')
        if len(party) not in PARTY_SIZES:
            raise SetupError(f"a party has two to four characters, not {len(party)}.")
        if "players" in chosen and size != len(party):
            raise SetupError(f"the party has {len(party)} characters, and players is {size}.")
        return party

    def start(self, setup: Setup, table: Table) -> Match:
        return GloomhavenMatch(self.box, self.layouts, setup, table)

    def smoke_setups(self) -> Iterator[Setup]:
        """Each map and each class, at party sizes and levels that vary, and a short campaign."""
        box, own = self.box, self.bundle.pack.id
        if not (self.layouts and box.classes):
            return
        maps = [name for name in self.layouts if box.scenarios[name].pack in (own, "")] or list(self.layouts)
        classes, top = (
            cycle(box.classes),
            max((card.from_level for card in box.ability_cards.values()), default=1),
        )
        for index in range(max(len(maps), len(PARTY_SIZES), (len(box.classes) + 1) // 2)):
            party = ",".join(islice(classes, PARTY_SIZES[index % len(PARTY_SIZES)]))
            level = str(top if index % 2 else 1)
            yield {"quest": maps[index % len(maps)], "party": party, "level": level, "unlock": "all"}
        if any(box.scenarios[each].start for each in self.layouts):
            yield {"mode": "campaign", "unlock": "all", "attempts": str(min(12, len(self.layouts) + 2))}

    def coverage(self) -> Mapping[At, str]:
        box = self.box
        if not (self.layouts and box.classes):
            return {}
        names = {box.scenarios[name].at: box.scenarios[name].title for name in self.layouts}
        for records in (
            box.classes,
            box.ability_cards,
            box.monsters,
            box.items,
            box.events,
            box.personal_quests,
            box.battle_goals,
        ):
            names |= {each.at: each.name for each in records.values()}
        for deck in box.monster_decks.values():
            names |= {card.at: f"{deck.name}, {card.name or card.initiative}" for card in deck.cards}
        return {at: plain(name) for at, name in names.items()}

    def unplayed(self) -> Iterable[str]:
        if bare := [plain(each.title) for each in self.box.in_order() if not each.map]:
            more = f" and {len(bare) - _NAMED:,} more" if len(bare) > _NAMED else ""
            verbs = "has no map and was" if len(bare) == 1 else "have no map and were"
            yield f"{counted(len(bare), 'scenario')} {verbs} not played: {', '.join(bare[:_NAMED])}{more}."
        if self.layouts and not self.box.classes:
            yield "The pack has no class, so its maps were not played."

    def name_of(self, figure: str, key: str) -> str:
        box = self.box
        if figure == "attempts":
            return plain(box.scenarios[key].title)
        if figure == "kills":
            return plain(box.monsters[key].name)
        if figure == "battle-goals":
            return plain(box.battle_goals[key].name)
        by_class = figure not in ("events", "rests", "exhaustions")
        return plain(box.classes[key].name) if by_class else key


class GloomhavenMatch(Match):
    """One scenario or one campaign, being played."""

    def __init__(self, box: Box, layouts: Mapping[str, Layout], setup: Setup, table: Table) -> None:
        self._layouts, self._setup = layouts, setup
        self._classes = [box.classes[name] for name in setup["party"].split(",")]
        self._wording = Wording.of(box, icons=False)
        self.seats = [f"Player {seat}" for seat in range(1, len(self._classes) + 1)]
        self.party = Party(box, table)
        self.fight: Fight | None = None
        """The scenario in play."""

    def play(self) -> Result:
        party, level = self.party, int(self._setup["level"])
        in_campaign = self._setup["mode"] == "campaign"
        party.marks = tables.PROSPERITY[level - 1]
        party.permanent_death = self._setup.get("death") == "permanent"
        party.asks_everything = self._setup.get("choices") == "all"
        if everything := self._setup["unlock"] == "all":
            party.designs, party.classes = list(party.box.items), list(party.box.classes)
        if in_campaign:
            campaign.shuffle_decks(party, everything)
        for seat, class_ in enumerate(self._classes):
            growth.recruit(party, seat, class_, level)
        if in_campaign:
            return campaign.play_campaign(party, self._play_and_leave, int(self._setup["attempts"]))
        scenario = party.box.scenarios[self._setup["quest"]]
        if self._setup.get("gear") == "quest":
            campaign.catch_up(party, leading_to(party.box, scenario))
        for sheet in party.members:
            city.shop(party, sheet)
        return self._play(scenario)

    def _play(self, scenario: Scenario) -> Result:
        level = tables.scenario_level(
            [each.level for each in self.party.members], int(self._setup["difficulty"])
        )
        self.fight = Fight(self.party, scenario, self._layouts[scenario.id], level)
        return play_scenario(self.fight)

    def _play_and_leave(self, scenario: Scenario) -> Result:
        result = self._play(scenario)
        self.fight = None
        return result

    def audit(self) -> None:
        for fault in (
            *audit.party_faults(self.party),
            *(audit.fight_faults(self.fight) if self.fight else ()),
        ):
            raise RuleError(fault)

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleBot(self.party, lambda: self.fight, chance)

    def draw(self, seat: int | None) -> str:
        if self.fight:
            return view.draw_fight(self._wording, self.fight, seat)
        return view.draw_party(self._wording, self.party, seat)

    def ask(self, decision: Decision) -> str:
        return plain(prompts.ask(self._wording, self.party, decision))

    def label(self, decision: Decision, key: str) -> str:
        return narration.flat(prompts.label(self._wording, self.party, self.fight, decision, key))

    def narrate(self, event: Event) -> str | None:
        return narration.narrate(self._wording, event)

    def secret(self, decision: Decision) -> bool:
        return decision.question in (
            "leading-card",
            "second-card",
            "personal-quest",
            "battle-goal",
            "leave-out",
        )

    def verdict(self, result: Result) -> str:
        return f"{'Won' if result.won else 'Lost'}: {narration.ENDINGS[result.reason]}."


def _number(chosen: Setup, name: str, default: int, least: int, most: int) -> str:
    given = chosen.get(name, str(default)).strip().removeprefix("+")
    if given not in map(str, range(least, most + 1)):
        raise SetupError(f'{name} must be a whole number from {least} to {most}, not "{given}".')
    return given
