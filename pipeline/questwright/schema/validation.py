"""One record, typed, validated and with its shorthand expanded."""

import copy
import json
import re
from dataclasses import dataclass, field, replace

from questwright import limits
from questwright.diagnostics import Check, Finding
from questwright.diagnostics.checks import address
from questwright.records import At, Json
from questwright.schema.catalog import Kind
from questwright.schema.checks import SCHEMA
from questwright.schema.values import Annotated, TypedRecord
from questwright.schema.wording import MissingField, worded
from questwright.sources.checks import CUT_BY_COMMENT, DUPLICATE_KEY, LIMIT_EXCEEDED, SYNTAX
from questwright.sources.model import Steps


@dataclass(slots=True)
class Validated:
    value: Json
    valid: bool = True
    annotated: list[Annotated] = field(default_factory=list)
    """Annotated values that passed, whatever became of the rest of the record."""
    faults: list[Finding] = field(default_factory=list)
    """Their addresses start inside the record."""

    def refuse(self, check: Check, message: str, steps: Steps, hint: str | None = None) -> None:
        self.valid = False
        self.faults.append(check.found(message, At(steps), hint=hint))


def validate(raw: Json, kind: Kind, language: str) -> Validated:
    typed = TypedRecord(raw, kind.shape)
    record = Validated(typed.value, annotated=typed.annotated)
    note_typing_faults(typed, record)
    if not kind.shapes.of_any_definition.is_valid({kind.name: record.value}):
        _cut_wrong_keys(typed, record)
        validator = kind.shapes.validator(kind.schema)
        unreadable = {steps for steps, _ in typed.unreadable}
        record.valid = False
        for finding in worded(validator.iter_errors(record.value), record.value, kind.shape, kind.noun):
            if finding.at not in unreadable:
                record.faults.append(replace(finding, check=SCHEMA))
        _drop_failed_annotated(record)
    _expand(record, language)
    for holder, shape in typed.defaults:
        holder |= {key: copy.deepcopy(value) for key, value in shape.defaults.items() if key not in holder}
    return record


def note_typing_faults(typed: TypedRecord, record: Validated) -> None:
    for steps, fault in typed.unreadable:
        check = {each.name: each for each in (SYNTAX, DUPLICATE_KEY, LIMIT_EXCEEDED)}[fault.check]
        record.refuse(check, f"in this cell, {fault.message}", steps, fault.hint)
    for steps, cut in typed.cuts:
        hint = f"Quote the text: {json.dumps(cut + cut.rest, ensure_ascii=False)}"
        message = f'"{cut.rest.strip()}" is read as a comment, and is not part of the text'
        record.faults.append(CUT_BY_COMMENT.found(message, At(steps), hint=hint))


def _cut_wrong_keys(typed: TypedRecord, record: Validated) -> None:
    for steps, holder, names in typed.crowded:
        validators = [names.shapes.validator(node) for node in names.nodes]
        wrong = [key for key in holder if not all(each.is_valid(key) for each in validators)]
        for key in wrong[limits.WRONG_KEYS :]:
            del holder[key]
        if len(wrong) > limits.WRONG_KEYS:
            message = f"{len(wrong):,} keys here are wrong, and only {limits.WRONG_KEYS} are reported"
            record.refuse(LIMIT_EXCEEDED, message, steps)


def _drop_failed_annotated(record: Validated) -> None:
    """A missing field spoils no other value. Any other fault spoils all at and below its place."""
    errors = [fault for fault in record.faults if fault.check is not CUT_BY_COMMENT]
    failed = {address(fault.at) for fault in errors if not isinstance(fault, MissingField)}
    above = {steps[:end] for steps in failed for end in range(len(steps))}
    record.annotated = [
        marked
        for marked in record.annotated
        if (marked.on_key or marked.steps not in above)
        and not any(marked.steps[:end] in failed for end in range(len(marked.steps) + 1))
    ]


def _expand(record: Validated, language: str) -> None:
    """Give texts their language and runs their numbers, and keep only the annotated values to link."""
    kept = []
    for marked in record.annotated:
        notes = marked.shape.notes
        if marked.on_key:
            pass
        elif "x-text" in notes:
            if isinstance(marked.value, str):
                marked.holder[marked.steps[-1]] = {language: marked.value}
                if "[" not in marked.value:
                    continue
        elif "x-card-numbers" in notes:
            marked.holder[marked.steps[-1]] = _numbers(marked.value, marked.steps, record)
        kept.append(marked)
    record.annotated = kept


def _numbers(written: Json, steps: Steps, record: Validated) -> list[int]:
    numbers: list[int] = []
    for span in written if isinstance(written, list) else [written]:
        ends = [int(end.lstrip("0")[:12] or 0) for end in re.findall("[0-9]+", str(span))]
        first, last = ends[0], ends[-1]
        most = limits.COPIES if len(steps) == 1 else limits.CARD_NUMBER
        if max(first, last) > limits.CARD_NUMBER:
            record.refuse(LIMIT_EXCEEDED, f"card numbers end at {limits.CARD_NUMBER:,}", steps)
        elif not 0 < first <= last:
            record.refuse(SCHEMA, f"the run {span} must count upwards from 1 or more", steps)
        elif len(numbers) + last - first >= most:
            record.refuse(LIMIT_EXCEEDED, f"this is more than {most:,} cards", steps)
        else:
            numbers += range(first, last + 1)
            continue
        return []
    return sorted(numbers)
