"""The front of a book: the rules that it uses, and its character sheet."""

from collections.abc import Iterator, Sequence

from questwright.adventures.gamebook.model import Counter, Item, Story
from questwright.adventures.gamebook.verbs.dice import Fight, Test
from questwright.adventures.gamebook.verbs.holdings import Count, Gain, Has, Lose, Set
from questwright.adventures.gamebook.verbs.places import Visited
from questwright.adventures.gamebook.wording import BookWording
from questwright.rules import Rule, every
from questwright.rules.flow import Roll
from questwright.sheets.document import Block, Grid, Heading, Paragraph, Table, WritingLines
from questwright.sheets.inline import Boxes, Inline, Strong, joined, plain

_FEWEST_LINES, _MOST_LINES = 4, 12


class Front:
    """A pack may hold several books, so each has only the counters and items that its own rules name."""

    def __init__(self, words: BookWording, stories: Sequence[Story]) -> None:
        self._words, self._stories = words, stories
        self._entries = [entry for story in stories for entry in story.entries]
        self._rules = list(every(rule for entry in self._entries for rule in entry.rules))
        named = {name for rule in self._rules for name in _names_in(rule)}
        counters = [counter for counter in words.box.counters.values() if counter.id in named]
        self._counters = sorted(counters, key=lambda counter: not counter.at_zero)
        items = [item for item in words.box.items.values() if item.id in named or item.start]
        items.sort(key=lambda item: plain(item.name).casefold())
        self._items = [item for item in items if not item.codeword]
        self._codewords = [item for item in items if item.codeword]

    def _uses(self, *verbs: type[Rule]) -> bool:
        return any(isinstance(rule, verbs) for rule in self._rules)

    def _topic(self, topic: str, *more: Inline) -> Paragraph:
        words = self._words
        return Paragraph(
            joined([Strong(words.say(f"topic-{topic}")), words.say(f"rules-{topic}"), *more], " ")
        )

    def rules(self) -> Iterator[Block]:
        words = self._words
        yield Heading(words.say("book-rules"), 2)
        yield Paragraph(words.say("rules-entries"))
        if any(option.if_ for entry in self._entries for option in entry.options):
            yield Paragraph(words.say("rules-conditions"))
        if self._uses(Roll, Test, Fight):
            yield self._topic("dice")
        yield from map(self._counter_rules, self._counters)
        if self._items:
            yield self._topic("items", *self._limits(), *self._starting_items())
        if self._codewords:
            yield self._topic("codewords")
        if self._uses(Test):
            yield self._topic("tests")
        if self._uses(Fight):
            yield self._topic("fights")
        if any(option.once for entry in self._entries for option in entry.options):
            yield self._topic("once")
        if self._uses(Visited):
            yield self._topic("visits")

    def _counter_rules(self, counter: Counter) -> Paragraph:
        words, bounds = self._words, counter.bounds
        sentences: list[Inline] = [
            Strong([counter.name, "."]),
            counter.text,
            words.say("rules-counter-start", start=bounds.start),
            None if counter.max is None else words.say("rules-counter-max", max=counter.max),
        ]
        if counter.at_zero:
            sentences.append(words.say("rules-counter-zero", ending=words.say(f"end-{counter.at_zero}")))
        elif counter.min > -9999:
            sentences.append(words.say("rules-counter-min", min=counter.min))
        return Paragraph(joined(sentences, " "))

    def _limits(self) -> Iterator[Inline]:
        words, limits = self._words, {story.carry for story in self._stories}
        for story in self._stories if len(limits) > 1 else self._stories[:1]:
            if story.carry:
                phrase = "rules-carry-in" if len(limits) > 1 else "rules-carry"
                yield words.fill(phrase, story.carry, adventure=story.name or story.id)
        for item in self._items:
            if item.max and item.max > 1:
                yield words.fill("rules-item-max", item.max, item=item.name)

    def _starting_items(self) -> Iterator[Inline]:
        if held := [item for item in self._items if item.start]:
            yield self._words.fill("rules-start-with", items=self._words.listing(map(_counted, held)))
            yield from (item.text for item in held)

    def character_sheet(self) -> Iterator[Block]:
        words = self._words
        if not (self._counters or self._items or self._codewords):
            return
        yield Heading(words.say("sheet-title"), 2, new_page=True)
        yield WritingLines(1, words.say("sheet-name"))
        header = ["", words.say("sheet-start"), words.say("sheet-max"), words.say("sheet-now")]
        rows: list[list[Inline]] = [
            [Strong(counter.name), counter.bounds.start, "–" if counter.max is None else counter.max, " \n "]
            for counter in self._counters
        ]
        yield Table(header, rows, "lccl", (3, 1, 1, 5))
        if self._items:
            yield Heading(words.say("sheet-items"), 3)
            held = [item for item in self._items if item.start]
            yield from (WritingLines(1, _counted(item)) for item in held)
            limit = max(story.carry or 0 for story in self._stories)
            lines = limit or min(_MOST_LINES, max(_FEWEST_LINES, len(self._items)))
            if lines > len(held):
                yield WritingLines(lines - len(held))
        if self._codewords:
            yield Heading(words.say("sheet-codewords"), 3)
            yield Grid([Paragraph(["×" if c.start else Boxes(), " ", c.name]) for c in self._codewords], 3)
        yield WritingLines(3, words.say("sheet-notes"))


def _counted(item: Item) -> Inline:
    return [item.name, f" ×{item.start}"] if item.start > 1 else item.name


def _names_in(rule: Rule) -> Sequence[str]:
    if isinstance(rule, Gain | Lose | Has):
        return list(rule.amounts)
    if isinstance(rule, Fight):
        return [rule.using, rule.risking]
    return [rule.counter] if isinstance(rule, Set | Count | Test) else []
