import re

from questwright import limits
from questwright.cli import COMMANDS
from tests import rule_schemas
from tests.reference_docs import FOLDER, pages


def test_the_reference_is_current():
    written = {file.name: file.read_text(encoding="utf-8") for file in FOLDER.glob("*.md")}
    made = pages()
    stale = [name for name in made | written if made.get(name) != written.get(name)]
    assert not stale, "run: python -m tests.reference_docs"


def test_every_command_is_in_the_manual():
    page = (FOLDER.parent / "commands.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `(\w+)", page, re.MULTILINE)) >= COMMANDS.keys()


def test_every_limit_is_in_the_manual():
    table = (FOLDER.parent / "packs.md").read_text(encoding="utf-8").partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper():
            assert (f"{value // 2**20} MB" if value % 2**20 == 0 else f"{value:,}") in table, name


def test_the_rule_schemas_are_written_from_the_verbs():
    for file, text in rule_schemas.files().items():
        assert file.read_text(encoding="utf-8") == text, "run `make docs`"
