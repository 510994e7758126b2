"""The passages of a story, from Twee 3 or from the HTML that Twine 2 publishes or archives."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from questwright.errors import DamagedFileError
from questwright.sources.model import SourceError
from questwright.sources.text import decode_text, read_bytes

MOST_PASSAGES = 5_000
MOST_CHARACTERS = 2_000_000
"""Of all passages together, without scripts and styles."""
MOST_IN_A_PASSAGE = 100_000
MOST_TAGS = 50_000
_NOT_TEXT = {
    "script",
    "stylesheet",
    "Twine.image",
    "Twine.audio",
    "Twine.video",
    "Twine.vtt",
    "Twine.private",
}
_HEADER = re.compile(r"^::(.*)\n?", re.MULTILINE)
_NAME_AND_TAGS = re.compile(r"((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?")


class Passage(NamedTuple):
    name: str
    tags: Sequence[str]
    text: str
    place: str
    """Its file and line."""


@dataclass
class TwineStory:
    title: str = ""
    format: str = ""
    start: str = "Start"
    passages: dict[str, Passage] = field(default_factory=dict)
    has_script: bool = False
    characters: int = 0

    def add(self, passage: Passage) -> None:
        if _NOT_TEXT.intersection(passage.tags):
            self.has_script |= "script" in passage.tags and bool(passage.text.strip())
            return
        if not passage.name:
            raise DamagedFileError(f"{passage.place}: this passage has no name.")
        if earlier := self.passages.get(passage.name):
            raise DamagedFileError(
                f'{passage.place}: the passage at {earlier.place} is also called "{passage.name}".'
            )
        if len(passage.text) > MOST_IN_A_PASSAGE:
            raise DamagedFileError(
                f"{passage.place}: this passage has over {MOST_IN_A_PASSAGE:,} characters."
            )
        self.passages[passage.name] = passage
        self.characters += len(passage.text)
        if len(self.passages) > MOST_PASSAGES or self.characters > MOST_CHARACTERS:
            raise DamagedFileError(
                f"{passage.place}: a story may have {MOST_PASSAGES:,} passages and {MOST_CHARACTERS:,} "
                "characters, and this one has more."
            )


def read_story(files: Sequence[Path]) -> TwineStory:
    """Several files of Twee are one story."""
    story = TwineStory()
    for file in files:
        text = _text_of(file)
        before = len(story.passages)
        if text.lstrip().startswith("<") and "<tw-storydata" in text:
            _StoryData(story, file).feed(text)
        else:
            _read_twee(story, text, file)
        if len(story.passages) == before and not _HEADER.search(text):
            raise DamagedFileError(
                f'{file} has no passages. It must be Twee, where each starts with "::", or HTML from Twine 2.'
            )
    return story


def _text_of(file: Path) -> str:
    try:
        return decode_text(read_bytes(file), str(file))
    except SourceError as error:
        fault = error.diagnostic
        line = f":{fault.place.line}" if fault.place and fault.place.line else ""
        raise DamagedFileError(f"{file}{line}: {fault.message}. {fault.hint}") from None


def _read_twee(story: TwineStory, text: str, file: Path) -> None:
    before, *parts = _HEADER.split(text, maxsplit=2 * MOST_PASSAGES)
    line = before.count("\n") + 1
    for header, body in zip(parts[::2], parts[1::2], strict=True):
        found = _NAME_AND_TAGS.match(header)
        assert found
        name, tags = (re.sub(r"\\(.)", r"\1", (part or "").strip()) for part in found.groups())
        passage = Passage(name, tags.split(), re.sub(r"(?m)^\\(?=::)", "", body).rstrip(), f"{file}:{line}")
        line += body.count("\n") + 1
        if name == "StoryTitle":
            story.title = " ".join(body.split())
        elif name == "StoryData":
            _read_story_data(story, passage)
        else:
            story.add(passage)


def _read_story_data(story: TwineStory, passage: Passage) -> None:
    try:
        data = json.loads(passage.text or "{}")
        story.format, story.start = str(data.get("format") or ""), str(data.get("start") or "Start")
    except (ValueError, AttributeError, RecursionError):
        raise DamagedFileError(
            f"{passage.place}: StoryData is not a JSON object, so the start and the format are not known."
        ) from None


class _StoryData(HTMLParser):
    """The story format's script, which stands around the data, is only ever passed over."""

    def __init__(self, story: TwineStory, file: Path) -> None:
        super().__init__()
        self._story, self._file = story, file
        self._start: str | None = None
        self._tags = 0
        self._open: Passage | None = None
        self._text: list[str] = []
        self._in_own_script = False

    def feed(self, data: str) -> None:
        try:
            super().feed(data)
        except AssertionError:  # This is how the library refuses a malformed declaration.
            raise DamagedFileError(f"{self._place()}: this is not HTML that can be read.") from None
        if self._open:
            raise DamagedFileError(f"{self._open.place}: the file ends in the middle of this passage.")

    def _place(self) -> str:
        return f"{self._file}:{self.getpos()[0]}"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._tags += 1
        if self._tags > MOST_TAGS:
            raise DamagedFileError(f"{self._place()}: the file has more than {MOST_TAGS:,} tags.")
        self._in_own_script = tag == "script" and given.get("type") == "text/twine-javascript"
        if tag == "tw-storydata":
            if self._start is not None:
                raise DamagedFileError(f"{self._place()}: a second story starts here. Export one at a time.")
            self._story.title, self._story.format = given.get("name", ""), given.get("format", "")
            self._start = given.get("startnode", "")
        elif tag == "tw-passagedata":
            self._open, self._text = (
                Passage(given.get("name", ""), given.get("tags", "").split(), "", self._place()),
                [],
            )
            if self._start and given.get("pid") == self._start:
                self._story.start = self._open.name
        elif self._open:
            self._text.append(self.get_starttag_text() or "")

    def handle_data(self, data: str) -> None:
        if self._open:
            self._text.append(data)
        self._story.has_script |= self._in_own_script and bool(data.strip())

    def handle_endtag(self, tag: str) -> None:
        self._in_own_script = False
        if tag == "tw-passagedata" and self._open:
            self._story.add(self._open._replace(text="".join(self._text)))
            self._open = None
        elif self._open:
            self._text.append(f"</{tag}>")
