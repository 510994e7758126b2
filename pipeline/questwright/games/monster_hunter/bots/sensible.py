"""The sensible bot: a rule of thumb for each question."""

from collections.abc import Callable
from typing import Any

from questwright.games.monster_hunter.bots import basecamp, fighting, scouting
from questwright.games.monster_hunter.rules.campaign import Campaign
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.table import Chance, Decision

Score = Callable[[Hunt, Any, Any], float]
"""How good an option is, given the hunt, what the question is about, and the option's value."""

_SCORES: dict[str, Score] = {
    "turn": fighting.readiness,
    "place": fighting.place,
    "step": fighting.place,
    "leap": fighting.place,
    "monster-step": fighting.monster_place,
    "target": lambda hunt, about, hunter: hunter.health,
    "dodge": fighting.dodge,
    "part": fighting.part,
    "break": lambda hunt, about, part: part.tokens - part.card.break_,
    "discard": fighting.discard,
    "put-back": lambda hunt, hunter, card: -card.value,
    "elemental-card": lambda hunt, about, value: value,
    "swap-threat": lambda hunt, hunter, other: other.health,
    "return-time": lambda hunt, about, card: -99 if card is None else scouting.worth(hunt, card.do),
    "remove-behaviour": lambda hunt, about, card: fighting.menace(card),
    "pick-reward": lambda hunt, about, resource: basecamp.need(hunt.party, resource),
    **dict.fromkeys(
        ("stunned", "paralysed", "lose-card", "leave-out"),
        lambda hunt, hunter, card: -fighting.worth(hunter, card),
    ),
    "recover": lambda hunt, hunter, slot: -9 if slot is None else slot - 5 * hunter.stamina[slot][1],
    "who": lambda hunt, about, hunter: (
        -99 if hunter is None else -hunter.health * scouting.worth(hunt, about.do)
    ),
    "potion": lambda hunt, hunter, yes: yes == fighting.needs_potion(hunter),
    "choice": lambda hunt, about, effects: scouting.worth(hunt, effects),
    "keep-track": lambda hunt, token, yes: yes == (token.value > 0),
    "reward": basecamp.carve,
    "pay": lambda hunt, about, resource: -basecamp.need(hunt.party, resource),
    "swap-for": lambda hunt, about, resource: basecamp.need(hunt.party, resource) if resource else 0.5,
    "activity": lambda hunt, about, activity: activity is not None,
}
_ALWAYS = ("sharpen", "clear-stamina", "return", "use-ability")


class SensibleBot:
    def __init__(self, hunt: Callable[[], Hunt], campaign: Campaign | None, chance: Chance) -> None:
        self._hunt, self._campaign, self._chance = hunt, campaign, chance

    def decide(self, decision: Decision) -> str:
        _, question, options, about = decision
        hunt = self._hunt()
        if question == "action":
            return fighting.action(hunt, about, options)
        if score := _SCORES.get(question):
            return max(options, key=lambda key: score(hunt, about, options[key]))
        if question in ("option", "link"):
            noise = {key: self._chance.fraction() for key in options}
            return max(options, key=lambda key: scouting.promise(hunt, options[key]) + 3 * noise[key])
        if question == "day" and self._campaign:
            return basecamp.plan(self._campaign, options)
        if question in ("forge-visit", "forge", "trade"):
            return basecamp.at_the_forge(hunt.party, question, about, options)
        return "yes" if question in _ALWAYS else self._chance.pick(list(options))
