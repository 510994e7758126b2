"""A rules summary is one sheet of paper, whatever the language."""

import pytest

from questwright.steps.render import make_sheets
from questwright.steps.target import open_target
from tests.sheets.support import pages


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("pack", "sides"), [("gloomhaven-sampler", 1), ("monster-hunter-core", 2)])
def test_a_summary_fits_the_shorter_paper(pack, sides, language, monkeypatch):
    target = open_target(pack)
    summary = [sheet for sheet in target.game.sheets(target.bundle, language) if sheet.id == "rules-summary"]
    monkeypatch.setattr(type(target.game), "sheets", lambda *_: summary)
    printed = make_sheets(target, "letter", language)
    assert len(pages(printed.files["rules-summary.pdf"])) == sides
