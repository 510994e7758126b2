"""Card layouts as the bundle holds them: read from their own files, and merged with those they extend."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from questwright.diagnostics import Diagnostic, did_you_mean
from questwright.link.checks import EXTENDS_LOOP, UNKNOWN_REFERENCE
from questwright.link.faults import SourceFinding, traced
from questwright.link.manifest import Manifest
from questwright.records import Json
from questwright.schema.catalog import core_kind
from questwright.schema.validation import Validated, validate
from questwright.sources.checks import OUTSIDE_PACK
from questwright.sources.folder import inside, shown
from questwright.sources.model import Source, SourceAt, SourceError, Steps
from questwright.sources.yaml_file import read_yaml

_FILE_ENDINGS = (".yaml", ".yml")
_MOST_EXTENDED = 20


@dataclass(frozen=True, slots=True)
class LayoutFile:
    pack: Manifest
    source: Source
    record: Validated

    def at(self, *steps: str | int, on_key: bool = False) -> SourceAt:
        return SourceAt(self.source, steps, on_key)


@dataclass(slots=True)
class _Merged:
    """A layout, with the pack and the source address where each of its keys and elements was written."""

    value: dict[str, Json] = field(default_factory=dict)
    origins: dict[Steps, tuple[str, SourceAt]] = field(default_factory=dict)

    def add(self, own: dict[str, Json], pack: str, at: SourceAt) -> None:
        self.origins[()] = (pack, at)
        for key, value in own.items():
            here = _below(at, key)
            if key in ("face", "back") and isinstance(value, list):
                self._add_elements(key, value, pack, here)
            elif key == "colours":
                self.value[key] = self.value.get(key, {}) | value
                self.origins |= {(key, name): (pack, _below(here, name)) for name in value}
            elif key != "extends":
                self.value[key] = value
                self.origins[key,] = (pack, here)

    def _add_elements(self, side: str, own: list[Json], pack: str, at: SourceAt) -> None:
        """An element lies on top of the earlier ones, or takes the place of the one with its id."""
        earlier = self.value.get(side)
        elements = self.value[side] = list(earlier) if isinstance(earlier, list) else []
        positions = {_id_of(element): index for index, element in enumerate(elements) if _id_of(element)}
        for index, element in enumerate(own):
            position = positions.get(_id_of(element), len(elements))
            elements[position : position + 1] = [element]
            self.origins[side, position] = (pack, _below(at, index))

    def copy(self) -> "_Merged":
        return _Merged(dict(self.value), dict(self.origins))

    def trace(self, steps: Steps) -> tuple[str, SourceAt]:
        length = next(length for length in (2, 1, 0) if steps[:length] in self.origins)
        pack, at = self.origins[steps[:length]]
        return pack, _below(at, *steps[length:])


class Layouts:
    """The layouts of some packs, each of which comes after those that it extends."""

    def __init__(self, packs: Sequence[Manifest]) -> None:
        self.faults: list[SourceFinding] = []
        self.diagnostics: list[Diagnostic] = []
        self._files: dict[tuple[Manifest, str], LayoutFile | None] = {}
        self._merged: dict[str, _Merged] = {}
        for pack in packs:
            self._merged |= {kind: self._of_kind(pack, kind, ()) for kind in pack.get("layouts", {})}
        if not self.faults and not self.diagnostics:
            self.faults += [fault for merged in self._merged.values() for fault in _unknown_colours(merged)]

    @property
    def by_kind(self) -> dict[str, Json]:
        return {kind: merged.value for kind, merged in self._merged.items() if merged.value}

    @property
    def files(self) -> list[LayoutFile]:
        return [file for file in self._files.values() if file]

    def paths_in(self, pack: Manifest) -> set[str]:
        """Return the files of a pack that hold layouts, and so no records."""
        return {path for owner, path in self._files if owner is pack}

    def trace(self, kind: str, steps: Steps) -> tuple[str, SourceAt]:
        """Return the pack and the source address where a part of a kind's layout was written."""
        return self._merged[kind].trace(steps)

    def _of_kind(self, pack: Manifest, kind: str, trail: tuple[str, ...]) -> _Merged:
        written, at = pack.get("layouts")[kind], pack.at("layouts", kind)
        if isinstance(written, str):
            return self._named(pack, written, at, (*trail, kind))
        return self._extended(pack, written, at, (*trail, kind))

    def _extended(self, pack: Manifest, own: Json, at: SourceAt, trail: tuple[str, ...]) -> _Merged:
        merged = _Merged()
        if "extends" in own:
            merged = self._named(pack, own["extends"], _below(at, "extends"), trail)
        merged.add(own, pack.id, at)
        return merged

    def _named(self, pack: Manifest, name: str, at: SourceAt, trail: tuple[str, ...]) -> _Merged:
        """Return the layout in a file, or that of a kind in this pack or in one that it extends."""
        name = PurePosixPath(name.replace("\\", "/").replace("\0", "")).as_posix()
        own_kinds = pack.get("layouts", {})
        if name in self._merged and (name in trail or name not in own_kinds):
            return self._merged[name].copy()
        if name in trail or len(trail) > _MOST_EXTENDED:
            message = f"these layouts extend each other without end: {' > '.join([*trail, name])}"
            self.faults.append(SourceFinding(EXTENDS_LOOP, message, at, "Remove one link."))
        elif name in own_kinds:
            return self._of_kind(pack, name, trail)
        elif not name.lower().endswith(_FILE_ENDINGS):
            hint = did_you_mean(name, [*own_kinds, *self._merged])
            hint = hint or "Give a kind that has a layout, or a file such as layouts/card.yaml."
            self.faults.append(SourceFinding(UNKNOWN_REFERENCE, f'no layout "{name}"', at, hint))
        else:
            if (pack, name) not in self._files:
                self._files[pack, name] = self._read(pack, name, at)
            if (file := self._files[pack, name]) and file.record.valid:
                return self._extended(pack, file.record.value, file.at(), (*trail, name))
        return _Merged(origins={(): (pack.id, at)})

    def _read(self, pack: Manifest, name: str, at: SourceAt) -> LayoutFile | None:
        path, hint = pack.folder / name, "Give the path of a file, starting from the folder of pack.yaml."
        if not inside(pack.folder, path):
            self.faults.append(SourceFinding(OUTSIDE_PACK, f'"{name}" is outside the pack', at, hint))
            return None
        try:
            if not path.is_file():
                self.faults.append(
                    SourceFinding(UNKNOWN_REFERENCE, f'no file "{name}" in the pack', at, hint)
                )
                return None
            reading = read_yaml(pack.read(name, shown(path)), shown(path))
        except OSError as error:
            self.faults.append(
                SourceFinding(UNKNOWN_REFERENCE, f'cannot read "{name}": {error.strerror}', at, hint)
            )
            return None
        except SourceError as error:
            self.diagnostics.append(error.diagnostic)
            return None
        record = validate(reading.value or {}, core_kind("layout"), pack.get("language", "en"))
        file = LayoutFile(pack, reading.source, record)
        self.diagnostics += reading.faults
        self.faults += [traced(fault, file.at(), pack.id) for fault in record.faults]
        return file


