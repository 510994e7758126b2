"""Estimates of how wide text prints, for layout done before any font is loaded."""

from functools import lru_cache
from unicodedata import east_asian_width

_WIDTHS = {
    **dict.fromkeys(" .,:;'’!|ijl", 0.27),
    **dict.fromkeys("()[]-/Ifrts", 0.36),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ&w", 0.69),
    **dict.fromkeys("MWm@%—…→", 0.92),
}


def text_width(text: str) -> float:
    """Return about how many ems the text takes."""
    if text.isascii():
        return sum([_WIDTHS.get(letter, 0.5) for letter in text])
    return sum(_WIDTHS.get(letter) or (1 if east_asian_width(letter) in "WF" else 0.56) for letter in text)


def shortened(text: str, ems: float) -> str:
    """Return the text, or as much of it as fits with an ellipsis."""
    if text_width(text) <= ems:
        return text
    room = ems - text_width("…")
    for index, letter in enumerate(text):
        if (room := room - text_width(letter)) < 0:
            return text[:index].rstrip() + "…"
    return text


def wrapped(text: str, ems: float, most_lines: int) -> list[str]:
    """Break text into lines at its spaces, cutting short what does not fit."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and text_width(f"{lines[-1]} {word}") > ems:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 : most_lines + 1]) + "…"]
    return [shortened(line, ems) for line in lines]


@lru_cache(maxsize=4096)
def most_width(text: str) -> float:
    """Return a width in ems that the text does not exceed, even in bold or in a fallback font."""
    return text_width(text) * 1.3 + (0 if text.isascii() else 0.5 * sum(not c.isascii() for c in text))
