"""The campaign: which quests are open, the days that they take, and downtime."""

from collections import Counter
from typing import NamedTuple

from questwright.games.monster_hunter.model import Activity, CampaignSettings, Quest
from questwright.games.monster_hunter.rules.forge import visit_forge
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Party
from questwright.games.monster_hunter.rules.quest import play_quest
from questwright.table import Result


class Attempt(NamedTuple):
    quest: Quest
    won: bool
    pieces: int
    """How much equipment the hunters owned."""


class Campaign:
    def __init__(self, party: Party, settings: CampaignSettings) -> None:
        self.party, self.settings, self.hunt = party, settings, Hunt(party)
        self.openings = [quest for quest in party.box.quests.values() if quest.opening]
        extra = settings.days_per_extra_box * max(0, len(self.openings) - 1)
        self.days = settings.days and settings.days + extra
        """The timer, if there is one."""
        self.day = 0
        self._today: Quest | None = None
        self.history: list[Attempt] = []
        self.investigations: Counter[str] = Counter()

    @property
    def pieces(self) -> int:
        return sum(len(hunter.owned) for hunter in self.party.hunters)

    @property
    def has_time(self) -> bool:
        return self.days is None or self.day < self.days

    def is_free(self, quest: Quest) -> bool:
        """A failed assigned quest may be attempted again at once, without spending another day."""
        return quest.type == "assigned" and quest is self._today

    def is_open(self, quest: Quest) -> bool:
        box, completed = self.party.box, self.party.completed
        if quest.type == "assigned":
            return quest.id not in completed and (quest.opening or bool(completed) or not self.openings)
        assigned = [other.id for other in box.quests_of[quest.monster] if other.type == "assigned"]
        attempts = self.settings.investigations + self.party.extra_attempts[quest.monster]
        slain = any(done in completed for done in assigned) if assigned else bool(completed)
        return slain and self.investigations[quest.monster] < attempts

    def plans(self) -> dict[str, Quest | str]:
        box = self.party.box
        quests = [quest for quest in box.quests.values() if self.is_open(quest)]
        plans: dict[str, Quest | str] = {
            f"quest:{q.id}": q for q in quests if self.has_time or self.is_free(q)
        }
        if self.has_time and box.downtime:
            plans["downtime"] = "downtime"
        if plans and (self.days is None or any(map(self.is_free, quests))):
            plans["give-up"] = "give-up"  # Nothing else is sure to end such a campaign.
        return plans

    def play(self) -> Result:
        table = self.party.table
        while plans := self.plans():
            plan = table.decide(None, "day", plans, self)
            if plan == "give-up":
                return Result(False, "gave-up")
            if isinstance(plan, str):
                self.downtime()
            elif self.attempt(plan) and plan.key:
                return Result(True, "key-quest-completed")
            self.hunt = Hunt(self.party)
            while self.party.free_days:
                self.party.free_days -= 1
                self.activities()
            table.end_turn()
            visit_forge(self.party)
        return Result(False, "no-quest-left" if self.has_time else "out-of-days")

    def spend_day(self) -> None:
        self.day += 1
        self._today = None
        self.party.table.tally("days")
        self.party.table.emit("day", day=self.day)

    def attempt(self, quest: Quest) -> bool:
        party, start = self.party, 0
        if not self.is_free(quest):
            self.spend_day()
        if quest.type != "assigned":
            start = self.investigations[quest.monster] % len(quest.starts)
            self.investigations[quest.monster] += 1
        self.hunt, self._today = Hunt(party), quest
        self.hunt.set_out(quest, start)
        result = play_quest(self.hunt)
        party.table.emit("quest-over", result=result)
        party.table.tally("quests", "completed" if result.won else "failed")
        party.table.end_turn()
        self.history.append(Attempt(quest, result.won, self.pieces))
        if result.won and quest.id not in party.completed:
            party.completed.append(quest.id)
        self.hunt.under_way = False
        for hunter in party.hunters:
            hunter.recover()
            hunter.meal = {}
        return result.won

    def downtime(self) -> None:
        self.spend_day()
        self.activities()

    def activities(self) -> None:
        table = self.party.table
        left: dict[str, Activity | None] = {**self.party.box.downtime, "-": None}
        for _ in range(self.settings.activities):
            if not (activity := table.decide(None, "activity", left)):
                return
            table.saw(activity)
            self.hunt.run(activity.do)
            left = {key: other for key, other in left.items() if other is not activity}
