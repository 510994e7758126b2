import json
import subprocess
import sys
from types import SimpleNamespace

import jsonschema
import pytest
from ruamel.yaml import YAML

import questwright
from questwright.game import game_ids
from questwright.steps import starting
from tests.authoring import edit, write


@pytest.mark.parametrize("game", game_ids())
def test_a_new_pack_builds_with_no_warning_and_meets_the_editors_schema(run, tmp_path, game):
    assert run("init", game, "new").exit_code == 0
    built = run("build", "new", "--strict")
    assert built.exit_code == 0, built.stdout
    [schema] = json.loads((tmp_path / "new/.vscode/settings.json").read_bytes())["yaml.schemas"]
    assert json.loads((tmp_path / "new" / schema).read_bytes()) == json.loads(run("schema", game).stdout)
    assert peer(tmp_path / "new" / schema, *(tmp_path / "new").rglob("*.yaml")) == 0


def peer(schema, *files):
    return subprocess.run(
        [sys.executable, "-m", "check_jsonschema", "--schemafile", schema, *files]
    ).returncode


@pytest.mark.parametrize("game", game_ids())
def test_the_schema_is_valid_and_self_contained(run, game):
    printed = run("schema", game).stdout
    jsonschema.Draft7Validator.check_schema(json.loads(printed))
    assert printed.count('"$ref": "') == printed.count('"$ref": "#/definitions/') > 0


def test_the_schema_of_a_custom_game_is_that_of_the_pack_we_are_in(pack, run, monkeypatch):
    monkeypatch.chdir(pack)
    run("schema", "custom", "--out", ".vscode/my.schema.json")
    assert peer(".vscode/my.schema.json", "spells.yaml", "pack.yaml") == 0
    edit(pack / "spells.yaml", "gain-potions: 2", "gain-potions: two")
    assert peer(".vscode/my.schema.json", "spells.yaml") == 1


@pytest.mark.parametrize(
    ("folder", "pack_id", "name"),
    [
        ("Forêt d_hiver", "foret-d-hiver", "Forêt D Hiver"),
        ("2024", "2024", "2024"),
        ("лес", "my-pack", "Лес"),
    ],
)
def test_the_pack_is_named_for_its_folder(run, folder, pack_id, name):
    run("init", "custom", folder)
    info = questwright.compile(folder).pack
    assert (info.id, info.name) == (pack_id, name)


def test_a_folder_in_use_is_left_alone(run, tmp_path):
    write(tmp_path / "mine" / "pack.yaml", "mine")
    assert run("init", "custom", "mine").exit_code == 2
    assert [path.read_text(encoding="utf-8") for path in (tmp_path / "mine").iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("origin", "fallback"),
    [
        (None, ""),
        ({"url": "file:///home/me/questwright", "dir_info": {}}, ""),
        ({"url": "https://example.com/q.whl?token=secret", "archive_info": {}}, ""),
        ({"url": "https://example.com/q.whl", "archive_info": {}}, " || 'https://example.com/q.whl'"),
        (
            {"url": "https://me:secret@example.com/q.git", "vcs_info": {"vcs": "git", "commit_id": "a1"}},
            " || 'git+https://example.com/q.git@a1'",
        ),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(run, tmp_path, monkeypatch, origin, fallback):
    installed = SimpleNamespace(read_text=lambda name: origin and json.dumps(origin))
    monkeypatch.setattr(starting, "distribution", lambda name: installed)
    run("init", "custom", "new")
    workflow = YAML(typ="safe").load(tmp_path / "new/.github/workflows/questwright.yml")
    assert workflow["jobs"]["check"]["steps"][-1]["env"] == {
        "SOURCE": "${{ vars.QUESTWRIGHT_SOURCE" + fallback + " }}"
    }
