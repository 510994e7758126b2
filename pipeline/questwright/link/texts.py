"""Checks on the words of a pack: the icons in them, and their translations."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from questwright.diagnostics import Check, Severity, Suggester
from questwright.link.faults import SourceFinding
from questwright.link.items import Item
from questwright.link.manifest import Manifest
from questwright.schema.values import Annotated

UNKNOWN_ICON = Check(
    "unknown-icon",
    Severity.WARNING,
    """A text has a name in brackets, and neither the game nor the pack has an icon of that name.

    It prints as it was typed. Add a picture for it under `icons` in pack.yaml. To print a bracket, write
    two: [[.

    Bad:   rule: Gain 2[cion].
    Good:  rule: Gain 2[coin].
    """,
)
TRANSLATION_MISMATCH = Check(
    "translation-mismatch",
    Severity.WARNING,
    """A translation's numbers or icons differ from the original's, or its language is mistyped.

    Players of one language would play by other rules. It often shows that the original was changed after
    it was translated. A 1 may be missing on either side, as languages write "a card" for it.

    Bad:   rule: {en: Draw 3 cards., de: Ziehe 2 Karten.}
    Good:  rule: {en: Draw 3 cards., de: Ziehe 3 Karten.}
    """,
)

_ICON = re.compile(r"\[\[|\[([a-z0-9]+(?:-[a-z0-9]+)*)\]")
_NUMBER = re.compile(r"\d+")
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.' \u00a0\u202f](?=\d{3}(?!\d))")
_OFTEN = 3
"""A language with this many texts is one that the pack is being translated into."""


def text_faults(
    items: Iterable[Item], packs: Sequence[Manifest], icons: Collection[str]
) -> Iterator[SourceFinding]:
    """Only texts with a bracket or a language of their own are still among the annotated values."""
    texts = [
        (item, marked) for item in items for marked in item.record.annotated if "x-text" in marked.shape.notes
    ]
    languages = {pack.id: pack.get("language", "en") for pack in packs}
    suggester = Suggester(icons)
    for item, marked in texts:
        by_language = {"": marked.value} if isinstance(marked.value, str) else marked.value
        for language, text in by_language.items():
            for name in dict.fromkeys(_icons_in(text)):
                if name not in icons:
                    hint = (
                        suggester.hint(name) or "Add it under icons in pack.yaml, or write [[ for a bracket."
                    )
                    yield _fault(UNKNOWN_ICON, f"no icon [{name}]", hint, item, marked, language, f"[{name}]")
        yield from _mismatches(item, marked, by_language, languages[item.pack])
    yield from _mistyped_languages(texts, set(languages.values()))


def _fault(
    check: Check, message: str, hint: str, item: Item, marked: Annotated, language: str, needle: str = ""
) -> SourceFinding:
    at = item.at(*marked.steps, language, needle=needle)
    return SourceFinding(check, message, at, hint, pack=item.pack, names=[item.id])


def _icons_in(text: str) -> list[str]:
    return [name for name in _ICON.findall(text) if name]


def _facts_in(text: str) -> set[str]:
    """Return the numbers and icons of a text, however its language writes digits and thousands."""
    words = _THOUSANDS_MARK.sub("", _ICON.sub(" ", text))
    numbers = {"".join(str(unicodedata.digit(each)) for each in digits) for digits in _NUMBER.findall(words)}
    return numbers | {f"[{name}]" for name in _icons_in(text)}


def _mismatches(
    item: Item, marked: Annotated, texts: Mapping[str, str], own_language: str
) -> Iterator[SourceFinding]:
    if len(texts) < 2:
        return
    original = own_language if own_language in texts else min(texts)
    wanted = _facts_in(texts[original])
    for language, text in texts.items():
        found = _facts_in(text)
        if wanted ^ found <= {"1"}:
            continue
        extra, lacking = ", ".join(sorted(found - wanted)), ", ".join(sorted(wanted - found))
        if extra and lacking:
            message = f"the {language} text has {extra} where the {original} text has {lacking}"
        elif extra:
            message = f"the {language} text has {extra}, and the {original} text does not"
        else:
            message = f"the {language} text lacks the {original} text's {lacking}"
        yield _fault(TRANSLATION_MISMATCH, message, "Make the two say the same.", item, marked, language)


def _mistyped_languages(
    texts: Sequence[tuple[Item, Annotated]], own_languages: set[str]
) -> Iterator[SourceFinding]:
    uses = [
        (tag, item, marked)
        for item, marked in texts
        if isinstance(marked.value, dict)
        for tag in marked.value
    ]
    counts = Counter(tag for tag, _, _ in uses)
    common = sorted(tag for tag, count in counts.items() if count >= _OFTEN)
    for tag, item, marked in uses:
        if counts[tag] > 1 or tag in own_languages:
            continue
        from langcodes import tag_is_valid

        near = next((other for other in common if _one_letter_apart(tag, other)), None)
        hint = f'Did you mean "{near}"?' if near else "Give a language tag, such as de or fr-CA."
        if not tag_is_valid(tag):
            yield _fault(TRANSLATION_MISMATCH, f'there is no language "{tag}"', hint, item, marked, tag)
        elif near and near not in marked.value:
            yield _fault(TRANSLATION_MISMATCH, f'no other text is in "{tag}"', hint, item, marked, tag)


def _one_letter_apart(tag: str, other: str) -> bool:
    return len(tag) == len(other) and sum(a != b for a, b in zip(tag, other, strict=True)) == 1
