"""Rule text as effects and abilities. What the grammar cannot read becomes a manual rule."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from questwright.adventures.verbs import ManualWithLinks
from questwright.games.monster_hunter.importers.english.actions import Reminder
from questwright.games.monster_hunter.importers.english.clauses import GRAMMAR, Heading, Sequel, uses_roll
from questwright.games.monster_hunter.importers.english.names import MATERIALS, Names
from questwright.games.monster_hunter.importers.english.patterns import Chart
from questwright.games.monster_hunter.importers.english.sentences import (
    Sentence,
    is_narration,
    links_in,
    split,
)
from questwright.games.monster_hunter.importers.english.tokens import Token, tokenize
from questwright.games.monster_hunter.importers.english.voices import finished, finished_ability, is_whole
from questwright.games.monster_hunter.verbs.actors import EachHunter
from questwright.games.monster_hunter.verbs.conditions import Potions, Tracks
from questwright.games.monster_hunter.verbs.gathering import DiscardPotions, DiscardTracks, Gain
from questwright.records import Text
from questwright.rules import Ability, Condition, Effect, Effects, every, flow
from questwright.rules.conditions import ManualCondition, Not
from questwright.rules.language import leaves

_LONGEST_SENTENCE = 400
"""In tokens."""


@lru_cache(maxsize=4096)
def _corrected(word: str) -> str:
    """Mend two swapped letters, or one slip in a long word, if only one word of the grammar fits."""
    from rapidfuzz.distance import OSA

    if word in GRAMMAR.vocabulary or len(word) < 4 or not word.isalpha():
        return word
    near = [known for known in GRAMMAR.vocabulary if OSA.distance(word, known, score_cutoff=1) == 1]
    near = [known for known in near if len(word) > 5 or sorted(known) == sorted(word)]
    return tokenize(min(near))[0].stem if len({tokenize(known)[0].stem for known in near}) == 1 else word


def parse(symbol: str, text: str, names: Names) -> Any:
    """Return what a whole sentence means as a symbol of the grammar, or None."""
    tokens = tokenize(text)
    if not 0 < len(tokens) <= _LONGEST_SENTENCE:
        return None
    mended: list[Token] = [token._replace(stem=_corrected(token.stem)) for token in tokens]
    try:
        meaning = Chart(GRAMMAR, names, tokens).whole(symbol)
        return (
            Chart(GRAMMAR, names, mended).whole(symbol) if meaning is None and mended != tokens else meaning
        )
    except RecursionError:
        return None


class Reader:
    """Reads one piece of text. `tally` counts its sentences as `effect`, `narration` or `manual`."""

    def __init__(
        self, names: Names, printable: Callable[[str], str] = str, *, narrates: bool = False
    ) -> None:
        self._names, self._printable, self._narrates = names, printable, narrates
        self.tally: Counter[str] = Counter()
        self.reworded = False
        """Whether the effects would print with some of the words left out."""

    def effects(self, text: str, voice: str) -> Effects:
        sentences = list(split(text))
        self._narrates = self._narrates and len(sentences) > 1
        return self._finish(self._block(sentences), voice)

    def condition(self, text: str) -> Condition[Any] | None:
        if not text.strip():
            return None
        condition: Condition[Any] | None = parse("requirement", text, self._names)
        self.tally["effect" if condition else "manual"] += 1
        return condition or ManualCondition(Text(self._printable(" ".join(text.split()))))

    def lasting(self, text: str, *, immediate: bool) -> tuple[Effects, tuple[Ability, ...]]:
        """Read a special rule, or a break rule, which may also have `immediate` effects."""
        self._narrates = False
        runs: list[tuple[Ability | None, str, list[Sentence]]] = [(None, "", [])]
        for sentence in split(text):
            ability = None if sentence.row else parse("ability", sentence.text, self._names)
            if ability or (runs[-1][0] and not runs[-1][0].when):
                runs.append((ability, sentence.text, []))
            runs[-1][2].extend([] if ability else [sentence])
        effects: list[Effect[Any]] = []
        abilities: list[Ability] = []
        for ability, opening, rest in runs:
            counted, do = self.tally.copy(), self._block(rest, ability.do if ability else ())
            whole = not any(isinstance(rule, ManualWithLinks) for rule in every(do))
            if not ability and immediate:
                effects += self._finish(do, "each")
            elif ability and whole and (not ability.when or finished(do, "each")):
                self.tally["effect"] += 1
                self.reworded |= any(isinstance(each, Reminder) for each in do)
                abilities.append(finished_ability(replace(ability, do=do), "each"))
            elif ability or rest:
                # Half of a triggered rule must not run without the other half.
                words = [opening] * bool(ability) + [_written(sentence) for sentence in rest]
                self.tally = counted + Counter(manual=len(words))
                abilities.append(Ability(manual=Text(self._printable(" ".join(words)))))
        return tuple(effects), tuple(abilities)

    def _finish(self, effects: Effects, voice: str) -> Effects:
        self.reworded |= any(isinstance(effect, Reminder) for effect in every(effects))
        return finished(effects, voice)

    def _manual(self, text: str) -> Effects:
        self.tally["manual"] += 1
        return (ManualWithLinks(Text(self._printable(text)), links_in(text)),)

    def _sentence(self, sentence: Sentence) -> Effects:
        text, names = sentence.text, self._names
        if not text:
            self.tally["effect"] += sentence.after_roll
            return ()
        meaning: Effects | None = parse("sentence", text, names)
        if meaning is None and sentence.row:
            meaning = self._prize(text)
        narrates = self._narrates and not (sentence.row and text[-1].isalpha() and len(text.split()) <= 3)
        rule, _, tale = text.partition(" as ")
        if meaning is None and narrates and is_narration(tale, names.monsters):
            meaning = parse("sentence", rule, names)
            self.reworded |= meaning is not None
        if meaning is not None and is_whole(meaning):
            self.tally["effect"] += 1
            return meaning
        if narrates and is_narration(text, names.monsters):
            self.tally["narration"] += 1
            return (flow.Say(Text(self._printable(text[0].upper() + text[1:]))),)
        return self._manual(text)

    def _prize(self, text: str) -> Effects | None:
        """Read a row that is no more than what it gives."""
        if counted := parse("things", text, self._names):
            return tuple(counted)
        one: Effects | None = parse("things", f"1 {text}", self._names)
        if not one or text[-1] in "!?" or not text[0].isupper():
            return None
        known = not isinstance(one[0], Gain) or set(one[0].resources) <= {*self._names.resources.values()}
        named = text[-1] != "." and text.istitle()
        return one if known or named or tokenize(text)[-1].stem in MATERIALS else None

    def _unread(self, text: str) -> Effects:
        """Take back a sentence that turns out to make no sense where it stands."""
        self.tally["effect"] -= 1
        return self._manual(text)

    def _block(self, sentences: Sequence[Sentence], start: Effects = (), *, in_row: bool = False) -> Effects:
        effects, at = list(start), 0
        while at < len(sentences):
            sentence = sentences[at]
            if sentence.row and not in_row:
                heading = (
                    effects.pop()
                    if effects and isinstance(effects[-1], Heading)
                    else Heading(flow.Roll, False)
                )
                assert isinstance(heading, Heading)
                rows, at = self._rows(sentences, at, heading.roll.dice.number)
                effects.append(_table(heading, rows))
                continue
            meaning, at = self._sentence(sentence), at + 1
            last = meaning[-1] if meaning else None
            if isinstance(last, Sequel):
                joined = _with_sequel(effects[-1], last) if effects else None
                effects[len(effects) - bool(joined) :] = joined or self._unread(sentence.text)
            elif isinstance(last, Heading) and (in_row or at == len(sentences) or not sentences[at].row):
                after = parse("sentence", sentences[at].text, self._names) if at < len(sentences) else None
                if after and is_whole(after) and uses_roll(after):
                    row = flow.Row(
                        last.roll.dice.totals[0], last.roll.dice.totals[-1], self._sentence(sentences[at])
                    )
                    effects, at = [*effects, *meaning[:-1], _table(last, (row,))], at + 1
                else:
                    effects += self._unread(sentence.text)
            elif effects and len(meaning) == 1 and (both := _with_opposite(effects[-1], meaning[0])):
                effects[-1] = both
            else:
                effects += meaning
        return tuple(effects)

    def _otherwise(self, sentence: Sentence) -> Effects | None:
        match parse("sentence", sentence.text, self._names):
            case (Sequel("otherwise", do),) as meaning if is_whole(meaning):
                return do
        return None

    def _rows(self, sentences: Sequence[Sentence], at: int, dice: int) -> tuple[tuple[flow.Row, ...], int]:
        """Read a table. Its last row ends with its line, or with its link if the others have one. If none
        has, a link that ends the text is for them all.

        A lone row, as in "On a 6, gain 1 potion", is no table with gaps: the other results do what an
        "otherwise" says, or nothing.
        """
        rows: list[flow.Row] = []
        while at < len(sentences) and (results := sentences[at].row):
            ahead = (n for n in range(at + 1, len(sentences)) if sentences[n].row or sentences[n].after_roll)
            end, last = next(ahead, len(sentences)), False
            if end == len(sentences) or (
                last := bool(rows) and sentences[end].row == (rows[0].first, rows[0].last)
            ):
                stop = next((n for n in range(at + 1, end) if sentences[n].line != sentences[at].line), end)
                linked = bool(rows) and all(leaves(row.do, surely=False) for row in rows)
                while linked and stop < end and not any(links_in(each.text) for each in sentences[at:stop]):
                    stop += 1
                end = stop
                unlinked = bool(rows) and not any(leaves(row.do, surely=False) for row in rows)
                if unlinked and at + 1 < end == len(sentences) and links_in(sentences[-1].text):
                    end -= 1
                if not rows:
                    end = next((n for n in range(at + 1, end) if self._otherwise(sentences[n])), end)
            rows.append(flow.Row(*results, self._block(sentences[at:end], in_row=True)))
            at = end
            if last:
                break
        if len(rows) == 1:
            other = self._otherwise(sentences[at]) if at < len(sentences) else None
            at, self.tally["effect"] = at + bool(other), self.tally["effect"] + bool(other)
            gaps = ((dice, rows[0].first - 1), (rows[0].last + 1, 6 * dice))
            rows += [flow.Row(first, last, other or ()) for first, last in gaps if first <= last]
            rows.sort(key=lambda row: row.first)
        return tuple(rows), at


def _written(sentence: Sentence) -> str:
    return f"On {sentence.row[0]}-{sentence.row[1]}: {sentence.text}" if sentence.row else sentence.text


def _table(heading: Heading, rows: tuple[flow.Row, ...]) -> Effect[Any]:
    if not heading.each:
        return heading.roll.of_rows(rows)
    rolls = (heading.roll.of_rows(rows),) * heading.times
    return EachHunter((flow.May(rolls),) if heading.optional else rolls)


def _with_sequel(before: Effect[Any], sequel: Sequel) -> Effects | None:
    if sequel.how == "did" and isinstance(before, flow.May):
        return (flow.May(before.do + sequel.do),)
    if sequel.how == "did" and isinstance(before, EachHunter) and len(before.do) == 1:
        inner = _with_sequel(before.do[0], sequel)
        return inner and (EachHunter(inner),)
    if sequel.how == "otherwise" and isinstance(before, flow.Branch) and not before.else_:
        return (replace(before, else_=sequel.do),)
    if sequel.how == "unable" and isinstance(before, DiscardPotions):
        return (flow.Branch(Potions(before.count), (before,), sequel.do),)
    if sequel.how == "unable" and isinstance(before, DiscardTracks) and isinstance(before.count, int):
        return (flow.Branch(Tracks(before.count), (before,), sequel.do),)
    return None


def _with_opposite(first: Effect[Any], second: Effect[Any]) -> Effect[Any] | None:
    """Join "if so, go here" and "if not, go there" into one branch."""
    if (
        isinstance(first, flow.Branch)
        and isinstance(second, flow.Branch)
        and not (first.else_ or second.else_)
    ):
        opposite = Not(first.if_) == second.if_ or Not(second.if_) == first.if_
        return replace(first, else_=second.then) if opposite and leaves(first.then, surely=True) else None
    return None


def without_start(text: str) -> str | None:
    """Return a title's rule without its "if starting here", or None if it has none."""
    lead = re.match(
        r"(?i)\s*(if|when) (?:[\w’']+\s+){0,3}?(start|begin)\w*\s+(?:\w+\s+){0,3}?(here|at this "
        r"entry)\s*[,:]?\s*",
        text,
    )
    return text[lead.end() :] if lead else None
