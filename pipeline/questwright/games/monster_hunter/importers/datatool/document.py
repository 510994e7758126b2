"""A file's values, read by type, with the place of any that is not what the format says."""

import re
from collections.abc import Iterator
from pathlib import Path

from questwright.errors import DamagedFileError
from questwright.records import Json
from questwright.sources.json_file import read_json
from questwright.sources.model import Source, SourceAt, Steps
from questwright.sources.text import read_bytes

Texts = dict[str, str]
"""Words by language, in the file's order."""
_LANGUAGE = re.compile(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z0-9]{2,8}))*")


class Node:
    """A value of the file. An absent member is a node that holds None."""

    def __init__(self, value: Json, source: Source, steps: Steps, read: set[Steps]) -> None:
        self.value, self._source, self._steps, self._read = value, source, steps, read

    @classmethod
    def open(cls, path: Path) -> "Node":
        reading = read_json(read_bytes(path), str(path))
        for fault in reading.faults:
            raise DamagedFileError(f"{fault.place}: {fault.message}. Nothing was imported.")
        return cls(reading.value, reading.source, (), set())

    def __bool__(self) -> bool:
        return self.value not in (None, "", [], {})

    def fail(self, problem: str) -> DamagedFileError:
        place = self._source.locator()(SourceAt(self._source, self._steps))
        name = next((f'"{step}"' for step in reversed(self._steps) if isinstance(step, str)), "this file")
        return DamagedFileError(f"{place}: {name} {problem}. Nothing was imported.")

    def _inner(self, value: Json, step: str | int) -> "Node":
        self._read.add((*self._steps, step))
        return Node(value, self._source, (*self._steps, step), self._read)

    def __getitem__(self, keys: str | tuple[str, ...]) -> "Node":
        """Return a member, under the first of its spellings that the file uses."""
        if not isinstance(self.value, dict | None):
            raise self.fail("must be an object, in braces")
        members, spellings = self.value or {}, (keys,) if isinstance(keys, str) else keys
        key = next((key for key in spellings if members.get(key) is not None), spellings[0])
        return self._inner(members.get(key), key)

    def items(self) -> list["Node"]:
        """Return a list's items without the nulls. A lone value is a list of one."""
        if not isinstance(self.value, list):
            return [self] if self else []
        return [self._inner(item, index) for index, item in enumerate(self.value) if item is not None]

    def number(self) -> int | None:
        if isinstance(self.value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", self.value):
            return int(self.value)
        if self.value is not None and type(self.value) is not int:
            raise self.fail("must be a whole number")
        return self.value

    def word(self) -> str:
        if not isinstance(self.value, str | None):
            raise self.fail("must be text")
        return (self.value or "").strip()

    def flag(self) -> bool:
        if not isinstance(self.value, bool | None):
            raise self.fail("must be true or false")
        return bool(self.value)

    def texts(self) -> Texts:
        """Several items in one language are paragraphs. A region is kept only to tell two apart.

        Older files have a list of such lists.
        """
        if isinstance(self.value, str):
            return {"en": self.word()} if self.word() else {}
        paragraphs: dict[str, list[str]] = {}
        tags: dict[str, str] = {}
        for item in (inner for outer in self.items() for inner in outer.items()):
            written = item["language"].word() or "en"
            if not (tag := _LANGUAGE.fullmatch(written)):
                raise item["language"].fail("must be a language tag, such as en-US")
            family, whole = tag[1].lower(), f"{tag[1].lower()}-{(tag[2] or '').upper()}".rstrip("-")
            language = family if tags.setdefault(family, whole) == whole or whole == family else whole
            if words := item["text"].word():
                paragraphs.setdefault(language, []).append(
                    "\n".join(line.strip() for line in words.splitlines())
                )
        return {language: "\n".join(parts) for language, parts in paragraphs.items()}

    def pass_over(self) -> None:
        """Count everything in this value as read."""
        self._read.add((*self._steps, "*"))

    def unread(self) -> Iterator[str]:
        """Name the members that hold something and that nothing has looked at."""
        if (*self._steps, "*") in self._read or not isinstance(self.value, dict | list):
            return
        for step, value in self.value.items() if isinstance(self.value, dict) else enumerate(self.value):
            inner = Node(value, self._source, (*self._steps, step), self._read)
            if inner._steps in self._read:
                yield from inner.unread()
            elif inner and value is not False:
                yield ".".join(step for step in inner._steps[-4:] if isinstance(step, str))


def english(texts: Texts) -> str:
    """With no item in the wanted language, the first one stands."""
    return texts.get("en") or next(iter(texts.values()), "")
