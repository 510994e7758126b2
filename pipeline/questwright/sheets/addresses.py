"""Finding where in a bundle a string or a picture stands, for faults that show only in print."""

from collections.abc import Iterator, Mapping

from questwright.bundle import Bundle
from questwright.records import MANIFEST, At, Json


def strings_of(bundle: Bundle) -> Iterator[tuple[str, At]]:
    """Yield every string of the bundle that a page could show, with its address."""
    pack = bundle.pack
    yield pack.name, pack.name.at
    yield pack.origin, MANIFEST / "origin"
    yield from ((card_set.code, card_set.at / "code") for card_set in pack.sets)
    for kind, records in bundle.content.items():
        for record in records:
            for words, at in _strings(record, At((kind, record["id"]))):
                if (words, at[2:]) != (pack.origin, ("origin",)) and at[2:] != ("set",):
                    yield words, at


def asset_addresses(bundle: Bundle) -> dict[str, At]:
    """Return the first place that names each picture, by its hash."""
    pack = bundle.pack
    in_manifest = _strings({"icons": pack.icons, "layouts": pack.layouts}, MANIFEST)
    found: dict[str, At] = {}
    for value, at in (*strings_of(bundle), *in_manifest):
        if bundle.has_asset(value):
            found.setdefault(value, at)
    return found


def _strings(value: Json, at: At) -> Iterator[tuple[str, At]]:
    if isinstance(value, str):
        yield value, at
    elif isinstance(value, Mapping | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _strings(item, at / key)
