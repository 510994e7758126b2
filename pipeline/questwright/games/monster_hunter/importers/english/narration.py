"""Telling narration from a rule that cannot be read, and finding the links in one."""

import re

from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.rules.sentences.words import as_written, stem

_LINK = re.compile(
    r"(?i)(?:\bentr(?:y|ies)|\bprogress to)\s*#?"
    r"((?:[0-9]{1,6}(?:\s*(?:,|or|and)\s*(?=[0-9]+\s*(?:[,.]|or|and|$)))?)+)"
)
_OF_THE_GAME = frozenset(
    stem(word, {})
    for word in """add ailment armour asleep attack begin behaviour blast board campaign cannot card choose
    damage deck dial die discard discarded double doubled draw each entry equip exchange fail faint flip
    forge gain heal health if ignore increase instead inventory level lose may move must node palico
    paralysed paralysis pay phase poison poisoned pool potion progress put quest receive recover reduce
    regain remove repeat reroll restart return reveal reward roll rolled round sharpen shuffle skip sleep
    spend stamina start stun stunned suffer swap threat token trade turn unless use weapon""".split()
)
_EVERYDAY = frozenset("begin board ignore level move pool put return round spend start use".split())
"""Those of them that a tale is as likely to have."""
_ORDERS = ("place", "end")
"""Words that are of the game only at the start of a sentence."""


def links_in(sentence: str) -> tuple[int, ...]:
    numbers = (number for run in _LINK.findall(sentence) for number in re.findall("[0-9]+", run))
    return tuple(dict.fromkeys(int(number[:6]) for number in numbers))


def is_narration(sentence: str, names: FileNames, *, leads_in: bool = False) -> bool:
    """Say whether words are surely no rule: no number, symbol, word of the game or name of a thing.

    Words that open a row of a die table, and lead in to its rules, are seldom a rule themselves.
    """
    tokens = names.tokens(sentence)
    if not tokens or tokens[0].stem in _ORDERS or "[" in sentence:
        return False
    named = [token for token in tokens[1:] if token.text[0].isupper() and token.stem != "i"]
    if named and not names.find("monsters", as_written(named)):
        return False
    telling = _OF_THE_GAME - _EVERYDAY if leads_in else _OF_THE_GAME
    return not any(token.stem in telling or token.stem.isdecimal() for token in tokens)
