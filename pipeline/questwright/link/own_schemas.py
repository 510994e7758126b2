"""Reading the JSON Schemas that packs bring. A pack's file replaces an extended pack's of the same name."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from questwright.diagnostics import Diagnostic, Place
from questwright.diagnostics.checks import address
from questwright.link.faults import SourceFinding, traced
from questwright.link.items import Memory
from questwright.link.manifest import Manifest
from questwright.link.mapped.packs import MappedPack
from questwright.link.source_maps import source_maps
from questwright.records import At, Json
from questwright.schema.catalog import stem_of
from questwright.schema.checks import INVALID_SCHEMA
from questwright.schema.mistakes import mistakes
from questwright.schema.pack_schemas import for_bundle
from questwright.schema.uses import ADVENTURES
from questwright.sources.folder import shown
from questwright.sources.json_file import read_json
from questwright.sources.model import Reading, SourceAt, SourceError, fault


@dataclass(slots=True)
class OwnSchemas:
    """There are `schemas` only if there is no fault."""

    schemas: dict[str, Json] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)
    """Those of the last pack."""
    mapped: dict[Manifest, MappedPack] = field(default_factory=dict)
    faults: list[SourceFinding] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def read_schemas(packs: Sequence[Manifest], memory: Memory | None = None) -> OwnSchemas:
    own, readings, strays = OwnSchemas(), dict[str, Reading](), list[Diagnostic]()
    own.mapped = {pack: MappedPack(pack, memory) for pack in packs if pack.get("sources")}
    origins = {kind: at for mapped in own.mapped.values() for kind, at in mapped.kinds.items()}
    for pack in packs:
        own.files, seen = [], dict[str, str]()
        if pack not in own.mapped:
            strays += pack.listing.strays.values()
        elif all(source_map.kind for source_map in source_maps(pack)):
            continue
        own.files = [name for name in pack.listing.schemas if stem_of(name) not in origins]
        for name in own.files:
            stem, file = stem_of(name.lower()), shown(pack.folder / name)
            if seen.setdefault(stem, file) != file:
                message = f'another schema is already called "{stem}"'
                own.diagnostics.append(fault(INVALID_SCHEMA, message, Place(file), None, [Place(seen[stem])]))
            try:
                readings[stem] = read_json(pack.read(name, file), file, pack.get("encoding"))
                own.diagnostics += readings[stem].faults
            except SourceError as error:
                own.diagnostics.append(error.diagnostic)
    own.diagnostics += strays
    if own.diagnostics:
        return own
    schemas = {stem: reading.value for stem, reading in readings.items()}
    outlines: dict[str, Json] = {}
    for mapped in own.mapped.values():
        mapped.add_outlines(outlines, {*schemas, *origins})
    schemas |= outlines
    if any("adventures" in pack.get("uses", ()) for pack in packs):
        schemas[ADVENTURES] = {}
    for mistake in mistakes(schemas):
        owner, *steps = address(mistake.at)
        if owner in origins:
            own.faults.append(traced(replace(mistake, at=At(), on_key=False), origins[str(owner)]))
        else:
            own.faults.append(traced(replace(mistake, at=At(steps)), SourceAt(readings[str(owner)].source)))
    if ADVENTURES not in schemas and all(stem.startswith("_") for stem in schemas):
        hint = 'Add one, such as schemas/cards.schema.json. "questwright init custom DIR" shows how.'
        own.faults.append(
            SourceFinding(INVALID_SCHEMA, "this pack has no schema", packs[-1].at("game"), hint)
        )
    if not own.faults:
        own.schemas = for_bundle(schemas)
    return own
