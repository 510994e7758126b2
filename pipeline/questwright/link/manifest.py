"""Finding packs, reading their pack.yaml, and ordering those that they extend."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from questwright import limits
from questwright.diagnostics import Diagnostic, Place, did_you_mean
from questwright.diagnostics.checks import address
from questwright.errors import NewerFormatError, QuestwrightError
from questwright.link.checks import EXTENDS_LOOP, UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding, traced
from questwright.records import Json
from questwright.schema.catalog import core_kind
from questwright.schema.checks import SCHEMA
from questwright.schema.validation import Validated, validate
from questwright.shipped import shipped_packs
from questwright.sources.checks import LIMIT_EXCEEDED, OUTSIDE_PACK
from questwright.sources.folder import MANIFEST_FILE, Listing, inside, list_sources, shown
from questwright.sources.model import Source, SourceAt, SourceError
from questwright.sources.paths import as_tuple, may_lead_into
from questwright.sources.text import encoding_named, read_bytes
from questwright.sources.yaml_file import read_yaml

FORMAT = 1
Unsaved = Mapping[Path, bytes]
"""What an editor holds for some files, by resolved path. It is read in place of what is on disk."""


@dataclass(eq=False)
class Manifest:
    folder: Path
    source: Source
    record: Validated
    bases: list["Manifest"] = field(default_factory=list)
    unsaved: Unsaved = field(default_factory=dict)

    @property
    def id(self) -> str:
        return str(self.get("id", self.folder.name))

    def get(self, key: str, default: Json = None) -> Json:
        """Return a field, unless it or anything in it failed the schema."""
        for fault in self.record.faults:
            if address(fault.at)[:1] == (key,) and fault.check and fault.check.breaks_engine:
                return default
        return self.record.value.get(key, default)

    def lacks(self, key: str) -> bool:
        """Say whether a field was written and cannot be used."""
        return key in self.record.value and self.get(key) is None

    @cached_property
    def listing(self) -> Listing:
        return list_sources(self.folder, self.unsaved, self._may_hold_sources)

    def _may_hold_sources(self, folder: str) -> bool:
        """With `sources`, most of a large folder, such as one's downloads, need not be looked through."""
        if "/" in folder or folder in ("schema", "schemas") or not self.get("sources"):
            return True
        paths = [each.get("schema", "") for each in self.get("sources")]
        paths += [path for each in self.get("sources") for path in as_tuple(each["files"])]
        return any(may_lead_into(path, folder) for path in paths)

    @cached_property
    def _shown_folder(self) -> str:
        return shown(self.folder)

    def shown(self, name: str) -> str:
        """Return what messages call one of the pack's files."""
        if self._shown_folder.endswith(".."):
            return shown(self.folder / name)
        return f"{self._shown_folder}/{name}".removeprefix("./")

    def read(self, name: str, file: str) -> bytes:
        """Return a file by its path from the pack's folder. `file` is its name in messages."""
        return read_bytes(self.folder / name, file, self.unsaved)

    def at(self, *steps: str | int, on_key: bool = False) -> SourceAt:
        return SourceAt(self.source, steps, on_key)


@dataclass(slots=True)
class Lineage:
    """A pack after all that it extends. If it is not `whole`, the content cannot be linked."""

    packs: list[Manifest] = field(default_factory=list)
    faults: list[SourceFinding] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    whole: bool = True


def find_pack(name: str | os.PathLike[str]) -> Path:
    """Return the folder of a pack, given that folder, its pack.yaml or a shipped id."""
    path = Path(name)
    if os.path.isfile(path / MANIFEST_FILE):  # noqa: PTH113
        return path
    if path.name == MANIFEST_FILE and os.path.isfile(path):  # noqa: PTH113
        return path.parent
    if folder := shipped_packs().get(str(name)):
        return folder
    if os.path.exists(path):  # noqa: PTH110
        raise QuestwrightError(f"{name} is not a pack: a pack is a folder with a {MANIFEST_FILE} in it.")
    hint = did_you_mean(str(name), shipped_packs()) or f"The shipped packs are: {', '.join(shipped_packs())}."
    raise QuestwrightError(f'there is no folder or shipped pack "{name}". {hint}')


def pack_holding(path: Path) -> Path | None:
    path = path.absolute()
    return next((f for f in (path, *path.parents) if os.path.isfile(f / MANIFEST_FILE)), None)  # noqa: PTH113


