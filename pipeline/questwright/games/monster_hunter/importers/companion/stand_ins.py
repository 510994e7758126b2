"""The inherited equipment that imported equipment takes the place of."""

from collections.abc import Iterator, Mapping, Sequence

from questwright.games.monster_hunter.importers.companion.forge import Forge
from questwright.records import Json

Key = tuple[str, str]
"""A record's kind and id."""


def replace_stand_ins(forge: Forge) -> dict[str, list[str]]:
    """Mark each new record that has an inherited one's id as replacing it. Return what to remove, by kind.

    A stand-in stays if something that stays names it, as an arena quest names its equipment.
    """
    replaced = set()
    for kind in ("weapons", "armour", "armour-sets"):
        for record in forge.own(kind):
            if record["id"] in forge.inherited[kind]:
                record["replaces"] = True
                replaced.add((kind, record["id"]))
    leaving = set(_outdated(forge)) - replaced
    staying = {(kind, each) for kind, records in forge.inherited.items() for each in records}
    staying -= leaving | replaced
    while staying:
        named = {word for kind, each in staying for word in _words_in(forge.inherited[kind][each])}
        staying = {(kind, each) for kind, each in leaving if each in named and kind != "forge-references"}
        leaving -= staying
    removes: dict[str, list[str]] = {}
    for kind, record_id in sorted(leaving):
        removes.setdefault(kind, []).append(record_id)
    _retire_starting_weapons(forge, leaving | replaced)
    return removes


def _outdated(forge: Forge) -> Iterator[Key]:
    armed = {weapon["hunter"] for weapon in forge.own("weapons")}
    has_armour = bool(forge.own("armour"))
    for kind in ("weapons", "attack-cards", "forge-references", "armour", "armour-sets"):
        for record_id, record in forge.inherited[kind].items():
            if record.get("origin") != "stand-in":
                continue
            if record.get("starting"):
                if kind == "weapons" and record["hunter"] in _newly_started(forge):
                    yield kind, record_id
            elif has_armour if kind.startswith("armour") else record["hunter"] in armed:
                yield kind, record_id


def _newly_started(forge: Forge) -> set[str]:
    return {weapon["hunter"] for weapon in forge.own("weapons") if weapon.get("starting")}


def _retire_starting_weapons(forge: Forge, gone: set[Key]) -> None:
    """A hunter has one starting weapon. Where the inherited one has to stay, the new one takes its id."""
    for old_id, old in forge.inherited["weapons"].items():
        if not old.get("starting") or ("weapons", old_id) in gone:
            continue
        own = [weapon for weapon in forge.own("weapons") if weapon["hunter"] == old["hunter"]]
        for new in [weapon for weapon in own if weapon.get("starting")]:
            for weapon in own:
                if weapon.get("upgrades") == new["id"]:
                    weapon["upgrades"] = old_id
            new.update({"id": old_id, "replaces": True})


def _words_in(value: Json) -> Iterator[str]:
    """Yield every text in a record but its own id. References are among them."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Sequence):
        for item in value:
            yield from _words_in(item)
    elif isinstance(value, Mapping):
        for key, member in value.items():
            if key != "id":
                yield from _words_in(member)
