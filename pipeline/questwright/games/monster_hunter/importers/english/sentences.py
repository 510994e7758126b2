"""Cutting rule text into sentences, and telling narration from rules."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from questwright.games.monster_hunter.importers.english.tokens import slug, stem, tokenize

_RESULTS = (
    r"(?P<first>[0-9]{1,2})(?:(?:, [0-9])*,? ?(?:[-–]|to|or) ?(?P<last>[0-9]{1,2})"
    r"|(?P<up>\+| or more| or higher)|(?P<down> or less| or lower))?"
)
_ROW = re.compile(
    r"(?i)(?:(?P<lead>on|if (?:you|they) roll|if the (?:result|roll) is) (?:a roll of |a result of |an? )?)?"
    rf"{_RESULTS}(?![0-9])\s*(?P<mark>[-–:,.]?)\s*"
)
_AFTER_ROLL = re.compile(
    r"(?i)(?:(?:once|after|when) (?:each|all|every)\w*(?: \w+){0,2} (?:has|have) rolled|after (?:the "
    r"roll|rolling)|in (?:either|any) case|either way|"
    r"(?:regardless of|whatever) the (?:result|roll))\s*[,.:]?\s*"
)
_STOP = re.compile(
    r"(?<=\.)(?<!\.\.)\s+|(?<=[a-z0-9]\.)(?=[A-Z])|(?<=[!?])\s+(?=[A-Z0-9(])|(?<=:)\s+(?=On an? "
    r"[0-9])|(?<=[a-z]{3})(?<!On a)\s+(?=[0-9][-–][0-9] [A-Z])"
)
_OPENERS = frozenset(
    """Add After All Discard Each Gain Go If Lose On Once Otherwise Progress Reveal Roll Shuffle
        The Then You Your""".split()
)
_LINK = re.compile(
    r"(?i)(?:\bentr(?:y|ies)|\bprogress to)\s*#?((?:[0-9]{1,6}(?:\s*(?:,|or|"
    r"and)\s*(?=[0-9]+\s*(?:[,.]|or|and|$)))?)+)"
)
_OF_THE_GAME = frozenset(
    map(
        stem,
        """add ailment armour asleep attack behaviour blast board campaign cannot card choose damage
        deck dial die discard discarded double doubled draw each entry equip exchange fail faint
        flip forge gain heal health if increase instead inventory level lose may must node palico
        paralysed paralysis pay phase poison poisoned pool potion progress quest receive recover
        reduce regain remove repeat reroll restart reveal reward roll rolled round sharpen shuffle
        skip sleep spend stamina stun stunned suffer swap threat token trade turn unless weapon""".split(),
    )
)
_COMMANDS = frozenset({"begin", "end", "ignore", "move", "place", "put", "return", "start", "use"})


class Sentence(NamedTuple):
    text: str
    line: int
    row: tuple[int, int] | None = None
    """The results of the die table's row that it starts."""
    after_roll: bool = False


def _row(text: str, in_table: bool) -> tuple[tuple[int, int], str] | None:
    """A lone number starts a row only in a table, since "1 Iron Ore" may be the end of a broken line."""
    if not (match := _ROW.match(text)):
        return None
    is_run = match["last"] and text[match.end("first") :].lstrip()[:1] in "-–"
    if not (match["lead"] or is_run or in_table or match["mark"] == ":"):
        return None
    first = int(match["first"])
    last = int(match["last"] or (6 if match["up"] else first))
    return (1 if match["down"] else first, last), text[match.end() :]


def _runs_on(line: str, following: str) -> bool:
    if line[-1] in ".!?:":
        return line[-1] == "!" and following[0].islower()
    return following.split()[0] not in _OPENERS


def _lines(text: str) -> list[str]:
    """Join the lines that were broken only to fit a card."""
    lines: list[str] = []
    in_table = False
    for line in filter(None, (" ".join(each.split()) for each in text.splitlines())):
        waits = bool(lines) and re.search(r"(?i)(\b(gains?|and|suffers?|discard|entry|least)|,)$", lines[-1])
        row = _row(line, in_table and not waits)
        in_table = in_table or bool(row) or bool(re.search(r"(?i)\brolls?\b", line))
        if lines and not row and _runs_on(lines[-1], line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def split(text: str) -> Iterator[Sentence]:
    in_table = False
    for number, line in enumerate(_lines(text)):
        row, after = None, False
        for place, part in enumerate(_STOP.split(line)):
            if found := _row(part, in_table and not place):
                row, part = found
            elif lead := _AFTER_ROLL.match(part):
                after, part = True, part[lead.end() :]
            in_table = not after and (in_table or bool(row) or bool(re.search(r"(?i)\brolls?\b", part)))
            if part or row or after:
                yield Sentence(part, number, row, after)
            row, after = None, False


def links_in(sentence: str) -> tuple[int, ...]:
    return tuple(
        dict.fromkeys(int(n[:6]) for run in _LINK.findall(sentence) for n in re.findall("[0-9]+", run))
    )


def is_narration(sentence: str, monsters: Mapping[str, str]) -> bool:
    """Say whether words are surely no rule: no number, symbol, word of the game or name of a thing."""
    tokens = tokenize(sentence)
    if (
        not tokens
        or tokens[0].stem in _COMMANDS
        or any(token.stem in _COMMANDS - {"place", "end"} for token in tokens)
    ):
        return False
    named = [token.text for token in tokens[1:] if token.text[0].isupper() and token.stem != "i"]
    if named and slug(" ".join(named)) not in monsters:
        return False
    return not any(t.stem in _OF_THE_GAME or t.stem[:1] == "@" or re.search("[0-9]", t.stem) for t in tokens)
