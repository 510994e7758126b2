"""Every step for one pack. Output is replaced only when all have passed."""

from dataclasses import dataclass
from pathlib import Path

from questwright.diagnostics import Diagnostic, Stage
from questwright.diagnostics.reports import tally
from questwright.sources.folder import shown
from questwright.steps.cards import CardOptions, make_cards
from questwright.steps.check import Checked, has_errors
from questwright.steps.render import make_sheets
from questwright.steps.smoke import smoke
from questwright.steps.target import Target


@dataclass(frozen=True, slots=True)
class Built:
    diagnostics: list[Diagnostic]
    summary: list[str]


def build(checked: Checked, out: Path, paper: str = "a4", language: str | None = None) -> Built:
    if not checked.bundle:
        return Built(checked.diagnostics, checked.summary())
    target = Target.of(checked)
    smoked = smoke(target, out)
    sheets = make_sheets(target, paper, language)
    cards = make_cards(target, CardOptions(paper=paper, language=language))
    printing = target.diagnose([*sheets.findings, *cards.findings], Stage.PRINT)
    diagnostics = [*checked.diagnostics, *smoked.diagnostics, *printing]
    summary = [*checked.summary(), *smoked.summary]
    if has_errors(diagnostics):
        return Built(diagnostics, [*summary, f"{checked.name} was not built: {tally(diagnostics)}."])
    written = [*sheets.write(target.folder_in(out)), *cards.write(target.folder_in(out))]
    bundle = f"Wrote the bundle: {shown(target.write_bundle(out))}"
    return Built(diagnostics, [*summary, bundle, *dict.fromkeys(written)])
