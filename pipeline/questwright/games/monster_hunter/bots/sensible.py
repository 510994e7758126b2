"""The sensible bot: a rule of thumb for each question."""

from collections.abc import Mapping

from questwright.games.monster_hunter.bots import (
    basecamp,
    danger,
    fighting,
    first_release,
    footwork,
    scouting,
    worth,
)
from questwright.games.monster_hunter.bots.answers import Answer, by_score
from questwright.games.monster_hunter.rules.outing import Outing
from questwright.table import Chance, Decision

_IN_EVERY_VERSION: Mapping[str, Answer] = {
    "target": by_score(lambda hunt, about, hunter: hunter.health),
    "break": by_score(lambda hunt, about, part: part.tokens - part.card.break_),
    "recover": by_score(
        lambda hunt, hunter, slot: -9 if slot is None else slot - 5 * hunter.stamina[slot][1]
    ),
    "who": by_score(
        lambda hunt, about, hunter: -99 if hunter is None else -hunter.health * scouting.worth(hunt, about.do)
    ),
    "keep-track": by_score(lambda hunt, token, yes: yes == (token.value > 0)),
    "pay": by_score(lambda hunt, about, resource: -basecamp.need(hunt.party, resource)),
    "swap-for": by_score(
        lambda hunt, about, resource: basecamp.need(hunt.party, resource) if resource else 0.5
    ),
    "activity": by_score(lambda hunt, about, activity: activity is not None),
    **dict.fromkeys(("sharpen", "clear-stamina", "return"), lambda hunt, about, options: "yes"),
}
_FIRST_RELEASE = {**_IN_EVERY_VERSION, **first_release.ANSWERS}
_CAREFUL: Mapping[str, Answer] = {
    **_IN_EVERY_VERSION,
    "action": fighting.action,
    "dodge": fighting.dodge,
    "discard": fighting.discard,
    "reward": basecamp.carve,
    "turn": by_score(fighting.readiness),
    "part": by_score(fighting.part),
    "potion": by_score(lambda hunt, hunter, yes: yes == fighting.wants_potion(hunt, hunter)),
    "monster-step": footwork.monster_step,
    "palico": by_score(lambda hunt, hunter, palico: worth.at_best(palico.do)),
    "choice": by_score(lambda hunt, about, effects: worth.of_choice(hunt, effects)),
    "use-ability": by_score(lambda hunt, ability, yes: yes == fighting.wants_ability(hunt, ability)),
    "put-back": by_score(lambda hunt, hunter, card: -card.value),
    "elemental-card": by_score(lambda hunt, about, value: value),
    "swap-threat": by_score(lambda hunt, hunter, other: other.health),
    "token-node": by_score(footwork.room_around),
    "return-time": by_score(lambda hunt, about, card: -99 if card is None else worth.at_best(card.do)),
    "remove-behaviour": by_score(lambda hunt, about, card: danger.menace(card)),
    "pick-reward": by_score(lambda hunt, about, resource: basecamp.need(hunt.party, resource)),
    **dict.fromkeys(("place", "step", "leap"), fighting.step),
    **dict.fromkeys(("stunned", "paralysed", "lose-card"), fighting.least_useful),
    "leave-out": by_score(lambda hunt, hunter, card: -card.damage - card.agility),
}
_CAREFUL_FOR_ONE_QUEST: Mapping[str, Answer] = {
    **_CAREFUL,
    "reward": lambda hunt, hunter, options: next(iter(options)),  # Nothing will be forged from it.
}


class SensibleBot:
    """It remembers nothing, so it can take over a seat at any point."""

    def __init__(self, outing: Outing, chance: Chance) -> None:
        self._single, self._campaign, self._chance = outing.single, outing.campaign, chance
        careful = _CAREFUL if outing.campaign else _CAREFUL_FOR_ONE_QUEST
        self._answers = careful if outing.party.rules.careful_bot else _FIRST_RELEASE

    def decide(self, decision: Decision) -> str:
        _, question, options, about = decision
        hunt = self._campaign.hunt if self._campaign else self._single
        if answer := self._answers.get(question):
            return answer(hunt, about, options)
        if question in ("option", "link"):
            noise = {key: self._chance.fraction() for key in options}
            return max(options, key=lambda key: scouting.promise(hunt, options[key]) + 3 * noise[key])
        if question == "day" and self._campaign:
            return basecamp.plan(self._campaign, options)
        if question in ("forge-visit", "forge", "trade"):
            return basecamp.at_the_forge(hunt.party, question, about, options)
        return self._chance.pick(list(options))
