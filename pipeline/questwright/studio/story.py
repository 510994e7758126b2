"""An adventure's links, which the page draws as a graph. They come from the schema, so errors hide none."""

from collections.abc import Mapping
from contextlib import suppress

from questwright.adventures.model import Entry
from questwright.editing.references import all_references
from questwright.link.items import Item
from questwright.link.linker import Linker
from questwright.records import MANIFEST, Json, decode
from questwright.rules.language import destinations
from questwright.steps.check import Checked
from questwright.studio.library import numbered_parts


def links_of(linker: Linker, item: Item) -> Json:
    parts = numbered_parts(item.kind.shape)
    entries = item.get(parts["list"]) if parts else None
    if not isinstance(entries, list):
        return {"starts": [], "links": []}
    starts, links = [], []
    for reference in all_references(linker):
        target, at = reference.target, reference.at
        if target[:3] != (item.kind.name, item.id, parts["noun"]) or at[:2] == MANIFEST:
            continue
        if at[:3] == (item.kind.name, item.id, parts["list"]):
            entry = entries[int(at[3])]
            option = at[5] if at[4:5] == ("options",) else None
            guarded = option is not None and "if" in entry["options"][option]
            link = {"from": entry.get(parts["number"]), "to": int(target.part)}
            links.append(link | {"option": option, "guarded": guarded})
        else:
            starts.append(int(target.part))
    numbers = [int(number) for number in linker.index.locals(item, parts["noun"])]
    return {"starts": sorted(set(starts)) or sorted(numbers)[:1], "links": links}


def endings_of(checked: Checked, item: Item) -> dict[int, list[str]]:
    """Return the endings that each entry leads to, if the game knows the record as an adventure."""
    vocabulary = getattr(checked.game and checked.game.model, "vocabulary", None)
    endings = {}
    for written in item.get("entries") or () if vocabulary else ():
        # An entry with a fault may not be readable as one.
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            entry = decode(Entry, written, vocabulary=vocabulary)
            endings[entry.number] = [to for to in destinations(entry.effects) if isinstance(to, str)]
    return endings


def exact_odds(figures: Mapping[str, Json], adventure: str) -> Json:
    """Return what `smoke` has proved of an adventure."""
    return next((each for each in figures.get("adventures", ()) if each["id"] == adventure), None)
