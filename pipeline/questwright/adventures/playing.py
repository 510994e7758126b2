"""Playing an adventure.

Its events are `entry` (with `entry` and `starting`) and `option` (with `option` and `alone`).
"""

from typing import Any

from questwright.adventures.model import Adventure, Entry, Option
from questwright.adventures.verbs import Leave
from questwright.rules import Scene
from questwright.rules.language import Destination
from questwright.table import RuleError

_TAKEN = "option taken"


class StuckError(RuleError):
    """The players cannot leave an entry."""


def play_adventure(scene: Scene[Any], adventure: Adventure, start: int) -> str:
    """Play from an entry, and return the ending that is reached."""
    destination = visit(scene, adventure.by_number[start], starting=True)
    while isinstance(destination, int):
        scene.table.end_turn()
        destination = visit(scene, adventure.by_number[destination])
    return destination


def visit(scene: Scene[Any], entry: Entry, *, starting: bool = False, seat: int | None = None) -> Destination:
    """Play one entry, and return where it leads. With no `seat`, the whole group chooses."""
    scene.links = ()
    scene.table.saw(entry)
    scene.table.emit("entry", entry=entry, starting=starting)
    ways: list[Destination] = []
    place = entry.at
    try:
        scene.run((*entry.on_start, *entry.do) if starting else entry.do)
        options = _open_options(scene, entry)
        scene.links = ()
        chosen = scene.table.decide(seat, "option", options, entry)
        if isinstance(chosen, int):
            return chosen
        place = chosen.at
        scene.table.emit("option", option=chosen, alone=len(options) == 1)
        use_up(scene, chosen)
        scene.run(chosen.do)
    except Leave as leave:
        ways.append(leave.destination)
    ways += scene.links
    if not ways:
        raise StuckError(f"this option of entry {entry.number} can end without leading anywhere", place)
    keyed = {f"entry-{way}" if isinstance(way, int) else way: way for way in ways}
    return scene.table.decide(seat, "link", keyed, entry)


def is_open(scene: Scene[Any], option: Option) -> bool:
    if option.once and scene.counters.count(_TAKEN, option.at):
        return False
    return not option.if_ or scene.holds_for(None, option.if_)


def use_up(scene: Scene[Any], option: Option) -> None:
    if option.once:
        scene.counters.set(_TAKEN, 1, option.at)


def _open_options(scene: Scene[Any], entry: Entry) -> dict[str, Option | int]:
    options: dict[str, Option | int] = {
        str(number): option for number, option in enumerate(entry.options, 1) if is_open(scene, option)
    }
    options |= {f"entry-{link}": link for link in scene.links}
    if not options:
        raise StuckError(f"no option of entry {entry.number} is allowed", entry.at)
    return options
