"""Running Typst. Its templates are fixed, and content reaches them only as a JSON file."""

import base64
import contextlib
import hashlib
import itertools
import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from questwright import work
from questwright.cache import digest
from questwright.outputs import explained_write
from questwright.records import Json
from questwright.sheets.fonts import Fonts, open_fonts
from questwright.sheets.materials import Materials

if TYPE_CHECKING:
    import typst

TEMPLATES = Path(__file__).parent / "templates"
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""
MM_PER_POINT = 25.4 / 72
_REMEMBERED_BYTES = 300_000
"""Each byte of data leaves some hundreds in Typst's cache, and each byte of a picture about ten."""


class Typesetter:
    """Typst runs in a thread for each job. What it has made before comes from the cache."""

    def __init__(self, materials: Materials, fonts: Fonts, folder: Path, threads: ThreadPoolExecutor) -> None:
        self.materials, self.fonts, self._folder = materials, fonts, folder
        self._threads, self._cache = threads, work.current().cache
        self._images_written = self._remembered = 0
        self._running: list[Future[bytes]] = []
        self.most_remembered = _REMEMBERED_BYTES
        """Each `forget` holds up the threads, so work of a known, modest size may raise this."""

    def pdf(self, template: str, data: Json, *, tagged: bool) -> bytes:
        return self.start_pdf(template, data, tagged=tagged).result()

    def start_pdf(self, template: str, data: Json, *, tagged: bool) -> Future[bytes]:
        def compile_pdf(compiler: "typst.Compiler") -> bytes:
            made = compiler.compile(format="pdf", timestamp=0, pdf_tags=tagged)
            assert isinstance(made, bytes)
            return made

        return self._start(template, data, ("pdf", tagged), compile_pdf)

    def pngs(self, template: str, data: Json, dpi: float) -> list[bytes]:
        """Return an image of each page."""

        def compile_pngs(compiler: "typst.Compiler") -> bytes:
            made = compiler.compile(format="png", ppi=dpi) or []
            pages = [made] if isinstance(made, bytes) else made
            return b" ".join(map(base64.b64encode, pages))

        return list(
            map(base64.b64decode, self._start(template, data, ("png", dpi), compile_pngs).result().split())
        )

    def answers(self, template: str, each_data: Iterable[Json]) -> list[Json]:
        """Return for each of some data the value that a template labels `<answer>`."""

        def query(compiler: "typst.Compiler") -> bytes:
            return compiler.query("<answer>", field="value", one=True).encode()

        started = [self._start(template, data, "answer", query) for data in each_data]
        return [json.loads(each.result()) for each in started]

    def add_file(self, data: bytes, suffix: str) -> str:
        """Give the templates a file that is no picture of the pack's, and return its name."""
        name = f"{hashlib.sha256(data).hexdigest()}.{suffix}"
        self._remembered += _write(self._folder / name, data)
        return name

    def _start(
        self, template: str, data: Json, wanted: Json, make: Callable[["typst.Compiler"], bytes]
    ) -> Future[bytes]:
        """Pictures and fonts are named by their hashes, so the key covers all that Typst reads."""
        shared = {
            "typefaces": {"body": asdict(self.fonts.body), "title": asdict(self.fonts.title)},
            "language": self.materials.words.language,
            "dir": self.materials.direction,
        }
        written = json.dumps(data | shared, separators=(",", ":")).encode()
        key = digest(template, wanted, sorted(self.fonts.by_asset), hashlib.sha256(written).hexdigest())
        if (kept := self._cache.get(key)) is not None:
            done: Future[bytes] = Future()
            done.set_result(kept)
            return done
        self.forget()
        self._write_new_images()
        name = f"{key}.{os.urandom(4).hex()}.json"
        self._remembered += _write(self._folder / name, written)

        def run() -> bytes:
            import typst

            source, inputs = self._folder / f"{template}.typ", {"data": name}
            made = make(
                typst.Compiler(source, root=self._folder, font_paths=self.fonts.book, sys_inputs=inputs)
            )
            self._cache.put(key, made)
            return made

        self._running = [*(each for each in self._running if not each.done()), self._threads.submit(run)]
        return self._running[-1]

    def _write_new_images(self) -> None:
        images = self.materials.images
        for name in itertools.islice(reversed(images), len(images) - self._images_written):
            self._remembered += _write(self._folder / name, images[name].data) // 20
        self._images_written = len(images)

    def forget(self) -> None:
        """Free Typst's memory of large jobs, which it keeps until ten more have been compiled.

        It waits for those that are running, which also keeps two large ones from running at once.
        """
        import typst

        if self._remembered < self.most_remembered:
            return
        wait(self._running)
        (self._folder / "blank.typ").touch()
        for _ in range(11):
            typst.compile(self._folder / "blank.typ", format="svg", font_paths=self.fonts.book)
        self._remembered = 0


def _write(path: Path, data: bytes) -> int:
    with explained_write(path):
        return path.write_bytes(data)


@contextlib.contextmanager
def open_typesetter(materials: Materials) -> Iterator[Typesetter]:
    """Give a typesetter whose folder holds the templates and the pictures, and is all that Typst can read."""
    with (
        open_fonts(materials.bundle) as fonts,
        tempfile.TemporaryDirectory(prefix="questwright-", ignore_cleanup_errors=True) as folder,
    ):
        for template in TEMPLATES.glob("*.typ"):
            _write(Path(folder, template.name), template.read_bytes())
        threads = ThreadPoolExecutor(work.current().jobs)
        try:
            yield (typesetter := Typesetter(materials, fonts, Path(folder), threads))
            typesetter.forget()
        finally:
            threads.shutdown(cancel_futures=True)
