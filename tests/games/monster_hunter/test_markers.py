"""Tokens, tags, and the behaviour cards that are outside the usual deck."""

import json
from pathlib import Path

import pytest

from questwright.games.monster_hunter.model.board import NAMES, NODES, NUMBERS
from questwright.games.monster_hunter.rules import audit, monster_turn, wounds
from questwright.games.monster_hunter.terminal import tabletop
from questwright.steps.check import check_pack
from questwright.steps.target import Target
from questwright.table import RuleError
from tests.games.monster_hunter.conftest import Scene, narrated_games


def on(holder, token="ember", **more):
    return {"token": token, "on": holder, **more}


def behaviour(name, **fields):
    usual = {"monster": "mossback", "target": "closest", "hunter-turns": 1, "attack-cards": 1}
    return {"id": name, "name": name, **usual, **fields}


BURNS = {
    "when": "hunter-enters",
    "if": {"tokens": on("hunter-node", min=1)},
    "do": [{"elemental-harm": {"element": "fire", "count": 3}}, {"remove-tokens": on("hunter-node")}],
}
RECORDS = {
    "tags": [{"id": "glow", "name": "glow"}],
    "markers": [
        {"id": "ember", "name": "ember", "supply": 9, "abilities": [BURNS]},
        {"id": "thorn", "name": "thorn", "sorts": ["soft-thorn", "hard-thorn"]},
        {"id": "soft-thorn", "name": "soft thorn"},
        {"id": "hard-thorn", "name": "hard thorn", "abilities": [{"modify": {"damage": 2}}]},
    ],
    "behaviours": [
        behaviour("eruption", deck="special", do=[{"place-tokens": on("adjacent-nodes")}]),
        behaviour("frenzy", deck="rage", copies=2, do=[{"damage-hunter": 1}]),
    ],
}


def compiled(pack, records):
    (pack / "more.json").write_text(json.dumps(records), encoding="utf-8")
    return Target.of(check_pack(pack))


@pytest.fixture
def target(mossback):
    return compiled(mossback, RECORDS)


@pytest.fixture
def scene(target):
    box = target.game.engine(target.bundle).box
    scene = Scene(box, quest_id=next(iter(box.quests)))
    scene.damage_cards(*[1] * 9)
    return scene


def marked(scene):
    return {NAMES[node] for node in NODES if scene.hunt.counters.count("ember", node)}


def thorns(scene, sort="thorn"):
    return [scene.hunt.counters.count(sort, part) for part in scene.monster.parts]


def test_a_hazard_that_a_behaviour_drops_harms_the_hunter_who_enters_it(scene):
    scene.behave(do=[{"place-tokens": on("adjacent-nodes")}])
    assert (len(marked(scene)), scene.first.health) == (8, 8)
    scene.first.meal = {"fire": 1}
    scene.turn("walk", "E4")
    assert (scene.first.health, "E4" in marked(scene)) == (6, False)
    scene.turn("walk", "E5")
    assert scene.first.health == 6


def test_a_hunter_who_faints_on_a_hazard_moves_no_further(scene):
    scene.hunt.counters.add("ember", 1, NUMBERS["D5"])
    scene.first.health = 2
    scene.do({"move-hunter": 3}, answers=["D5", "D6"])
    assert (scene.first.fainted, scene.first.on_board, scene.answers) == (True, False, ["D6"])


@pytest.mark.parametrize(
    ("holder", "nodes"),
    [
        ("monster-node", "D3"),
        ("front-node", "D4"),
        ("target-node", "A6"),
        ("hunter-node", "D4 A6"),
        ("attacked-nodes", "C2 D2 E2"),
        ("board", "B1"),
    ],
)
def test_tokens_go_on_the_nodes_named(scene, holder, nodes):
    attack = {"damage": 1, "arcs": ["rear"]}
    scene.behave(attack, target="farthest", do=[{"place-tokens": on(holder)}], answers=["B1"])
    assert marked(scene) == set(nodes.split())


def test_tokens_drift_towards_the_closest_hunter_each_only_once(scene):
    for node in ("F1", "F2", "A5"):
        scene.hunt.counters.add("ember", 1, NUMBERS[node])
    assert not scene.holds({"near-token": "ember"})
    scene.do({"drift-tokens": {"token": "ember", "count": 1}}, answers=["F2"])
    assert (marked(scene), scene.holds({"near-token": "ember"})) == ({"F2", "E3", "A6"}, True)


