"""Running a game's importer, and writing the pack that it makes."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from questwright.bundle.model import FORMAT, Bundle
from questwright.diagnostics import did_you_mean
from questwright.errors import QuestwrightError
from questwright.game import ImportRequest, find_game, game_ids
from questwright.link.manifest import find_pack
from questwright.outputs import write_new_folder
from questwright.shipped import shipped_packs
from questwright.steps.check import check_pack
from questwright.steps.target import ContentError


def import_files(form: str, files: Sequence[Path], out: Path, extends: Sequence[str] = ()) -> list[str]:
    """Write the pack into `out`, which must be new or empty, and return a summary."""
    known = {name: (game, each) for game in game_ids() for name, each in find_game(game).importers().items()}
    if form not in known:
        listed = "".join(f"\n  {name}: {importer.help}" for name, (_, importer) in known.items())
        raise QuestwrightError(
            f'there is no format "{form}". {did_you_mean(form, known) or f"There are:{listed}"}'
        )
    game, importer = known[form]
    write_new_folder(out, {})
    shipped = shipped_packs()
    folders = [find_pack(name) for name in extends] or [shipped[name] for name in importer.extends]
    bases = [_readable(folder) for folder in folders]
    if strays := [base.pack.id for base in bases if base.game != game]:
        raise QuestwrightError(f"{strays[0]} is not a pack for {game}, so this one cannot extend it.")
    written = [folder.name if folder in shipped.values() else _relative(folder, out) for folder in folders]
    pack_id = "-".join(re.findall("[a-z0-9]+", out.resolve().name.lower()[:80])) or "imported"
    imported = importer.run(ImportRequest(files, pack_id, written, bases))
    write_new_folder(out, {name: text.encode() for name, text in imported.files.items()})
    return [*imported.summary, f'Wrote {len(imported.files)} files. Next: questwright check "{out}"']


def _readable(folder: Path) -> Bundle:
    """Return a pack's sound records. It may have errors: an imported box still has its source's faults."""
    checked = check_pack(folder)
    if not checked.game or not checked.linker or not checked.linker.own.record.valid:
        raise ContentError(checked.name, checked.diagnostics)
    parts = {"pack": checked.linker.pack_info(), "content": checked.linker.records(), "assets": {}}
    return checked.bundle or Bundle({"format": FORMAT, "game": checked.game.id, **parts})


def _relative(folder: Path, out: Path) -> str:
    try:
        return Path(os.path.relpath(folder.resolve(), out.resolve())).as_posix()
    except ValueError:
        raise QuestwrightError(f"{folder} and {out} must be on the same drive.") from None