def default_packs() -> list[Path]:
    """Return the pack that holds the working directory, else every pack under ./content."""
    if own := pack_holding(Path.cwd()):
        return [own]
    if found := sorted(manifest.parent for manifest in Path("content").glob(f"**/{MANIFEST_FILE}")):
        return found
    raise QuestwrightError(
        f"there is no {MANIFEST_FILE} here and no pack under ./content. Name a pack's folder, "
        'or start one with "questwright init monster-hunter my-pack".'
    )


def read_lineage(folder: Path, unsaved: Unsaved | None = None) -> Lineage:
    lineage, known = Lineage(), dict[str, Manifest | None]()

    def visit(folder: Path, trail: list[str]) -> Manifest | None:
        real = os.path.realpath(folder)
        if real not in known:
            manifest = known[real] = _read(folder, lineage, unsaved or {})
            if manifest:
                for index, written in enumerate(manifest.get("extends", ())):
                    base = _base(manifest, index, written, [*trail, real], len(known), lineage)
                    if base and (found := visit(base, [*trail, real])):
                        manifest.bases.append(found)
                lineage.packs.append(manifest)
        return known[real]

    visit(folder, [])
    return lineage


def _read(folder: Path, lineage: Lineage, unsaved: Unsaved) -> Manifest | None:
    path = folder / MANIFEST_FILE
    file = shown(path)
    try:
        if not inside(folder, path):
            raise SourceError(OUTSIDE_PACK, "this symbolic link leads out of the pack", Place(file))
        reading = read_yaml(read_bytes(path, file, unsaved), file)
    except SourceError as error:
        lineage.diagnostics.append(error.diagnostic)
        lineage.whole = False
        return None
    raw = reading.value if reading.value is not None else {}
    version, language = (raw.get("format"), raw.get("language")) if isinstance(raw, dict) else (None, None)
    if isinstance(version, str) and version.isascii() and version.isdecimal() and int(version[:9]) > FORMAT:
        raise NewerFormatError(
            f"{file} is in format {version}, and this Questwright reads format {FORMAT}. Upgrade Questwright."
        )
    record = validate(raw, core_kind("pack"), str(language).strip() if isinstance(language, str) else "en")
    manifest = Manifest(folder, reading.source, record, unsaved=unsaved)
    lineage.diagnostics += reading.faults
    _name_encoding(record)
    usable = isinstance(record.value, dict)
    lineage.faults += [traced(fault, manifest.at(), manifest.id if usable else "") for fault in record.faults]
    misspelt = usable and any(fault.hint == 'Did you mean "extends"?' for fault in record.faults)
    if (
        not usable
        or misspelt
        or not manifest.get("game")
        or any(map(manifest.lacks, ("extends", "sources", "encoding")))
    ):
        lineage.whole = False
        return None
    return manifest


def _name_encoding(record: Validated) -> None:
    """Put Python's own name in the place of the encoding's, or refuse it."""
    if isinstance(record.value, dict) and isinstance(name := record.value.get("encoding"), str):
        record.value["encoding"] = encoding_named(name)
        if not record.value["encoding"]:
            hint = "Usual ones are cp1250, cp1251, cp1252, mac-roman, shift-jis and gbk."
            record.refuse(SCHEMA, f'there is no encoding "{name}"', ("encoding",), hint)


def _base(
    pack: Manifest, index: int, written: str, trail: list[str], count: int, lineage: Lineage
) -> Path | None:
    at, relative = pack.at("extends", index), written.replace("\\", "/").replace("\0", "")
    folder = shipped_packs().get(written) or pack.folder / relative
    if relative.startswith("/") or ":" in relative:
        fault = SourceFinding(
            OUTSIDE_PACK, f'"{written}" is not a relative path', at, "Write it as ../other-pack."
        )
    elif not os.path.isfile(folder / MANIFEST_FILE):  # noqa: PTH113
        hint = (
            did_you_mean(written, shipped_packs()) or "Give a shipped pack's id, or a path such as ../base."
        )
        fault = SourceFinding(UNKNOWN_REFERENCE, f'no pack "{written}"', at, hint)
    elif (real := os.path.realpath(folder)) in trail:
        loop = " > ".join(Path(step).name for step in [*trail[trail.index(real) :], real])
        fault = SourceFinding(
            EXTENDS_LOOP, f"these packs extend each other in a loop: {loop}", at, "Remove one link."
        )
    elif count > limits.PACKS:
        fault = SourceFinding(LIMIT_EXCEEDED, f"a pack may build on at most {limits.PACKS} others", at)
    else:
        return folder
    lineage.faults.append(fault)
    lineage.whole = False
    return None
