"""Hashes of parts of a bundle, by which work on them is kept."""

import json
from collections.abc import Collection

from questwright.bundle.model import Bundle
from questwright.cache import digest


class ContentDigests:
    def __init__(self, bundle: Bundle) -> None:
        self._about = digest(bundle.game, repr(bundle.pack), bundle.schemas)
        self._records = {
            (kind, record["id"]): digest(json.dumps(record, default=dict))
            for kind, records in bundle.content.items()
            for record in records
        }

    def without(self, left_out: Collection[tuple[str, str]]) -> str:
        """Return a hash of all records but some, each given by its kind and its id."""
        return digest(
            self._about, [[key[0], each] for key, each in self._records.items() if key not in left_out]
        )
