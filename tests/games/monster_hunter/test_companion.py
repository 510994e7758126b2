"""`import companion`, on small files of its format that are made here."""

import json
import random

import pytest

from questwright.errors import QuestwrightError
from questwright.games.monster_hunter.model import Box
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from tests.authoring import write
from tests.fuzzing import seeds


def counts(amounts):
    return [{"name": name, "amount": amount} for name, amount in amounts.items()]


def weapon(name, parts=None, rarity=0, deck=None, **more):
    damage = [{"value": value, "amount": amount} for value, amount in (deck or {1: 8, 2: 4}).items()]
    return {
        "name": name,
        "rarity": rarity,
        "icon": "i",
        "parts": counts(parts or {}),
        "damage": damage,
        **more,
    }


def piece(parts=None, skill=None, text=None, **more):
    effect = {"name": skill or "Knack", "description": text} if text else None
    return {
        "armor": 1,
        "resistance": None,
        "effect": effect,
        "parts": counts(parts or {"Ancient Bone": 1}),
        **more,
    }


def suit(name="Reed", **pieces):
    return {
        "name": name,
        "icon": "i",
        "rarity": 1,
        "helm": piece(),
        "mail": piece(),
        "greaves": piece(),
        **pieces,
    }


def armour(*suits):
    return {"armor.json": {"basic": list(suits)}}


def trees(**lines):
    return {"basic": [{"name": name, "icon": "i", "weapons": weapons} for name, weapons in lines.items()]}


TWIG = weapon("Twig Bow")
SWAPS = {"remove": counts({"Pluck": 2, "": 1}), "add": counts({"Twang": 3})}
BOWS = trees(
    Wood=[TWIG, weapon("Bough Bow", {"Monster Bone S": 2}, 1, armor=1, deviation=0, **SWAPS)],
    Anjanath=[TWIG, weapon("Snort Bow", {"Anjanath Pelt": 1}, 4)],
)
WARY = piece(
    {"Anjanath Pelt": 2},
    "Wary",
    "This hunter is immune to $status/sleep$.",
    resistance={"type": "Fire", "amount": 2},
)
SUIT = suit(helm=WARY, mail=piece(None, "Set Bonus: Lope", "When you sprint, you may move 2 extra nodes."))


@pytest.fixture
def imported(tmp_path):
    """Import some documents by file name. Return the pack's records, the summary and what `check` finds."""

    def run(files, *extends, out="forge"):
        for name, document in files.items():
            write(tmp_path / f"{out}-files" / name, json.dumps(document))
        summary = import_files("companion", [tmp_path / f"{out}-files"], tmp_path / out, extends)
        checked = check_pack(tmp_path / out)
        box = checked.bundle and checked.bundle.view(Box, "en")
        return box, "\n".join(summary), {each.check for each in checked.diagnostics}

    return run


def test_a_tree_is_a_line_of_weapons_that_branches_from_an_earlier_one(imported):
    box, summary, found = imported({"weapons/bow.json": BOWS}, "ancient-forest")
    twig, bough, snort = (box.weapons[name] for name in ("twig-bow", "bough-bow", "snort-bow"))
    assert [each.id for each in box.weapons_of["bow"] if each.starting] == ["twig-bow"]
    assert [(each.rarity, each.upgrades, each.monster) for each in (twig, bough, snort)] == [
        (1, None, None),
        (2, "twig-bow", None),
        (5, "twig-bow", "anjanath"),
    ]
    assert (bough.cost, bough.damage_deck, bough.armour, bough.deviation) == (
        {"monster-bone-small": 2},
        {1: 8, 2: 4},
        1,
        0,
    )
    assert [(each.name, each.count) for each in bough.printed_swaps.remove] == [("Pluck", 2), (None, 1)]
    assert [(each.name, each.count) for each in bough.printed_swaps.add] == [("Twang", 3)]
    assert [card.weapons for card in box.forge_references_of["bow"]] == [("bough-bow", "snort-bow")]
    assert "printed and not played" in summary
    assert not found