def test_no_more_tokens_are_placed_than_the_supply_has(scene):
    scene.do({"place-tokens": on("monster-node", count=7)}, {"place-tokens": on("front-node", count=7)})
    assert scene.hunt.counters.count("ember", "board") == 9
    scene.do({"remove-tokens": on("board", count="all")})
    assert marked(scene) == set()


def test_the_monsters_tokens_include_those_on_its_parts_of_every_sort(scene):
    scene.do({"place-tokens": on("each-part", "thorn")}, {"place-tokens": on("monster", "hard-thorn")})
    parts = len(scene.monster.parts)
    assert thorns(scene, "soft-thorn") == [1] * parts
    assert scene.holds({"tokens": on("monster", "thorn", min=parts + 1, max=parts + 1)})
    assert scene.holds({"tokens": on("each-part", "thorn", min=1)})
    assert not scene.holds({"tokens": on("each-part", "thorn", min=2)})
    assert "1 hard thorn on the monster, 1 soft thorn on the head" in tabletop.draw(scene.hunt, None, 0)


def test_the_players_choose_which_tokens_leave_the_monster(scene):
    scene.do({"place-tokens": on("each-part", "thorn")})
    scene.do({"remove-tokens": on("monster", "thorn")}, answers=[f"soft-thorn:{scene.monster.parts[1].key}"])
    assert thorns(scene)[:2] == [1, 0]


def test_a_markers_abilities_hold_while_one_is_on_the_table(scene):
    scene.do({"place-tokens": on("monster", "hard-thorn", count=2)})
    scene.behave({"damage": 1})
    scene.do({"remove-tokens": on("monster", "thorn", count="all")})
    scene.behave({"damage": 1})
    assert scene.first.health == 4


def test_a_token_goes_on_the_part_that_is_attacked_and_can_armour_it(scene):
    bare = {"no-tokens": on("part", "thorn")}
    scene.ability({"when": "part-attacked", "if": bare, "do": [{"place-tokens": on("part", "thorn")}]})
    scene.ability({"if": {"not": bare}, "modify": {"monster-armour": 2}})
    scene.strike(damage=4)
    scene.strike(damage=4)
    assert (thorns(scene)[0], sum(thorns(scene)), scene.monster.health) == (1, 1, 46)
    assert wounds.part_armour(scene.hunt, scene.monster.parts[1], scene.first) == 0


def test_a_switch_stops_the_special_rule_from_placing_tokens(scene):
    scene.ability({"when": "monster-turn-ends", "do": [{"place-tokens": on("monster")}]}, period="special")
    scene.behave()
    scene.ability({"switch": "no-placing"})
    scene.behave()
    assert scene.hunt.counters.count("ember", "monster") == 1


def test_a_tag_sets_a_rule_off_unless_the_monster_sleeps(scene):
    grow = [{"place-tokens": on("monster")}]
    scene.ability({"when": "behaviour-resolved", "if": {"behaviour-tagged": "glow"}, "do": grow})
    scene.behave(tags=["glow"])
    scene.behave()
    scene.monster.ailments.append("sleep")
    scene.behave(tags=["glow"])
    assert scene.hunt.counters.count("ember", "monster") == 1


def test_a_threshold_plays_a_special_card_instead_of_a_draw(scene):
    full = {"tokens": on("monster", "thorn", min=2)}
    scene.ability({"when": "monster-turn-starts", "if": full, "do": [{"next-behaviour": "eruption"}]})
    scene.do({"place-tokens": on("monster", "thorn")})
    scene.behave(do=[{"place-tokens": on("monster", "thorn")}])
    assert marked(scene) == set()
    deck = list(scene.monster.behaviours.cards)
    monster_turn.monster_turn(scene.hunt)
    assert (len(marked(scene)), scene.monster.behaviours.cards) == (8, deck)


def test_an_enraged_monster_draws_from_its_rage_deck_until_it_calms(scene):
    usual = list(scene.monster.behaviours.cards)
    scene.do({"enrage": True})
    for _ in range(3):
        monster_turn.monster_turn(scene.hunt)
    assert (scene.first.health, scene.holds({"enraged": True})) == (5, True)
    scene.do({"calm": True})
    assert (scene.monster.behaviours.cards, scene.holds({"enraged": True})) == (usual, False)


def test_cards_join_and_leave_the_behaviour_deck(scene):
    deck = scene.monster.behaviours
    scene.do({"add-behaviour": "eruption"}, {"add-behaviour": "eruption"})
    assert [card.id for card in deck.cards].count("eruption") == 1
    top, head = deck.cards[-1], next(card for card in deck.cards[:-1] if card.part == "head")
    before = deck.cards.count(head)
    scene.do({"remove-top-behaviours": 1})
    assert scene.monster.unused[-1] is top
    scene.do({"remove-behaviour-with": "head"}, {"shuffle-behaviours": True}, answers=[head.id])
    assert (len(deck), deck.cards.count(head)) == (10, before - 1 - (top is head))


