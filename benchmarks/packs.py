"""The packs that are measured: the real box, and larger ones made from it."""

import json
import re
from pathlib import Path

from questwright.steps.importing import import_files

_MENDS = {
    "monsters/tobi-kadachi/behaviours.yaml": [("numbers: 577", "numbers: 564")],
    "monsters/azure-rathalos/behaviours.yaml": [("numbers: 591", "numbers: 604")],
    "monsters/rathalos/quests.yaml": [
        ("bush: [C2, F1]", "bush: [F1]"),
        ("F2, F3], rock: [F3]", "F2], rock: [F3]"),
    ],
}


def mended_box(data: Path, folder: Path) -> Path:
    """Import the real box, and mend its four errors."""
    import_files("datatool", [data / "monster-hunter" / "ancient-forest.json"], folder)
    return mend(folder)


def mend(folder: Path) -> Path:
    for name, edits in _MENDS.items():
        text = (folder / name).read_text(encoding="utf-8")
        for wrong, right in edits:
            text = text.replace(wrong, right, 1)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def multiplied(box: Path, times: int, folder: Path, *, misspelt: bool = False) -> Path:
    """Write a pack with `times` copies of every record of a box, each with its own ids and card numbers."""
    sources = {file.relative_to(box): file.read_text(encoding="utf-8") for file in box.rglob("*.yaml")}
    manifest = sources.pop(Path("pack.yaml"))
    ids = {name for text in sources.values() for name in re.findall(r"\bid: ([a-z0-9-]+)", text)}
    own_id = re.compile(
        rf"(id: )?(?<![\w-])({'|'.join(sorted(ids, key=len, reverse=True))})(?=[:,\]}}]|$)", re.MULTILINE
    )
    for copy in range(times):

        def renamed(match: re.Match[str], copy: int = copy) -> str:
            return f"{match[1] or ''}{match[2]}{'x' * (misspelt and not match[1])}-c{copy}"

        def renumbered(match: re.Match[str], copy: int = copy) -> str:
            return re.sub("[0-9]+", lambda number: str(int(number[0]) + 700 * copy), match[0])

        for path, text in sources.items():
            text = re.sub("numbers: [0-9-]+", renumbered, own_id.sub(renamed, text))
            if copy:
                text = text.replace("    opening: true\n", "")
            (file := folder / f"copy-{copy}" / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
    (folder / "pack.yaml").write_text(
        manifest.partition("sets:")[0] + "sets: [{code: BIG}]\n", encoding="utf-8"
    )
    return folder


def long_adventure(small_pack: Path, entries: int, folder: Path) -> Path:
    """Write a pack whose one adventure has many entries, each with a link onward and one to the hunt."""
    folder.mkdir(parents=True)
    for file in small_pack.glob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        (folder / file.name).write_text(text.partition("adventures:")[0], encoding="utf-8")
    lines = ["adventures:", "  - id: mossback", "    entries:"]
    for number in range(1, entries):
        onward = [{"discard-time": 1}, {"gain-tracks": 1}, {"goto": number + 1}]
        lines += [
            f"      - number: {number}",
            f"        story: The trail bends for the {number}th time, and the light is no better "
            "than it was.",
            "        options:",
            f"          - {{prompt: Press on., do: {json.dumps(onward)}}}",
            f"          - {{prompt: Give chase., do: [goto: {entries}]}}",
        ]
    lines.append(f"      - {{number: {entries}, do: [hunt: true]}}")
    (folder / "adventure.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder


def long_places(count: int, folder: Path) -> Path:
    """Write a custom pack whose places each have about four pages of text."""
    (folder / "schemas").mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nid: atlas\nname: Atlas\ngame: custom\n", encoding="utf-8")
    text = {"description": "Words.", "type": "string"}
    schema = {"title": "place", "type": "object", "properties": {"name": text, "story": text}}
    (folder / "schemas" / "places.schema.json").write_text(json.dumps(schema), encoding="utf-8")
    story = "Past milestone {0} the road climbs between wet hedges, and nobody has come down it for days. "
    places = [
        {"id": f"place-{n}", "name": f"Place {n}", "story": "".join(story.format(n + k) for k in range(210))}
        for n in range(count)
    ]
    (folder / "places.json").write_text(json.dumps({"places": places}), encoding="utf-8")
    return folder
