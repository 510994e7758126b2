"""Writing a pack's sheets: an index, and each sheet as HTML and PDF."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from questwright.records import Json
from questwright.sheets.anchors import anchors_of
from questwright.sheets.compose import Composer
from questwright.sheets.document import Sheet
from questwright.sheets.flows import Node
from questwright.sheets.inline import plain
from questwright.sheets.materials import Materials
from questwright.sheets.press import TEMPLATES, Press
from questwright.sheets.svg import symbols

if TYPE_CHECKING:
    import jinja2

_SHEET_ID = re.compile(r"[a-z0-9-]+")
_LISTED = ("name", "title", "summary", "emblem")


def write_sheets(
    sheets: Sequence[Sheet], game_name: str, paper: str, press: Press, pdf: bool = True
) -> dict[str, bytes]:
    """Return the files by name, `index.html` first."""
    materials = press.materials
    anchors: dict[str, set[str]] = {}
    for sheet in sheets:
        if sheet.id == "index" or sheet.id in anchors or not _SHEET_ID.fullmatch(sheet.id):
            raise ValueError(f"the game gave a sheet the id {sheet.id!r}, which is taken or is no file name")
        anchors[sheet.id] = anchors_of(sheet)
    files: dict[str, bytes] = {}
    groups: dict[str, list[Node]] = {}
    for sheet in sheets:
        composer = Composer(sheet, paper, materials, anchors)
        data = composer.compose()
        if pdf:
            files[f"{sheet.id}.pdf"] = press.pdf("sheet", data | {"headings": []}, tagged=True)
        page = data | {"id": sheet.id, "images": materials.images, "pdf": pdf}
        files[f"{sheet.id}.html"] = _html("sheet", page, materials, composer.icons, composer.drawings)
        groups.setdefault(plain(sheet.group), []).append(
            {"id": sheet.id} | {key: data[key] for key in _LISTED}
        )
    return {"index.html": _index(groups, {"game": game_name, "pdf": pdf}, paper, materials), **files}


def _index(groups: dict[str, list[Node]], about: Node, paper: str, materials: Materials) -> bytes:
    composer = Composer(Sheet("index", materials.pack.name, ()), paper, materials, {})
    data = composer.compose() | about | {"nothing": materials.words.say("sheet-none")}
    data["groups"] = dict(sorted(groups.items(), key=lambda group: bool(group[0])))
    listed = [sheet for sheets in groups.values() for sheet in sheets]
    spans = [span for sheet in listed for span in (*sheet["title"], *sheet["summary"], sheet["emblem"] or {})]
    return _html("index", data, materials, composer.icons | {s["icon"] for s in spans if "icon" in s}, {})


def _html(
    template: str, data: Json, materials: Materials, icons: Iterable[str], svgs: dict[str, str]
) -> bytes:
    from markupsafe import Markup

    # svg.py has escaped every string in these, and they are the only markup that is passed in.
    drawn = {"symbols": Markup(symbols(icons, materials.icons))}
    drawings = {file: Markup(svg) for file, svg in svgs.items()}
    page = _environment().get_template(f"{template}.html")
    return page.render(data, **drawn, drawings=drawings, language=materials.language).encode()


@cache
def _environment() -> "jinja2.Environment":
    import jinja2

    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
