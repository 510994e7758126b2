"""The gathering phase: the adventure, and the scoutfly level."""

from questwright.games.monster_hunter.effects.flow import Leave
from questwright.games.monster_hunter.model import Entry, Option
from questwright.games.monster_hunter.rules.hunt import Hunt
from questwright.table import RuleError


class StuckError(RuleError):
    """The group cannot leave an entry."""


def gathering_phase(hunt: Hunt) -> None:
    """Play the adventure from the quest's starting point, and build the behaviour deck."""
    entries = hunt.box.adventures[hunt.quest.monster].by_number
    number = visit(hunt, entries[hunt.quest.starts[hunt.start]], starting=True)
    while number is not None:
        hunt.table.end_turn()
        number = visit(hunt, entries[number])
    hunt.entry, total = None, hunt.tracks.scoutfly_level()
    band = hunt.quest.scoutfly_level.band(total)
    hunt.table.tally("scoutfly-band", band)
    hunt.table.emit("scoutfly-level", total=total, band=band)
    hunt.monster.build_deck(band)


def visit(hunt: Hunt, entry: Entry, *, starting: bool = False) -> int | None:
    """Play one entry, and return the next, or None for the hunt."""
    hunt.entry, hunt.links = entry, []
    hunt.table.saw(entry)
    hunt.table.emit("entry", entry=entry, starting=starting)
    ways: list[int | None] = []
    place = entry.at
    try:
        hunt.run((*entry.on_start, *entry.do) if starting else entry.do)
        options: dict[str, Option | int] = {
            str(number): option
            for number, option in enumerate(entry.options, 1)
            if not option.if_ or option.if_.holds(hunt)
        }
        options |= {f"entry-{link}": link for link in hunt.links}
        if not options:
            raise StuckError(f"no option of entry {entry.number} is allowed", place)
        hunt.links, chosen = [], hunt.table.decide(None, "option", options, entry)
        if isinstance(chosen, int):
            return chosen
        place = chosen.at
        hunt.table.emit("option", option=chosen, alone=len(options) == 1)
        hunt.run(chosen.do)
    except Leave as leave:
        ways.append(leave.entry)
    if not (ways := ways + hunt.links):
        raise StuckError(f"this option of entry {entry.number} can end without leading anywhere", place)
    return hunt.table.decide(
        None, "link", {f"entry-{way}" if way is not None else "hunt": way for way in ways}, entry
    )
