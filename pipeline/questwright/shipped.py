"""Where the shipped schemas and packs are."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_PACKAGE = Path(__file__).parent
_RELEASED = _PACKAGE / "released" / "content-1.zip"
"""`content/` as the first release had it. Never change it: that release's saves hold no content."""
_unpacked: ContextVar[Path | None] = ContextVar("unpacked", default=None)


def data_folder(name: str) -> Path:
    """Return `schemas` or `content`: inside an installed wheel, else at the repository root."""
    packaged = _PACKAGE / "_data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name


def shipped_packs() -> dict[str, Path]:
    """Return the folder of each shipped pack, by id."""
    content = _unpacked.get() or data_folder("content")
    return {manifest.parent.name: manifest.parent for manifest in sorted(content.glob("*/*/pack.yaml"))}


@contextmanager
def released_edition() -> Iterator[None]:
    """Within this, the id of a shipped pack means that pack as it was first released."""
    from shutil import unpack_archive
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        unpack_archive(_RELEASED, folder)
        before = _unpacked.set(Path(folder))
        try:
            yield
        finally:
            _unpacked.reset(before)
