"""A pack as it was last saved, by the studio or by any other program."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from questwright.editing.history import History, Step
from questwright.link.items import Memory
from questwright.records import Json
from questwright.sources.folder import shown
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import Checked
from questwright.steps.previews import Images, Previews, draft_of
from questwright.steps.printed import Printed
from questwright.steps.render import make_sheets
from questwright.steps.target import Target
from questwright.steps.watch import check_saved, folders_of, outcome, saves
from questwright.studio.faults import Fault, faults_of
from questwright.studio.review import Review


@dataclass(frozen=True, slots=True)
class Printing:
    paper: str = "a4"
    language: str | None = None


@dataclass(slots=True)
class Progress:
    label: str
    games: int
    played: int = 0
    stopping: bool = False


class Edition:
    """What one check found, and what is made from it when it is first asked for."""

    def __init__(self, number: int, checked: Checked, printing: Printing, images: Images) -> None:
        self.number, self.checked, self.printing, self._images = number, checked, printing, images
        self.faults: list[Fault] = faults_of(checked, checked.diagnostics)

    @cached_property
    def target(self) -> Target:
        """Raises `ContentError` if the pack has errors."""
        return Target.of(self.checked)

    @cached_property
    def previews(self) -> Previews | None:
        """If the pack has errors, those of its sound records."""
        target = self.target if self.checked.bundle else draft_of(self.checked)
        return Previews(target, self.printing.paper, self.printing.language, self._images) if target else None

    @cached_property
    def sheets(self) -> Printed:
        return make_sheets(self.target, self.printing.paper, self.printing.language, pdf=False)

    @cached_property
    def card_images(self) -> Printed:
        options = CardOptions(paper=self.printing.paper, language=self.printing.language, preview=True)
        return make_cards(self.target, options)


class OpenPack:
    """`news` rises whenever the page has something new to show."""

    def __init__(
        self, folder: Path, printing: Printing, on_check: Callable[[Checked], None], stop: threading.Event
    ) -> None:
        self.folder, self.history, self.news = folder, History(folder), 0
        self._printing, self._on_check, self._stop = printing, on_check, stop
        self._lock = threading.RLock()
        self._memories: dict[str, Memory] = {}
        self._images: Images = {}
        self.review = Review(folder, printing.paper, printing.language, self.announce)
        self.last_good: Edition | None = None
        self.is_playable = True
        self.simulation: Progress | None = None
        self.report, self.reports = b"", 0
        """The latest simulation's, and how many there have been."""
        self._show(Edition(1, self._check(), printing, self._images))
        self._watcher = threading.Thread(target=self._follow_saves, daemon=True)
        self._watcher.start()

    def announce(self) -> None:
        self.news += 1

    @contextmanager
    def reading(self) -> Iterator[Checked]:
        """Give the pack as last checked, while the studio writes nothing."""
        with self._lock:
            yield self.latest.checked

    @contextmanager
    def changing(self) -> Iterator[Checked]:
        """Give the pack as it is on disk now to one writer at a time."""
        with self._lock:
            yield self.refresh().checked

    def make(self, step: Step) -> Checked:
        """Write a change, and return the pack as it then is."""
        self.history.make(step)
        return self.after_writing()

    def after_writing(self) -> Checked:
        checked = self.refresh().checked
        self.announce()
        return checked

    def refresh(self) -> Edition:
        with self._lock:
            checked, latest = self._check(), self.latest
            if _is_same(checked, latest.checked):
                latest.checked = checked  # Records may have moved within their files.
            else:
                self._show(Edition(latest.number + 1, checked, self._printing, self._images))
            return self.latest

    def _check(self) -> Checked:
        # Sources remember their names from the working directory, which moves if its folder is replaced.
        return check_saved(self.folder, self._memories.setdefault(shown(self.folder), {}))

    def _show(self, edition: Edition) -> None:
        self.latest = edition
        if edition.checked.bundle:
            self.last_good = edition
            self.review.begin()
            with suppress(Exception):  # The review reports an engine that cannot start.
                self.is_playable = edition.target.game.engine(edition.target.bundle) is not None
        self.announce()
        with suppress(OSError):  # The terminal may have gone.
            self._on_check(edition.checked)

    def _follow_saves(self) -> None:
        for _ in saves(lambda: folders_of([self.latest.checked]), self._stop):
            try:
                self.refresh()
            except Exception as error:  # The page must say so, and the next save must still be shown.
                self.review.fail(error)

    def wait_until_stopped(self) -> None:
        self._watcher.join(2)
        self.review.close()


def _is_same(one: Checked, other: Checked) -> bool:
    """With errors there is no bundle to compare, so compare the records."""
    if outcome([one]) != outcome([other]):
        return False
    return bool(one.bundle) or _values(one) == _values(other)


def _values(checked: Checked) -> list[Json]:
    linker = checked.linker
    return [linker.own.record.value, *(item.record.value for item in linker.read.items)] if linker else []
