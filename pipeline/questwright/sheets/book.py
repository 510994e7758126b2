"""Writing a pack's sheets: an index, and each sheet as HTML and PDF."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace

from questwright import work
from questwright.sheets.anchors import anchors_of
from questwright.sheets.booklet import booklet
from questwright.sheets.compose import Composer
from questwright.sheets.document import Sheet
from questwright.sheets.file_names import file_name
from questwright.sheets.flows import Node
from questwright.sheets.inline import plain
from questwright.sheets.spool import Spool
from questwright.sheets.typesetter import Typesetter
from questwright.sheets.volumes import volumes
from questwright.sheets.web_pages import html_page

_LISTED = ("name", "title", "summary", "emblem")
_PDFS_IN_HAND = 16


def write_sheets(
    sheets: Sequence[Sheet],
    game_name: str,
    paper: str,
    typesetter: Typesetter,
    pdf: bool = True,
    booklets: bool = False,
) -> Mapping[str, bytes]:
    """Return the files by name, `index.html` first. Each goes to disk as it is finished."""
    materials = typesetter.materials
    sheets = list(_named_apart(sheets))
    anchors = {sheet.id: anchors_of(sheet) for sheet in sheets}
    files = Spool()
    files.expect("index.html")
    groups: dict[str, list[Node]] = {}
    unfinished: deque[tuple[str, Future[bytes]]] = deque()
    for done, sheet in enumerate(sheets, 1):
        composer = Composer(sheet, paper, materials, anchors)
        data = composer.compose()
        pdfs = []
        for number, volume in enumerate(volumes(data) if pdf else (), 1):
            pdfs.append(f"{sheet.id}.pdf" if number == 1 else f"{sheet.id}.{number}.pdf")
            setting = typesetter.start_pdf("sheet", volume | {"headings": []}, tagged=True)
            files.expect(pdfs[-1])
            unfinished.append((pdfs[-1], setting))
            if booklets and (sheet.book or sheet.cover):
                name = f"{pdfs[-1].removesuffix('.pdf')}.booklet.pdf"
                files.add(name, booklet(setting.result(), data["name"], paper, typesetter))
            _finish(unfinished, files, leaving=_PDFS_IN_HAND)
        page = data | {"images": materials.images, "pdfs": pdfs}
        files.add(f"{sheet.id}.html", html_page("sheet", page, typesetter, composer.icons, composer.drawings))
        groups.setdefault(plain(sheet.group), []).append(
            {"id": sheet.id, "pdfs": pdfs} | {key: data[key] for key in _LISTED}
        )
        work.current().progress("Sheets", done, len(sheets))
    _finish(unfinished, files, leaving=0)
    files.add("index.html", _index(groups, {"game": game_name}, paper, typesetter))
    return files


def _finish(unfinished: deque[tuple[str, Future[bytes]]], files: Spool, leaving: int) -> None:
    while len(unfinished) > leaving:
        name, setting = unfinished.popleft()
        files.add(name, setting.result())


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
