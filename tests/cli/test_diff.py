import json

import pytest
from markdown_it import MarkdownIt

from tests.authoring import edit, write


@pytest.fixture
def new(pack, copy_pack):
    return copy_pack("core", "new")


@pytest.mark.parametrize(
    ("file", "old", "now", "line"),
    [
        ("spells.yaml", "damage: 7", "damage: 8", "Ember: attack damage 7 to 8"),
        ("spells.yaml", "gain-potions: 2", "gain-potions: 3", "Rime: gain potions 2 to 3"),
        ("spells.yaml", "gain-potions: 2", "gain: {nettle: 2}", "Rime: do gain potions 2 to gain nettle 2"),
        ("spells.yaml", "[nettle]", "[moonwort]", "Ember: needs Nettle to Moonwort"),
        ("spells.yaml", "[nettle]", "[moonwort, nettle]", "Ember: needs now includes Moonwort"),
        ("spells.yaml", "Givre", "Gel", 'Rime: name in fr "Givre" to "Gel"'),
        ("spells.yaml", "    school: frost\n", "", "Rime: school frost to fire"),
        ("tales.yaml", "- do: [goto: 10]", "- do: [goto: 9]", "marsh: entry 12 now leads to 9, not 10"),
        ("tales.yaml", "entries:", "entries:\n      - {number: 3, end: true}", "marsh: entry 3 added"),
        ("herbs.yaml", "rare: true}", "rare: true}\n  - {id: rue, name: Rue}", "Rue: added"),
        ("herbs.yaml", ", rare: true", "", "Moonwort: rare removed (true)"),
        ("pack.yaml", "total: 9", "total: 10", "Core Fixture: total 9 to 10"),
        ("schemas/herbs.schema.json", "-9", "0", "herbs.schema.json: properties weight minimum -9 to 0"),
    ],
)
def test_a_change_is_one_line_in_the_games_terms(run, new, file, old, now, line):
    edit(new / file, old, now)
    assert run("diff", "pack", "new").stdout.split("\n\n")[0].splitlines()[1:] == [f"  {line}"]


def test_moving_records_between_files_changes_nothing(run, new):
    (new / "herbs.yaml").unlink()
    write(new / "herbs.csv", "id,rare,name\nmoonwort,yes,Moonwort\nnettle,,Nettle")
    run("compile", "pack")
    assert run("diff", "build/core/bundle.json", "new").stdout == "No changes.\n"


def test_a_card_is_reprinted_when_a_name_that_it_prints_changes(run, new):
    edit(new / "herbs.yaml", "Nettle", "Dock")
    document = json.loads(run("diff", "pack", "new", "--format", "json").stdout)
    [record] = document["records"]
    assert (record["id"], record["status"]) == ("nettle", "changed")
    assert record["changes"] == [
        {"path": ["name", "en"], "old": "Nettle", "new": "Dock", "text": 'name "Nettle" to "Dock"'}
    ]
    assert [(card["id"], card["numbers"]) for card in document["reprint"]] == [
        ("nettle", []),
        ("ember", [1, 2, 3]),
    ]


def test_only_added_copies_are_printed(run, new):
    edit(new / "herbs.yaml", "rare: true", "rare: true, copies: 3")
    assert "Moonwort: 2 copies (herbs)" in run("diff", "pack", "new").stdout


@pytest.mark.parametrize("name", ["<b>*a*</b> [[b](c) `d` &amp;", "# a", "12. a", "- a", "@all ~~a~~"])
def test_markdown_keeps_an_authors_words_as_text(run, new, name):
    write(new / "more.json", {"herbs": [{"id": "rue", "name": name}]})
    page = MarkdownIt().render(run("diff", "pack", "new", "--format", "markdown").stdout)
    words = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("@", "@\u200b")
    assert f"<li>{words}: added</li>" in page


def test_a_version_with_errors_gives_its_diagnostics(run, new):
    edit(new / "spells.yaml", "[nettle]", "[netle]")
    result = run("diff", "pack", "new", "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["diagnostics"][0]["check"] == "unknown-reference"


def test_a_field_of_a_verb_is_named_alone(run, copy_pack):
    old, new = copy_pack("monster-hunter", "old"), copy_pack("monster-hunter", "new")
    for pack, damage in ((old, 7), (new, 8)):
        slam = {"id": "head-slam", "name": "Head Slam", "monster": "mossback", "deck": "special"}
        slam |= {"target": "closest", "hunter-turns": 1, "attack-cards": 2}
        slam["actions"] = [{"move": {"towards": 1}}, {"attack": {"damage": damage, "range": 1, "dodge": 3}}]
        write(pack / "slam.json", {"behaviours": [slam]})
    assert "  Head Slam: damage 7 to 8\n" in run("diff", old, new).stdout


@pytest.mark.parametrize("broken", ["old", "new"])
def test_a_version_with_an_error_is_compared_as_far_as_it_can_be(copy_pack, run, broken):
    packs = {name: copy_pack("core", name) for name in ("old", "new")}
    edit(packs["new"] / "spells.yaml", "Ember", "Amber")
    edit(packs[broken] / "tales.yaml", "id: ", "colour: red\n    id: ")
    edit(packs[broken] / "spells.yaml", "[nettle]", "[netle]")
    result = run("diff", packs["old"], packs["new"], "--format", "json")
    found = json.loads(result.stdout)
    assert (result.exit_code, {each["check"] for each in found["diagnostics"]}) == (
        1,
        {"schema", "unknown-reference"},
    )
    assert {(each["kind"], each["status"]) for each in found["records"]} == {("spells", "changed")}
    for form in ("text", "markdown"):
        printed = run("diff", packs["old"], packs["new"], "--format", form).stdout
        assert all(words in printed for words in ("Amber", "netle", "2 errors left"))
