"""Rule text as effects and abilities. What the grammar cannot read is narration or a manual rule."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from questwright.adventures.verbs import ManualWithLinks
from questwright.games.monster_hunter.importers.english.names import MATERIALS, FileNames
from questwright.games.monster_hunter.importers.english.narration import is_narration, links_in
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.games.monster_hunter.verbs.gathering import Gain
from questwright.records import At, Text
from questwright.rules import Ability, Condition, Effect, Effects, Voice, every, flow
from questwright.rules.conditions import ManualCondition, Not
from questwright.rules.language import leaves
from questwright.rules.sentences.chart import Budget, Found, LimitError, Speaker
from questwright.rules.sentences.grammar import grammar_of
from questwright.rules.sentences.reader import Reader
from questwright.rules.sentences.splitting import Sentence
from questwright.rules.sentences.structure import Heading, Throw
from questwright.rules.sentences.suggestions import respelt

GRAMMAR = grammar_of(VOCABULARY)
_NOT_RUN = {
    "manual": "Printed, but not played",
    "narration": "Taken as narration",
    "aside": "Has words that are printed, and need no rule",
}


def _one_line(words: str) -> str:
    return " ".join(words.split())


def parse(symbol: str, text: str, names: FileNames, speaker: Speaker | None = None) -> Any:
    """Return what a whole sentence means as a symbol of the grammar, or None."""
    try:
        found = GRAMMAR.parse(symbol, GRAMMAR.tokens(text), names, speaker or Speaker(), Budget())
    except LimitError:
        return None
    return found and found.meaning


class FileReader(Reader):
    """Reads one text of a file, and notes all that its author should look at."""

    names: FileNames

    def __init__(
        self, names: FileNames, text: str, printable: Callable[[str], str] = str, *, narrates: bool = False
    ) -> None:
        super().__init__(GRAMMAR, names, text)
        self._printable, self._narrates = printable, narrates
        self.respelt: dict[str, str] = {}
        """The sentences that were read with a slip mended, and how."""
        self.passed_over: dict[Sentence, None] = {}
        """Words that say what the engine does anyway, or that tell a tale inside a rule."""
        self._others: dict[Sentence, str] = {}
        self._headless = False

    def doubts(self) -> Iterator[str]:
        """Yield what was decided that the words did not settle."""
        for written, mended in self.respelt.items():
            yield from (
                f'"{slip}" was read as "{word}"'
                for slip, word in zip(written.split(), mended.split(), strict=True)
                if slip != word
            )
        for sentence in self.doubtful:
            yield f'it is not clear whether "{_one_line(self.words(sentence))}" is part of the last row'
        if self._headless:
            yield "nothing says who rolls on the table, so the group rolls one die"

    def not_run(self) -> Iterator[str]:
        """Yield each sentence that does nothing in play, and why."""
        reasons = self._others | dict.fromkeys(self.passed_over, "aside")
        for sentence in sorted(reasons, key=lambda sentence: sentence.start):
            yield f"{_NOT_RUN[reasons[sentence]]}: {_one_line(self.words(sentence))}"

    def tally(self) -> Counter[str]:
        """Count the sentences as `effect`, `narration` or `manual`."""
        counts = Counter(self._others.values())
        with suppress(LimitError):  # Then the whole text is one manual rule.
            counts["effect"] = max(0, len(self.sentences()) - counts.total())
        return counts

    def effects(self, voice: Voice) -> Effects:
        try:
            self._narrates = self._narrates and len(self.sentences()) > 1
            return _with_opposites(super().effects(voice))
        except LimitError:
            return (self._manual(self._whole()),)

    def condition(self, voice: Voice) -> Condition[Any] | None:
        try:
            condition = super().condition(voice)
            if not self.unread:
                return condition
        except LimitError:
            pass  # It is printed as it stands.
        return ManualCondition(self._manual(self._whole()).words)

    def lasting(self, *, immediate: bool, voice: Voice = Voice.EACH) -> tuple[Effects, tuple[Ability, ...]]:
        """Read a special rule, or a break rule, which may also have `immediate` effects."""
        try:
            return self._lasting(self.sentences(), immediate, voice)
        except LimitError:
            return (), (Ability(manual=self._manual(self._whole()).words),)

    def _lasting(
        self, waiting: list[Sentence], immediate: bool, voice: Voice
    ) -> tuple[Effects, tuple[Ability, ...]]:
        effects: Effects = ()
        abilities: list[Ability] = []
        while waiting:
            before = list(waiting)
            found = self.next_abilities(waiting, voice)
            if not found:
                waiting[:] = before
                unread = [waiting.pop(0), *self.until_ability(waiting, voice)]
                if immediate:
                    effects += self.block(unread, Speaker(voice))
                    continue
            taken = before[: len(before) - len(waiting)]
            if not found or any(isinstance(rule, ManualWithLinks) for rule in every(found)):
                found = (self._as_one_ability(taken, voice),)
            abilities += found
        return effects, tuple(abilities)

    def _as_one_ability(self, sentences: list[Sentence], voice: Voice) -> Ability:
        """A later sentence may make sense only as part of the first. Half a rule must never run alone."""
        whole = sentences[0]._replace(end=sentences[-1].end)
        if len(sentences) > 1 and (
            ability := parse("ability", self.words(whole), self.names, Speaker(voice))
        ):
            assert isinstance(ability, Ability)
            self._others = {each: sort for each, sort in self._others.items() if each not in sentences}
            return ability
        self._others |= dict.fromkeys(sentences, "manual")
        return Ability(manual=self._text(whole))

    def parse(self, symbol: str, sentence: Sentence, speaker: Speaker) -> Found | None:
        if found := super().parse(symbol, sentence, speaker):
            return found
        words = self.words(sentence)
        if (mended := respelt(words, self.grammar)) == words:
            return None
        if (meaning := parse(symbol, mended, self.names, speaker)) is None:
            return None
        self.respelt[words] = mended
        return Found(meaning)

    def no_rule(self, sentence: Sentence, speaker: Speaker) -> Effects:
        words = self.words(sentence)
        narrates = self._narrates and not (sentence.row and words[-1].isalpha() and len(words.split()) <= 3)
        effects = self._prize(words) if sentence.row else None
        if effects is None:
            effects = self._without_asides(sentence, speaker, narrates)
        if effects is not None:
            return tuple(self.kept(Found(None), sentence, effect) for effect in effects)
        if narrates and is_narration(words, self.names, leads_in=self._leads_in(sentence)):
            self._others[sentence] = "narration"
            return (flow.Say(self._text(sentence, capital=True), at=At(sentence[:2])),)
        return (self._manual(sentence),)

    def _leads_in(self, sentence: Sentence) -> bool:
        following = next((each for each in self.sentences() if each.start >= sentence.end), None)
        return bool(sentence.row and following and not (following.row or following.after_roll))

    def headless(self, waiting: list[Sentence], speaker: Speaker) -> Effects:
        self._headless, opening = True, waiting[0]
        [table] = self.table(Heading(Throw.of(flow.Roll), speaker), waiting)
        return (self.kept(Found(None), opening, table),)

    def _without_asides(self, sentence: Sentence, speaker: Speaker, narrates: bool) -> Effects | None:
        """Read a reminder as nothing, and "gain 1 potion as you pass the camp" as its rule."""
        effects: Effects | None = None
        rule, _, tale = _one_line(self.words(sentence)).partition(" as ")
        if self.parse("reminder", sentence, speaker):
            effects = ()
        elif narrates and is_narration(tale, self.names):
            effects = parse("sentence", rule, self.names, speaker)
        if effects is not None:
            self.passed_over[sentence] = None
        return effects

    def _prize(self, words: str) -> Effects | None:
        """Read a row that is no more than what it gives."""
        if counted := parse("things", words, self.names):
            return tuple(counted)
        one: Effects | None = parse("things", f"1 {words}", self.names)
        if not one or words[-1] in "!?…" or not words[0].isupper():
            return None
        known = (
            not isinstance(one[0], Gain) or one[0].resources.keys() <= self.names.records("resources").keys()
        )
        named = words[-1] != "." and words.istitle()
        return one if known or named or self.names.tokens(words)[-1].stem in MATERIALS else None

    def _whole(self) -> Sentence:
        self._others = {}
        return Sentence(0, len(self.text), 0)

    def _text(self, sentence: Sentence, *, capital: bool = False) -> Text:
        words = _one_line(self.words(sentence))
        return Text(self._printable(words[:1].upper() + words[1:] if capital else words))

    def _manual(self, sentence: Sentence) -> ManualWithLinks:
        self._others[sentence] = "manual"
        return ManualWithLinks(self._text(sentence), links_in(self.words(sentence)), at=At(sentence[:2]))


def _with_opposites(effects: Sequence[Effect[Any]]) -> Effects:
    """Join "if so, go here" and "if not, go there" into one branch, which is seen to lead on either way."""
    joined: list[Effect[Any]] = []
    for effect in effects:
        match joined[-1:], effect:
            case [flow.Branch(else_=()) as first], flow.Branch(else_=()) as second if leaves(
                first.then, surely=True
            ) and (Not(first.if_) == second.if_ or Not(second.if_) == first.if_):
                joined[-1] = replace(first, else_=second.then)
            case _:
                joined.append(effect)
    return tuple(joined)


def without_start(text: str) -> str | None:
    """Return a title's rule without its "if starting here", or None if it has none."""
    lead = re.match(
        r"(?i)\s*(if|when) (?:[\w’']+\s+){0,3}?(start|begin)\w*\s+(?:\w+\s+){0,3}?"
        r"(here|at this entry)\s*[,:]?\s*",
        text,
    )
    return text[lead.end() :] if lead else None
