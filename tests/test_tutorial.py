"""The tutorial's commands and edits, run as it gives them."""

import re
import shlex

from tests.authoring import edit
from tests.conftest import ROOT


def test_the_tutorial_makes_and_prints_a_monster(run, tmp_path):
    tutorial = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    for kind, block in re.findall(r"(?s)```(console|diff)\n(.*?)```", tutorial):
        if kind == "diff":
            header, *lines = block.splitlines()
            old, new = ("\n".join(line[1:] for line in lines if line[0] == sign) for sign in "-+")
            edit(tmp_path / header.removeprefix("--- "), old, new)
            continue
        for step in block.split("$ questwright ")[1:]:
            command, *shown = step.splitlines()
            result = run(*shlex.split(command))
            assert result.exit_code == step.count("error["), result.output
            assert all(line in result.stdout for line in shown), result.stdout
    assert "A heron stands" in (tmp_path / "build/my-monster/sheets/quest-book.html").read_text(
        encoding="utf-8"
    )
    assert (tmp_path / "build/my-monster/cards/cards.pdf").read_bytes().startswith(b"%PDF")


def test_every_link_in_the_docs_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")):
        text = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
                slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
                assert anchor in slugs, f"{page.name}: {path}#{anchor}"
