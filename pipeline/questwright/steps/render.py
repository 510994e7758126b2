"""Making a pack's reference sheets."""

from collections.abc import Iterable
from dataclasses import replace

from questwright.diagnostics.reports import counted
from questwright.sheets.book import write_sheets
from questwright.sheets.typesetter import open_typesetter
from questwright.steps.printed import Printed
from questwright.steps.printing import known_paper, materials_for, proofread
from questwright.steps.target import Target


def make_sheets(
    target: Target, paper: str = "a4", language: str | None = None, pdf: bool = True, booklets: bool = False
) -> Printed:
    paper, materials = known_paper(paper), materials_for(target, language)
    sheets = list(target.game.sheets(target.bundle, materials.language))
    with open_typesetter(materials) as typesetter:
        files = write_sheets(sheets, target.game.name, paper, typesetter, pdf, booklets)
        printed = Printed("sheets", files, what=counted(len(sheets), "sheet"))
        if booklets:
            printed = replace(printed, notes=[_booklet_note(files)])
        return proofread(printed, target, typesetter)


def _booklet_note(files: Iterable[str]) -> str:
    if names := [name for name in files if name.endswith(".booklet.pdf")]:
        return f"Print {', '.join(names)} on both sides, flipped on the short edge, then fold and staple."
    return "None of the sheets is a book, so there is no booklet."
