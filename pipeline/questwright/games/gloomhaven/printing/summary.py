"""The rules on one sheet of paper."""

from pathlib import Path

from questwright.games.gloomhaven.rules import tables
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.phrasebook import Phrasebook
from questwright.sheets.document import (
    Block,
    Columns,
    Heading,
    Icon,
    Inline,
    Paragraph,
    Sheet,
    Strong,
    Table,
    joined,
)
from questwright.sheets.sections import section

_CONDITIONS = "poison wound immobilize disarm stun muddle invisible strengthen curse bless".split()
_SYMBOLS = """attack move jump flying range heal health shield pierce retaliate push pull xp coin lost round
    persistent rolling shuffle spent obstacle trap hazardous difficult city road quest""".split()


def rules_summary(wording: Wording) -> Sheet:
    words = Phrasebook(Path(__file__).parent / "phrases", language=wording.phrases.language)

    def named(icon: str) -> Inline:
        return [Icon(icon), "\u00a0", wording.say(f"icon-{icon}").replace(" ", "\u00a0")]

    conditions: list[Inline] = [
        [Strong(named(name)), "\u2002", words.say(f"rules-{name}")] for name in _CONDITIONS
    ]
    left = [
        *section(words.say("rules-round"), numbered=True),
        *section(words.say("rules-turn")),
        *section(words.say("rules-attack"), numbered=True),
        *section(words.say("rules-rest")),
    ]
    right = [
        *section(words.say("rules-monster")),
        Heading(words.say("rules-conditions"), 3),
        Paragraph(joined(conditions, "\n")),
        Paragraph(words.say("rules-lasting"), "note"),
        *section(words.say("rules-before")),
        *section(words.say("rules-after", donation=tables.DONATION)),
        Paragraph(joined(map(named, _SYMBOLS), "\u2003"), "note"),
    ]
    return Sheet(
        "rules-summary",
        words.say("rules-title"),
        [Columns([left, right]), Columns(_levels(words))],
        summary=words.say("rules-aim"),
        emblem="round",
        dense=True,
    )


def _levels(words: Phrasebook) -> list[list[Block]]:
    levels = range(len(tables.GOLD_PER_COIN))
    by_scenario: list[list[Inline]] = [
        [words.say("rules-gold"), *tables.GOLD_PER_COIN],
        [words.say("rules-trap"), *map(tables.trap_damage, levels)],
        [words.say("rules-hazard"), *map(tables.hazard_damage, levels)],
        [words.say("rules-bonus"), *map(tables.bonus_experience, levels)],
    ]
    header: list[Inline] = [words.say("rules-character-level"), *range(2, len(tables.EXPERIENCE) + 1)]
    return [
        [Table([words.say("rules-scenario-level"), *levels], by_scenario, "l" + "c" * len(levels))],
        [
            Table(header, [[Icon("xp"), *tables.EXPERIENCE[1:]]], "l" + "c" * len(header)),
            Paragraph(words.say("rules-level-how")),
        ],
    ]
