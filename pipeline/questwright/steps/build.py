"""Every step for one pack. Output is replaced only when all have passed."""

from dataclasses import dataclass
from pathlib import Path

from questwright import work
from questwright.bundle.file import FILE_NAME
from questwright.diagnostics import Diagnostic, Stage
from questwright.diagnostics.reports import tally
from questwright.outputs import write_folders
from questwright.sources.folder import shown
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import Checked, has_errors
from questwright.steps.render import make_sheets
from questwright.steps.smoke import judged, playing, proof_of
from questwright.steps.target import Target


@dataclass(frozen=True, slots=True)
class Built:
    diagnostics: list[Diagnostic]
    summary: list[str]
    folder: Path | None = None
    """Where it was written, if it was."""
    what: str = ""
    """Such as "18 sheets and 401 cards"."""


def build(checked: Checked, out: Path, paper: str = "a4", language: str | None = None) -> Built:
    if not checked.bundle:
        return Built(checked.diagnostics, checked.summary())
    target = Target.of(checked)
    # One job is this process, which prints while the others play.
    with playing(target, work.current().jobs - 1) as played:
        proof = proof_of(target)
        sheets = make_sheets(target, paper, language)
        cards = make_cards(target, CardOptions(paper=paper, language=language))
        smoked = judged(target, proof, played(), out)
    printing = target.diagnose([*sheets.findings, *cards.findings], Stage.PRINT)
    diagnostics = [*checked.diagnostics, *smoked.diagnostics, *printing]
    summary = [*checked.summary(), *smoked.brief]
    if has_errors(diagnostics):
        return Built(diagnostics, [*summary, f"{checked.name} was not built: {tally(diagnostics)}."])
    folder = target.folder_in(out)
    write_folders(
        {folder: {FILE_NAME: target.bundle.to_bytes()}} | sheets.output(folder) | cards.output(folder)
    )
    written = [
        f"Wrote the bundle: {shown(folder / FILE_NAME)}",
        *sheets.summary(folder),
        *cards.summary(folder),
    ]
    what = " and ".join(filter(None, [sheets.what, cards.what])) or "the bundle"
    return Built(diagnostics, [*summary, *(f"  {line}" for line in dict.fromkeys(written))], folder, what)
