"""A message names the true cause, and an editor's schema finds no fault where there is none."""

import sys

import jsonschema
import openpyxl
import pytest
from ruamel.yaml import YAML

import questwright
from questwright.game import find_game
from questwright.shipped import shipped_packs
from questwright.steps.catalogs import editor_schema
from tests.authoring import only, write
from tests.cli.test_export import swap_in_export


@pytest.mark.parametrize(
    ("name", "text", "cause", "line"),
    [
        ("a.yaml", f"herbs:\n  - {{id: {'a' * 250}, name: A}}", "at most 100 characters", 2),
        ("a.json", '{"herbs": [\n// later\n]}', "comment", 2),
        ("a.json", '{"herbs": []\n/* later */}', "comment", 2),
        ("a.yaml", "herbs:\n  - id: a\n\t\n    name: A\n", "looks empty, but holds a tab", 3),
    ],
)
def test_the_cause_is_named(pack, name, text, cause, line):
    write(pack / name, text)
    assert (cause in only(pack).message, only(pack).line) == (True, line)


@pytest.mark.parametrize("name", shipped_packs())
def test_the_editors_schema_finds_nothing_in_a_shipped_pack(name):
    folder, yaml = shipped_packs()[name], YAML(typ="safe")
    validator = jsonschema.Draft7Validator(editor_schema(find_game(yaml.load(folder / "pack.yaml")["game"])))
    assert [
        e.json_path for file in folder.rglob("*.yaml") for e in validator.iter_errors(yaml.load(file))
    ] == []


def test_the_editors_schema_takes_a_number_as_a_name_but_not_a_list():
    validator = jsonschema.Draft7Validator(editor_schema(find_game("monster-hunter")))
    assert [validator.is_valid({"resources": [{"id": 7, "name": name}]}) for name in (1984, [1])] == [
        True,
        False,
    ]


NOT_ON_WINDOWS = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot hold aux.schema.json")


@pytest.mark.parametrize(
    ("kind", "form"), [("history", "xlsx"), pytest.param("aux", "csv", marks=NOT_ON_WINDOWS)]
)
def test_a_kind_whose_name_excel_or_windows_reserves_is_exported(run, pack, kind, form):
    write(pack / f"schemas/{kind}.schema.json", {"properties": {"year": {"type": "integer"}}})
    write(pack / "more.yaml", f"{kind}: [{{id: flood, year: 3}}]")
    before = questwright.compile(pack).sha256
    files = swap_in_export(run, pack, form)
    names = (
        openpyxl.load_workbook(files[0]).sheetnames if form == "xlsx" else [p.stem for p in pack.iterdir()]
    )
    assert (kind in names, questwright.compile(pack).sha256) == (False, before)
