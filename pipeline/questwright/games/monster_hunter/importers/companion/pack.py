"""The app's files as one pack, and the summary that lists every guess."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from questwright.diagnostics.reports import counted, one_line
from questwright.game import Imported, ImportRequest
from questwright.games.monster_hunter.importers.companion.armour import add_armour
from questwright.games.monster_hunter.importers.companion.files import Companion, read_files
from questwright.games.monster_hunter.importers.companion.forge import Forge
from questwright.games.monster_hunter.importers.companion.skills import SkillReader
from questwright.games.monster_hunter.importers.companion.stand_ins import replace_stand_ins
from questwright.games.monster_hunter.importers.companion.weapons import add_damage_cards, add_weapons
from questwright.games.monster_hunter.importers.datatool.draft import filled
from questwright.records import Json
from questwright.sources.yaml_writer import to_yaml

Removes = Mapping[str, Sequence[str]]


def import_pack(request: ImportRequest) -> Imported:
    companion = read_files(request.files)
    forge = Forge(companion, request.bases)
    reader = SkillReader(forge.inherited)
    add_armour(companion.suits, forge, reader)
    add_weapons(companion.trees, forge)
    removes = replace_stand_ins(forge)
    _add_forge_references(forge, removes)
    add_damage_cards([*_staying("weapons", forge, removes), *forge.own("weapons")], forge)
    if forge.resources.new:
        forge.files["resources.yaml"]["resources"] = forge.resources.new
    manifest = {
        "format": 1,
        "id": request.pack_id,
        "name": request.pack_id.replace("-", " ").title(),
        "game": "monster-hunter",
        "language": "en",
        "origin": "imported",
        "extends": list(request.extends),
        "removes": removes,
    }
    files = {name: to_yaml(kinds) for name, kinds in sorted(forge.files.items())}
    summary = [one_line(line) for line in _summary(companion, forge, reader, removes)]
    return Imported({"pack.yaml": to_yaml(filled(manifest)), **files}, summary)


def _staying(kind: str, forge: Forge, removes: Removes) -> list[Json]:
    gone = {*removes.get(kind, ()), *(record["id"] for record in forge.own(kind))}
    return [record for record_id, record in forge.inherited[kind].items() if record_id not in gone]


def _add_forge_references(forge: Forge, removes: Removes) -> None:
    """Give each hunter one, with all that has a recipe and is not on a reference that they have already."""
    inherited = _staying("forge-references", forge, removes)
    new_hunters = [hunter["id"] for hunter in forge.own("hunters")]
    all_armour = [*_staying("armour", forge, removes), *forge.own("armour")]
    for hunter in [*forge.inherited["hunters"], *new_hunters]:
        weapons = [weapon for weapon in forge.own("weapons") if weapon["hunter"] == hunter]
        # Stand-in armour that stays only for an arena quest is not for the forge.
        armour = [each for each in all_armour if each.get("origin") != "stand-in" or not forge.own("armour")]
        lists = {}
        for kind, gear in (("weapons", weapons), ("armour", armour)):
            listed = {name for card in inherited if card["hunter"] == hunter for name in card.get(kind, ())}
            lists[kind] = [each["id"] for each in gear if each.get("cost") and each["id"] not in listed]
        if any(lists.values()):
            taken = forge.inherited["forge-references"]
            wishes = [hunter, *(f"{hunter}-{number}" for number in range(2, len(taken) + 3))]
            free = [wish for wish in wishes if wish not in taken]
            forge.add("forge-references.yaml", "forge-references", free, filled({"hunter": hunter, **lists}))


def _summary(companion: Companion, forge: Forge, reader: SkillReader, removes: Removes) -> Iterator[str]:
    counts = Counter[str]()
    for kinds in forge.files.values():
        counts.update({kind: len(records) for kind, records in kinds.items()})
    yield f"Imported {', '.join(f'{kind}: {count}' for kind, count in sorted(counts.items()))}."
    if reader.count:
        yield f"  Armour abilities: {reader.count - len(reader.manual)} of {reader.count} run."
        yield from (f"    Printed only, as a manual rule: {each}" for each in reader.manual)
    if swapping := sum("printed-swaps" in weapon for weapon in forge.own("weapons")):
        yield (
            f"  Attack cards are known only by name, so the changes that {counted(swapping, 'weapon')} make "
            "to their decks are printed and not played."
        )
    if guesses := [*forge.guesses, *reader.guesses]:
        yield "  Guesses, to check:"
        yield from (f"    {guess}" for guess in dict.fromkeys(guesses))
    if new := [forge.resources.names[resource["id"]] for resource in forge.resources.new]:
        yield f"  New resources, which no extended pack has: {', '.join(sorted(new))}."
    if removes:
        removed = ", ".join(f"{kind}: {len(ids)}" for kind, ids in removes.items())
        yield f'  Stand-ins that "removes" in pack.yaml leaves out: {removed}.'
    replacing = [
        r["id"] for kinds in forge.files.values() for k in kinds.values() for r in k if "replaces" in r
    ]
    if replacing:
        yield f"  These replace inherited records: {', '.join(replacing)}."
    yield from (f"  {note}" for note in dict.fromkeys(forge.notes))
    if unread := list(dict.fromkeys(companion.unread)):
        yield f"  Not carried over, as the format does not describe them: {', '.join(unread[:20])}."
