"""How large content may be. Past one of these, the answer is `limit-exceeded`."""

FILE_BYTES = 16 * 2**20
NESTING = 64
VALUES = 500_000
"""Values in one YAML or JSON file."""
ALIAS_VALUES = 200_000
"""Values that aliases and merge keys may add to one pack."""
ALIAS_CHARACTERS = 16 * 2**20
RECORDS = 50_000
"""Records in one pack."""
PACKS = 100
"""Packs that one builds on."""
CARD_NUMBER = 99_999
COPIES = 1_000
"""Printed cards for one record."""
CARDS = 200_000
"""Printed cards in one pack."""
MARKUP_CHARACTERS = 20_000
"""One text that has markup in it."""
MARKUP_LISTS = 8
"""Lists within lists."""
ASSET_BYTES = 32 * 2**20
IMAGE_PIXELS = 40_000_000
UNPACKED_BYTES = 64 * 2**20
"""A spreadsheet once unzipped."""
CELLS = 1_000_000
"""The rows times the columns of one spreadsheet."""
SCHEMA_PARTS = 5_000
"""Schemas, nested ones included, that a pack brings."""
SCHEMA_BRANCHES = 1_000
"""Those of them that may apply to one value."""
WRONG_KEYS = 20
"""Those that are reported for one object. The validator copies the whole object for each."""
