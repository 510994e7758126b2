"""Whole records: what a form is given, and what becomes of its changes."""

import random
import shutil
from pathlib import Path

import pytest

from questwright.editing.changes import EditError, Put, changed
from questwright.editing.records import copy_record, delete_records, save_record
from questwright.editing.rename import plan_rename
from questwright.editing.revision import write_changes
from questwright.editing.sentences import RuleTexts
from questwright.editing.written import WrittenRecord
from questwright.sources.files import is_spreadsheet
from questwright.steps.check import check_pack
from tests.authoring import edit
from tests.conftest import PACKS
from tests.editing.test_properties import any_change, as_csv, value_of
from tests.fuzzing import seeds

GAMES = ["core", "gamebook", "monster-hunter", "gloomhaven", "glory-of-the-hunt", "path-of-destiny", "mapped"]


def own_records(checked):
    return [(item.kind.name, item.id) for item in checked.linker.own_files.items]


@pytest.mark.parametrize("game", GAMES)
def test_writing_every_rule_as_the_sentence_shown_leaves_the_bundle_unchanged(copy_pack, game):
    pack = copy_pack(game)
    checked = before = check_pack(pack)
    for kind, record_id in own_records(before):
        record = WrittenRecord(checked, kind, record_id)
        assert all(change.before == change.after for change in save_record(record, record.value))
        if (shown := record.value) != record.plain:
            record.value = record.plain
            write_changes(pack, save_record(record, shown))
            checked = check_pack(pack)
    assert checked.bundle.sha256 == before.bundle.sha256


@pytest.mark.parametrize("game", GAMES)
def test_deleting_a_copy_gives_back_the_same_bytes(copy_pack, game):
    pack = copy_pack(game)
    checked = check_pack(pack)
    for kind, record_id in dict(own_records(checked)).items():
        id_shape = checked.linker.catalog.kinds[kind].shape.member("id")
        if id_shape.get("const") or id_shape.get("enum"):
            continue
        change = copy_record(WrittenRecord(checked, kind, record_id), "a-copy", "", False)
        write_changes(pack, [change])
        after = check_pack(pack)
        write_changes(pack, delete_records(after, [after.linker.index.records[kind]["a-copy"]]))
        assert (change.path.read_bytes() if change.path.exists() else None) == change.before


def test_a_kind_whose_id_is_fixed_says_so(copy_pack):
    record = WrittenRecord(check_pack(copy_pack("path-of-destiny")), "ships", "naglfar")
    with pytest.raises(EditError, match="it must be naglfar"):
        copy_record(record, "a-copy", "", False)


def test_rename_follows_ids_in_sentences_and_leaves_names(copy_pack):
    pack = copy_pack("gamebook")
    cellar = pack / "cellar.yaml"
    edit(cellar, "{has: {brass-key: 1}}", "Only if you have brass-key.")
    edit(cellar, "gain: {brass-key: 1}", "gain: {Brass Key: 1}")
    edit(cellar, "[goto: 2]", "Lose Brass Key. Go to entry 2.")
    before = cellar.read_text()
    write_changes(pack, plan_rename(check_pack(pack), "items", "brass-key", "key").changes())
    assert cellar.read_text() == before.replace("brass-key", "key")


def all_but(item):
    """Return what a record's file holds beside it. With an anchor, a change is meant to reach others."""
    text = Path(item.source.file).read_text("utf-8")
    return None if ": &" in text else changed(value_of(text, item.source.file), Put(item.steps, None))


def test_fuzz_any_change_to_a_record_is_refused_or_leaves_all_others(tmp_path_factory):
    """A cell cannot hold every value, so only a spreadsheet may refuse."""
    for seed in seeds(16):
        chance, pack = random.Random(seed), tmp_path_factory.mktemp("fuzzed") / "pack"
        is_csv = seed % 4 == 3
        if is_csv:
            as_csv(pack)
        else:
            shutil.copytree(PACKS / chance.choice(GAMES), pack)
        checked = check_pack(pack)
        record = WrittenRecord(checked, *chance.choice(own_records(checked)))
        change = any_change(record.value, chance)
        is_cell = is_spreadsheet(record.item.source.file)
        others = None if is_cell else all_but(record.item)
        try:
            changes = save_record(record, changed(record.value, change))
        except EditError:
            assert is_cell, change
            continue
        write_changes(pack, changes)
        after = check_pack(pack)
        if not is_cell:
            assert not {"syntax", "duplicate-key"} & {each.check for each in after.diagnostics}, change
            # References follow a new name.
            assert others is None or change.steps[0] == "name" or all_but(record.item) == others, change
        shutil.rmtree(pack.parent)


def test_no_sentence_that_is_offered_says_one_thing_twice(copy_pack):
    checked = check_pack(copy_pack("gamebook"))
    item, steps = checked.linker.index.records["adventures"]["cellar"], ("entries", 0, "options", 0, "if")
    _, offered = RuleTexts(checked).completions(item, item.record.value, steps, "Only if you have b")
    assert any("been to" in each for each in offered)
    assert all(each.count("you have been to") < 2 for each in offered)
