import copy
import json
import re

import pytest

from questwright.games.monster_hunter.model import Box
from questwright.steps.check import check_pack


def en(*paragraphs, **others):
    items = [{"language": "en-US", "text": text} for text in paragraphs]
    return items + [{"language": f"{tag}-{tag.upper()}", "text": text} for tag, text in others.items()]


def behaviour(number, code="DU", **more):
    attack = {
        "type": "attack",
        "targeting": "arc",
        "arc": {"back": True, "left": None},
        "range": 1,
        "dodge": 3,
    }
    actions = [
        {"type": "move", "movement": {"back": 1}},
        attack | {"damage": 5, "status-ailment": "blastblight"},
    ]
    card = {
        "name": en(f"Lunge {number}"),
        "index": en(f"{code} {number}/90"),
        "target": "far",
        "part": "tail",
    }
    return card | {"actions": actions, "activation": {"hunters": 2, "cards": 2}} | more


def small_box(monster="Dune Lord", code="DU"):
    name = monster.lower().replace(" ", "-")
    bands = ("less-or-equal-minimum", "above-minimum-below-maximum", "equal-or-more-maximum")
    symbols = "fire water thunder ice dragon paralysis poison sleep blast stun".split()
    physiology = {
        "hitpoints": 30,
        "resistance": dict.fromkeys(symbols, 1) | {"fire": -1},
        "special": {"name": en("Gritty"), "rules": en("Behaviors with [Tail] get +1 [dodge].")},
        "parts": [
            {"part": "tail", "arc": {"back": True, "front": True}, "armor": 1, "break": 3, "rules": None},
            {
                "part": "tail",
                "arc": {"left": True, "right": True},
                "break": 2,
                "rules": en("Remove Lunge 1 from the behaviour deck."),
            },
        ],
        "rewards": [
            {"number": roll, "item-reward": en("Sand Pearl", fr="Perle de sable")} for roll in range(1, 13)
        ],
    }
    physiology["rewards"][0]["break-reward"] = en("Gain 2 if the [tail] was broken.")
    quest = {
        "monster-id": name,
        "quest-id": f"{name}-1",
        "quest-name": en(monster, fr="Seigneur"),
        "quest-category": en("Assigned Quest"),
        "difficulty": 4,
        "time-limit": 5,
        "scoutfly-level": {"min": 0, "max": 2},
        "starting": [1],
        "physiology": physiology,
        "layout": {
            "monsters": [{"monster-id": name, "x": 2, "y": 1, "facing": 4}],
            "players": [{"x": 6, "y": 5}],
            "terrain": None,
        },
    }
    options = [
        {"prompt": en("Dig. Progress to entry 2."), "rules": en("Each hunter gains 1 sand pearl.")},
        {
            "prompt": en("Wait [in the shade]."),
            "rules": en(
                "Shuffle the Mirage card into the time deck.\r\nGain 1 track token. Go to entry 2.",
                fr="Prenez 1 piste et allez en 2.",
            ),
        },
    ]
    entries = [
        {"number": 1, "flavor": en("Sand.", "More sand."), "rules": options},
        {"number": 2, "track-deck-info": True},
    ]
    cards = [
        {"type": "blue", "name": en("Heat"), "instances": [20, 21, 22, 23, 24]},
        {"type": "red", "name": en("Mirage"), "rules": en("Sing a song."), "instances": [25]},
    ]
    deck = {"monster-id": name, "base-deck": [behaviour(number, code) for number in range(1, 11)]}
    deck["track-deck"] = {band: behaviour(11 + place, code) for place, band in enumerate(bands)}
    return {
        "behavior-decks": [deck],
        "quest-book": {
            "name": en(code),
            "quests": [quest],
            "gathering-card-decks": [{"monster-id": name, "gathering-cards": entries}],
        },
        "time-card-decks": {
            "decks": [{"name": en(code), "short-name": en(code), "card-limit": 90, "cards": cards}]
        },
    }


@pytest.fixture
def imported(run, tmp_path):
    def go(*documents, out="pack", options=()):
        files = [tmp_path / f"{out}-{number}.json" for number in range(len(documents))]
        for file, document in zip(files, documents, strict=True):
            file.write_text(json.dumps(document, indent=1), encoding="utf-8-sig")
        return run("import", "datatool", *files, "--out", out, *options)

    return go


