"""One game: a quest, an arena quest or a campaign."""

from collections.abc import Sequence

from questwright.games.monster_hunter.model import Box, Gear, Weapon
from questwright.games.monster_hunter.rules.campaign import Campaign
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.games.monster_hunter.rules.quest import play_arena, play_gathering, play_quest
from questwright.games.monster_hunter.rules.setup import SINGLE_MODES, completed_before, inventory_of, listed
from questwright.table import Result, Setup, Table

MOST_STEPS = 400_000
_QUEST_STEPS = 20_000
"""About twenty times what a long quest takes."""


class Outing:
    def __init__(self, box: Box, setup: Setup, table: Table) -> None:
        self.setup, solo = setup, setup["players"] == "1"
        names = listed(setup, "party")
        hunters = [Hunter(box, box.hunters[name], 0 if solo else seat) for seat, name in enumerate(names)]
        self.seats: Sequence[str] = ["You"] if solo else [hunter.name for hunter in hunters]
        self.party = party = Party(table, box, hunters)
        party.potions, party.assumed_worn = int(setup.get("potions", "0")), listed(setup, "wearing")
        party.assumed_wielded = listed(setup, "wielding")
        party.completed = listed(setup, "completed")
        hunters[0].inventory.update(inventory_of(setup))
        self.campaign = (
            None if setup["mode"] in SINGLE_MODES else Campaign(party, box.campaigns[setup["mode"]])
        )
        self.single = Hunt(party, [int(die) for die in listed(setup, "dice")])

    @property
    def hunt(self) -> Hunt:
        return self.campaign.hunt if self.campaign else self.single

    def play(self) -> Result:
        setup, party, box = self.setup, self.party, self.party.box
        arena = box.arena_quests[setup["quest"]] if setup["mode"] == "arena" else None
        gear: list[Gear] = [box.weapons[name] for name in arena.weapons] if arena else []
        gear += [box.armour[name] for name in arena.armour] if arena else []
        self._equip(gear + [box.weapons.get(name) or box.armour[name] for name in listed(setup, "equipment")])
        if setup.get("palicoes", "yes" if len(party.hunters) == 2 else "no") == "yes":
            party.choose_palicoes()
        if self.campaign:
            return self.campaign.play()
        quest = box.quests[arena.quest if arena else setup["quest"]]
        party.table.max_steps = _QUEST_STEPS + 20 * len(box.adventures[quest.monster].entries)
        if "completed" not in setup:
            party.completed = completed_before(box, quest)
        if arena:
            party.potions = int(setup.get("potions", arena.potions))
            self.hunt.set_out(quest, time_limit=arena.time_limit)
            return play_arena(self.hunt)
        if setup["mode"] == "hunt":
            self.hunt.set_out(quest)
            self.hunt.time.discard(quest.time_limit - int(setup.get("time", quest.time_limit)))
            return play_arena(self.hunt)
        self.hunt.set_out(quest, int(setup.get("start", "1")) - 1)
        self.hunt.first_entry = int(setup.get("entry", self.hunt.first_entry))
        return play_gathering(self.hunt) if setup["mode"] == "gathering" else play_quest(self.hunt)

    def _equip(self, gear: list[Gear]) -> None:
        for hunter in self.party.hunters:
            for each in gear:
                if not isinstance(each, Weapon) or each.hunter == hunter.id:
                    if each not in hunter.owned:
                        hunter.owned.append(each)
                    hunter.equip(each)
