"""The grammar's smallest parts: numbers, symbols, and the names of things."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from questwright.games.monster_hunter.importers.english.patterns import Grammar
from questwright.games.monster_hunter.importers.english.tokens import Token, slug, stem
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS, TERRAINS

_LONGEST_NAME = 6
_NOT_IN_A_NAME = frozenset(
    map(
        stem,
        """a all and any as at between but by card damage die each entry for from gain health hunter if
        in instead into it more node not on or otherwise per piece potion progress resource roll
        than that the their then time to token track unless until when with you your discard shuffle
        suffer has is reveal random same palico additional extra other face-up broken part common
        turn day attempt choice stamina armour weapon equipped""".split(),
    )
)

MATERIALS = frozenset(
    """beak blood bone carapace claw crystal fang feather fin gem hide horn jewel mane marrow medulla membrane
    mud ore pelt plate plume powder quill ridge sac scale shard shell skin spine stone tail talon tusk webbing
    whisker wing""".split()
)


@dataclass(slots=True)
class Names:
    """The ids of what a sentence may name, by the slug of the name."""

    resources: dict[str, str] = field(default_factory=dict)
    monsters: Mapping[str, str] = field(default_factory=dict)
    time_cards: Mapping[str, str] = field(default_factory=dict)
    behaviours: Mapping[str, str] = field(default_factory=dict)
    quests: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By monster and type."""
    spellings: dict[str, str] = field(default_factory=dict)
    """How each new resource was first written, by the id that it was given."""

    def resource(self, written: str, *, plural: bool = False) -> str:
        singular = written[:-1] if written.endswith("s") and not written.endswith("ss") else written
        if known := self.resources.get(slug(written)) or self.resources.get(slug(singular)):
            return known
        name = singular if plural else written
        self.spellings.setdefault(slug(name), name)
        return slug(name)


GRAMMAR = Grammar[Names]()
Tokens = Sequence[Token]


@GRAMMAR.scanner("n")
def _number(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, int]]:
    if re.fullmatch("[0-9]{1,6}", tokens[at].stem):
        yield at + 1, int(tokens[at].stem)


@GRAMMAR.scanner("signed")
def _signed(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, int]]:
    if re.fullmatch("[-+][0-9]{1,3}", tokens[at].stem):
        yield at + 1, int(tokens[at].stem)


@GRAMMAR.scanner("results")
def _results(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, tuple[int, int]]]:
    if match := re.fullmatch("([0-9]{1,2})(?:-([0-9]{1,2}))?", tokens[at].stem):
        yield at + 1, (int(match[1]), int(match[2] or match[1]))


@GRAMMAR.scanner("inflected")
def _inflected(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, bool]]:
    """Match nothing, before a verb that needs a subject: "gains", but not "gain"."""
    if tokens[at].text.endswith("s") or tokens[at].stem in ("may", "must"):
        yield at, True


@GRAMMAR.scanner("singular")
def _singular(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, bool]]:
    """Match nothing, before a noun that is not a plural, which its stem does not tell."""
    if not tokens[at].text.lower().endswith("s"):
        yield at, True


