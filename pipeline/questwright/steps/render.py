"""Making a pack's reference sheets."""

from questwright.diagnostics.reports import counted
from questwright.sheets.book import write_sheets
from questwright.sheets.typesetter import open_typesetter
from questwright.steps.printed import Printed
from questwright.steps.printing import known_paper, materials_for, proofread
from questwright.steps.target import Target


def make_sheets(target: Target, paper: str = "a4", language: str | None = None, pdf: bool = True) -> Printed:
    paper, materials = known_paper(paper), materials_for(target, language)
    sheets = list(target.game.sheets(target.bundle, materials.language))
    with open_typesetter(materials) as typesetter:
        files = write_sheets(sheets, target.game.name, paper, typesetter, pdf)
        return proofread(Printed("sheets", files, what=counted(len(sheets), "sheet")), target, typesetter)
