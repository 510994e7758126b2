"""Packs that extend packs, and what pack.yaml says of faults."""

import pytest

import questwright
from tests.authoring import edit, found, only, records, write


@pytest.fixture
def expansion(pack, tmp_path):
    write(
        tmp_path / "more" / "pack.yaml", "format: 1\nid: more\nname: More\ngame: custom\nextends: [../pack]\n"
    )
    return tmp_path / "more"


def say(pack, line):
    edit(pack / "pack.yaml", "game: custom", f"game: custom\n{line}")


def test_an_expansion_uses_the_schemas_and_records_of_its_base(expansion):
    write(expansion / "a.yaml", "herbs: [{id: rue, name: Rue}]")
    assert {key: herb["pack"] for key, herb in records(expansion, "herbs").items()} == {
        "moonwort": "core",
        "nettle": "core",
        "rue": "more",
    }


def test_a_record_is_replaced_whole_and_only_on_request(expansion):
    write(expansion / "a.yaml", "herbs: [{id: moonwort, name: Honesty}]")
    assert '"replaces: true"' in only(expansion).hint
    edit(expansion / "a.yaml", "Honesty", "Honesty, replaces: true")
    assert records(expansion, "herbs")["moonwort"] == {
        "id": "moonwort",
        "name": {"en": "Honesty"},
        "pack": "more",
    }


def test_replacing_nothing_is_an_error(expansion):
    write(expansion / "a.yaml", "herbs: [{id: moonwart, name: Honesty, replaces: true}]")
    assert only(expansion).hint == 'Did you mean "moonwort"?'


def test_a_pack_removes_a_record_that_it_inherits_and_may_reuse_its_id(expansion):
    write(expansion / "a.yaml", "herbs: [{id: nettle, name: Dead Nettle}, {id: rue, name: Rue}]")
    say(expansion, "removes: {herbs: [nettle]}")
    assert records(expansion, "herbs")["nettle"]["pack"] == "more"


def test_a_removed_record_is_gone_from_the_bundle(pack, expansion):
    write(pack / "spare.yaml", "herbs: [{id: rue, name: Rue}]")
    say(expansion, "removes: {herbs: [rue]}")
    assert set(records(expansion, "herbs")) == {"moonwort", "nettle"}


@pytest.mark.parametrize(
    ("written", "meant"), [("{herbs: [netle]}", "nettle"), ("{herb: [nettle]}", "herbs")]
)
def test_removing_nothing_is_an_error(expansion, written, meant):
    say(expansion, f"removes: {written}")
    assert only(expansion).hint == f'Did you mean "{meant}"?'


def test_a_bases_warnings_are_not_the_expansions(pack, expansion):
    edit(pack / "tales.yaml", "goto: 12", "goto: 9")
    assert only(pack).check == "unreachable-record"
    assert found(expansion) == []


def test_a_conflict_holds_whichever_pack_states_it(pack, expansion):
    say(pack, "conflicts: [more]")
    assert found(pack) == []
    assert found(expansion) == [("conflicting-packs", "pack.yaml", 5, 10)]


@pytest.mark.parametrize(
    ("level", "severities"), [("error", ["error"]), ("warning", ["warning"]), ("off", [])]
)
def test_a_warning_becomes_an_error_or_is_silenced_by_name(pack, level, severities):
    edit(pack / "tales.yaml", "goto: 12", "goto: 9")
    say(pack, f"checks: {{unreachable-record: {level}}}")
    assert [each.severity for each in questwright.check(pack).diagnostics] == severities


@pytest.mark.parametrize(
    ("record", "left"), [("marsh", []), ("marsh/12", []), ("marsh/9", ["unused-allow", "unreachable-record"])]
)
def test_an_allow_names_a_record_or_a_part_of_one(pack, record, left):
    edit(pack / "tales.yaml", "goto: 12", "goto: 9")
    say(pack, f"allow: [{{check: unreachable-record, record: {record}, reason: Later.}}]")
    assert [check for check, *_ in found(pack)] == left


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("allow: [{check: schema, reason: Later.}]", "cannot be allowed"),
        ("checks: {unknown-reference: off}", "cannot be allowed"),
        ("checks: {unreachable-recrod: off}", "no check"),
        ("allow: [{check: deck-total}]", 'needs "reason"'),
    ],
)
def test_a_policy_that_cannot_hold_is_one_error(pack, line, words):
    say(pack, line)
    assert words in only(pack).message


def test_a_record_that_fails_its_schema_still_has_its_id(pack):
    edit(pack / "herbs.yaml", "name: Nettle", "nmae: Nettle")
    assert found(pack) == [("schema", "herbs.yaml", 2, 18)]


def test_a_newer_format_is_told_from_a_fault(pack):
    edit(pack / "pack.yaml", "format: 1", "format: 2")
    with pytest.raises(questwright.NewerFormatError):
        questwright.check(pack)
