"""What the preview shows: the latest diagnostics, over the sheets and cards of the last sound version."""

import html
import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from questwright.diagnostics import Diagnostic, reports
from questwright.errors import QuestwrightError
from questwright.records import Json
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import Checked
from questwright.steps.printed import Printed
from questwright.steps.render import make_sheets
from questwright.steps.target import Target

PAGE = Path(__file__).parent / "page"
_MOST_SHOWN = 100


class Site:
    """Diagnostics show at once. Printing takes longer, so another thread does it, for the latest version."""

    def __init__(self, paper: str = "a4", language: str | None = None) -> None:
        self._paper, self._language = paper, language
        self._changed = threading.Condition()
        self._version = 0
        self._checked: Checked | None = None
        self._waiting: Checked | None = None
        self._printing: list[Diagnostic] = []
        self._failure = ""
        self._busy = self._closed = False
        self._files: dict[str, Mapping[str, bytes]] = {}
        self._editions: dict[str, int] = {}

    def show(self, checked: Checked) -> None:
        with self._changed:
            self._checked, self._printing, self._failure = checked, [], ""
            if checked.bundle:
                self._waiting, self._busy = checked, True
            self._announce()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._announce()

    def file(self, path: str) -> bytes | None:
        """Look in memory only: no request reaches the disk."""
        folder, _, name = path.partition("/")
        return self._files.get(folder, {}).get(name)

    def state(self, known: int | None = None, patience: float = 20) -> Json:
        """Return what the page should show, once that differs from the version it has."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != known, patience)
            found = [*(self._checked.diagnostics if self._checked else ()), *self._printing]
            worst_first = sorted(found, key=lambda each: each.severity)[:_MOST_SHOWN]
            return {
                "version": self._version,
                "name": self._checked.name if self._checked else "",
                "tally": reports.tally(found),
                "diagnostics": [{"severity": d.severity, "text": reports.as_text(d)} for d in worst_first],
                "failure": self._failure,
                "stale": bool(self._checked and not self._checked.bundle),
                "busy": self._busy,
                "editions": dict(self._editions),
            }

    def keep_printing(self) -> None:
        """Run until `close`."""
        while True:
            with self._changed:
                self._busy = self._waiting is not None
                self._announce()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                checked, self._waiting = self._waiting, None
            if self._closed or not checked:
                return
            try:
                self._print(checked)
            except Exception as error:  # The page must say so, and the next save must still be shown.
                known = isinstance(error, QuestwrightError)
                self._failure = (
                    str(error) if known else f"Questwright has failed ({error!r}). Please report it."
                )

    def _print(self, checked: Checked) -> None:
        target = Target.of(checked)
        sheets = make_sheets(target, self._paper, self._language, pdf=False)
        self._publish(checked, sheets, sheets.files, target.diagnose(sheets.findings))
        if self._waiting is None:
            cards = make_cards(target, CardOptions(paper=self._paper, language=self._language, preview=True))
            files = {**cards.files, "index.html": _gallery(list(cards.files), self._version)}
            self._publish(checked, cards, files, target.diagnose([*sheets.findings, *cards.findings]))

    def _publish(
        self, checked: Checked, printed: Printed, files: Mapping[str, bytes], found: list[Diagnostic]
    ) -> None:
        with self._changed:
            self._files[printed.folder], self._editions[printed.folder] = files, self._version
            if checked is self._checked:
                self._printing = found
            self._announce()

    def _announce(self) -> None:
        self._version += 1
        self._changed.notify_all()


def _gallery(names: Sequence[str], version: int) -> bytes:
    """Show each design once. Images are png/<kind>/<record>[.<number>].<side>.png."""
    kinds: dict[str, dict[str, str]] = defaultdict(dict)
    for name in names:
        if name.endswith(".face.png"):
            _, kind, file = name.split("/")
            kinds[kind].setdefault(file.partition(".")[0], name)
    known = set(names)
    body = [] if kinds else ["<p>This pack has no cards.</p>"]
    for kind, faces in kinds.items():
        body.append(f"<h2>{html.escape(kind.replace('-', ' '))}</h2>")
        for record, face in faces.items():
            sides = {"face": face, "back": face.replace(".face.png", ".back.png")}
            images = (
                f'<img class="{side}" src="{html.escape(file)}?{version}" alt="{html.escape(record)}">'
                for side, file in sides.items()
                if file in known
            )
            body.append(f"<figure>{''.join(images)}</figure>")
    return (
        (PAGE / "cards.html").read_text(encoding="utf-8").replace("<!-- cards -->", "\n".join(body)).encode()
    )
