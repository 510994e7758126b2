import json

import pytest
from ruamel.yaml import YAML

SCENARIOS = [
    {
        "id": 1,
        "name": "Old Gate",
        "root": True,
        "links_to": [2, 3],
        "choices": [3, 4],
        "region_ids": [1],
        "chapter_id": 1,
        "achievements_awarded": ["GT", "GT"],
        "rewards": ["10 gold each", "- 2 reputation", "Open [box] B"],
    },
    {
        "id": 2,
        "name": "Vault",
        "linked_from": [1],
        "required_by": [{"complete": ["GT2"], "incomplete": ["PK"]}],
        "blocks_on": [{"lost": ["GT"]}],
        "treasures_to": {"7": [6]},
    },
    {
        "id": 3,
        "name": "Left",
        "linked_from": [1],
        "rewards": [["5 collective gold"], []],
        "achievements_awarded_by_choice": [[], ["PK"]],
    },
    {"id": 4, "name": "Right", "linked_from": [1], "required_by": [{"complete": ["PM"]}]},
    {"id": 5, "name": "Aside", "is_side": True, "cards": ["C-3"], "coordinates": {"x": 1}},
    {"id": 6, "name": "Hoard", "treasures_from": [2]},
]
ACHIEVEMENTS = [
    {"id": "GT", "name": "Tools", "type": "Global", "upgrades": ["GT2"]},
    {"id": "GT2", "name": "Tools x2", "type": "Global", "hidden": True},
    {"id": "PK", "name": "The King's Key", "type": "Party", "group": "K"},
    {"id": "PM", "name": "Map", "type": "Party", "is_manual": True},
]
BOOK = {
    "scenarios": SCENARIOS,
    "regions": [{"id": 1, "name": "Fen"}],
    "chapters": [{"id": 1, "name": "Intro"}],
}


@pytest.fixture
def import_(run, tmp_path):
    def go(book=BOOK, achievements=ACHIEVEMENTS, order=1):
        for name, value in (("s.json", book), ("a.json", achievements)):
            (tmp_path / name).write_text(
                value if isinstance(value, str) else json.dumps(value, indent=1), "utf-8"
            )
        return run("import", "storyline", *["s.json", "a.json"][::order], "--out", "pack")

    return go


def edited(index, **fields):
    return BOOK | {"scenarios": [each | fields if at == index else each for at, each in enumerate(SCENARIOS)]}


def found(run):
    return json.loads(run("check", "pack", "--format", "json").stdout)


def test_a_small_campaign_imports_as_an_author_would_write_it(import_, run, tmp_path, text_snapshot):
    said = import_().stdout
    assert found(run)["diagnostics"] == []
    files = (file.read_text(encoding="utf-8") for file in sorted((tmp_path / "pack").glob("*.yaml")))
    assert "\n".join([said, *files]) == text_snapshot


@pytest.mark.parametrize("book", [BOOK, SCENARIOS])
def test_the_files_may_come_in_either_order_and_scenarios_as_a_bare_list(import_, run, book):
    assert import_(book, order=-1).exit_code == 0
    report = found(run)
    assert (report["counts"], report["diagnostics"]) == (
        {"achievements": 4, "regions": 1, "scenarios": 6},
        [],
    )


@pytest.mark.parametrize(
    ("book", "check"),
    [
        (edited(1, linked_from=None), "one-way-link"),
        (edited(1, linked_from=[1, 4]), "one-way-link"),
        (edited(1, links_to=[99]), "unknown-reference"),
        (edited(1, achievements_lost=["NOPE"]), "unknown-reference"),
        (edited(1, region_ids=[9]), "unknown-reference"),
        (edited(4, id=6), "duplicate-id"),
        (edited(4, is_side=False, cards=[]), "scenario-never-unlocked"),
        (edited(0, achievements_awarded=["GT"]), "unmeetable-requirement"),
        (edited(4, rewards=["10 gold"]), "each-or-collective"),
    ],
)
def test_a_fault_of_the_files_is_carried_over_once(import_, run, book, check):
    assert import_(book).exit_code == 0
    assert [each["check"] for each in found(run)["diagnostics"]] == [check]


@pytest.mark.parametrize("name", ["Крипта", "1999", "a: b # c", "[fire]", "true", "x" * 300, "Vault"])
def test_any_name_survives(import_, run, tmp_path, name):
    import_(
        edited(4, name=name, id="4A"), [*ACHIEVEMENTS, {"id": "X", "name": name}, {"id": "Y", "name": name}]
    )
    assert found(run)["diagnostics"] == []
    written = YAML(typ="safe").load(tmp_path / "pack" / "scenarios.yaml")["scenarios"][4]
    assert written["name"].replace("[[", "[") == name


@pytest.mark.parametrize(
    ("book", "achievements", "words"),
    [
        (edited(0, links_to=2), ACHIEVEMENTS, 's.json:7:16: "links_to" must be a list'),
        (edited(1, name=None), ACHIEVEMENTS, '"name" is missing'),
        (edited(1, root="no"), ACHIEVEMENTS, '"root" must be true or false'),
        ({"scenarios": [7]}, ACHIEVEMENTS, 'this item of "scenarios" must be an object'),
        ('{"scenarios": [', ACHIEVEMENTS, "s.json:1:15: the file ends before"),
        (ACHIEVEMENTS, ACHIEVEMENTS, "not Storyline's scenarios.json"),
        (BOOK, BOOK, "not Storyline's achievements.json"),
        (BOOK, "", "a.json:1:1"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_place(import_, tmp_path, book, achievements, words):
    result = import_(book, achievements)
    assert result.exit_code == 1
    assert words in result.output
    assert not list(tmp_path.glob("pack/*"))


def test_a_condition_that_is_not_about_achievements_is_kept_in_words(import_, tmp_path):
    import_(edited(1, required_by=[{"complete": ["GT"], "morale": 3}], blocks_on=[{"season": "winter"}]))
    vault = YAML(typ="safe").load(tmp_path / "pack" / "scenarios.yaml")["scenarios"][1]
    assert (vault["requires"], "blocked-by" in vault) == ([{"complete": ["tools"]}], False)
    assert ["morale" in each["manual"] for each in vault["special-rules"]] == [True, False]


def test_the_real_campaign_has_one_fault_and_builds_with_its_graph(run, real_data, tmp_path):
    pytest.importorskip("pygraphviz")
    files = (real_data / "gloomhaven" / name for name in ("scenarios.json", "achievements.json"))
    assert run("import", "storyline", *files, "--out", "pack").exit_code == 0
    report = found(run)
    [fault] = report["diagnostics"]
    assert (report["counts"]["scenarios"], report["counts"]["achievements"]) == (135, 92)
    assert fault["check"] == "one-way-link"
    assert "scenario 23 " in fault["message"]
    assert "scenario 26 " in fault["message"]
    assert "135 scenarios have no map and were not played" in run("smoke", "pack").stdout
    assert run("build", "pack").exit_code == 0
    page = (tmp_path / "build" / "pack" / "sheets" / "campaign.html").read_text(encoding="utf-8")
    assert all(f">{number}</text>" in page for number in range(1, 118))