def test_a_suit_is_a_set_with_its_bonus_and_three_pieces_for_every_hunter(imported):
    box, summary, found = imported(armour(SUIT), "ancient-forest")
    helm, reed = box.armour["reed-helm"], box.armour_sets["reed"]
    assert (helm.slot, helm.rarity, helm.resistances, helm.flavour) == ("head", 2, {"fire": 2}, "Wary")
    assert [ability.switch for ability in helm.abilities] == ["immune-sleep"]
    assert (reed.bonus.name, reed.bonus.abilities[0].modify) == ("Lope", {"sprint": 2})
    assert not box.armour["reed-mail"].abilities
    for hunter in box.hunters:
        assert sum("reed-greaves" in card.armour for card in box.forge_references_of[hunter]) == 1
    assert "2 of 2 run" in summary
    assert "Reed Armour is taken to be made from Anjanath" in summary
    assert not found


def test_stand_ins_give_way_unless_an_arena_quest_needs_them(imported, box):
    new, summary, found = imported({**armour(suit("Bone")), "bow.json": BOWS}, "ancient-forest")
    in_arenas = {name for arena in box.arena_quests.values() for name in arena.weapons}
    old_bows = {each.id for each in box.weapons_of["bow"]}
    assert old_bows & in_arenas <= old_bows & new.weapons.keys() < old_bows - {"ashwood-bow"}
    assert new.armour["bone-helm"].cost == {"ancient-bone": 1}
    assert [card.armour for card in new.forge_references_of["bow"]] == [
        ("bone-helm", "bone-mail", "bone-greaves")
    ]
    assert len(new.weapons_of["great-sword"]) == len(box.weapons_of["great-sword"])
    assert "These replace inherited records: bone, bone-helm" in summary
    assert not found


def test_a_second_import_builds_on_the_first(imported, tmp_path):
    imported({"bow.json": BOWS}, "ancient-forest")
    more = trees(Wood=[weapon("Stick Bow"), weapon("Log Bow", {"Ancient Bone": 1})])
    box, _, found = imported({"bow.json": more}, str(tmp_path / "forge"), out="more")
    assert [each.name for each in box.weapons_of["bow"] if each.starting] == ["Stick Bow"]
    assert sorted(card.weapons for card in box.forge_references_of["bow"]) == [
        ("bough-bow", "snort-bow"),
        ("log-bow",),
    ]
    assert not found


@pytest.mark.parametrize(
    ("file", "hunter", "lender", "is_guess"),
    [
        ("lbg.json", "light-bowgun", "bow", False),
        ("Hunting_Horn.JSON", "hunting-horn", "great-sword", False),
        ("gunlance (1).json", "gunlance", "sword-and-shield", True),
        ("sling.json", "sling", "bow", True),
    ],
)
def test_a_files_name_gives_its_class_which_borrows_cards(imported, file, hunter, lender, is_guess):
    box, summary, found = imported({file: trees(Wood=[TWIG])})
    assert (box.weapons["twig-bow"].hunter, box.hunters[hunter].borrows) == (hunter, lender)
    assert ("Guesses" in summary, found) == (is_guess, set())


def test_two_classes_may_share_a_name_and_any_party_has_its_damage_cards(imported):
    greedy = trees(Wood=[weapon("Stick", deck={5: 9, 6: 1})])
    box, summary, found = imported({"bow.json": greedy, "lance.json": greedy})
    assert (box.weapons["stick"].hunter, box.weapons["lance-stick"].hunter) == ("bow", "lance")
    assert "Added 8 damage cards of value 5" in summary
    assert not found


