"""The JSON files of a companion app, which hold this game's armour, weapon trees and recipes."""

from questwright.game import Imported, Importer, ImportRequest


def _run(request: ImportRequest) -> Imported:
    from questwright.games.monster_hunter.importers.companion.pack import import_pack

    return import_pack(request)


IMPORTER = Importer(
    "Monster Hunter armour and weapons in the MHW-TBG-Companion format", _run, ("monster-hunter-core",)
)
