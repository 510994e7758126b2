"""Writing a pack's sheets: an index, and each sheet as HTML and PDF."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from questwright.sheets.anchors import anchors_of
from questwright.sheets.booklet import booklet
from questwright.sheets.compose import Composer
from questwright.sheets.document import Sheet
from questwright.sheets.file_names import file_name
from questwright.sheets.flows import Node
from questwright.sheets.inline import plain
from questwright.sheets.typesetter import Typesetter
from questwright.sheets.volumes import volumes
from questwright.sheets.web_pages import html_page

_LISTED = ("name", "title", "summary", "emblem")


def write_sheets(
    sheets: Sequence[Sheet],
    game_name: str,
    paper: str,
    typesetter: Typesetter,
    pdf: bool = True,
    booklets: bool = False,
) -> dict[str, bytes]:
    """Return the files by name, `index.html` first."""
    materials = typesetter.materials
    sheets = list(_named_apart(sheets))
    anchors = {sheet.id: anchors_of(sheet) for sheet in sheets}
    files: dict[str, bytes] = {}
    groups: dict[str, list[Node]] = {}
    for sheet in sheets:
        composer = Composer(sheet, paper, materials, anchors)
        data = composer.compose()
        pdfs = []
        for number, volume in enumerate(volumes(data) if pdf else (), 1):
            pdfs.append(f"{sheet.id}.pdf" if number == 1 else f"{sheet.id}.{number}.pdf")
            files[pdfs[-1]] = typesetter.pdf("sheet", volume | {"headings": []}, tagged=True)
            if booklets and (sheet.book or sheet.cover):
                name = f"{pdfs[-1].removesuffix('.pdf')}.booklet.pdf"
                files[name] = booklet(files[pdfs[-1]], data["name"], paper, typesetter)
        page = data | {"images": materials.images, "pdfs": pdfs}
        files[f"{sheet.id}.html"] = html_page("sheet", page, typesetter, composer.icons, composer.drawings)
        groups.setdefault(plain(sheet.group), []).append(
            {"id": sheet.id, "pdfs": pdfs} | {key: data[key] for key in _LISTED}
        )
    return {"index.html": _index(groups, {"game": game_name}, paper, typesetter), **files}


def _named_apart(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    """An id may come from an author's record, so it may be one that is taken."""
    taken = {"index"}
    for sheet in sheets:
        name = file_name(sheet.id)
        while name in taken:
            name += "_"
        taken.add(name)
        yield replace(sheet, id=name)


def _index(groups: dict[str, list[Node]], about: Node, paper: str, typesetter: Typesetter) -> bytes:
    materials = typesetter.materials
    composer = Composer(Sheet("index", materials.pack.name, ()), paper, materials, {})
    data = composer.compose() | about | {"nothing": materials.words.say("sheet-none")}
    data["groups"] = dict(sorted(groups.items(), key=lambda group: bool(group[0])))
    listed = [sheet for sheets in groups.values() for sheet in sheets]
    spans = [span for sheet in listed for span in (*sheet["title"], *sheet["summary"], sheet["emblem"] or {})]
    return html_page(
        "index", data, typesetter, composer.icons | {s["icon"] for s in spans if "icon" in s}, {}
    )
