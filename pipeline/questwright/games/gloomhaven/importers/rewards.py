"""A reward as the scenario book words it, as an effect."""

import re

from questwright.records import Json

_NUMBER = r"(?P<sign>[-+−–]?) ?(?P<amount>[0-9]{1,3})"
_SHARED = re.compile(
    rf"{_NUMBER} ?(?P<collective>collective )?(?P<what>gold|experience|xp|✔|checkmarks?)(?P<each> each)?"
)
_PARTY = re.compile(rf"{_NUMBER} (?P<what>reputation|prosperity)")
_VERBS = {"experience": "xp", "✔": "checkmarks", "checkmark": "checkmarks"}
_MOST = {"gold": 999, "xp": 500, "checkmarks": 18, "reputation": 20, "prosperity": 20}


def literal(words: str) -> str:
    """Keep brackets from being read as icons."""
    return words.replace("[", "[[")


def reward(words: str) -> Json:
    """Only a whole line that is understood becomes an effect. Any other is kept as a manual rule."""
    line = words.lower().removeprefix("gain ").removesuffix(".")
    if found := _SHARED.fullmatch(line) or _PARTY.fullmatch(line):
        verb = _VERBS.get(found["what"], found["what"])
        amount = int(found["amount"]) * (1 if found["sign"] in "+" else -1)
        whose = [key for key in ("each", "collective") if found.groupdict().get(key)]
        if abs(amount) <= _MOST[verb] and len(whose) < 2:
            return {verb: {whose[0]: amount} if whose else amount}
    return {"manual": literal(words)}
