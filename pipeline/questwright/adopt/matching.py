"""Finding which of a project's schemas describes a kind."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from questwright.adopt.grouping import slug
from questwright.adopt.model import Form, FoundKind, shared_folders
from questwright.link.mapped.records import RecordReader, noun_of
from questwright.link.source_maps import SourceMap
from questwright.records import Json
from questwright.schema.external import ExternalSchema
from questwright.schema.subschemas import pointer_to
from questwright.sources.model import fold

_SAMPLE = 25
_MOST_DEFINITIONS = 100


@dataclass(frozen=True, slots=True)
class Candidate:
    reference: str
    noun: str
    """What its name says that it describes."""
    schema: ExternalSchema


def candidates_in(schemas: Mapping[str, Json]) -> Iterator[Candidate]:
    """Yield each file and, where a file only gathers definitions, each of those."""
    files = list(schemas)
    for name, document in schemas.items():
        yield Candidate(name, schema_noun(name), ExternalSchema(name, files, schemas.get))
        for keyword in ("definitions", "$defs") if not document.keys() & {"properties", "items"} else ():
            parts = document.get(keyword)
            for key in list(parts)[:_MOST_DEFINITIONS] if isinstance(parts, dict) else ():
                reference = f"{name}#{pointer_to((keyword, key))}"
                yield Candidate(reference, noun_of(slug(key)), ExternalSchema(reference, files, schemas.get))


def schema_noun(name: str) -> str:
    words = (
        re.sub(r"(^|-)(schemas?|json|ya?ml)(?=-|$)", "", slug(part)).strip("-")
        for part in name.split("/")[::-1]
    )
    return noun_of(next(filter(None, words), ""))


def best_schema(kind: FoundKind, candidates: list[Candidate], nouns: set[str]) -> Candidate | None:
    """`nouns` are those of all the kinds: a schema that is named for another is not this one's."""
    held = [(batch, each) for batch in kind.batches for each in batch.held]
    sample = held[:: max(1, len(held) // _SAMPLE)]
    keys = {fold(key) for key in kind.first.usual_keys | kind.batches[-1].usual_keys}
    declared = posixpath.normpath(
        posixpath.join(posixpath.dirname(kind.first.file), kind.first.declared_schema)
    )
    ranked = []
    for candidate in candidates:
        if not candidate.schema.is_usable:
            continue
        reader = RecordReader(SourceMap((), kind=kind.name, records=kind.first.path, id=()), candidate.schema)
        described = set(map(fold, reader.shape.keys))
        covered = len(keys & described) / len(keys) if keys else 0
        if covered < 0.3 and candidate.reference != declared:
            continue
        results = (
            reader.read(each, "", is_json=batch.file.lower().endswith(".json")) for batch, each in sample
        )
        valid = sum(result.record.valid for result in results) / len(sample)
        is_namesake = candidate.noun == noun_of(kind.name) or candidate.reference == declared
        is_free = candidate.noun not in nouns or len(keys & described) > 4
        # A schema may describe only the fields that matter most, if the records have them all.
        is_in_part = valid >= 0.9 and described <= set(map(fold, kind.keys))
        fits = (is_in_part or (covered >= 0.7 and valid >= 0.5)) and len(keys & described) > 2
        if (is_namesake and (valid >= 0.5 or (covered >= 0.7 and kind.first.form is not Form.TABLE))) or (
            is_free and fits
        ):
            nearness = shared_folders(kind.first.file, candidate.reference.partition("#")[0])
            ranked.append(((valid >= 0.5, is_namesake, round(valid + covered, 1), nearness), candidate))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def takes_schemas_name(kind: FoundKind, candidate: Candidate) -> bool:
    """A folder of lists may be named for how they are split, as sets/ is, and its schema for the records."""
    is_split = kind.files != [kind.first.file] and kind.first.form is not Form.ONE and not kind.first.path
    return is_split and candidate.noun not in ("", noun_of(kind.name)) and candidate.noun[0].isalpha()