@pytest.mark.parametrize(
    ("root", "reason"),
    [(weapon("Twiggy"), "its figures are the same"), (weapon("twig bow", deck={1: 9}), "its figures differ")],
)
def test_a_miscopied_start_of_a_line_is_a_listed_guess(imported, root, reason):
    lines = trees(Wood=[TWIG], Horn=[root, weapon("Horn Arc", {"Ancient Bone": 1})])
    box, summary, _ = imported({"bow.json": lines})
    assert (len(box.weapons_of["bow"]), box.weapons["horn-arc"].upgrades) == (2, "twig-bow")
    assert f'is taken for the earlier "Twig Bow": {reason}' in summary


@pytest.mark.parametrize(
    ("name", "resource", "listed"),
    [
        (" ancient  BONE ", "ancient-bone", None),
        ("Monster Bone L", "monster-bone-large", 'taken for "Monster Bone Large"'),
        ("Carbolite Ore", "carbalite-ore", 'taken for "Carbalite Ore"'),
        ("Cabrilate Ore", "carbalite-ore", 'taken for "Carbalite Ore"'),
        ("Wing Drake Hide", "wingdrake-hide", 'taken for "Wingdrake Hide"'),
        ("Coral Coral Crystal", "coral-crystal", 'taken for "Coral Crystal"'),
        ("Ancient Cone", "ancient-cone", "no extended pack has: Ancient Cone"),
        ("Monster Bone XL", "monster-bone-xl", "no extended pack has: Monster Bone XL"),
        ("Dragon Ore", "dragon-ore", "no extended pack has: Dragon Ore"),
    ],
)
def test_a_resource_is_matched_or_declared_and_never_guessed_in_silence(imported, name, resource, listed):
    box, summary, _ = imported(armour(suit(helm=piece({name: 3}))))
    assert box.armour["reed-helm"].cost == {resource: 3}
    assert listed in summary if listed else "Guesses" not in summary


def test_a_name_that_could_be_either_of_two_is_kept_and_loot_says_what_is_common(imported):
    loot = {
        "common": [{"id": 0, "name": "Reed Pith"}],
        "uncommon": [{"id": 1, "name": "Reed Plume "}],
        "parts": [],
    }
    pieces = {"helm": piece({"Reed Pith": 1, "Reed Plume": 1}), "mail": piece({"Reed P": 1})}
    box, summary, _ = imported({**armour(suit(**pieces)), "loot.json": loot})
    assert [box.resources[name].common for name in ("reed-pith", "reed-plume", "reed-p")] == [
        True,
        False,
        False,
    ]
    assert '"Reed P" is kept as it is, though it may be "Reed Pith" or "Reed Plume"' in summary


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "Whenever you use an $elements/ice$ or $status/blast$ attack, draw 2 extra $misc/damage_card$.",
            {"if": {"any": [{"card-has": "ice"}, {"card-has": "blast"}]}, "modify": {"damage-cards": 2}},
        ),
        (
            "If you play an attack card with no Combo while at 5 health or more, it gains +1 $misc/break$",
            {
                "if": {"all": [{"card-combo": {"max": 0}}, {"hunter-health": {"min": 5}}]},
                "modify": {"break": 1},
            },
        ),
        (
            "When this player attacks the tail, draw +1 damage card.",
            {"if": {"part-is": "tail"}, "modify": {"damage-cards": 1}},
        ),
        (
            "Twice per quest, when this hunter plays a poison attack card, place 2 poison tokens.",
            {
                "when": "card-resolved",
                "if": {"card-has": "poison"},
                "do": [{"afflict-monster": "poison"}] * 2,
                "limit": {"per": "quest", "times": 2},
            },
        ),
        (
            "When this hunter sharpens, recover 2 health.",
            {"when": "hunter-sharpens", "do": [{"heal-hunter": 2}]},
        ),
        ("When you walk, you may move up to 3 nodes.", {"modify": {"walk": 2}}),
        ("You may use your Palico three times per quest.", {"modify": {"palico-uses": 2}}),
        ("When you dodge, gain +1 agility.", {"modify": {"dodge-agility": 1}}),
    ],
)
def test_skills_are_read_in_general_wordings(imported, tmp_path, text, meaning):
    imported(armour(suit(helm=piece(text=text))))
    records = check_pack(tmp_path / "forge").linker.index.records
    assert records["armour"]["reed-helm"].get("abilities") == [meaning]


