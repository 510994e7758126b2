"""Where the shipped schemas and packs are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def data_folder(name: str) -> Path:
    """Return `schemas` or `content`: inside an installed wheel, else at the repository root."""
    packaged = _PACKAGE / "_data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name


def shipped_packs() -> dict[str, Path]:
    """Return the folder of each shipped pack, by id."""
    manifests = sorted(data_folder("content").glob("*/*/pack.yaml"))
    return {manifest.parent.name: manifest.parent for manifest in manifests}
