"""Which way a language, or a text, is written."""

import unicodedata
from functools import cache
from typing import Literal

Direction = Literal["ltr", "rtl"]

_RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg")
_BIDI_CLASSES: dict[str, Direction] = {"L": "ltr", "R": "rtl", "AL": "rtl"}


@cache
def direction_of_language(tag: str) -> Direction:
    if tag == "en":  # The usual case needs no tables loaded.
        return "ltr"
    from langcodes import Language

    try:
        return "rtl" if Language.get(tag).maximize().script in _RIGHT_TO_LEFT_SCRIPTS else "ltr"
    except ValueError:
        return "ltr"


def direction_of_text(text: str) -> Direction | None:
    """Return that of the first letter, as Unicode does for a paragraph."""
    for letter in text:
        if direction := _BIDI_CLASSES.get(unicodedata.bidirectional(letter)):
            return direction
    return None
