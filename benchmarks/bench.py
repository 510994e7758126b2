"""What every measure is given, and what it yields."""

from functools import cached_property
from pathlib import Path

from benchmarks import packs

Row = tuple[str, str, str, bool]
"""What was measured, the result, the target, and whether it was met."""


class Bench:
    def __init__(self, data: Path, folder: Path, short: bool) -> None:
        self.data, self.folder, self.out = data, folder, folder / "out"
        self.real_file = data / "monster-hunter" / "ancient-forest.json"
        self.short = short

    def runs(self, usual: int) -> int:
        return max(1, usual // 3) if self.short else usual

    @cached_property
    def box(self) -> Path:
        return packs.mended_box(self.data, self.folder / "real")

    def times(self, count: int, *, misspelt: bool = False) -> Path:
        folder = self.folder / f"times-{count}-{misspelt}"
        return folder if folder.exists() else packs.multiplied(self.box, count, folder, misspelt=misspelt)
