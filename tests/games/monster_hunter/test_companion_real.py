"""The real armour and weapons on the real boxes: what each ability does on the table, and a campaign."""

import json

import pytest

from benchmarks.packs import mend
from questwright.games.monster_hunter.model import Box, DamageCard, Palico
from questwright.games.monster_hunter.rules import hunters
from questwright.rules import Effect
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from tests.games.monster_hunter.conftest import Scene
from tests.games.monster_hunter.effect_strategies import decode


@pytest.fixture(scope="module")
def forge(real_data, tmp_path_factory):
    folder, data = tmp_path_factory.mktemp("forge"), real_data / "monster-hunter"
    import_files("datatool", sorted(data.glob("*.json")), folder / "boxes")
    for file in mend(folder / "boxes").rglob("adventure.yaml"):
        text = file.read_text(encoding="utf-8")
        file.write_text(text.replace("aimlessly-wandering", "aimless-wandering"), encoding="utf-8")
    import_files("companion", [data / "companion"], folder / "forge", [str(folder / "boxes")])
    return check_pack(folder / "forge")


def dealt(scene, *answers, **card):
    before = scene.monster.health
    scene.damage_cards(*[1] * 9)
    scene.strike(*answers, **{"damage": 1} | card)
    return before - scene.monster.health


def chosen_abilities(scene):
    return [key for key in scene.actions() if key.startswith("ability:")]


def draws(meets, misses):
    def play(scene):
        scene.resist(fire="immune", water="immune", thunder="immune")
        return dealt(scene, **meets), dealt(scene, **misses)

    return play, (2, 1)


def resists(ailment):
    def play(scene):
        scene.card()
        scene.do({"afflict-hunter": ailment}, {"afflict-hunter": "blast"})
        return scene.first.ailments, scene.first.stamina

    return play, (["blast"], [])


def sifts(spare):
    def play(scene):
        scene.damage_cards(*[1] * spare, 4, 1)
        scene.strike(*["1"] * spare, damage=1)
        return 50 - scene.monster.health, len(scene.first.damage_deck.cards)

    return play, (4, spare + 1)


def stuns_twice_once(scene):
    scene.resist(stun=9)
    for _ in range(2):
        scene.strike("yes", inflicts="stun")
    return scene.monster.tokens["stun"]


def sharpens_after_attacking(scene):
    scene.card(damage=1)
    scene.turn("attack:cut", *chosen_abilities(scene))
    return "sharpen" in scene.offered("action")[-1]


def uses_the_palico_again(scene):
    scene.first.palico = Palico(id="p", name="P", do=(decode(Effect, {"heal-hunter": 1}),))
    scene.turn("palico")
    return "palico" in scene.actions()


def dodges_for_no_stamina(scene):
    scene.card(agility=3)
    scene.behave({"damage": 5}, answers=["cut", "yes"])
    return scene.first.health, len(scene.first.stamina)


def dodges_further(scene):
    scene.card(agility=1)
    scene.behave({"damage": 5, "dodge": 1}, answers=["cut", "D5", "D6"])
    return scene.at(scene.first)


def walks_further(scene):
    scene.asked.clear()
    scene.turn("walk", "D5")
    return any("D6" in decision.options for decision in scene.asked)


def burns_at_once(scene):
    scene.resist(fire=9)
    scene.hunt.elemental_deck.cards = [DamageCard(id="e", value=4)]
    return dealt(scene, inflicts="fire"), scene.monster.tokens["fire"]


def picks_an_elemental_card(scene):
    scene.resist(ice=1)
    scene.hunt.elemental_deck.cards = [DamageCard(id="e", value=value) for value in (9, 5, 2, 1)]
    return dealt(scene, "5", inflicts="ice")


def swaps_tokens(scene):
    scene.turn(*chosen_abilities(scene))
    return scene.first.threat, scene.second.threat


def is_unhurt_while_gathering(scene):
    scene.do({"damage-hunter": 3}, everyone=True)
    return scene.first.health, scene.second.health


def heals_on_finding_a_potion(scene):
    scene.first.health = scene.second.health = 2
    scene.do({"gain-potions": 1})
    return scene.first.health, scene.second.health, scene.party.potions


def needs_less_combo(scene):
    scene.card("two", combo=2)
    scene.card("three", combo=3)
    scene.fill_stamina(1)
    return {"attack:two", "attack:three"} & scene.actions()


def guards(scene):
    scene.strike(armour=1)
    scene.strike()
    return hunters.armour(scene.hunt, scene.first)


def heals_more(scene):
    scene.first.health = 1
    scene.do({"heal-hunter": 1})
    return scene.first.health


def wades(scene):
    scene.terrain(pond="D5")
    scene.turn("walk", "D5")
    return len(scene.first.damage_deck.discards)


def fights_harder_when_hurt(scene):
    scene.resist(ice="immune")
    healthy, scene.first.health = dealt(scene), 2
    return healthy, dealt(scene), dealt(scene, inflicts="ice")


