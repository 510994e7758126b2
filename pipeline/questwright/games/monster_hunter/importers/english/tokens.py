"""A sentence as tokens, whatever its spelling, case and inflection."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(
    r"\[[^\[\]]{1,40}\]|[0-9]+ ?[-–] ?[0-9]+|[-+–−] ?[0-9]+|[0-9]+|[^\W\d_](?:[^\W\d]|[’'-])*\+?|\S"
)
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()
_NUMBERS += [
    f"{tens}-{unit}".removesuffix("-zero") for tens in ("twenty", "thirty", "forty") for unit in _NUMBERS[:10]
]
_SAME = {
    "behavior": "behaviour",
    "armor": "armour",
    "furthest": "farthest",
    "far": "farthest",
    "close": "closest",
    "nearest": "closest",
    "blastblight": "blast",
    "player": "hunter",
    "party": "group",
    "inventorie": "inventory",
    "entrie": "entry",
    "have": "has",
    "are": "is",
    "were": "was",
    "dice": "die",
    "an": "a",
    "fewer": "less",
    "higher": "more",
    "greater": "more",
    "doe": "do",
    "which": "that",
    "who": "that",
    "torso": "body",
    "scoutflie": "scoutfly",
    "palicoe": "palico",
    "progresse": "progress",
    "passe": "pass",
    "&": "and",
    "(": "open-bracket",
    ")": "shut-bracket",
    **{word: f"{number}th" for number, word in enumerate(("first", "second", "third", "fourth"), 1)},
    **{word: str(number) for number, word in enumerate(_NUMBERS)},
}
_CONTRACTIONS = re.compile(r"(?i)\b(?:can(?:not|[’']t)|(is|are|has|have|does|do|was|were)n[’']t)\b")
_SHORT_VERBS = re.compile(r"(?i)\b(they|you)[’'](ve|re)\b")
_KEEP_THEIR_S = frozenset({"has", "was", "this", "its"})


class Token(NamedTuple):
    text: str
    stem: str
    """What patterns match. An icon's is its name after an @."""
    after_pause: bool = False
    """Whether a comma comes before it."""


def stem(word: str) -> str:
    if len(word) > 1 and word[0] in "[@":
        return "@" + stem(re.sub(r"[\s_]+", "-", word.strip("[@] ")))
    word = (
        re.sub(r"[’']s?$", "", word.casefold())
        .replace("’", "'")
        .replace("–", "-")
        .replace("−", "-")
        .replace(" ", "")
    )
    if len(word) > 2 and word[-1] == "s" and word[-2] not in "si" and word not in _KEEP_THEIR_S:
        word = word[:-1]
    return _SAME.get(word, word)


def tokenize(sentence: str) -> list[Token]:
    """Commas, colons and stops are not tokens: transcribers put them anywhere."""
    tokens, pause = [], False
    sentence = _SHORT_VERBS.sub(lambda m: f"{m[1]} {'have' if m[2].lower() == 've' else 'are'}", sentence)
    for word in _TOKEN.findall(_CONTRACTIONS.sub(lambda match: f"{match[1] or 'can'} not", sentence)):
        if word in ",.:!\"“”…'‘’":
            pause = word in ",:"
        else:
            tokens.append(Token(word, stem(word), pause))
            pause = False
    return tokens


def slug(name: str) -> str:
    """Return an id for a name. Letters that ids cannot hold are spelt as their code."""
    letters = unicodedata.normalize("NFKD", re.sub("[’']", "", name.casefold().replace("+", " plus ")))
    spelt = "".join(
        c if c.isascii() else f"{ord(c):x}" if c.isalnum() else "" if unicodedata.combining(c) else " "
        for c in letters
    )
    return "-".join(re.findall("[a-z0-9]+", spelt[:80]))
