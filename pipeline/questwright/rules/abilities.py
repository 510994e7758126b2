"""Lasting rules: triggers, replacements, modifiers and switches."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from questwright.records import Located, Text
from questwright.rules.language import Condition, Effects, Rule
from questwright.rules.terms import Terms
from questwright.rules.wording import Voice, Wording, as_sentence, capitalised
from questwright.sheets.inline import Inline, joined


@dataclass(frozen=True)
class Limit(Located):
    per: str
    times: int = 1


@dataclass(frozen=True)
class Ability(Rule):
    when: str | None = None
    """The moment at which `do` runs."""
    if_: Condition[Any] | None = None
    once: bool = False
    do: Effects = ()
    modify: Mapping[str, int] = field(default_factory=dict)
    set: Mapping[str, int] = field(default_factory=dict)
    switch: str | None = None
    manual: Text | None = None
    instead: str | None = None
    """The moment whose place `do` takes."""
    limit: Limit | None = None

    def terms(self) -> list[str]:
        """Return the moment, the quantities or the switch that it is about."""
        return [term for term in (self.when, self.instead, self.switch, *self.modify, *self.set) if term]

    def parts(self) -> Sequence[Rule]:
        return (self.if_, *self.do) if self.if_ else self.do

    def voice_within(self, outer: Voice, terms: Terms) -> Voice:
        """Return whom its condition and its effects concern."""
        moment = terms.moments.get(self.when or self.instead or "")
        return Voice.THAT if moment and moment.personal and outer is not Voice.YOUR else outer

    def describe(self, words: Wording) -> Inline:
        if moment := self.when or self.instead:
            return self._triggered(moment, words)
        condition, narrowed = self.if_, None
        if condition and len(subjects := self._subjects(words)) == 1:
            narrowed = condition.narrowing(subjects[0], words)
        if self.switch:
            subject = narrowed or _noun(self._subjects(words)[0], words)
            rule = words.fill(f"switch-{self.switch}", subject=subject)
        else:
            rule = self.manual or self._amounts(words, narrowed)
        if condition and not narrowed:
            return words.fill("if", condition=condition.describe(words), do=rule)
        return rule

    def _triggered(self, moment: str, words: Wording) -> Inline:
        own = words.voice is Voice.YOUR
        key = f"when-{moment}" if self.when else f"instead-{moment}"
        happening = words.say(key, actor=words.who() if own else words.say("who-any"))
        words = words.voiced(self.voice_within(words.voice, words.terms))
        rule = words.clauses(self.do)
        if self.instead:
            rule = words.fill("instead", do=rule)
        if self.if_:
            rule = words.fill("if", condition=self.if_.describe(words), do=rule)
        if self.limit:
            limit = words.plural(f"per-{self.limit.per}", self.limit.times)
            return words.fill("when-limited", limit=limit, when=happening, do=rule)
        return words.fill("when-once" if self.once else "when", when=happening, do=rule)

    def _subjects(self, words: Wording) -> list[str]:
        if self.switch:
            return [words.terms.switches[self.switch].subject]
        changed = (each for name, each in words.terms.quantities.items() if name in (*self.modify, *self.set))
        return list(dict.fromkeys(quantity.subject for quantity in changed))

    def _amounts(self, words: Wording, narrowed: Inline) -> Inline:
        by_subject: dict[str, list[str]] = {subject: [] for subject in self._subjects(words)}
        for name, quantity in words.terms.quantities.items():
            if name in self.modify:
                by_subject[quantity.subject].append(f"{self.modify[name]:+} [{quantity.icon}]")
            elif name in self.set:
                by_subject[quantity.subject].append(
                    f"{words.say('exactly', min=self.set[name])} [{quantity.icon}]"
                )
        clauses = (
            words.fill(
                f"modify-{subject}", subject=narrowed or _noun(subject, words), amounts=words.listing(all_)
            )
            for subject, all_ in by_subject.items()
        )
        return joined(clauses, f", {words.say('and')} ")


def _noun(subject: str, words: Wording) -> Inline:
    """Only a subject that a condition can narrow needs the phrase `subject-NAME`."""
    return words.say(f"subject-{subject}") if f"subject-{subject}" in words.phrases else None


def worded_abilities(abilities: Iterable[Ability], words: Wording) -> Inline:
    sentences = (
        capitalised(each.describe(words)) if each.manual else as_sentence(each.describe(words))
        for each in abilities
    )
    return joined(sentences, " ")