@pytest.mark.parametrize(
    "text",
    [
        "Whistle a tune.",
        "When you sharpen, recover 1 health. Then whistle a tune.",
        "When you play a fire attack card, draw +1 damage card. "
        "This does not affect monsters with fire immunity.",
        "When you draw damage cards, draw +2 damage cards, then choose 1 damage card "
        "to put on top of your damage deck.",
    ],
)
def test_a_skill_that_is_not_understood_whole_is_manual_whole(imported, text):
    box, summary, found = imported(armour(suit(helm=piece(text=text))))
    assert [ability.manual for ability in box.armour["reed-helm"].abilities] == [text]
    assert ("0 of 1 run" in summary, text in summary, found) == (True, True, {"manual-rule"})


def test_a_mended_slip_and_an_unknown_member_are_listed(imported):
    helm = piece(text="Tihs hunter cannot be stunned.", slots=2)
    box, summary, _ = imported(armour(suit(helm=helm)))
    assert box.armour["reed-helm"].abilities[0].switch == "immune-stun"
    assert '"Tihs" is read as "this"' in summary
    assert "does not describe them: basic.helm.slots" in summary


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1]", "bow.json:1:1: this file is not in the companion format"),
        ('{"quest-books": [{"name": "x"}]}', 'bow.json:1:18: "quest-books" is not in the companion format'),
        ('{"basic": [{"weapons": [{"name": "A"}]}]}', 'bow.json:1:25: .* no cards under "damage"'),
        (
            '{"basic": [{"weapons": [{"damage": [{"value": "x"}]}]}]}',
            'bow.json:1:47: "value" must be a whole',
        ),
        ('{"common": []}', "no armour and no weapons"),
    ],
)
def test_a_wrong_file_is_refused_with_its_place_and_nothing_is_written(tmp_path, run, text, message):
    write(tmp_path / "bow.json", text)
    with pytest.raises(QuestwrightError, match=message):
        import_files("companion", [tmp_path / "bow.json"], tmp_path / "forge")
    assert not list(tmp_path.glob("forge/*"))


def test_fuzz_a_damaged_file_is_refused_or_gives_a_pack_that_can_be_read(imported):
    junk = [None, "", "…", "[x] $a$ ::", "x" * 300, -1, 0, 10**12, 1.5, True, [], {}, [[]], [1], {"name": 7}]

    def damaged(value, chance):
        if chance.random() < 0.012:
            return chance.choice(junk)
        if isinstance(value, dict):
            return {key: damaged(inner, chance) for key, inner in value.items() if chance.random() > 0.01}
        if isinstance(value, list):
            return [damaged(inner, chance) for inner in value * chance.choice([1] * 9 + [2])]
        return value

    packs = 0
    for seed in seeds(30):
        chance = random.Random(seed)
        files = {name: damaged(each, chance) for name, each in {**armour(SUIT), "lbg.json": BOWS}.items()}
        try:
            _, summary, found = imported(files, out=f"pack-{seed}")
        except QuestwrightError:
            continue
        packs += 1
        assert not found & {"syntax", "duplicate-id", "unknown-reference"}
        assert "forge-line" not in found or "has no recipe" in summary  # A fault of the source.
    assert packs


def test_a_long_forge_reference_continues_on_more_cards_that_fit(imported, run):
    recipe = {"Monster Bone Medium": 2, "Dragonvein Crystal": 1, "Wingdrake Hide": 3}
    suits = [suit(f"Marsh Reed {letter}", helm=piece(recipe), mail=piece(recipe)) for letter in "ABCDEFGHIJ"]
    imported({**armour(*suits), "bow.json": BOWS})
    result = run("cards", "forge", "--kind", "forge-references", "--group", "bow", "--format", "json")
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["cards"]) == (0, 2)
