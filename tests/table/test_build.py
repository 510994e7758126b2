import json
import os
import shutil
import subprocess
import sys

import jsonschema

from questwright.shipped import data_folder
from tests.authoring import edit


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_build_writes_a_bundle_sheets_and_cards_and_a_failure_leaves_them_whole(mossback, run, tmp_path):
    assert run("build", "pack").exit_code == 0
    built = files_in(out := tmp_path / "build" / "mossback")
    assert built.keys() >= {
        out / name
        for name in ("bundle.json", "sheets/index.html", "sheets/quest-book.pdf", "cards/cards.pdf")
    }
    edit(mossback / "behaviours.yaml", "name: Yawn", "name: " + "Yawn" * 20)
    result = run("build", "pack")
    assert (result.exit_code, "text-overflow" in result.stdout, files_in(out)) == (1, True, built)


def test_the_bundle_is_the_same_from_any_folder_and_under_any_hash_seed(mossback, tmp_path):
    bundles = set()
    for seed, name in enumerate(("here", "far/away")):
        folder = shutil.copytree(mossback, tmp_path / name)
        environment = os.environ | {"PYTHONHASHSEED": str(seed + 1)}
        subprocess.run(
            [sys.executable, "-m", "questwright", "compile"], cwd=folder, env=environment, check=True
        )
        bundles.add((folder / "build/mossback/bundle.json").read_bytes())
    assert len(bundles) == 1


def test_smoke_needs_only_the_bundle_and_names_what_it_never_saw(mossback, run):
    edit(
        mossback / "quest.yaml", "      - number: 4", "      - {number: 8, do: [goto: 4]}\n      - number: 4"
    )
    run("compile", "pack")
    shutil.rmtree(mossback)
    [report] = json.loads(run("smoke", "build/mossback/bundle.json", "--format", "json").stdout)["packs"]
    assert [each["name"] for each in report["never-seen"]] == ["entry 8 of mossback"]


def test_smoke_on_a_pack_with_errors_prints_one_json_document(mossback, run):
    edit(mossback / "quest.yaml", "goto: 2", "goto: 12")
    result = run("smoke", "pack", "--format", "json")
    assert (result.exit_code, [each["check"] for each in json.loads(result.stdout)["diagnostics"]]) == (
        1,
        ["unknown-reference"],
    )


def test_two_packs_with_one_id_do_not_overwrite_each_other(mossback, copy_pack, run, tmp_path):
    copy_pack("monster-hunter", "twin")
    assert (run("compile", "pack", "twin").exit_code, (tmp_path / "build").exists()) == (2, False)


def test_two_adventures_each_have_an_entry_one_and_a_link_stays_in_its_own(mossback, run):
    entries = [{"number": 1, "do": [{"goto": 12}]}, {"number": 12, "do": [{"hunt": True}]}]
    (mossback / "other.json").write_text(
        json.dumps({"adventures": [{"id": "other", "entries": entries}]}), encoding="utf-8"
    )
    edit(mossback / "quest.yaml", "goto: 2", "goto: 12")
    errors = [
        d
        for d in json.loads(run("check", "pack", "--format", "json").stdout)["diagnostics"]
        if d["severity"] == "error"
    ]
    assert [error["message"] for error in errors] == ['no entry 12 in the adventure "mossback"']


def test_every_shipped_schema_is_valid_closed_and_describes_each_field():
    def faults(node, path):
        for key, inner in (
            node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
        ):
            if key not in ("if", "not", "anyOf"):
                yield from faults(inner, f"{path}/{key}")
        if (
            isinstance(node, dict)
            and node.get("type") == "object"
            and isinstance(node.get("properties"), dict)
        ):
            yield from (
                f"{path}/{name}"
                for name, each in node["properties"].items()
                if not each.keys() & {"description", "$ref"}
            )
            yield from [f"{path} is open"] * (
                node.get("additionalProperties") is not False and "bundle" not in path
            )

    for file in data_folder("schemas").rglob("*.schema.json"):
        jsonschema.Draft7Validator.check_schema(schema := json.loads(file.read_bytes()))
        assert list(faults(schema, file.name)) == []


def test_smoke_names_an_unseen_card_in_one_line(mossback, run):
    edit(mossback / "behaviours.yaml", "name: Stampede", 'name: "R\\n::error::boom"')
    edit(mossback / "monster.yaml", "health: 45", "health: 1")
    shown = run("smoke", "pack", "--rounds", 1, "--format", "github").stdout
    assert ("R ::error::boom" in shown, "\n::error" in shown) == (True, False)


def test_several_packs_have_a_line_each_and_one_in_all(copy_pack, run):
    lines = run("build", copy_pack("core", "one"), copy_pack("monster-hunter", "two")).stdout.splitlines()
    assert [" in build" in line for line in lines] == [True, True, False]
    assert lines[-1].startswith("Built 2 of 2 packs in ")
