"""Cards, pages and PDFs."""

import html
import io
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import cast, get_args
from urllib.parse import quote

from starlette.responses import Response

from questwright.errors import QuestwrightError
from questwright.records import At, Json
from questwright.sheets.cards.imposition import Backs
from questwright.sheets.file_names import file_name
from questwright.sheets.inline import plain
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import has_errors
from questwright.steps.previews import Previews
from questwright.steps.printed import Printed
from questwright.steps.render import make_sheets
from questwright.studio.open_pack import Edition
from questwright.studio.routes.calls import Call, file_response

_DPI = {"small": 110, "medium": 200, "large": 320}


def _editions(call: Call) -> Iterator[tuple[Edition, Previews]]:
    """The latest comes first. What cannot be printed from it is shown as it last could be."""
    for edition in dict.fromkeys(filter(None, [call.pack.latest, call.pack.last_good])):
        if edition.previews:
            yield edition, edition.previews


def _unless_sound(edition: Edition) -> AbstractContextManager[None]:
    """A game's printing may take for granted what its checks have refused."""
    return nullcontext() if edition.checked.bundle else suppress(Exception)


def preview(call: Call) -> Json:
    """Say how a record, or a part of one, prints."""
    kind, record_id, part = call.get("kind", str), call.get("id", str), call.get("part", str, "")
    name = f"{record_id}/{part}" if part else record_id
    for edition, previews in _editions(call):
        with _unless_sound(edition):
            found = {"edition": edition.number, "stale": edition is not call.pack.latest}
            if card := previews.cards.get((kind, name)):
                sides = list(previews.card_sides(card, _DPI["medium"]))
                return found | {
                    "card": {"kind": kind, "record": name, "name": plain(card.name)},
                    "sides": sides,
                }
            if excerpt := previews.excerpt(At((kind, record_id)), name):
                page = previews.sheet_files(excerpt.sheet, pdf=False)
                shown = {
                    "page": list(page.values())[-1].decode(),
                    "anchor": excerpt.anchor,
                    "alone": excerpt.alone,
                }
                return found | shown
    return {}


def cards(call: Call) -> Json:
    for edition, previews in _editions(call):
        with _unless_sound(edition):
            return [
                {
                    "kind": card.kind,
                    "record": card.record,
                    "name": plain(card.name),
                    "at": card.at[:2],
                    "group": card.group,
                    "size": [card.size.width, card.size.height],
                    "back": bool(card.back),
                }
                for card in previews.cards.values()
            ]
    return []


def card(call: Call) -> Response:
    key, dpi = (
        (call.get("kind", str), call.get("record", str)),
        _DPI.get(call.get("size", str, ""), _DPI["medium"]),
    )
    for edition, previews in _editions(call):
        with _unless_sound(edition):
            if key in previews.cards:
                sides = previews.card_sides(previews.cards[key], dpi)
                return file_response(".png", sides.get(call.get("side", str, "face")))
    return file_response("", None)


def sheets(call: Call) -> Json:
    good = call.pack.last_good
    listed = good.previews.sheets if good and good.previews else []
    return [
        {"id": file_name(each.id), "title": plain(each.title), "group": plain(each.group)} for each in listed
    ]


def download(call: Call) -> Response:
    """Print the `cards`, all the `sheets`, or one `sheet`, as the commands would."""
    edition, what = call.pack.latest, call.get("what", str)
    if not edition.checked.bundle or not edition.previews:
        raise QuestwrightError("the pack has errors. Mend them before you print.")
    target, paper, language = (
        edition.target,
        call.get("paper", str, edition.printing.paper),
        edition.printing.language,
    )
    if what == "sheet":
        wanted = [each for each in edition.previews.sheets if file_name(each.id) == call.get("id", str)]
        printed = Printed(
            "sheets", edition.previews.sheet_files(wanted[0], pdf=True, paper=paper) if wanted else {}
        )
    elif what == "sheets":
        printed = make_sheets(target, paper, language)
    else:
        printed = make_cards(target, _card_options(call, paper, language))
    if has_errors(faults := target.diagnose(printed.findings)):
        raise QuestwrightError(f"this cannot be printed yet: {faults[0].message}.")
    pdfs = {name: data for name, data in printed.files.items() if name.endswith(".pdf")}
    if not pdfs:
        raise QuestwrightError("there is nothing of that sort to print.")
    name, data = pdfs.popitem() if len(pdfs) == 1 else (f"{printed.folder}.zip", _zipped(pdfs))
    response = file_response(f"{edition.checked.name}-{name}", data, download=True)
    response.headers["X-Questwright-Advice"] = quote(" ".join(printed.notes) if what == "cards" else "")
    return response


def _card_options(call: Call, paper: str, language: str | None) -> CardOptions:
    kind, group, backs = call.get("kind", str, ""), call.get("group", str, ""), call.get("backs", str, "long")
    if backs not in get_args(Backs):
        raise QuestwrightError('this request lacks a usable "backs".')
    return CardOptions(
        paper=paper,
        language=language,
        backs=cast("Backs", backs),
        kinds=[kind] if kind else [],
        groups=[group] if group else [],
    )


def _zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def _files_of(call: Call, printed: Callable[[Edition], Printed]) -> Mapping[str, bytes] | None:
    """If the pack cannot be printed, the state says why."""
    with suppress(QuestwrightError):
        return printed(good).files if (good := call.pack.last_good) else None
    return None


def sheet_page(call: Call) -> Response:
    files = _files_of(call, lambda edition: edition.sheets) or {}
    return file_response(call.path, files.get(call.path))


def card_file(call: Call) -> Response:
    """Every card as the files that `cards --png` names, with a plain page of them."""
    files = _files_of(call, lambda edition: edition.card_images)
    if files is None or call.path != "index.html":
        return file_response(call.path, (files or {}).get(call.path))
    page = ['<!doctype html><html lang="en"><meta charset="utf-8"><title>Cards</title>']
    for name in (each for each in files if each.endswith(".png")):
        record, *_, side, _ = name.rpartition("/")[2].split(".")
        page.append(f'<img class="{side}" src="{html.escape(name)}" alt="{html.escape(record)}">')
    return file_response(call.path, "\n".join(page).encode())


ROUTES = {
    "GET /api/preview": preview,
    "GET /api/cards": cards,
    "GET /api/card.png": card,
    "GET /api/sheets": sheets,
    "GET /api/download": download,
    "GET /sheets/{path:path}": sheet_page,
    "GET /cards/{path:path}": card_file,
}