def box_of(folder, language="en"):
    checked = check_pack(folder)
    assert {diagnostic.check for diagnostic in checked.diagnostics} <= {"manual-rule", "absent-symbol"}
    return checked.bundle.view(Box, language)


def test_a_box_becomes_a_pack_with_a_folder_for_each_monster(imported, tmp_path):
    result = imported(small_box())
    assert "Time cards: 0 of 1 sentences became effects (0.0%), 1 manual" in result.stdout
    assert {file.name for file in (tmp_path / "pack/monsters/dune-lord").iterdir()} == {
        "adventure.yaml",
        "behaviours.yaml",
        "monster.yaml",
        "quests.yaml",
    }
    box = box_of(tmp_path / "pack")
    quest, card = box.quests["dune-lord-1"], box.physiologies["dune-lord-1"]
    assert (quest.key, quest.opening, dict(quest.map.monster), quest.map.hunters) == (
        True,
        True,
        {"at": "B1", "facing": "south-east"},
        ("F5",),
    )
    assert (card.resistances["fire"], card.rewards[0].break_, card.rewards[0].break_count) == (
        "immune",
        "tail",
        2,
    )
    assert card.parts[1].do[0].name == "dune-lord-lunge-1"
    last = box.behaviours["dune-lord-lunge-13"]
    assert (last.track, last.actions[0].movement, last.actions[1].arcs, last.actions[1].ailment) == (
        "high",
        ("away", 1),
        ("rear",),
        "blast",
    )


def test_a_link_typed_into_a_prompt_counts_and_paragraphs_and_brackets_stay(imported, tmp_path):
    imported(small_box())
    first, last = box_of(tmp_path / "pack").adventures["dune-lord"].entries
    assert (first.story, [option.prompt for option in first.options]) == (
        "Sand.\nMore sand.",
        ["Dig.", "Wait [[in the shade]."],
    )
    assert [effect.verb for effect in (*first.options[0].do, *last.do)] == ["gain", "goto", "hunt"]


def test_translations_are_kept_and_a_resource_is_declared_once_whatever_its_case(imported, tmp_path):
    imported(small_box())
    box = box_of(tmp_path / "pack", "fr")
    assert [each.name for each in box.resources.values() if each.pack == "pack"] == ["Perle de sable"]
    assert (box.monsters["dune-lord"].name, box.adventures["dune-lord"].entries[0].options[1].text) == (
        "Seigneur",
        "Prenez 1 piste et allez en 2.",
    )


def test_two_boxes_number_their_own_cards_and_each_adventure_uses_its_own(imported, tmp_path):
    imported(small_box(), small_box("Reef King", "RE"))
    box = box_of(tmp_path / "pack")
    assert {card.id: card.set for card in box.time_cards.values()} == {
        "heat": "DU",
        "mirage": "DU",
        "heat-re": "RE",
        "mirage-re": "RE",
    }
    assert [each.entries[0].options[1].do[0].name for each in box.adventures.values()] == [
        "mirage",
        "mirage-re",
    ]
    assert {card.set for card in box.blue_deck("reef-king", 5)} == {"RE"}


def test_an_expansion_uses_the_cards_of_the_box_that_it_extends(imported, tmp_path):
    imported(small_box(), out="core")
    expansion = small_box("Reef King", "RE") | {"time-card-decks": None}
    assert "as in an expansion" in imported(expansion, out="alone").stdout
    imported(expansion, options=["--extends", "core"])
    assert not box_of(tmp_path / "pack").quests["reef-king-1"].opening


def test_the_extended_box_may_still_have_its_faults(imported, tmp_path):
    core = small_box()
    core["behavior-decks"][0]["base-deck"][1]["index"] = en("DU 1/90")
    imported(core, out="core")
    assert (
        imported(
            small_box("Reef King", "RE") | {"time-card-decks": None}, options=["--extends", "core"]
        ).exit_code
        == 0
    )
    assert [diagnostic.check for diagnostic in check_pack(tmp_path / "pack").diagnostics] == [
        "duplicate-card-number"
    ]


