"""A book for the reader, and a map of it for its author."""

from collections.abc import Iterator, Sequence

from questwright.adventures.book import entry_link
from questwright.adventures.gamebook.model import Place, Story
from questwright.adventures.gamebook.printing.entries import EntryPrinter
from questwright.adventures.gamebook.printing.front import Front
from questwright.adventures.gamebook.verbs.places import Visited
from questwright.adventures.gamebook.wording import BookWording, wording_for
from questwright.adventures.story_graph import story_graph_in_parts
from questwright.bundle import Bundle
from questwright.rules import every
from questwright.sheets.document import Block, Heading, PageBreak, Paragraph, Picture, Sheet
from questwright.sheets.inline import Inline, Link

_PICTURE_HEIGHT = 70


class _LinkedWording(BookWording):
    def name(self, kind: str, record_id: str) -> Inline:
        name = super().name(kind, record_id)
        if kind == "adventures":
            return Link(name, f"{record_id}/{self.box.adventures[record_id].first}")
        return name


def sheets(bundle: Bundle, language: str) -> Iterator[Sheet]:
    words = _LinkedWording(**vars(wording_for(bundle, language)))
    volumes = words.box.volumes
    for stories in volumes:
        first, pack = stories[0], bundle.pack_in(language)
        title: Inline = first.name or first.id
        if len(volumes) == 1 and (len(stories) > 1 or not first.name):
            title = pack.name
        count = words.plural("book-entries", sum(len(story.entries) for story in stories))
        yield Sheet(first.id, title, list(_book(words, stories)), summary=count, cover=True, book=True)
        map_title = words.fill("map-title", book=title)
        yield Sheet(f"{first.id}-map", map_title, list(_map(words, stories)), group=words.say("map-group"))


def _book(words: BookWording, stories: Sequence[Story]) -> Iterator[Block]:
    front = Front(words, stories)
    if opening := list(_opening(stories[0])):
        yield from (*opening, PageBreak())
    yield from front.rules()
    starts = [start for start in words.box.starts if start.adventure == stories[0].id]
    links = words.listing((entry_link(*start) for start in starts), "or")
    yield Paragraph(words.fill("rules-begin", entry=links))
    yield from front.character_sheet()
    for story in stories:
        yield PageBreak()
        if len(stories) > 1:
            yield Heading(story.name or story.id)
        if story is not stories[0]:
            yield from _opening(story)
            yield Paragraph(words.fill("rules-begin", entry=entry_link(story.id, story.first)))
        rules = every(rule for entry in story.entries for rule in entry.rules)
        asked_about = {Place(story.id, rule.entry) for rule in rules if isinstance(rule, Visited)}
        yield from map(EntryPrinter(words, story.id, asked_about).panel, story.by_number.values())


def _opening(story: Story) -> Iterator[Block]:
    if story.art:
        yield Picture(story.art, story.name or story.id, _PICTURE_HEIGHT)
    if story.introduction:
        yield Paragraph(story.introduction, "story")


def _map(words: BookWording, stories: Sequence[Story]) -> Iterator[Block]:
    yield Paragraph(words.say("map-key"), "note")
    for story in stories:
        if len(stories) > 1:
            yield Heading(story.name or story.id)
        yield from story_graph_in_parts(story, story.starts or [story.first], words)
