"""Writing a gamebook for a test, and opening it."""

import json

from questwright.steps.target import open_target

STAMINA = {"id": "stamina", "name": "Stamina", "start": 4, "max": 6, "at-zero": "lose"}


def write_book(folder, content, **manifest):
    folder.mkdir(exist_ok=True)
    pack = {"format": 1, "id": "book", "name": "The Book", "game": "gamebook", **manifest}
    (folder / "pack.yaml").write_text(json.dumps(pack), encoding="utf-8")
    (folder / "book.json").write_text(json.dumps(content), encoding="utf-8")
    return folder


def opened(folder, content, **manifest):
    return open_target(str(write_book(folder, content, **manifest)))


def book_of(*entries, items=(), counters=(STAMINA,), **adventure):
    """Number the entries from 1. An item may be given by its id alone."""
    numbered = [{"number": number, **entry} for number, entry in enumerate(entries, 1)]
    return {
        "counters": list(counters),
        "items": [{"id": item, "name": item.title()} if isinstance(item, str) else item for item in items],
        "adventures": [{"id": "tale", "entries": numbered, **adventure}],
    }


def options(*ways):
    """Each way is a list of effects, or a whole option."""
    return {"options": [{"do": way} if isinstance(way, list) else way for way in ways]}
