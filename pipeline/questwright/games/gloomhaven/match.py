"""One scenario or one campaign, being played."""

from collections.abc import Mapping

from questwright.games.gloomhaven.bots import SensibleBot
from questwright.games.gloomhaven.layout import Layout
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.campaign import Scenario
from questwright.games.gloomhaven.rules import audit, campaign, city, growth, tables
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.party import Party
from questwright.games.gloomhaven.rules.scenario import play_scenario
from questwright.games.gloomhaven.terminal import narration, prompts, view
from questwright.games.gloomhaven.wording import Wording
from questwright.sheets.inline import plain
from questwright.table import Chance, Decision, Event, Match, Player, Result, RuleError, Setup, Table


class GloomhavenMatch(Match):
    def __init__(self, box: Box, layouts: Mapping[str, Layout], setup: Setup, table: Table) -> None:
        self._layouts, self._setup = layouts, setup
        self._classes = [box.classes[name] for name in setup["party"].split(",")]
        self._wording = Wording(box, icons=False)
        self.seats = [f"Player {seat}" for seat in range(1, len(self._classes) + 1)]
        self.party = Party(box, table)
        self.fight: Fight | None = None
        """The scenario in play."""

    def play(self) -> Result:
        party, level = self.party, int(self._setup["level"])
        in_campaign = self._setup["mode"] == "campaign"
        party.marks = tables.PROSPERITY[level - 1]
        if everything := self._setup["unlock"] == "all":
            party.designs, party.classes = list(party.box.items), list(party.box.classes)
        if in_campaign:
            campaign.shuffle_decks(party, everything)
        for seat, class_ in enumerate(self._classes):
            growth.recruit(party, seat, class_, level)
        if in_campaign:
            return campaign.play_campaign(party, self._play_and_leave, int(self._setup["attempts"]))
        for sheet in party.members:
            city.shop(party, sheet)
        return self._play(party.box.scenarios[self._setup["quest"]])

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
        return decision.question in ("leading-card", "second-card", "personal-quest", "leave-out")

    def verdict(self, result: Result) -> str:
        return f"{'Won' if result.won else 'Lost'}: {narration.ENDINGS[result.reason]}."
