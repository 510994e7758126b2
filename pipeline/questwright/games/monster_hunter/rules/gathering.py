"""The gathering phase: the adventure, and the scoutfly level."""

from questwright.adventures.playing import play_adventure
from questwright.games.monster_hunter.rules.hunt import Hunt


def gathering_phase(hunt: Hunt) -> None:
    """Play the adventure from the quest's starting point, and build the behaviour deck."""
    play_adventure(hunt, hunt.box.adventures[hunt.quest.monster], hunt.first_entry)
    total = hunt.tracks.scoutfly_level()
    band = hunt.quest.scoutfly_level.band(total)
    hunt.table.tally("scoutfly-band", band)
    hunt.table.emit("scoutfly-level", total=total, band=band)
    hunt.monster.build_deck(band)
