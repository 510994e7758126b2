"""Monster Hunter as the table runs it."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import cycle

from questwright.bundle import Bundle
from questwright.games.monster_hunter.bots.gear import gear_by
from questwright.games.monster_hunter.bots.sensible import SensibleBot
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.model.symbols import PARTY_SIZES
from questwright.games.monster_hunter.printing.wording import HuntWording, wording_for
from questwright.games.monster_hunter.rules.audit import audit
from questwright.games.monster_hunter.rules.outing import MOST_STEPS, Outing
from questwright.games.monster_hunter.rules.setup import SETTINGS, SINGLE_MODES, listed, set_up
from questwright.games.monster_hunter.rules.versions import VERSIONS
from questwright.games.monster_hunter.terminal import narration, offers, overview, prompts, tabletop
from questwright.games.monster_hunter.verbs.placement import all_of, idle_behaviours
from questwright.records import At
from questwright.rules import Condition, Effect, Rule
from questwright.rules.wording import as_typed
from questwright.table import Chance, Decision, Engine, Event, Match, Offer, Player, Setup, Table


class HuntMatch(Outing, Match):
    def __init__(self, words: HuntWording, setup: Setup, table: Table) -> None:
        super().__init__(words.box, setup, table)
        self.words = words

    def audit(self) -> None:
        audit(self.hunt)

    def sensible_bot(self, chance: Chance) -> Player:
        return SensibleBot(self, chance)

    def draw(self, seat: int | None) -> str:
        hunt = self.hunt
        if hunt.rules.brief_terminal and hunt.under_way and hunt.monster.found:
            return overview.draw(hunt, seat, self.words)
        return tabletop.draw(hunt, self.campaign, seat)

    def offer(self, decision: Decision) -> Offer | None:
        if not self.party.rules.brief_terminal:
            return None
        return offers.offer(decision, self.hunt, self.words, in_campaign=self.campaign is not None)

    def ask(self, decision: Decision) -> str:
        return prompts.ask(decision)

    def label(self, decision: Decision, key: str) -> str:
        return as_typed(prompts.label(decision, key, self.hunt, self.words))

    def narrate(self, event: Event) -> str | None:
        told = narration.narrate(event, self.hunt, self.words)
        return None if told is None else as_typed(told)


class HuntEngine(Engine):
    settings = SETTINGS
    max_steps = MOST_STEPS
    rules_version = max(VERSIONS)

    def __init__(self, bundle: Bundle) -> None:
        super().__init__(bundle)
        self.box = bundle.view(Box, "en")
        self.words = wording_for(bundle, "en")

    def set_up(self, chosen: Setup) -> Setup:
        setup = set_up(self.box, chosen, self.bundle.pack.id)
        if setup.get("gear") == "quest" and setup["mode"] != "arena" and "equipment" not in setup:
            gear = gear_by(self.box, self.box.quests[setup["quest"]], listed(setup, "party"))
            return {**setup, "equipment": ",".join(each.id for each in gear)}
        return setup

    def start(self, setup: Setup, table: Table) -> Match:
        return HuntMatch(self.words, setup, table)

    def smoke_setups(self) -> Iterator[Setup]:
        """Every quest from every start, with parties and equipment in rotation; each arena; one campaign."""
        box, own = self.box, self.bundle.pack.id
        quests = [quest for quest in box.quests.values() if quest.pack == own] or list(box.quests.values())[
            :6
        ]
        parties = self._parties()
        for quest in quests:
            for start in range(1 if quest.type == "assigned" else len(quest.starts)):
                setup = {"quest": quest.id, "start": str(start + 1)}
                yield setup | (next(parties) if quest.type != "assigned" else {})
                yield setup | {"mode": "gathering"}
        yield from (
            {"mode": "arena", "quest": arena.id} for arena in box.arena_quests.values() if arena.pack == own
        )
        if any(quest.key and quest.pack == own for quest in quests) and "campaign" in box.campaigns:
            yield {"mode": "campaign"}

    def quests(self, chosen: Setup) -> Mapping[str, Setup]:
        """The pack's own, or all if it has none."""
        quests = self.box.arena_quests if chosen.get("mode") == "arena" else self.box.quests
        own = [quest.id for quest in quests.values() if quest.pack == self.bundle.pack.id]
        return {quest: {"quest": quest} for quest in own or quests}

    def _parties(self) -> Iterator[dict[str, str]]:
        box = self.box
        hunters = list(box.hunters)
        weapons = {hunter: cycle(box.weapons_of[hunter]) for hunter in hunters}
        slots = {piece.slot: None for piece in box.armour.values() if not piece.starting}
        armour = [
            cycle([p for p in box.armour.values() if p.slot == slot and not p.starting]) for slot in slots
        ]
        for turn, size in enumerate(cycle(PARTY_SIZES)):
            party = (hunters * 2)[turn % (len(hunters) or 1) :][: min(size, len(hunters))]
            gear = [next(weapons[hunter]).id for hunter in party] + [next(pieces).id for pieces in armour]
            yield {"party": ",".join(party), "equipment": ",".join(gear), "palicoes": "yes"}

    def setup_at(self, adventure: str, entry: int) -> Setup | None:
        """Take a quest that starts there, or else the monster's first."""
        quests = sorted(self.box.quests_of[adventure], key=lambda quest: entry not in quest.starts)
        return {"mode": "gathering", "quest": quests[0].id, "entry": str(entry)} if quests else None

    def is_whole_game(self, setup: Setup) -> bool:
        return setup["mode"] != "gathering"

    def unused_in(self, setup: Setup) -> Collection[tuple[str, str]]:
        """One quest meets only its own monster's adventure and behaviours, and those that some rule names."""
        box = self.box
        if setup["mode"] not in SINGLE_MODES:
            return ()
        quest = box.arena_quests[setup["quest"]].quest if setup["mode"] == "arena" else setup["quest"]
        monster = box.quests[quest].monster
        others = {card.id for card in box.behaviours.values() if card.monster != monster}
        unused = {("behaviours", name) for name in others - self._named_by_rules}
        return unused | {("adventures", name) for name in box.adventures if name != monster}

    @cached_property
    def _named_by_rules(self) -> set[str]:
        verbs = [rule for rule in all_of(self.box, Rule) if isinstance(rule, Effect | Condition)]
        values = [getattr(verb, name) for verb in verbs for name in verb.values]
        return {value for value in values if isinstance(value, str)}

    def coverage(self) -> Mapping[At, str]:
        box = self.box
        if not box.quests:
            return {}
        names = {
            entry.at: f"entry {entry.number} of {adventure.id}"
            for adventure in box.adventures.values()
            for entry in adventure.entries
        }
        behaviours = box.behaviours.values()
        names |= {card.at: f"{card.name} ({box.monsters[card.monster].name})" for card in behaviours}
        names |= {card.at: f"the physiology card {card.id}" for card in box.physiologies.values()}
        for cards in (box.time_cards, box.attack_cards, box.weapons, box.armour, box.palicoes):
            names |= {card.at: card.name for card in cards.values()}
        return names

    def unplayed(self) -> Iterator[str]:
        if not self.box.quests:
            yield "There are no quests here; a pack that extends this one plays its cards."
        if idle := idle_behaviours(self.box):
            names = ", ".join(card.name for card in idle)
            yield f"No rule brings these special or rage cards into play: {names}."
        swaps = [weapon.printed_swaps for weapon in self.box.weapons.values() if weapon.printed_swaps]
        if swaps:
            named = {cards.name for each in swaps for cards in (*each.remove, *each.add) if cards.name}
            yield (
                f"Attack cards that are known only by name ({len(named)}) are printed and not played: "
                f"the weapons that swap them ({len(swaps)}) keep the starting deck."
            )
        if borrowers := [hunter.name for hunter in self.box.hunters.values() if hunter.borrows]:
            yield f"These hunters play with another's attack cards and armour: {', '.join(borrowers)}."

    def name_of(self, figure: str, key: str) -> str:
        box = self.box
        if figure == "forged":
            return (box.weapons.get(key) or box.armour[key]).name
        if figure == "damage-suffered":
            return box.behaviours[key].name
        return box.hunters[key].name if figure in ("damage-dealt", "faints") else key
