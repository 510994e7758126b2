"""Names so close to another that they are probably one thing written two ways."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

_LONGEST_NAME = 100
_SHORTEST_MISSPELT_WORD = 4
_MISHEARD, _RHYME = 2, 6
"""Words rhyme if they differ in at most so many first letters, and at least so many follow."""

Words = tuple[str, ...]


def near_twins(
    rare: Collection[str], usual: Collection[str], others: Iterable[str] = (), *, only_slips: bool = False
) -> dict[str, str]:
    """Return, for each rare name that has one, the usual name that it was probably meant to be.

    A twin is spelt the same but for case, accents and spaces; or is one slip of the keys away; or has one
    long word that rhymes, as Shoulder does with Boulder. Unless `only_slips`, it may also differ in its last
    word while no third name, of these or `others`, starts as the two do. So "Firecell Ore" is a twin of
    "Firecell Stone", and "Bone Small" is none of "Bone Large" beside a "Bone Medium".
    The cost grows with the number of names, not with the number of pairs.
    """
    if not rare:
        return {}
    words = {name: _words(name) for name in (*rare, *usual, *others)}
    by_start: dict[Words, set[Words]] = defaultdict(set)
    for spelling in words.values():
        by_start[spelling[:-1]].add(spelling)
    by_spelling = {words[name]: name for name in sorted(usual, reverse=True) if words[name]}
    by_stub: dict[str, list[Words]] = defaultdict(list)
    for spelling in sorted(by_spelling):
        for stub in _stubs(spelling):
            by_stub[stub].append(spelling)

    twins = {}
    for name in rare:
        own = words[name]
        candidates = [near for stub in _stubs(own) for near in by_stub.get(stub, ()) if _is_slip(own, near)]
        if not only_slips and len(own) > 1 and len(by_start[own[:-1]]) == 2:
            [sibling] = by_start[own[:-1]] - {own}
            if sibling in by_spelling and not (_is_label(own[-1]) or _is_label(sibling[-1])):
                candidates.append(sibling)
        if candidates:
            twins[name] = by_spelling[candidates[0]]
    return twins


def _words(name: str) -> Words:
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return tuple(re.findall(r"[^\W_]+|[+*★]+", plain))


def _stubs(words: Words) -> Iterator[str]:
    """Yield the name whole, less each letter, and less the start of each long word. Twins share one."""
    joined = "".join(words)
    yield joined
    if len(joined) <= _LONGEST_NAME:
        yield from dict.fromkeys(joined[:gap] + joined[gap + 1 :] for gap in range(len(joined)))
        for place, word in enumerate(words):
            for cut in range(1, min(_MISHEARD, len(word) - _RHYME) + 1):
                yield " ".join((*words[:place], f"-{word[cut:]}", *words[place + 1 :]))


def _is_slip(one: Words, other: Words) -> bool:
    """Say whether names that share a stub differ by an accident, and not by a grade or a short word."""
    if "".join(one) == "".join(other):
        return True
    if len(one) != len(other):
        return False
    differences = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    if len(differences) != 1 or any(map(_is_label, differences[0])):
        return False
    return max(map(len, differences[0])) >= _SHORTEST_MISSPELT_WORD


def _is_label(word: str) -> bool:
    """Say whether a word tells grades apart, as the 2 of "Potion 2", a Roman numeral or a plus does."""
    return len(word) == 1 or not word.isalpha() or set(word) <= set("ivx")
