"""The JSON files in which players keep this game's content."""

from questwright.game import Imported, Importer, ImportRequest


def _run(request: ImportRequest) -> Imported:
    from questwright.games.monster_hunter.importers.datatool.pack import import_pack

    return import_pack(request)


IMPORTER = Importer("Monster Hunter boxes in the MHW-BG-DataTool format", _run, ("monster-hunter-core",))
