"""Trying another value for one field, with no file changed."""

import copy
from dataclasses import dataclass

from questwright.link.faults import traced
from questwright.link.items import Contents
from questwright.link.manifest import Manifest
from questwright.records import At
from questwright.schema.validation import validate
from questwright.sources.model import Plain


@dataclass(frozen=True, slots=True)
class Change:
    """`text` is read as if it were typed at `at`, an address in the bundle, in the pack with this id."""

    pack: str
    at: At
    text: str

    def apply(self, pack: Manifest, contents: Contents) -> None:
        """Put the value in its record, if these are that pack's records, and validate the record again."""
        kind, record_id, *steps = self.at
        for item in contents.items:
            if (item.pack, item.kind.name, item.id) == (self.pack, kind, record_id):
                holder = draft = copy.deepcopy(item.record.value)
                for step in steps[:-1]:
                    holder = holder[step]
                holder[steps[-1]] = Plain(self.text)
                item.record = validate(draft, item.kind, pack.get("language", "en"))
                contents.faults += [
                    traced(each, item.at(), pack.id, [item.id]) for each in item.record.faults
                ]
