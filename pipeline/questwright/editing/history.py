"""Undo and redo, over whole files."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from questwright.editing.changes import EditError
from questwright.editing.revision import FileChange, write_changes

_KEPT = 200


@dataclass(frozen=True, slots=True)
class Step:
    label: str
    changes: Sequence[FileChange]
    burst: str = ""
    """Steps in a row that have the same one, as when a text is typed, are undone together."""


class History:
    """A step is undone only while its files are as it left them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def make(self, step: Step) -> None:
        write_changes(self._folder, step.changes)
        if all(change.before == change.after for change in step.changes):
            return
        if self.done and _carries_on(self.done[-1], step):
            [first], [second] = self.done.pop().changes, step.changes
            step = Step(step.label, [FileChange(first.path, first.before, second.after)], step.burst)
        self.done, self.undone = [*self.done[-_KEPT:], step], []

    def undo(self) -> Step:
        if not self.done:
            raise EditError("there is nothing to undo.")
        write_changes(self._folder, [change.undone() for change in reversed(self.done[-1].changes)])
        self.undone.append(self.done.pop())
        return self.undone[-1]

    def redo(self) -> Step:
        if not self.undone:
            raise EditError("there is nothing to redo.")
        write_changes(self._folder, self.undone[-1].changes)
        self.done.append(self.undone.pop())
        return self.done[-1]


def _carries_on(earlier: Step, later: Step) -> bool:
    if not later.burst or earlier.burst != later.burst or len(earlier.changes) + len(later.changes) != 2:
        return False
    first, second = earlier.changes[0], later.changes[0]
    return (first.path, first.after) == (second.path, second.before)
