"""All that is inferred about a folder, step by step."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from questwright.adopt import fields
from questwright.adopt.grouping import group, name_apart
from questwright.adopt.matching import best_schema, candidates_in, schema_noun, takes_schemas_name
from questwright.adopt.model import Form, FoundKind
from questwright.adopt.references import references_of, targets_in
from questwright.adopt.scanning import EMPTY, Scan, too_much
from questwright.link.mapped.records import name_field, noun_of
from questwright.sources.model import fold
from questwright.sources.paths import file_matcher

MOST_KINDS = 200
_HTML = re.compile(r"<(b|i|em|strong|ul|p|br ?/?)>")
_MARKDOWN = re.compile(r"\*\*\w[^*]*\*\*")


@dataclass(slots=True)
class Plan:
    kinds: list[FoundKind]
    markup: str = ""
    exceptions: dict[tuple[str, str], int] = field(default_factory=dict)
    """By kind and path, how many values of a reference name nothing."""


def make_plan(folder: Path, scan: Scan) -> Plan:
    """What turns out to be of no use is added to the scan's `passed_over`."""
    plan = Plan([])
    for kind in group(scan.batches, _nouns_in_use(scan)):
        if kind.first.form is Form.ONE and kind.files == [kind.first.file]:
            if not any(batch.file == kind.first.file for batch in scan.batches if batch is not kind.first):
                scan.passed_over["single objects, like no other file"].append(kind.first.file)
        else:
            plan.kinds.append(kind)
    if max(len(plan.kinds), len(scan.schemas)) > MOST_KINDS:
        raise too_much(f"{MOST_KINDS} kinds of record, or schemas,")
    _find_schemas(plan.kinds, scan)
    for kind in plan.kinds:
        kind.id, kind.copies = fields.choose_id(kind), fields.choose_copies(kind)
        kind.art = fields.choose_art(kind, folder)
        kind.is_cards = bool(kind.copies) or fields.is_named_as_cards(kind)
    name_apart(plan.kinds)
    _leave_out_other_files(plan.kinds, scan)
    _find_references(plan)
    texts = "\n".join(str(kind.records) for kind in plan.kinds)
    plan.markup = "html" if _HTML.search(texts) else "markdown" if _MARKDOWN.search(texts) else ""
    return plan


def _nouns_in_use(scan: Scan) -> set[str]:
    """Return what schemas and fields such as faction_id call the kinds."""
    keys = {fields.spelt(key) for batch in scan.batches for key in batch.usual_keys}
    return {*map(schema_noun, scan.schemas), *(noun_of(re.sub(r"-(id|code)s?$", "", key)) for key in keys)}


def _find_schemas(kinds: list[FoundKind], scan: Scan) -> None:
    candidates, used = list(candidates_in(scan.schemas)), set[str]()
    nouns = {noun_of(kind.name) for kind in kinds}
    for kind in kinds:
        if best := best_schema(kind, candidates, nouns):
            kind.schema = best.reference
            used |= best.schema.documents.keys()
            if takes_schemas_name(kind, best):
                kind.name = _plural(fold(best.noun))
    for candidate in candidates:
        if candidate.reference in scan.schemas.keys() - used:
            errors = [
                each.message for each in candidate.schema.findings if each.check and each.check.breaks_engine
            ]
            if errors:
                scan.passed_over["schemas that cannot be used"].append(f"{candidate.reference} ({errors[0]})")
            else:
                scan.passed_over["schemas that fit no records"].append(candidate.reference)


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "x", "ch")) else "s")


def _leave_out_other_files(kinds: list[FoundKind], scan: Scan) -> None:
    """A pattern must not take in schemas or other kinds. It keeps an unreadable file, for `check`."""
    passed = [name for reason, names in scan.passed_over.items() if reason != EMPTY for name in names]
    others = {*scan.schemas, *passed, *(batch.file for batch in scan.batches)}
    for kind in kinds:
        matches, own = file_matcher(kind.files), {batch.file for batch in kind.batches}
        kind.left_out = sorted(filter(matches, others - own))
        for name in list(filter(matches, scan.unreadable)):
            scan.notes.append(f'{name} cannot be read yet: "check" says where.')
            del scan.unreadable[name]


def _find_references(plan: Plan) -> None:
    targets, named = list(targets_in(plan.kinds)), set[FoundKind]()
    for kind in plan.kinds:
        for path, target, exceptions in references_of(kind, targets):
            kind.refs[path] = str(target)
            plan.exceptions[kind.name, path] = exceptions
            named |= {target.kind} - {kind}
    for kind in plan.kinds:
        # A table that others look things up in is no deck, nor is one with no names beside counted decks.
        is_named = name_field(dict.fromkeys(kind.keys)) or not any(each.copies for each in plan.kinds)
        kind.is_cards |= kind.first.form is Form.TABLE and kind not in named and bool(is_named)