def test_a_revealed_card_is_named_on_the_table(scene):
    name = f"Next behaviour: {scene.monster.behaviours.cards[-1].name}"
    assert name not in tabletop.draw(scene.hunt, None, 0)
    scene.do({"reveal-behaviour": True})
    assert name in tabletop.draw(scene.hunt, None, 0)


def test_the_audit_misses_a_lost_rage_card(target):
    box = target.game.engine(target.bundle).box
    scene = Scene(box, quest_id=next(iter(box.quests)), hunting=False)
    scene.monster.set_rage(True)
    audit.audit(scene.hunt)
    scene.monster.behaviours.cards.pop()
    with pytest.raises(RuleError, match="behaviour card is lost"):
        audit.audit(scene.hunt)


def test_whole_games_with_the_vocabulary_are_asked_told_and_audited(mossback):
    chaos = [
        {"place-tokens": on("board")},
        {"place-tokens": on("each-part", "thorn")},
        {"remove-tokens": on("monster", "thorn")},
        {"next-behaviour": "eruption"},
        {"reveal-behaviour": True},
        {"return-time": 1},
        {"choose-reward": "mossback"},
        {"add-behaviour": "heave"},
        {"remove-behaviour-with": "head"},
        {"burrow": True},
    ]
    own = [
        {"when": "hunter-chooses", "limit": {"per": "quest"}, "do": [{"swap-threat": True}, *chaos]},
        {"when": "card-resolved", "limit": {"per": "quest"}, "do": [{"elemental-damage": 1}]},
        {"modify": {"spare-damage-cards": 1, "spare-elemental-cards": 3}},
    ]
    slow = behaviour(
        "heave", deck="special", part="head", **{"wind-up": {"hunter-turns": 1, "attack-cards": 1}}
    )
    own.append({"when": "hunt-starts", "do": [{"next-behaviour": "heave"}]})
    records = RECORDS | {
        "behaviours": [*RECORDS["behaviours"], slow],
        "hunters": [
            {"id": "pike", "name": "Pike", "borrows": "bow", "special": {"name": "Odd", "abilities": own}}
        ],
        "weapons": [
            {"id": "pole", "name": "Pole", "hunter": "pike", "starting": True}
            | {"damage-deck": {"1": 6, "2": 6}, "remove-any": 1}
        ],
    }
    asked, told = narrated_games(compiled(mossback, records), {"party": "pike,bow,great-sword"}, games=4)
    assert asked >= {
        *("token-node", "take-token", "return-time", "pick-reward", "remove-behaviour", "swap-threat"),
        *("use-ability", "put-back", "elemental-card", "leave-out"),
    }
    assert told >= {"markers", "wind-up", "behaviour-revealed"}


def test_what_cannot_be_played_is_reported_once(mossback):
    named = {"remove": [{"name": "Jab"}, {"count": 2}], "add": [{"name": "Great Jab", "count": 3}]}
    weapons = [
        {"id": name, "name": name, "hunter": "bow", "damage-deck": {"1": 5}, "printed-swaps": named}
        for name in ("yew", "elm")
    ]
    roar = {"id": "roar", "name": "Roar", "gem": "red", "do": [{"enrage": True}]}
    target = compiled(mossback, RECORDS | {"weapons": weapons, "time-cards": [roar]})
    idle, swaps = target.game.engine(target.bundle).unplayed()
    assert idle.endswith("into play: eruption.")
    assert "only by name (2)" in swaps


def test_the_manuals_hazard_is_written_in_sentences_and_burns(mossback):
    page = (Path(__file__).parents[3] / "docs" / "games" / "monster-hunter.md").read_text(encoding="utf-8")
    example = page.partition("### Tokens and hazards")[2].split("```")[1].removeprefix("yaml")
    (mossback / "embers.yaml").write_text(example + "    deck: special\n", encoding="utf-8")
    target = Target.of(check_pack(mossback))
    box = target.game.engine(target.bundle).box
    scene = Scene(box, quest_id=next(iter(box.quests)))
    scene.monster.coming.append(box.behaviours["shed-embers"])
    monster_turn.monster_turn(scene.hunt)
    scene.turn("walk", "C3")
    assert (scene.first.health, len(marked(scene))) == (5, 5)
