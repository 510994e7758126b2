"""Wording and colours that cards and sheets share."""

from collections.abc import Iterable, Mapping

from questwright.games.path_of_destiny.model.box import Automa, Box, Goal, Monster, Rules, SideQuest, TaleCard
from questwright.games.path_of_destiny.model.lasting import worded
from questwright.games.path_of_destiny.model.terms import COLOURS, MOST_PLAYERS, Colour
from questwright.phrasebook import Phrasebook
from questwright.sheets.inline import Icon, Inline, Strong, joined, phrase

INKS: Mapping[Colour, str] = {"red": "#962b24", "green": "#33672f", "blue": "#27507f", "yellow": "#8f6f06"}
"""Dark enough to carry white type. Each colour has an icon of its own shape as well."""
PLAYER_COUNTS = range(1, MOST_PLAYERS + 1)


def icons(names: Iterable[str]) -> list[Inline]:
    return joined(map(Icon, names), " ")


def named(name: str, words: Phrasebook) -> list[Inline]:
    """Return an icon with its name after it."""
    return [Icon(name), "\u00a0", words.say(f"icon-{name}")]


def goal(quest: SideQuest, side: Goal, words: Phrasebook) -> str:
    return words.plural(f"goal-{quest.count}", side.at_least)


def heroes_for(back: bool, rules: Rules, words: Phrasebook) -> str:
    """Say with how many Heroes one side of a Side Quest is used."""
    least = rules.side_quests.back_from
    return words.plural("heroes-from", least) if back else words.plural("heroes-up-to", least - 1)


def tale_card_label(card: TaleCard) -> Inline:
    """Return what a Tale card is found by. A number gives less away than a name."""
    return str(card.numbers[0]) if card.numbers else card.name


def unlock(position: int, rules: Rules, words: Phrasebook) -> Inline:
    """Return the Experience at which a character's Ability gets its marker."""
    spaces = sorted(rules.experience.unlocks)
    if position >= len(spaces):
        return "–"
    return [spaces[position], "\u00a0", Icon("experience")] if spaces[position] else words.say("from-start")


def automa_rules(automa: Automa, words: Phrasebook) -> list[Inline]:
    gains = worded(automa.each_turn, words, between=" ")
    return [
        words.say(f"automa-drafts-{automa.drafts}"),
        words.say("automa-plays"),
        *([phrase(words, "automa-each-turn", do=gains)] if gains else []),
        words.say("automa-abilities" if automa.uses_abilities else "automa-no-abilities"),
        words.say(f"automa-prefers-{automa.prefers}"),
        words.say("automa-symbols"),
    ]


def monster_rules(box: Box, monster: Monster, words: Phrasebook) -> list[Inline]:
    has_ship = any(card.monster == monster.id for card in box.naglfar_cards.values())
    return [
        phrase(words, "monster-strike", do=worded(monster.strike, words, between=" ")),
        *([words.say("monster-ship")] if has_ship else []),
        words.say("monster-wounds", limit=monster.wound_limit, cost=monster.wound_cost),
    ]


def monster_actions(monster: Monster, words: Phrasebook) -> list[list[Inline]]:
    """Return a row for each colour: its icon, the action, and the steps."""
    actions = [(colour, monster.actions[colour]) for colour in COLOURS]
    return [
        [Icon(colour), [Strong(action.name), "\n", worded(action.do, words, action.text)], action.steps]
        for colour, action in actions
    ]


def die_faces(monster: Monster, words: Phrasebook) -> list[list[Inline]]:
    return [
        [number, worded(face.do, words, between=" ") or words.say("no-effect")]
        for number, face in enumerate(monster.die, 1)
    ]
