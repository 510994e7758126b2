"""A text of many sentences, as effects, a condition or abilities."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from questwright.records import At
from questwright.rules.abilities import Ability
from questwright.rules.conditions import AllOf
from questwright.rules.flow import Row
from questwright.rules.language import Condition, Effect, Effects
from questwright.rules.sentences.chart import (
    MOST_CHARACTERS,
    MOST_SENTENCES,
    Budget,
    Found,
    LimitError,
    Mention,
    Speaker,
)
from questwright.rules.sentences.grammar import Grammar
from questwright.rules.sentences.names import Names
from questwright.rules.sentences.splitting import Results, Sentence, split
from questwright.rules.sentences.structure import Heading
from questwright.rules.sentences.tables import Passage, last_row
from questwright.rules.wording import Voice

R = TypeVar("R", Effect[Any], Condition[Any], Ability)
_MOST_JOINED = 4
_SEQUEL = re.compile(r"(?i)(otherwise|if|else|or)\b")
_OTHERWISE = re.compile(r"(?i)(otherwise|on any other (result|roll))\b[,:]?\s*")


class Unread(NamedTuple):
    """A sentence that is no rule, and the symbol and voice that it was tried as."""

    sentence: Sentence
    symbol: str
    voice: Voice


class Reader:
    """Reads one text. The `at` of a rule that it makes is the start and the end of its sentence.

    Any method may raise `LimitError`.
    """

    def __init__(self, grammar: Grammar, names: Names, text: str) -> None:
        self.grammar, self.names, self.text = grammar, names, text
        self.unread: list[Unread] = []
        self.doubtful: list[Sentence] = []
        """Sentences that may or may not be part of the last row of a die table."""
        self.mentions: list[Mention] = []
        self._budget = Budget()

    def effects(self, voice: Voice) -> Effects:
        return self.block(self.sentences(), Speaker(voice))

    def condition(self, voice: Voice) -> Condition[Any] | None:
        """Several sentences must all hold."""
        conditions = []
        sentences, speaker = self.sentences(), Speaker(voice)
        while sentences:
            sentence, found = self._next("requirement", sentences, speaker)
            if found:
                conditions.append(self.kept(found, sentence, found.meaning))
            else:
                self.unread.append(Unread(sentence, "requirement", voice))
        return AllOf(tuple(conditions)) if len(conditions) > 1 else next(iter(conditions), None)

    def abilities(self, voice: Voice) -> tuple[Ability, ...]:
        abilities: tuple[Ability, ...] = ()
        waiting = self.sentences()
        while waiting:
            abilities += self.next_abilities(waiting, voice)
        return abilities

    def next_abilities(self, waiting: list[Sentence], voice: Voice) -> tuple[Ability, ...]:
        """Take the first sentence. Those after a trigger that are no abilities are more of what it does."""
        sentence, found = self._next("abilities", waiting, Speaker(voice))
        if not found:
            self.unread.append(Unread(sentence, "ability", voice))
            return ()
        *others, last = (self.kept(found, sentence, ability) for ability in found.meaning)
        if last.do:
            inner = Speaker(last.voice_within(voice, self.grammar.vocabulary.terms))
            last = replace(last, do=last.do + self.block(self.until_ability(waiting, voice), inner))
        return (*others, last)

    def until_ability(self, waiting: list[Sentence], voice: Voice) -> list[Sentence]:
        taken: list[Sentence] = []
        while waiting and (waiting[0].row or not self._next("abilities", list(waiting), Speaker(voice))[1]):
            taken.append(waiting.pop(0))
        return taken

    def sentences(self) -> list[Sentence]:
        if len(self.text) > MOST_CHARACTERS:
            raise LimitError(f"this text has more than {MOST_CHARACTERS:,} characters")
        sentences = []
        for sentence in split(self.names.unbroken(self.text)):
            sentences.append(sentence)
            if len(sentences) > MOST_SENTENCES:
                raise LimitError(f"this text has more than {MOST_SENTENCES} sentences")
        return sentences

    def words(self, sentence: Sentence) -> str:
        return self.text[sentence.start : sentence.end]

    def parse(self, symbol: str, sentence: Sentence, speaker: Speaker) -> Found | None:
        tokens = self.grammar.tokens(self.words(sentence), sentence.start)
        return self.grammar.parse(symbol, tokens, self.names, speaker, self._budget)

    def kept(self, found: Found, sentence: Sentence, rule: R) -> R:
        self.mentions += [mention for mention in found.mentions if mention not in self.mentions]
        return replace(rule, at=At((sentence.start, sentence.end)))

    def no_rule(self, sentence: Sentence, speaker: Speaker) -> Effects:
        """Return what stands for a sentence that cannot be read as effects."""
        self.unread.append(Unread(sentence, "sentence", speaker.voice))
        return ()

    def block(self, sentences: Sequence[Sentence], speaker: Speaker) -> Effects:
        effects: Effects = ()
        waiting = list(sentences)
        while waiting:
            opening = waiting[0]
            found = None if opening.row else self._heading(waiting, speaker)
            if found:
                del waiting[0]
                table = self.table(found.meaning, waiting)
                effects += tuple(self.kept(found, opening, effect) for effect in table)
            elif opening.row:
                effects += self.headless(waiting, speaker)
            else:
                effects += self._passage(waiting, speaker).effects
        return effects

    def headless(self, waiting: list[Sentence], speaker: Speaker) -> Effects:
        """Take the rows of a table that no sentence announces from the start of `waiting`."""
        self.unread.append(Unread(waiting[0], "row", speaker.voice))
        while waiting and waiting[0].row:
            del waiting[0]
        return ()

    def _heading(self, waiting: Sequence[Sentence], speaker: Speaker) -> Found | None:
        return self.parse("heading", waiting[0], speaker) if len(waiting) > 1 and waiting[1].row else None

    def _next(self, symbol: str, waiting: list[Sentence], speaker: Speaker) -> tuple[Sentence, Found | None]:
        """Take the first sentence, and any that it needs or that need it, such as "Otherwise, ..."."""
        first, taken = waiting[0], 1
        found = self.parse(symbol, first, speaker)
        for count, following in enumerate(waiting[1:_MOST_JOINED], 2):
            if following.row or following.after_roll:
                break
            if found and not (
                _SEQUEL.match(self.words(following)) and not self.parse(symbol, following, speaker)
            ):
                break
            if longer := self.parse(symbol, first._replace(end=following.end), speaker):
                found, taken = longer, count
        whole = first._replace(end=waiting[taken - 1].end)
        del waiting[:taken]
        return whole, found

    def _passage(self, waiting: list[Sentence], speaker: Speaker) -> Passage:
        if not self.words(waiting[0]):
            return Passage(waiting.pop(0), ())
        sentence, found = self._next("sentence", waiting, speaker)
        if not found:
            return Passage(sentence, self.no_rule(sentence, speaker))
        return Passage(sentence, tuple(self.kept(found, sentence, effect) for effect in found.meaning))

    def table(self, heading: Heading, waiting: list[Sentence]) -> Effects:
        """Take the rows of a table from the start of `waiting`."""
        totals = heading.roll.dice.totals
        results: list[Results] = []
        rows: list[list[Passage]] = []
        while waiting and waiting[0].row and waiting[0].row not in results:
            results.append(waiting[0].row)
            end = self._row_end(waiting, heading.speaker)
            is_last = end == len(waiting) or not (waiting[end].row or waiting[end].after_roll)
            if is_last and not (end < len(waiting) and _OTHERWISE.match(self.words(waiting[end]))):
                end = self._last_row_end(rows, waiting[:end], heading.speaker)
            rows.append(self._passages(waiting[:end], heading.speaker))
            del waiting[:end]
        table = [
            Row(totals[0] if first is None else first, totals[-1] if last is None else last, _effects(row))
            for (first, last, _), row in zip(results, rows, strict=True)
        ]
        others: Effects | None = () if len(table) == 1 and not results[0].as_printed else None
        if waiting and (lead := _OTHERWISE.match(self.words(waiting[0]))):
            waiting[0] = waiting[0]._replace(start=waiting[0].start + lead.end())
            others = self._passage(waiting, heading.speaker).effects
        if others is not None:
            table += [Row(first, last, others) for first, last in _gaps(table, totals)]
        return heading.table(sorted(table, key=lambda row: row.first))

    def _row_end(self, waiting: Sequence[Sentence], speaker: Speaker) -> int:
        """Return the place of the first sentence that is surely not in the row that `waiting` starts with."""
        for place, sentence in enumerate(waiting[1:], 1):
            if sentence.row or sentence.after_roll or self._heading(waiting[place : place + 2], speaker):
                return place
            joined = waiting[place - 1]._replace(end=sentence.end)
            if _OTHERWISE.match(self.words(sentence)) and not self.parse("sentence", joined, speaker):
                return place
        return len(waiting)

    def _last_row_end(self, earlier: Sequence[list[Passage]], rest: list[Sentence], speaker: Speaker) -> int:
        trial = self.trial()
        ending = last_row(earlier, passages := trial._passages(rest, speaker))
        if ending.doubtful:
            self.doubtful.append(ending.doubtful.sentence)
        end = passages[ending.length - 1].sentence.end
        return sum(sentence.end <= end for sentence in rest)

    def trial(self) -> "Reader":
        """Return a reader of the same text, whose findings are not this one's."""
        trial = copy(self)
        trial.unread, trial.doubtful, trial.mentions = [], [], []
        return trial

    def _passages(self, sentences: Sequence[Sentence], speaker: Speaker) -> list[Passage]:
        waiting, passages = list(sentences), []
        while waiting:
            passages.append(self._passage(waiting, speaker))
        return passages


def _effects(passages: Sequence[Passage]) -> Effects:
    return tuple(effect for passage in passages for effect in passage.effects)


def _gaps(rows: Sequence[Row], totals: range) -> list[tuple[int, int]]:
    """Return the runs of results that no row has."""
    gaps: list[tuple[int, int]] = []
    for total in totals:
        if any(total in row.totals for row in rows):
            continue
        if gaps and gaps[-1][1] == total - 1:
            gaps[-1] = (gaps[-1][0], total)
        else:
            gaps.append((total, total))
    return gaps
