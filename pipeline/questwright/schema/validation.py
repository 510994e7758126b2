"""One record, typed, validated and with its shorthand expanded."""

import copy
import json
import re
from dataclasses import dataclass, field

from questwright import limits
from questwright.diagnostics import Check
from questwright.records import Json
from questwright.schema.catalog import Kind
from questwright.schema.checks import SCHEMA
from questwright.schema.values import Site, Typing
from questwright.schema.wording import Complaint, complaints
from questwright.sources.checks import CUT_BY_COMMENT, DUPLICATE_KEY, LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import Steps


@dataclass(slots=True)
class Validated:
    value: Json
    valid: bool = True
    sites: list[Site] = field(default_factory=list)
    """Annotated values that passed, whatever became of the rest of the record."""
    faults: list[tuple[Check, Complaint]] = field(default_factory=list)

    def refuse(self, check: Check, complaint: Complaint) -> None:
        self.valid = False
        self.faults.append((check, complaint))


def validate(raw: Json, kind: Kind, language: str) -> Validated:
    typing = Typing(raw, kind.shape)
    record = Validated(typing.value, sites=typing.sites)
    for steps, fault in typing.unreadable:
        check = {each.name: each for each in (SYNTAX, DUPLICATE_KEY, LIMIT_EXCEEDED)}[fault.check]
        record.refuse(check, Complaint(steps, f"in this cell, {fault.message}", fault.hint))
    if not kind.shapes.of_any_definition.is_valid({kind.name: record.value}):
        _cut_wrong_keys(typing, record)
        validator = kind.shapes.validator(kind.schema)
        unreadable = {steps for steps, _ in typing.unreadable}
        for complaint in complaints(validator.iter_errors(record.value), record.value, kind.shape, kind.noun):
            if complaint.steps not in unreadable:
                record.refuse(SCHEMA, complaint)
        _drop_failed_sites(record)
    for steps, cut in typing.cuts:
        hint = f"Quote the text: {json.dumps(cut + cut.rest, ensure_ascii=False)}"
        message = f'"{cut.rest.strip()}" is read as a comment, and is not part of the text'
        record.faults.append((CUT_BY_COMMENT, Complaint(steps, message, hint)))
    _expand(record, language)
    for holder, shape in typing.defaults:
        holder |= {key: copy.deepcopy(value) for key, value in shape.defaults.items() if key not in holder}
    return record


def _cut_wrong_keys(typing: Typing, record: Validated) -> None:
    for steps, holder, names in typing.crowded:
        validators = [names.shapes.validator(node) for node in names.nodes]
        wrong = [key for key in holder if not all(each.is_valid(key) for each in validators)]
        for key in wrong[limits.WRONG_KEYS :]:
            del holder[key]
        if len(wrong) > limits.WRONG_KEYS:
            message = f"{len(wrong):,} keys here are wrong, and only {limits.WRONG_KEYS} are reported"
            record.refuse(LIMIT_EXCEEDED, Complaint(steps, message))


def _drop_failed_sites(record: Validated) -> None:
    """A missing field spoils no other value. Any other fault spoils all at and below its place."""
    failed = {c.steps for _, c in record.faults if not c.lacks}
    above = {steps[:end] for steps in failed for end in range(len(steps))}
    record.sites = [
        site
        for site in record.sites
        if (site.on_key or site.steps not in above)
        and not any(site.steps[:end] in failed for end in range(len(site.steps) + 1))
    ]


def _expand(record: Validated, language: str) -> None:
    """Give texts their language and runs their numbers, and keep only the sites that linking needs."""
    kept = []
    for site in record.sites:
        notes = site.shape.notes
        if site.on_key:
            pass
        elif "x-text" in notes:
            if isinstance(site.value, str):
                site.holder[site.steps[-1]] = {language: site.value}
            if "[" not in (site.value if isinstance(site.value, str) else "".join(site.value.values())):
                continue
        elif "x-card-numbers" in notes:
            site.holder[site.steps[-1]] = _numbers(site.value, site.steps, record)
        kept.append(site)
    record.sites = kept


def _numbers(written: Json, steps: Steps, record: Validated) -> list[int]:
    numbers: list[int] = []
    for span in written if isinstance(written, list) else [written]:
        ends = [int(end.lstrip("0")[:12] or 0) for end in re.findall("[0-9]+", str(span))]
        first, last = ends[0], ends[-1]
        most = limits.COPIES if len(steps) == 1 else limits.CARD_NUMBER
        if max(first, last) > limits.CARD_NUMBER:
            record.refuse(LIMIT_EXCEEDED, Complaint(steps, f"card numbers end at {limits.CARD_NUMBER:,}"))
        elif not 0 < first <= last:
            record.refuse(SCHEMA, Complaint(steps, f"the run {span} must count upwards from 1 or more"))
        elif len(numbers) + last - first >= most:
            record.refuse(LIMIT_EXCEEDED, Complaint(steps, f"this is more than {most:,} cards"))
        else:
            numbers += range(first, last + 1)
            continue
        return []
    return sorted(numbers)
