"""The large cards that stay on the table: characters, the Automa, Legendary Monsters and the aid."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from questwright.games.path_of_destiny.model.box import Box, Character, Monster, Rules
from questwright.games.path_of_destiny.model.lasting import worded
from questwright.games.path_of_destiny.printing import wording
from questwright.phrasebook import Phrasebook
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import LARGE, Align, Block, Monogram, Paragraph, PrintedCard, Side, Table
from questwright.sheets.inline import Icon, Inline, Strong

_HUNT = "#2b3345"
_AID_TURN = ("draft", "play", "withdrawal", "advancement", "destiny")
_AID_SCORING = ("chapter", "hunt", "heroes", "game")


def all_boards(box: Box, words: Phrasebook) -> Iterator[PrintedCard]:
    rules = box.rules["rules"]
    yield from (_character(character, rules, words) for character in box.characters.values())
    for automa in box.automas.values():
        face = standard.face(
            automa.name,
            size=LARGE,
            colour=_HUNT,
            subtitle=words.say("solo"),
            icon="hunt",
            art=automa.art,
            body=wording.automa_rules(automa, words),
        )
        yield PrintedCard.of(automa, automa.name, face, _back(automa.name, _HUNT, "hunt"), size=LARGE)
    for monster in box.monsters.values():
        yield from _monster(box, monster, words)
    yield _aid(rules, words)


def _back(title: Inline, colour: str, icon: str) -> Side:
    return standard.back(title, size=LARGE, colour=colour, icon=icon)


def _character(character: Character, rules: Rules, words: Phrasebook) -> PrintedCard:
    ink = standard.colour_for(character.id) if character.team == "heroes" else _HUNT
    rows: list[list[Inline | Paragraph]] = [
        [
            Paragraph(Icon("ability"), 2),
            [Strong(ability.name), "\n", worded(ability.do, words, ability.text)],
            wording.unlock(position, rules, words),
        ]
        for position, ability in enumerate(character.abilities)
    ]
    face = standard.face(
        character.name,
        size=LARGE,
        colour=ink,
        subtitle=words.say("initiative", place=character.initiative),
        icon=character.team,
        picture=Monogram.of(character.name) if character.team == "heroes" else None,
        art=character.art,
        body=[Table(rows, [1, 5.4, 1.5], align=["center", "start", "center"])] if rows else [],
        flavour=character.flavour or "",
    )
    back = _back(character.name, ink, character.team)
    return PrintedCard.of(character, character.name, face, back, size=LARGE, group=character.id)


def _monster(box: Box, monster: Monster, words: Phrasebook) -> Iterator[PrintedCard]:
    def face(body: "list[Block | Inline]", art: str | None = None, flavour: Inline = "") -> Side:
        noun, ink = words.say("legendary-monster"), standard.PURPLE
        return standard.face(
            monster.name,
            size=LARGE,
            colour=ink,
            subtitle=noun,
            icon="monster-die",
            art=art,
            body=body,
            flavour=flavour,
        )

    strength = _by_players(words.say("to-win"), monster.strength.values(), words)
    actions = Table(
        wording.monster_actions(monster, words),
        [1, 7, 1.6],
        ["", words.say("action"), words.say("steps")],
        ["center", "start", "center"],
    )
    die = Table(
        wording.die_faces(monster, words), [1, 8.6], [Icon("monster-die"), ""], ["center", "start"], 0.9
    )
    first = face([strength, *wording.monster_rules(box, monster, words)], monster.art, monster.flavour or "")
    back = _back(monster.name, standard.PURPLE, "monster-die")
    card = PrintedCard.of(monster, monster.name, first, back, size=LARGE, group=monster.id)
    yield card
    yield replace(card, record=f"{monster.id}/actions", face=face([actions, die]))


def _by_players(label: str, figures: Iterable[int], words: Phrasebook) -> Table:
    header: list[Inline] = [words.say("players"), *wording.PLAYER_COUNTS]
    align: list[Align] = ["center" if column else "start" for column in range(len(header))]
    return Table([[label, *figures]], [4, *(1 for _ in header[1:])], header, align)


def _aid(rules: Rules, words: Phrasebook) -> PrintedCard:
    def side(title: str, steps: tuple[str, ...], label: str, figures: list[int]) -> Side:
        lines = [Paragraph([Strong(words.say(f"aid-{s}-title")), " ", words.say(f"aid-{s}")]) for s in steps]
        body: list[Block] = [*lines, _by_players(words.say(label), figures, words)]
        return standard.face(words.say(title), size=LARGE, colour=standard.SLATE, icon="destiny", body=body)

    rows = rules.players.values()
    front = side("a-turn", _AID_TURN, "defeat-threshold", [row.defeat_threshold for row in rows])
    back = side("scoring", _AID_SCORING, "dominance-bonus", [row.dominance_bonus for row in rows])
    return PrintedCard.of(rules, words.say("aid-card"), front, back, size=LARGE)
