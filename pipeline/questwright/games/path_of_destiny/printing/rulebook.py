"""The rules of play, worded from the pack's own settings."""

from collections.abc import Iterator

from questwright.games.path_of_destiny.model.box import Box, Monster, Rules
from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS
from questwright.games.path_of_destiny.printing import wording
from questwright.phrasebook import Phrasebook
from questwright.sheets.document import (
    Block,
    Bullets,
    Flow,
    Heading,
    Icon,
    Inline,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    Table,
    joined,
    phrase,
)

_LEGEND = (*SYMBOLS, *COLOURS, "experience", "vp", "dire", "banner")


def rulebook(box: Box, words: Phrasebook) -> Sheet:
    rules = box.rules["rules"]
    body = [
        Paragraph(words.say("rules-aim", chapters=rules.chapters, turns=rules.turns)),
        Paragraph(words.say("rules-assumed"), "note"),
        Paragraph(joined((wording.named(icon, words) for icon in _LEGEND), " · ")),
        *_set_up(box, rules, words),
        *_turn(rules, words),
        *_scoring(rules, words),
        *_modes(box, words),
    ]
    if box.components:
        parts = sorted(box.components.values(), key=lambda part: -part.count)
        lines = [Paragraph([Strong(part.count), " × ", part.name]) for part in parts]
        body += [Heading(words.say("components")), Flow(lines)]
    summary, group = words.say("rules-summary"), words.say("group-reference")
    return Sheet("rules", words.say("rules"), body, summary=summary, group=group, emblem="hunt")


def _assumed(words: Phrasebook, key: str, count: int | None = None, /, **blanks: Inline) -> Inline:
    """Return a sentence with the mark of a rule that no rulebook gives."""
    return [phrase(words, key, count, **blanks), "† "]


def _set_up(box: Box, rules: Rules, words: Phrasebook) -> Iterator[Block]:
    order = sorted(box.characters.values(), key=lambda character: character.initiative)
    hand = rules.starting_hand
    steps: list[Inline] = [
        words.say("set-up-deck"),
        _assumed(words, "set-up-hands", heroes=hand["heroes"], hunt=hand["hunt"]),
        phrase(words, "set-up-order", order=joined(character.name for character in order)),
        words.say("set-up-generals"),
        _assumed(words, "set-up-quests", rules.side_quests.dealt),
        words.say("set-up-tale"),
    ]
    rows = rules.players.values()
    figures = {
        "spots": [row.spots for row in rows],
        "head-start": [row.head_start for row in rows],
        "defeat-threshold": [row.defeat_threshold for row in rows],
        "dominance-bonus": [row.dominance_bonus for row in rows],
    }
    yield Heading(words.say("set-up"))
    yield Bullets(steps, numbered=True)
    header: list[Inline] = [words.say("players"), *wording.PLAYER_COUNTS]
    yield Table(header, [[words.say(key), *values] for key, values in figures.items()], "lccccc")


def _turn(rules: Rules, words: Phrasebook) -> Iterator[Block]:
    draft = rules.draft
    steps: dict[str, Inline] = {
        "draft": [
            _assumed(words, f"turn-pool-{draft.leftovers}"),
            words.say("turn-draft"),
            " ",
            _assumed(words, "turn-extra", amount=draft.extra_experience) if draft.extra_experience else None,
            _assumed(words, f"turn-order-{draft.blind}"),
        ],
        "play": [words.say("turn-play"), " ", _assumed(words, "turn-abilities")],
        "withdrawal": words.say("turn-withdrawal"),
        "advancement": words.say("turn-advancement"),
        "destiny": words.say("turn-destiny"),
    }
    yield Heading(words.say("a-turn"))
    yield Bullets([[Strong(words.say(f"aid-{step}-title")), " ", text] for step, text in steps.items()], True)


def _scoring(rules: Rules, words: Phrasebook) -> Iterator[Block]:
    kept, track = rules.carry_over, rules.experience
    chapter: list[Inline] = [
        [
            _assumed(words, f"chapter-{rules.dominance.tie}"),
            _assumed(words, f"chapter-{rules.dominance.no_tokens}"),
        ],
        [
            words.say("chapter-experience"),
            " ",
            _assumed(words, "chapter-second-marker") if track.second_marker else None,
        ],
        [Strong(words.say("aid-hunt-title")), " ", words.say("aid-hunt")],
        [Strong(words.say("aid-heroes-title")), " ", words.say("aid-heroes")],
        [
            _assumed(words, "carry-cards", kept.timeline_cards),
            _assumed(words, f"carry-tokens-{kept.symbol_tokens}"),
            _assumed(words, "carry-refresh" if kept.refresh_abilities else "carry-no-refresh"),
        ],
        words.say("chapter-read"),
    ]
    yield Heading(words.say("chapter-end"))
    yield Bullets(chapter, numbered=True)
    yield Heading(words.say("game-end"))
    yield Paragraph([words.say("aid-game"), " ", _assumed(words, f"tie-{rules.final_tie}")])
    spaces = list(track.points)
    header: list[Inline] = [[Icon("experience"), "†"], *spaces]
    yield Table(header, [[Icon("vp"), *track.points.values()]], "c" * (len(spaces) + 1))


def _modes(box: Box, words: Phrasebook) -> Iterator[Block]:
    for automa in box.automas.values():
        yield Heading(words.say("solo"))
        yield Paragraph(words.say("solo-rules"))
        yield Panel([automa.name, "†"], [Bullets(wording.automa_rules(automa, words))])
    for ship in box.ships.values():
        yield Heading(ship.name)
        steps = [words.say(f"ship-{step}") for step in ("moves", "protects", "blocks")]
        yield Bullets([words.plural("ship-set-up", ship.sextants), *steps])
    if box.monsters:
        yield Heading([words.say("legendary-monster"), "†"])
        steps = ["set-up", "action", "activation", "naglfar", "scoring"]
        yield Bullets(
            [words.say(f"legendary-{step}") for step in steps if step != "naglfar" or box.naglfar_cards]
        )
        yield from (_monster(box, monster, words) for monster in box.monsters.values())


def _monster(box: Box, monster: Monster, words: Phrasebook) -> Panel:
    strength: list[Inline] = [words.say("to-win"), *monster.strength.values()]
    body: list[Block] = [
        Table([words.say("players"), *wording.PLAYER_COUNTS], [strength], "lccccc"),
        Bullets(wording.monster_rules(box, monster, words)),
        Table(["", words.say("action"), words.say("steps")], wording.monster_actions(monster, words), "clc"),
        Table([Icon("monster-die"), words.say("effect")], wording.die_faces(monster, words), "cl"),
    ]
    return Panel(monster.name, body)
