"""Finding the characters that no font has, and the author's texts that hold them."""

import unicodedata
from collections.abc import Iterable

from questwright.bundle import Bundle
from questwright.diagnostics import Finding
from questwright.records import MANIFEST, NOWHERE, At
from questwright.sheets.addresses import strings_of
from questwright.sheets.checks import MISSING_GLYPH
from questwright.sheets.fonts import Fonts

_NAMED = 6
_HINT = (
    "Put a font that has {them} (.ttf or .otf) in the pack's folder, "
    "and list it in pack.yaml: fonts: [fonts/NotoSans.ttf]."
)


def missing_glyphs(printed: Iterable[tuple[str, At]], fonts: Fonts, bundle: Bundle) -> list[Finding]:
    """Return one finding for each text that cannot be printed, given every string with its address.

    A string with no address, such as a generated rule, is traced to the texts that it was made from.
    """
    unusual = {(words, at): None for words, at in printed if not words.isascii()}
    missing = fonts.missing({letter for words, _ in unusual for letter in words})
    faults: dict[At, dict[str, None]] = {}
    for words, at in unusual if missing else ():
        if letters := [letter for letter in words if letter in missing]:
            faults.setdefault(at, {}).update(dict.fromkeys(letters))
    if untraced := set(faults.pop(NOWHERE, ())).difference(*faults.values()):
        for words, at in strings_of(bundle):
            if letters := [letter for letter in words if letter in untraced]:
                faults.setdefault(at, {}).update(dict.fromkeys(letters))
        if rest := untraced.difference(*faults.values()):
            faults[MANIFEST] = dict.fromkeys(sorted(rest))
    return [_finding(list(letters), at) for at, letters in faults.items()]


def _finding(letters: list[str], at: At) -> Finding:
    named = ", ".join(map(_name, letters[:_NAMED]))
    more = f" and {len(letters) - _NAMED} more" if len(letters) > _NAMED else ""
    noun, them = ("character", "it") if len(letters) == 1 else ("characters", "them")
    return MISSING_GLYPH.found(f"no font has the {noun} {named}{more}", at, hint=_HINT.format(them=them))


def _name(letter: str) -> str:
    code = f"U+{ord(letter):04X}"
    return code if unicodedata.category(letter)[0] in "CZ" else f'"{letter}" ({code})'