def strikes_back_after_healing(scene):
    scene.first.health, scene.party.potions = 1, 1
    scene.turn("potion")
    scene.damage_cards(*[1] * 9)
    scene.card("a", damage=1)
    scene.card("b", damage=1)
    scene.turn("attack:a", "attack:b")
    return 50 - scene.monster.health


def breaks_more(scene):
    scene.parts(head="front left right rear")
    dealt(scene)
    dealt(scene, break_=1)
    return scene.monster.parts[0].tokens


def hits_a_broken_part(scene):
    scene.parts(head="front left right rear")
    whole, scene.monster.parts[0].broken = dealt(scene), True
    return whole, dealt(scene)


def feeds_once_a_turn(scene):
    scene.first.health = 1
    scene.card("a", damage=1)
    scene.card("b", damage=1)
    scene.turn("attack:a", "attack:b")
    return scene.first.health


WITHOUT_ELEMENT = draws({}, {"inflicts": "fire"})
ON_THE_TABLE = {
    "Poison Resistance": resists("poison"),
    "Sleep Resistance": resists("sleep"),
    "Stun Resistance": resists("stun"),
    "Thunder Attack": draws({"inflicts": "thunder"}, {"inflicts": "fire"}),
    "Fire Attack": draws({"inflicts": "fire"}, {"inflicts": "water"}),
    "Water Attack": draws({"inflicts": "water"}, {}),
    "Weakness Exploit": draws({"combo": 2}, {"combo": 1}),
    "Diablos Mastery": WITHOUT_ELEMENT,
    "Black Diablos Mastery": WITHOUT_ELEMENT,
    "Critical Eye": sifts(1),
    "Maximum Might": sifts(2),
    "Slugger": (stuns_twice_once, 3),
    "Speed Eating": (sharpens_after_attacking, True),
    "Palico Rally": (uses_the_palico_again, True),
    "Constitution": (dodges_for_no_stamina, (8, 0)),
    "Evade Extender": (dodges_further, "D6"),
    "Marathon Runner": (walks_further, True),
    "Rathalos Mastery": (burns_at_once, (5, 0)),
    "Azure Rathalos Mastery": (picks_an_elemental_card, 6),
    "Rathalos Power": (swaps_tokens, (1, 0)),
    "Intimidator": (is_unhurt_while_gathering, (8, 5)),
    "Botanist": (heals_on_finding_a_potion, (8, 8, 1)),
    "Focus": (needs_less_combo, {"attack:two"}),
    "Guard": (guards, 2),
    "Sporepuff Expert": (heals_more, 3),
    "Aquatic Expert": (wades, 0),
    "Heroics": (fights_harder_when_hurt, (1, 2, 1)),
    "Resentment": (strikes_back_after_healing, 4),
    "Part Breaker": (breaks_more, 2),
    "Agitator": (hits_a_broken_part, (1, 2)),
    "Nergigante Hunger": (feeds_once_a_turn, 2),
}
"""What a hunter does, and what comes of it with the ability."""
WHILE_GATHERING = ("Intimidator", "Botanist")


def owners(forge):
    """Yield each ability's name, and what gives it: its piece, or the set of a bonus."""
    box = forge.bundle.view(Box, "en")
    yield from ((piece.flavour, piece) for piece in box.armour.values() if piece.abilities)
    yield from ((each.bonus.name, each.bonus) for each in box.armour_sets.values() if each.bonus)


def test_all_the_real_equipment_is_imported_and_every_ability_has_a_scene(forge):
    assert (forge.counts["armour"], forge.counts["weapons"], forge.counts["forge-references"]) == (
        42,
        235,
        14,
    )
    assert {each.check for each in forge.diagnostics} <= {"unobtainable"}
    names = [name for name, _ in owners(forge)]
    assert (len(names), set(names)) == (33, ON_THE_TABLE.keys())


@pytest.mark.parametrize("name", ON_THE_TABLE)
def test_each_real_ability_changes_what_happens_on_the_table(forge, box, name):
    play, expected = ON_THE_TABLE[name]

    def outcome(abilities):
        scene = Scene(box, hunting=name not in WHILE_GATHERING)
        scene.hunt.abilities.add(abilities, scene.first)
        return play(scene)

    assert {repr(outcome(owner.abilities)) for own, owner in owners(forge) if own == name} == {repr(expected)}
    assert outcome(()) != expected


def test_a_campaign_on_the_real_boxes_with_the_real_forge_plays_to_its_end(forge, run):
    arguments = ["--mode", "campaign", "--party", "bow,hammer", "--games", 1, "--audit", "--format", "json"]
    result = run("simulate", forge.linker.own.folder, *arguments)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["diagnostics"]) == (0, 1, [])
    forged = report["figures"]["forged"]["by"].keys()
    assert sum([*report["won-by"].values(), *report["lost-by"].values()]) == 1
    assert forged & forge.linker.index.records["weapons"].keys()
    assert forged & forge.linker.index.records["armour"].keys()