def _runs(tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    for end in range(at + 1, min(len(tokens), at + _LONGEST_NAME) + 1):
        if tokens[end - 1].stem in ("open-bracket", "shut-bracket", ";") or tokens[end - 1].stem[:1] == "@":
            return
        yield end, " ".join(token.text for token in tokens[at:end])


def _known(table: Mapping[str, str], tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    for end, words in _runs(tokens, at):
        if found := table.get(slug(words)) or table.get(slug(re.sub("[’']s$", "", words))):
            yield end, found


@GRAMMAR.scanner("resource")
def _resource(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A known name, or the whole run of words up to the next that cannot be in one."""
    yield from _known(names.resources, tokens, at)
    longest = None
    for end, words in _runs(tokens, at):
        last = tokens[end - 1]
        if (
            last.stem in _NOT_IN_A_NAME
            or not last.text[0].isalpha()
            or last.stem.isdecimal()
            or (end > at + 1 and last.after_pause)
        ):
            break
        longest = end, words
    if longest and slug(longest[1]):
        many = at > 0 and tokens[at - 1].stem.isdecimal() and tokens[at - 1].stem != "1"
        name = names.resource(longest[1], plural=many)
        # A capital or a material tells "1 Sand Pearl" and "1 iron ore" from "1 free move".
        if longest[1][0].isupper() or tokens[longest[0] - 1].stem in MATERIALS:
            yield longest[0], name


GRAMMAR.scanner("known-resource")(lambda names, tokens, at: _known(names.resources, tokens, at))


@GRAMMAR.scanner("time-card")
def _time_card(names: Names, tokens: Tokens, at: int) -> Iterator[tuple[int, str]]:
    """A card that the file lacks may be in the box that it is played with."""
    for end, words in _runs(tokens, at):
        spellings = (slug(words), re.sub(r"or\b", "our", slug(words)), re.sub(r"our\b", "or", slug(words)))
        if known := next(filter(None, map(names.time_cards.get, spellings)), None):
            yield end, known
        elif (
            tokens[end - 1].stem in ("card", "time", "into")
            or not words[0].isupper()
            or (tokens[at].stem in ("the", "a") and end == at + 1)
        ):
            continue
        elif slug(words) and not any(
            token.stem in ("card", "into", "and", "copy") for token in tokens[at:end]
        ):
            yield end, slug(words)


GRAMMAR.scanner("monster-name")(lambda names, tokens, at: _known(names.monsters, tokens, at))
GRAMMAR.scanner("behaviour-name")(lambda names, tokens, at: _known(names.behaviours, tokens, at))
GRAMMAR.scanner("any-name")(lambda names, tokens, at: (run for run in _runs(tokens, at) if run[1].istitle()))

for _symbol, _values in {
    "element": ELEMENTS,
    "ailment": AILMENTS,
    "part": PARTS,
    "terrain": TERRAINS,
    "target": ("closest", "farthest"),
}.items():
    for _value in _values:
        GRAMMAR.means(_symbol, _value, f"@{_value} | {_value}")
GRAMMAR.means("ailment", "poison", "poisoned")
GRAMMAR.means("ailment", "stun", "stunned")
GRAMMAR.means("symbol", "tracking", "@tracking | @track")
GRAMMAR.rule("symbol", "<it:element> | <it:ailment> | <it:part>")(lambda names, it: it)
GRAMMAR.rule(
    "count", "[a | a further | a additional | another] <n> [x] [more | additional | extra | further]"
)(lambda names, n: n)
GRAMMAR.rule("count", "<signed>")(lambda names, signed: signed if signed > 0 else None)
GRAMMAR.means("count", 1, "(a | another) [additional | extra | single]")
GRAMMAR.phrase("monster", "(the | this) monster | it | its | [the] <_:monster-name>")
GRAMMAR.phrase("group", "(the | your) (hunter | group) | hunter | you | they")
GRAMMAR.phrase(
    "pool",
    "[(1 | any) of] (the | your | their) [communal | group] (pool | inventory | supply)",
    "(a | 1 | any) hunter inventory",
)
GRAMMAR.phrase("tracks", "(track | tracking | @tracking) token | track | token")
GRAMMAR.phrase("time-deck", "[the | your] time [card] deck")
GRAMMAR.phrase("behaviour-deck", "[the | <_:monster>] [behaviour] deck")
GRAMMAR.phrase(
    "aside", "aside | (to | on) (1 | the) side [of the [time] deck] | (next to | beside) the [time] deck"
)
GRAMMAR.phrase("damage-deck", "(your | their) damage deck")
GRAMMAR.phrase("if-able", "if (able | possible | <_:group> can) | open-bracket <_:if-able> shut-bracket")
GRAMMAR.phrase("stamina-board", "(your | their) stamina board")
