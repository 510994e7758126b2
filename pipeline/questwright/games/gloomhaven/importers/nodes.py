"""Values of a JSON file that know their place, so that one of the wrong sort is refused there."""

from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from questwright.errors import DamagedFileError
from questwright.records import Json
from questwright.sources.folder import shown
from questwright.sources.json_file import read_json
from questwright.sources.model import Source, SourceAt, Steps
from questwright.sources.text import read_bytes


@dataclass(frozen=True, slots=True)
class Node:
    """A field that is missing and one that is null are the same."""

    value: Json
    source: Source
    steps: Steps = ()

    def fail(self, message: str) -> NoReturn:
        raise DamagedFileError(f"{self.source.locator()(SourceAt(self.source, self.steps))}: {message}.")

    def _expect(self, wanted: str) -> NoReturn:
        keys = [step for step in self.steps if isinstance(step, str)]
        subject = f'"{keys[-1]}"' if keys else "this"
        subject = f"this item of {subject}" if keys and isinstance(self.steps[-1], int) else subject
        self.fail(f"{subject} is missing" if self.value in (None, "") else f"{subject} must be {wanted}")

    def fields(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict) and self.value not in (None, []):
            self._expect("an object, in curly brackets")
        return {key: self[key] for key in self.value or ()}

    def __getitem__(self, key: str) -> "Node":
        if not isinstance(self.value, dict):
            self._expect("an object, in curly brackets")
        return Node(self.value.get(key), self.source, (*self.steps, key))

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list | None):
            self._expect("a list, in square brackets")
        return [Node(each, self.source, (*self.steps, index)) for index, each in enumerate(self.value or ())]

    def text(self) -> str:
        """Ids come as numbers in some files and as text in others."""
        if type(self.value) not in (str, int) or not (words := " ".join(str(self.value).split())):
            self._expect("text or a whole number")
        return words

    def optional_text(self) -> str | None:
        return None if self.value is None or not str(self.value).strip() else self.text()

    def texts(self) -> list[str]:
        return list(dict.fromkeys(each.text() for each in self.items()))

    def flag(self) -> bool:
        if self.value not in (None, True, False):
            self._expect("true or false")
        return bool(self.value)


def read_file(path: Path) -> Node:
    name = shown(path)
    reading = read_json(read_bytes(path, name), name)
    for fault in reading.faults:
        raise DamagedFileError(f"{fault.place}: {fault.message}. {fault.hint}")
    return Node(reading.value, reading.source)
