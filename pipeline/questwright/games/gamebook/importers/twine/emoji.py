"""Emoji, which a browser shows and a book's fonts do not have."""

import unicodedata
from collections.abc import Collection

from questwright.bundle import Bundle
from questwright.records import Json
from questwright.sheets.fonts import open_fonts

_PLAINER = {"✅": "✓", "❌": "✗", "❎": "✗", "⭐": "★", "❓": "?", "❗": "!"}
_JOINERS = "\u200d\ufe0f\u20e3"


def unprintable_symbols(text: str) -> set[str]:
    """Letters are never among them: `render` asks for a font that has those."""
    symbols = {
        each for each in set(text) if unicodedata.category(each) in ("So", "Sk") and not each.isascii()
    }
    if not symbols:
        return set()
    with open_fonts(Bundle({"pack": {"id": "", "name": "", "language": "en"}})) as fonts:
        return fonts.missing(symbols) | set(_JOINERS).intersection(text)


def without(value: Json, symbols: Collection[str]) -> Json:
    """Leave symbols out of every text in a value. A text that has nothing else gets their names."""
    if isinstance(value, dict):
        return {key: without(item, symbols) for key, item in value.items()}
    if isinstance(value, list):
        return [without(item, symbols) for item in value]
    if not isinstance(value, str) or set(value).isdisjoint(symbols):
        return value
    text = value
    for symbol in set(value).intersection(symbols):
        if symbol in _PLAINER:
            text = text.replace(symbol, _PLAINER[symbol])
        else:
            text = text.replace(f"{symbol} ", "").replace(symbol, "")
    names = (unicodedata.name(each, "").lower() for each in value if each in symbols and each not in _JOINERS)
    return text.strip() or " ".join(names).strip() or "…"
