"""Checking a pack: schemas, cross-references and the game's own checks."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from questwright.bundle.model import FORMAT, Bundle
from questwright.diagnostics import Diagnostic, Finding, Severity, Stage, did_you_mean
from questwright.diagnostics.reports import counted, one_line, tally
from questwright.game import Game, find_game, game_ids, is_installed
from questwright.link.changes import Change
from questwright.link.checks import UNKNOWN_REFERENCE
from questwright.link.content import Content
from questwright.link.faults import SourceFinding, in_order, placed
from questwright.link.items import Contents, Memory
from questwright.link.linker import Linker
from questwright.link.manifest import Lineage, Manifest, read_lineage
from questwright.link.policy import Policy
from questwright.records import Json, decode_content
from questwright.steps.catalogs import catalog_for, game_for
from questwright.steps.registry import LazyChecks

_SKIPPED_NAMED = 10


@dataclass(slots=True)
class Checked:
    """What `check` found. There is a bundle if there is no error."""

    name: str
    diagnostics: list[Diagnostic]
    folders: list[Path]
    """Those of the pack and of all that it extends."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """The pack's own records, by kind."""
    files: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """How files were read, where an author may not expect it."""
    bundle: Bundle | None = None
    game: Game | None = None
    linker: Linker | None = None
    policy: Policy | None = None
    schemas: Mapping[str, Json] = field(default_factory=dict)
    """Those that the pack brings."""

    def summary(self) -> list[str]:
        read = f"{counted(sum(self.counts.values()), 'record')} in {counted(len(self.files), 'file')}; "
        lines = [f"{self.name}: {read if self.files else ''}{tally(self.diagnostics)}."]
        if self.skipped:
            more = len(self.skipped) - _SKIPPED_NAMED
            names = ", ".join(self.skipped[:_SKIPPED_NAMED]) + (f" and {more:,} more" if more > 0 else "")
            lines.append(f"  Skipped, as not sources: {one_line(names)}")
        return lines + [f"  {one_line(note)}" for note in self.notes]

    def diagnose(self, findings: Iterable[Finding], finished: Stage | None = None) -> list[Diagnostic]:
        """Place the findings of a later stage in the sources."""
        assert self.linker
        assert self.policy
        judged = list(self.policy.judged(map(self.linker.trace_finding, findings)))
        return in_order(
            placed([*judged, *self.policy.judged(self.policy.unused(finished) if finished else ())])
        )


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)


def fails(diagnostics: Sequence[Diagnostic], strict: bool) -> bool:
    return bool(diagnostics) if strict else has_errors(diagnostics)


def check_pack(
    folder: Path,
    memory: Memory | None = None,
    change: Change | None = None,
    unsaved: Mapping[Path, str] | None = None,
) -> Checked:
    """Check a pack. `unsaved` has an editor's text for some files, to be read in place of the disk's."""
    in_editor = {path.resolve(): text.encode(errors="replace") for path, text in (unsaved or {}).items()}
    with _without_collection():
        lineage = read_lineage(folder, in_editor)
        if game := _game_of(lineage):
            if game.schemas:
                return _check(lineage, game, {}, {}, memory, change)
            if checked := _check_custom(lineage, game, memory, change):
                return checked
        faults = placed((fault, fault.check.severity) for fault in lineage.faults)
        folders = [*(pack.folder for pack in lineage.packs), folder]
        name = lineage.packs[-1].id if lineage.whole else folder.resolve().name
        return Checked(name, in_order([*lineage.diagnostics, *faults]), folders)


def _check_custom(
    lineage: Lineage, game: Game, memory: Memory | None, change: Change | None
) -> Checked | None:
    """Check a pack that has its own schemas. If they cannot be used, the lineage is told why."""
    from questwright.link.own_schemas import read_schemas

    own = read_schemas(lineage.packs, memory)
    lineage.faults += own.faults
    lineage.diagnostics += own.diagnostics
    if not own.schemas:
        return None
    kinds = catalog_for(game, own.schemas).kinds
    mapped = {pack: each.contents(kinds) for pack, each in own.mapped.items()}
    checked = _check(lineage, game_for(game, own.schemas), own.schemas, mapped, memory, change)
    checked.files += own.files
    checked.skipped = [name for name in checked.skipped if name not in own.files]
    return checked


def _game_of(lineage: Lineage) -> Game | None:
    if not lineage.whole:
        return None
    own = lineage.packs[-1]
    if not is_installed(name := own.get("game")):
        hint = did_you_mean(name, game_ids()) or f"The games are: {', '.join(game_ids())}."
        lineage.faults.append(
            SourceFinding(UNKNOWN_REFERENCE, f'no game "{name}" is installed', own.at("game"), hint)
        )
        return None
    return find_game(name)


def _check(
    lineage: Lineage,
    game: Game,
    schemas: dict[str, Json],
    mapped: Mapping[Manifest, Contents],
    memory: Memory | None,
    change: Change | None,
) -> Checked:
    own, folders = lineage.packs[-1], [pack.folder for pack in lineage.packs]
    icons = [file.stem for file in game.icons.glob("*.svg")] if game.icons else []
    linker = Linker(lineage.packs, catalog_for(game, schemas), icons, memory, change, mapped)
    policy, records = Policy(lineage.packs, LazyChecks(game)), linker.records()
    faults = [*lineage.faults, *policy.faults(), *linker.faults]
    languages = (own.get("language", "en"), "en")
    box: object = decode_content(game.model, records, languages) if game.model else None
    content = Content(box, own.id, records, schemas, linker.unresolved)
    faults += [
        linker.trace_finding(finding) for check in game.checks() for finding in check.findings(content)
    ]
    judged = list(policy.judged(faults))
    found = [*lineage.diagnostics, *linker.read.diagnostics]
    if not found and not any(fault.check.breaks_engine for fault, _ in judged):
        judged += policy.judged(policy.unused(Stage.CHECK))
    counts: dict[str, int] = {}
    for item in linker.own_files.items:
        counts[item.kind.name] = counts.get(item.kind.name, 0) + 1
    files = linker.own_files
    checked = Checked(own.id, in_order(found + placed(judged)), folders, dict(sorted(counts.items())))
    checked.files, checked.skipped = ["pack.yaml", *files.files], files.skipped
    checked.notes, checked.schemas = files.notes, schemas
    checked.game, checked.linker, checked.policy = game, linker, policy
    if not has_errors(checked.diagnostics):
        parts = {"pack": linker.pack_info(), "content": records, "assets": linker.assets}
        parts |= {"schemas": schemas} if schemas else {}
        checked.bundle = Bundle({"format": FORMAT, "game": game.id, **parts})
    return checked


@contextmanager
def _without_collection() -> Iterator[None]:
    """All that is made here lives to the end, and looking for garbage in it would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
