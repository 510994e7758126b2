"""A mistake in an author's schema is a diagnostic at its line."""

import json

import pytest

import questwright
from tests.authoring import edit, found, only, records, write

NOTE = '{"type": "string"}'
TEXT = '"$ref": "common.schema.json#/definitions/text"'


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ('{"type": "int"}', 'not "int"'),
        ('{"type": "string", "maxLength": "ten"}', "must be a whole number"),
        ('{"type": "string", "required": true}', "must be a list"),
        ('"string"', "must be a schema"),
        ('{"type": "string", "x-reff": "herbs"}', 'no field "x-reff"'),
        ('{"type": "string", "x-ref": "herb"}', 'no kind "herb"'),
        ('{"type": "string", "x-ref": "tales/entrie"}', '"x-id": "entrie"'),
        ('{"type": "array", "x-ref": "herbs"}', 'needs "type": "string"'),
        ('{"type": "string", "x-link": true}', 'needs an "x-ref"'),
        ('{"type": "string", "x-start": true}', 'needs "type": "boolean"'),
        ('{"type": "string", "pattern": "(a"}', "regular expression"),
        ('{"$ref": "common.schema.json#/definitions/txet"}', "no definition"),
        ('{"$ref": "#/required"}', "no definition"),
        ('{"$ref": "#/properties/note"}', "leads back to itself"),
        (f'{{{TEXT}, "maxLength": 9}}', "would be ignored"),
        ('{"type": "string", "default": 3}', "must be text"),
        ('{"type": "string", "x-ref": "herbs", "default": "nettle"}', "cannot have a default"),
        ('{"type": "string", "x-deck": 3}', "counts nothing"),
        ('{"type": "string"}, "pack": {}', 'cannot be called "pack"'),
    ],
)
def test_a_mistake_is_one_diagnostic_at_its_line(pack, schema, words):
    edit(pack / "schemas" / "herbs.schema.json", NOTE, schema)
    fault = only(pack)
    assert (fault.check, fault.line) == ("invalid-schema", 5)
    assert words in fault.message


def test_a_schema_that_is_not_json_is_a_syntax_error(pack):
    edit(pack / "schemas" / "herbs.schema.json", NOTE, '{"type" "string"}')
    assert found(pack) == [("syntax", "herbs.schema.json", 5, 21)]


def test_a_required_field_must_exist(pack):
    edit(pack / "schemas" / "herbs.schema.json", '["name"]', '["nmae"]')
    assert only(pack).hint == 'Did you mean "name"?'


def test_a_kind_cannot_take_the_name_of_the_index_page(pack):
    write(pack / "schemas" / "index.schema.json", {})
    assert found(pack) == [("invalid-schema", "index.schema.json", 1, 1)]


def test_records_are_closed_over_all_that_their_schema_takes_in(pack):
    write(pack / "schemas" / "_sized.schema.json", {"properties": {"size": {"type": "integer"}}})
    write(pack / "schemas" / "pots.schema.json", {"allOf": [{"$ref": "_sized.schema.json"}]})
    write(pack / "pots.yaml", "pots: [{id: a, size: 2}]")
    assert records(pack, "pots")["a"]["size"] == 2
    edit(pack / "pots.yaml", "size", "sise")
    assert only(pack).hint == 'Did you mean "size"?'


def test_shared_fields_keep_their_meaning_however_they_are_declared(pack):
    write(pack / "schemas" / "pots.schema.json", {"properties": {"id": {}, "numbers": {}}})
    write(pack / "pots.yaml", "pots: [{id: a, numbers: 5-6}]")
    assert records(pack, "pots")["a"]["numbers"] == [5, 6]
    edit(pack / "pots.yaml", "id: a", "id: ../a")
    assert only(pack).check == "schema"


def test_a_branch_decides_how_a_value_is_read_and_what_it_refers_to(pack):
    branches = {
        "if": {"properties": {"sort": {"const": "herb"}}},
        "then": {"properties": {"holds": {"type": "string", "x-ref": "herbs"}}},
        "else": {"properties": {"holds": {"type": "integer"}}},
    }
    write(
        pack / "schemas" / "pots.schema.json",
        {"properties": {"sort": {"enum": ["herb", "coin"]}}, **branches},
    )
    write(pack / "pots.yaml", "pots: [{id: a, sort: herb, holds: 12}, {id: b, sort: coin, holds: 12}]")
    assert only(pack).message == 'no herb "12"'


def test_a_bundle_with_unsound_schemas_is_refused(pack, tmp_path):
    document = json.loads(questwright.compile(pack).to_bytes())
    document["schemas"]["herbs"]["properties"]["note"] = {"$ref": "#/properties/note"}
    with pytest.raises(questwright.DamagedFileError, match="schemas are damaged"):
        questwright.render(questwright.Bundle(document), tmp_path)


def test_a_schema_may_describe_its_own_keys(pack):
    edit(pack / "schemas" / "herbs.schema.json", NOTE, '{"propertyNames": {"$ref": "#/properties/note"}}')
    edit(pack / "herbs.yaml", "rare: true", "note: {a: b}")
    assert records(pack, "herbs")["moonwort"]["note"] == {"a": "b"}
