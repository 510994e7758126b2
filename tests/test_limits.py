"""Each limit gives `limit-exceeded`, and a pack reads nothing outside itself."""

from collections import Counter

import pytest

from questwright import limits
from tests.authoring import edit, found, link, only, write
from tests.oversized import PAST


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit_the_answer_is_limit_exceeded(pack, limit):
    PAST[limit](pack)
    assert only(pack).check == "limit-exceeded"


def test_values_are_counted_in_yaml_too(pack, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 500)
    write(pack / "big.yaml", f"tales: [{{id: a, starts: [{'1, ' * 500}]}}]")
    assert "more than 500 values" in only(pack).message


@pytest.mark.parametrize("name", ["more.yaml", "folder", "pack.yaml", "schemas/more.schema.json"])
def test_a_symbolic_link_out_of_the_pack_is_not_followed(pack, tmp_path, name):
    write(tmp_path / "outside" / "file.yaml", "private: words")
    (pack / name).unlink(missing_ok=True)
    link(pack / name, tmp_path / "outside" / ("" if name == "folder" else "file.yaml"))
    assert only(pack).check == "outside-pack"


def test_a_link_to_the_pack_itself_is_not_walked_for_ever(pack):
    link(pack / "again", pack)
    assert found(pack) == []


@pytest.mark.parametrize(
    "reference", ["../../outside.schema.json", "file:///outside.schema.json", "urn:outside"]
)
def test_a_ref_reads_nothing_outside_the_pack(pack, tmp_path, reference):
    write(tmp_path / "outside.schema.json", {"type": "string"})
    edit(pack / "schemas" / "herbs.schema.json", '{"type": "string"}', f'{{"$ref": "{reference}"}}')
    assert found(pack) == [("invalid-schema", "herbs.schema.json", 5, 22)]


@pytest.mark.parametrize("name", ["../up", "/root", '"a\\nb"', "a.b"])
def test_an_id_cannot_name_a_path(pack, name):
    edit(pack / "pack.yaml", "id: core", f"id: {name}")
    assert found(pack) == [("schema", "pack.yaml", 2, 5)]


def test_a_yaml_tag_runs_nothing(pack):
    write(pack / "more.yaml", "herbs: !!python/object/apply:len [[]]")
    assert only(pack).check == "syntax"


def test_a_pattern_cannot_backtrack_for_ever(pack):
    edit(
        pack / "schemas" / "herbs.schema.json",
        '{"type": "string"}',
        '{"type": "string", "pattern": "^(a+)+$"}',
    )
    edit(pack / "herbs.yaml", "rare: true", f"note: {'a' * 80}b")
    assert only(pack).check == "schema"


def test_only_so_many_wrong_keys_of_one_object_are_reported(pack):
    names = {f"{number}!": "Dock" for number in range(5000)}
    write(pack / "more.json", {"herbs": [{"id": "sorrel", "name": names}]})
    assert Counter(check for check, *_ in found(pack)) == {"schema": limits.WRONG_KEYS, "limit-exceeded": 1}