@pytest.mark.parametrize(
    "wrap", [lambda card: card, lambda card: {"condition": en("When it is wet."), "behavior": card}]
)
def test_special_rage_and_wind_up_cards_are_kept(imported, tmp_path, wrap):
    document = small_box()
    special = behaviour(14, **{"wind-up-activation": {"hunters": 1, "cards": 3}, "special-type": "nova"})
    document["behavior-decks"][0] |= {"special": wrap(special), "rage-deck": [behaviour(15)]}
    imported(document)
    cards = box_of(tmp_path / "pack").behaviours
    assert (cards["dune-lord-lunge-14"].deck, cards["dune-lord-lunge-15"].deck) == ("special", "rage")
    assert cards["dune-lord-lunge-14"].wind_up == {"hunter-turns": 1, "attack-cards": 3}


@pytest.mark.parametrize("section", ["behavior-decks", "quest-book", "time-card-decks"])
def test_every_section_is_optional(imported, section):
    assert imported({section: small_box()[section]}).exit_code == 0


def test_a_member_that_the_format_does_not_describe_is_named(imported):
    document = small_box()
    document["quest-book"]["quests"][0]["weather"] = "dry"
    assert "quests.weather" in imported(document).stdout


def test_a_value_of_the_wrong_type_is_an_error_with_its_place_and_nothing_is_written(imported, tmp_path):
    document = small_box()
    document["quest-book"]["quests"][0]["time-limit"] = "soon"
    result = imported(document)
    line = int(re.search(r'json:(\d+):\d+: "time-limit" must be a whole number', result.stderr)[1])
    assert '"soon"' in (tmp_path / "pack-0.json").read_text(encoding="utf-8").splitlines()[line - 1]
    assert (result.exit_code, (tmp_path / "pack").exists()) == (1, False)


def test_any_one_value_removed_or_changed_gives_a_pack_or_a_message(imported):
    document, paths = small_box(), []
    del (
        document["behavior-decks"][0]["base-deck"][1:],
        document["quest-book"]["quests"][0]["physiology"]["rewards"][1:],
    )

    def walk(value, path):
        paths.append(path)
        for key, item in (
            value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        ):
            walk(item, (*path, key))

    walk(document, ())
    for number, path in enumerate(paths[1::7]):
        holder = changed = copy.deepcopy(document)
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = [None, "../x", -1, [[]], {"a": 1}][number % 5]
        result = imported(changed, out=f"pack{number}")
        assert result.exit_code == 0 or "Nothing was imported" in result.stderr


def test_a_folder_that_is_not_empty_is_refused(imported, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/notes.txt").write_text("mine", encoding="utf-8")
    assert imported(small_box()).exit_code == 2
    assert [file.name for file in (tmp_path / "pack").iterdir()] == ["notes.txt"]


def test_the_real_box_has_the_faults_that_its_readme_lists_each_at_its_line(real_pack):
    found = [
        (d.check, d.file.rpartition("monsters/")[2], d.place.excerpt[d.column - 1 :][: d.place.width])
        for d in check_pack(real_pack[0]).diagnostics
    ]
    assert found == [
        ("similar-name", "azure-rathalos/adventure.yaml", "dragonvein-drystal"),
        ("similar-name", "great-jagras/adventure.yaml", "firecell-ore"),
        ("duplicate-card-number", "rathalos/behaviours.yaml", "591"),
        ("terrain-overlap", "rathalos/quests.yaml", "C2"),
        ("terrain-overlap", "rathalos/quests.yaml", "F3"),
        ("unobtainable", "tobi-kadachi/adventure.yaml", "electrode"),
        ("duplicate-card-number", "tobi-kadachi/behaviours.yaml", "577"),
    ]


def test_the_real_boxs_rules_become_effects(real_pack):
    shares = dict(
        re.findall(r"(\w[\w ]+): \d+ of \d+ sentences became effects \(([\d.]+)%\)", "\n".join(real_pack[1]))
    )
    assert float(shares["Adventures"]) >= 97
    assert min(float(shares[kind]) for kind in ("Time cards", "Special rules", "Break rules")) >= 90
