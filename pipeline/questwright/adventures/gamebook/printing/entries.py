"""An entry as a gamebook prints it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from questwright.adventures.book import entry_link, linked_rules
from questwright.adventures.gamebook.model import Place
from questwright.adventures.gamebook.verbs.dice import Fight
from questwright.adventures.gamebook.verbs.places import End
from questwright.adventures.gamebook.wording import BookWording
from questwright.adventures.model import Entry, Option
from questwright.rules import Effect, Effects, every
from questwright.rules.flow import Branch, Say
from questwright.rules.wording import capitalised
from questwright.sheets.document import Block, Bullets, Panel, Paragraph, Picture
from questwright.sheets.inline import Boxes, Emphasis, Inline, Strong, joined, plain

_PICTURE_HEIGHT = 45
_MOST_RULES_IN_A_SENTENCE = 8


class EntryPrinter:
    def __init__(self, words: BookWording, adventure: str, asked_about: Collection[Place]) -> None:
        """An entry that is `asked_about` gets a box, to tick on having been there."""
        self._words = replace(words, entry=lambda number: entry_link(adventure, number))
        self._adventure, self._asked_about = adventure, asked_about

    def panel(self, entry: Entry) -> Panel:
        options = [self._option(option) for option in entry.options]
        body: list[Block | None] = [
            Picture(entry.art, plain(entry.title) or str(entry.number), _PICTURE_HEIGHT)
            if entry.art
            else None,
            Paragraph(entry.story, "story") if entry.story else None,
        ]
        if entry.text:
            body.append(Paragraph(linked_rules(self._words, self._adventure, entry.do, entry.text)))
        else:
            body += map(Paragraph, self._passages(entry.do))
        if len(options) > 1:
            body.append(Bullets(options))
        else:
            body += map(Paragraph, options)
        box = Boxes() if Place(self._adventure, entry.number) in self._asked_about else None
        title = joined([entry.title if entry.title != str(entry.number) else None, box], " ")
        return Panel(
            title, body, badge=entry.number, anchor=f"{self._adventure}/{entry.number}", framed=False
        )

    def _option(self, option: Option) -> Inline:
        words = self._words
        rules: Inline = self._run_on(option.do)
        if option.text:
            rules = linked_rules(words, self._adventure, option.do, option.text)
        prompt: Inline = option.prompt
        if option.prompt and option.prompt[-1].isalnum():
            prompt = [option.prompt, "."]
        requirement = Emphasis(option.if_text or option.if_.requirement(words)) if option.if_ else None
        return joined([Boxes() if option.once else None, prompt, requirement, rules], " ")

    def _passages(self, effects: Effects) -> Iterator[Inline]:
        """Narration, a fight and an ending each stand apart from the rules around them."""
        for apart, run in groupby(effects, _stands_apart):
            if apart:
                yield from (passage for effect in run for passage in self._apart(effect))
            else:
                yield self._words.rules(run)

    def _apart(self, effect: Effect[Any]) -> Iterator[Inline]:
        if isinstance(effect, Say):
            yield effect.words
        elif isinstance(effect, Branch):
            yield from self._sides(effect, "book-if")
        else:
            yield Strong(effect.sentence(self._words))

    def _sides(self, branch: Branch, phrase: str) -> Iterator[Inline]:
        words = self._words
        condition = capitalised(words.fill(phrase, condition=branch.if_.describe(words)))
        yield [Emphasis(condition), " ", self._run_on(branch.then)]
        if len(branch.else_) == 1 and isinstance(following := branch.else_[0], Branch):
            yield from self._sides(following, "book-otherwise-if")
        elif branch.else_:
            yield [Emphasis(words.say("book-otherwise")), " ", self._run_on(branch.else_)]

    def _run_on(self, effects: Effects) -> Inline:
        """Word effects as one paragraph. Brackets show how far a condition in it reaches."""
        parts: list[Inline] = []
        for bracketed, run in groupby(effects, lambda each: isinstance(each, Branch) and _stands_apart(each)):
            if bracketed:
                parts += [["(", joined(self._apart(branch), " "), ")"] for branch in run]
            else:
                parts += self._passages(tuple(run))
        return joined(parts, " ")


def _stands_apart(effect: Effect[Any]) -> bool:
    if isinstance(effect, Branch):
        rules = list(every([effect]))
        return len(rules) > _MOST_RULES_IN_A_SENTENCE or any(isinstance(rule, Say) for rule in rules)
    return isinstance(effect, Say | Fight | End)