def _below(at: SourceAt, *steps: str | int) -> SourceAt:
    return at._replace(steps=(*at.steps, *steps))


def _id_of(element: Json) -> str | None:
    [keys] = element.values()
    name: str | None = keys.get("id")
    return name


def _unknown_colours(merged: _Merged) -> Iterator[SourceFinding]:
    named = merged.value.get("colours", {})
    used = [
        found for side in ("face", "back") for found in _side_colours(merged.value.get(side, []), (side,))
    ]
    defined = [found for name, colour in named.items() for found in _outcomes(colour, ("colours", name))]
    for steps, colour in [*used, *defined]:
        known = () if steps[0] == "colours" else named
        if not colour.startswith("#") and colour not in known:
            hint = did_you_mean(colour, known) or 'Write a colour in quotes, such as "#8a2b1e".'
            yield SourceFinding(UNKNOWN_REFERENCE, f'no colour "{colour}"', merged.trace(steps)[1], hint)


def _side_colours(side: Json, steps: Steps) -> Iterator[tuple[Steps, str]]:
    for start, elements in _outcomes(side, steps):
        for index, element in enumerate(elements):
            [(verb, keys)] = element.items()
            for key in ("fill", "stroke", "colour"):
                if key in keys:
                    yield from _outcomes(keys[key], (*start, index, verb, key))
            yield from _side_colours(keys.get("of", []), (*start, index, verb, "of"))


def _outcomes(value: Json, steps: Steps) -> Iterator[tuple[Steps, Json]]:
    """Yield a plain value, or each one that a choice by a field may give."""
    if not isinstance(value, dict):
        yield steps, value
        return
    for case, outcome in value.get("cases", {}).items():
        yield (*steps, "cases", case), outcome
    if "else" in value:
        yield (*steps, "else"), value["else"]
