"""What each rule of the twelve real monsters does on the table."""

from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model import TimeCard
from questwright.games.monster_hunter.rules import monster_turn, quest, rewards, wounds
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from questwright.steps.target import Target
from tests.games.monster_hunter.conftest import Scene

TYPES = ("assigned", "investigation", "tempered")
each_type = pytest.mark.parametrize("type_", TYPES)


@pytest.fixture(scope="module")
def real(real_data, tmp_path_factory):
    """All three files, with the one fault mended that would stop play."""
    folder, files = tmp_path_factory.mktemp("twelve"), []
    for source in sorted((real_data / "monster-hunter").glob("*.json")):
        files.append(folder / source.name)
        files[-1].write_bytes(source.read_bytes().replace(b"Aimlessly Wandering", b"Aimless Wandering"))
    import_files("datatool", files, folder / "pack")
    with (folder / "pack" / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("checks: {duplicate-card-number: warning, terrain-overlap: warning}\n")
    target = Target.of(check_pack(folder / "pack"))
    return target.game.engine(target.bundle).box


class Fight(Scene):
    """A real monster with all its rules, against plain hunters on a bare board."""

    def __init__(self, box, monster, type_="assigned"):
        chosen = next(each for each in box.quests_of[monster] if each.type == type_)
        super().__init__(box, quest_id=chosen.id, hunting=False)
        self.box, self.hunt.terrain, self.hunt.attack_cards = box, {}, 3
        self.monster.build_deck("low")
        for threat, hunter in enumerate(self.hunters):
            hunter.threat, hunter.worn, hunter.weapon = threat, {}, replace(hunter.weapon, armour=0)
        quest.prepare(self.hunt)
        self.hunt.time.deck.cards = [TimeCard(id="calm", name="Calm", gem="blue")] * 20
        self.place("D3 south", "D4", "A6")

    def part(self, kind):
        return next(part for part in self.monster.parts if part.card.part == kind)

    def break_(self, kind):
        wounds.add_break(self.hunt, self.part(kind), 99)

    def armours(self):
        """Return what each part has beyond its printed armour."""
        parts = self.monster.parts
        return {p.key: wounds.part_armour(self.hunt, p, self.first) - p.card.armour for p in parts}

    def changes(self, symbol=None):
        """Play a behaviour that shows a symbol, and return how its figures differ from the printed ones."""
        attack, card = {"damage": 3, "dodge": 3, "range": 9}, {}
        if symbol in ("fire", "water", "thunder"):
            attack["element"] = symbol
        elif symbol in ("poison", "paralysis"):
            attack["ailment"] = symbol
        elif symbol:
            card["part"] = symbol
        self.first.health, self.first.hand, self.asked = 8, [], []
        self.card(agility=9)
        self.behave(attack, **card)
        blow = next(each.about for each in self.asked if each.question == "dodge")
        found = {
            "damage": blow.damage - 3,
            "dodge": blow.dodge - 3,
            "turns": self.hunt.hunter_turns - 2,
            "cards": self.hunt.attack_cards - 2,
        }
        return {name: change for name, change in found.items() if change}

    def deal(self, amount, **card):
        """Attack the part in front for so much damage."""
        part = self.monster.parts_from(self.first.node)[0]
        self.first.stamina = []
        self.damage_cards(amount + wounds.part_armour(self.hunt, part, self.first))
        self.strike(damage=1, **card)
        return part

    def draw_time(self, name):
        self.hunt.time.deck.cards.append(next(c for c in self.box.time_cards.values() if c.name == name))
        self.turn()

    def deck(self):
        return [*self.monster.behaviours.cards, *self.monster.behaviours.discards]

    def spikes(self):
        return sum(sum(self.hunt.counters.directly_on(part).values()) for part in self.monster.parts)

    def grow_spikes(self):
        self.behave(tags=next(card.tags for card in self.deck() if card.tags))


@pytest.fixture
def fight(real):
    return lambda *which: Fight(real, *which)


@pytest.mark.parametrize(
    ("monster", "symbol", "by_type"),
    [
        ("great-jagras", None, [{}, {}, {"damage": 1, "dodge": 1}]),
        ("tobi-kadachi", "thunder", [{}, {"damage": 1}, {"damage": 2}]),
        ("anjanath", "fire", [{}, {"damage": 1}, {"damage": 1, "dodge": 1}]),
        ("rathalos", "fire", [{}, {"damage": 1}, {"damage": 1, "dodge": 1}]),
        ("azure-rathalos", "fire", [{}, {"damage": 1}, {"damage": 1}]),
        ("azure-rathalos", None, [{}, {}, {"damage": 1}]),
        ("barroth", None, [{}, {}, {"damage": 1}]),
        ("pukei-pukei", "poison", [{}, {"dodge": 1}, {"dodge": 1}]),
        ("pukei-pukei", None, [{}, {}, {"dodge": 1}]),
        ("diablos", "head", [{}, {"damage": 1}, {"damage": 2}]),
        ("black-diablos", "claws", [{}, {"damage": 1}, {"damage": 2}]),
        ("kulu-ya-ku", "claws", [{}, {"damage": 1}, {"damage": 1, "dodge": 1}]),
        ("nergigante", None, [{}, {}, {"damage": 1}]),
        *((name, None, [{}] * 3) for name in ("tobi-kadachi", "anjanath", "rathalos", "jyuratodus")),
        *((name, None, [{}] * 3) for name in ("diablos", "black-diablos", "kulu-ya-ku")),
    ],
)
def test_special_rules_strengthen_the_behaviours_that_they_name(fight, monster, symbol, by_type):
    assert [fight(monster, type_).changes(symbol) for type_ in TYPES] == by_type


@pytest.mark.parametrize(
    ("monster", "type_", "part", "symbol", "after"),
    [
        ("great-jagras", "investigation", "head", None, {"damage": 1, "dodge": 1}),
        ("tobi-kadachi", "assigned", "body", "paralysis", {"damage": -1}),
        ("tobi-kadachi", "tempered", "tail", "thunder", {"damage": 1}),
        ("anjanath", "assigned", "head", "fire", {"damage": -1}),
        ("rathalos", "assigned", "body", "body", {"turns": 1, "cards": 1}),
        ("azure-rathalos", "assigned", "wings", "wings", {"turns": 1}),
        ("barroth", "assigned", "body", "water", {"dodge": -1}),
        ("pukei-pukei", "assigned", "claws", "claws", {"turns": 1}),
        ("jyuratodus", "assigned", "head", "head", {"dodge": -1}),
        ("jyuratodus", "assigned", "tail", "tail", {"damage": -1}),
        ("diablos", "assigned", "head", None, {"damage": -1}),
        ("kulu-ya-ku", "assigned", "claws", "claws", {"damage": -1}),
        ("kulu-ya-ku", "investigation", "head", None, {"dodge": -1}),
        ("nergigante", "assigned", "wings", "wings", {"dodge": -1}),
        ("nergigante", "investigation", "head", "head", {"damage": -1}),
    ],
)
def test_broken_parts_change_behaviours(fight, monster, type_, part, symbol, after):
    scene = fight(monster, type_)
    scene.break_(part)
    assert scene.changes(symbol) == after


@pytest.mark.parametrize(
    ("monster", "type_", "part"),
    [("great-jagras", "investigation", "claws"), ("barroth", "assigned", "head")],
)
def test_broken_parts_slow_their_behaviours(fight, monster, type_, part):
    scene = fight(monster, type_)
    scene.break_(part)
    scene.behave({"away": 2}, part=part)
    assert scene.at(scene.monster)[1] == "2"


@pytest.mark.parametrize(
    ("monster", "type_", "part"), [("anjanath", "tempered", "tail"), ("rathalos", "assigned", "head")]
)
def test_broken_parts_shorten_attacks(fight, monster, type_, part):
    scene = fight(monster, type_)
    scene.break_(part)
    scene.behave({"damage": 3, "element": "fire", "range": 1}, part=part)
    assert scene.first.health == 8


def test_breaking_great_jagras_hurts_it_and_lets_armour_stop_its_water(fight):
    scene = fight("great-jagras")
    scene.ability({"modify": {"armour": 2}})
    scene.break_("body")
    scene.break_("head")
    assert scene.monster.physiology.health - scene.monster.health == 5
    assert scene.changes("water") == {"damage": -2}


def test_breaking_anjanaths_body_discards_a_behaviour(fight):
    scene = fight("anjanath", "investigation")
    top = scene.monster.behaviours.cards[-1]
    scene.break_("body")
    assert scene.monster.behaviours.discards == [top]


@each_type
def test_great_jagras_heals_as_it_hurts(fight, type_):
    scene = fight("great-jagras", type_)
    scene.monster.health = 10
    scene.behave({"damage": 1}, answers=["-"])
    assert scene.monster.health == 11


def test_a_tempered_great_jagras_with_a_broken_body_does_not(fight):
    scene = fight("great-jagras", "tempered")
    scene.break_("body")
    scene.monster.health = 10
    scene.behave({"damage": 1})
    assert scene.monster.health == 10


@each_type
def test_tobi_kadachi_leaps_to_the_farthest_rock_for_thunder(fight, type_):
    scene = fight("tobi-kadachi", type_)
    scene.terrain(rock="E3 A1")
    scene.behave({"damage": 1})
    assert scene.at(scene.monster) == "D3"
    scene.behave({"damage": 1, "element": "thunder"})
    assert (scene.at(scene.monster), scene.facing) == ("A1", "south")


@each_type
def test_anjanath_charges_the_farthest_hunter_after_a_heavy_blow(fight, type_):
    scene = fight("anjanath", type_)
    scene.deal(3)
    assert scene.at(scene.monster) == "D3"
    scene.deal(4)
    assert scene.at(scene.monster) == "B5"


@pytest.mark.parametrize(
    ("type_", "health", "cards"), [("assigned", 35, 1), ("investigation", 50, 2), ("tempered", 55, 3)]
)
def test_a_wounded_rathalos_changes_its_track_behaviours_once(fight, type_, health, cards):
    scene = fight("rathalos", type_)
    scene.monster.health = health + 2
    scene.do({"discard-behaviours": 1}, {"damage-monster": 1})
    assert scene.monster.behaviours.discards
    scene.do({"damage-monster": 1})
    assert (scene.monster.behaviours.discards, sum(bool(card.track) for card in scene.deck())) == ([], cards)
    scene.do({"discard-behaviours": 1}, {"damage-monster": 1})
    assert scene.monster.behaviours.discards


@each_type
@pytest.mark.parametrize(("broken", "row"), [(False, "2"), (True, "1")])
def test_azure_rathalos_backs_away_from_each_attack(fight, type_, broken, row):
    scene = fight("azure-rathalos", type_)
    if broken:
        scene.break_("body")
    scene.deal(1)
    assert scene.at(scene.monster)[1] == row


def wallow(scene):
    """Move the monster onto a pond twice, and return the break tokens left of three."""
    scene.terrain(pond="D2 D1")
    scene.part("head").tokens = 3
    scene.behave({"away": 2}, answers=["D2", "D1"])
    return scene.part("head").tokens


def test_barroth_mends_in_ponds_unless_a_tempered_ones_tail_is_broken(fight):
    assert [wallow(fight("barroth", type_)) for type_ in TYPES] == [2, 1, 1]
    scene = fight("barroth", "tempered")
    scene.break_("tail")
    assert wallow(scene) == 3


def poisoning(scene):
    scene.behave({"damage": 1, "ailment": "poison"})
    before = scene.first.health
    scene.turn()
    return before - scene.first.health


def test_pukei_pukeis_poison_is_stronger_unless_a_tempered_ones_head_is_broken(fight):
    assert [poisoning(fight("pukei-pukei", type_)) for type_ in TYPES] == [3, 3, 3]
    scene = fight("pukei-pukei", "tempered")
    scene.break_("head")
    assert poisoning(scene) == 2


@pytest.mark.parametrize(
    ("type_", "damage", "armour"), [("assigned", None, 0), ("investigation", 1, 0), ("tempered", 1, 1)]
)
def test_jyuratodus_is_stronger_in_a_pond(fight, type_, damage, armour):
    scene = fight("jyuratodus", type_)
    assert set(scene.armours().values()) == {0}
    scene.terrain(pond="D3")
    changes = scene.changes()
    assert (changes["dodge"], changes.get("damage"), set(scene.armours().values())) == (1, damage, {armour})


def test_each_leg_of_jyuratodus_has_its_own_armour_and_reward(fight):
    scene = fight("jyuratodus", "tempered")
    scene.break_("legs")
    assert {part: change for part, change in scene.armours().items() if change} == {"legs": -1}
    scene.table.roll = lambda: 99
    rewards.take_rewards(scene.hunt)
    assert scene.first.inventory.total() == 1


@each_type
def test_diablos_drives_hunters_straight_ahead_with_its_head(fight, type_):
    charging, swiping = fight("diablos", type_), fight("diablos", type_)
    charging.behave({"towards": 1}, part="head")
    swiping.behave({"towards": 1}, part="claws")
    assert (charging.at(charging.first), charging.offered("leap")) == ("D5", [])
    assert swiping.offered("leap") == [{"C5", "D5", "E5"}]


@each_type
def test_black_diablos_comes_up_under_its_target_with_its_claws(fight, type_):
    scene = fight("black-diablos", type_)
    scene.behave({"damage": 1}, target="farthest", part="head")
    assert scene.at(scene.monster) == "D3"
    scene.behave({"damage": 1}, target="farthest", part="claws")
    assert (scene.at(scene.monster), scene.facing, scene.second.health < 8) == ("A6", "south", True)


@pytest.mark.parametrize(
    ("monster", "type_", "part", "kind"),
    [
        ("tobi-kadachi", "investigation", "head", None),
        ("anjanath", "assigned", "legs", None),
        ("rathalos", "assigned", "wings", None),
        ("black-diablos", "assigned", "claws", "claws"),
        ("kulu-ya-ku", "tempered", "legs", None),
        ("nergigante", "assigned", "head", "head"),
    ],
)
def test_a_broken_part_takes_a_card_out_of_the_deck(fight, monster, type_, part, kind):
    scene = fight(monster, type_)
    before = set(scene.deck())
    scene.break_(part)
    [gone] = before - set(scene.deck())
    assert kind in (None, gone.part)


@each_type
def test_kulu_ya_ku_shields_its_head_and_claws_until_its_next_turn(fight, type_):
    scene = fight("kulu-ya-ku", type_)
    scene.behave(part="claws")
    scene.turn()
    assert {part: change for part, change in scene.armours().items() if change} == {"head": 2, "claws": 2}
    scene.behave(part="head")
    assert set(scene.armours().values()) == {0}


@each_type
def test_nergigante_grows_spikes_and_dives_when_it_has_six(fight, type_):
    scene = fight("nergigante", type_)
    scene.deal(1)
    scene.deal(1)
    scene.behave()
    assert scene.spikes() == 1
    while scene.spikes() < 6:
        before = scene.spikes()
        scene.grow_spikes()
        assert scene.spikes() == before + len(scene.monster.parts)
    deck, played = list(scene.monster.behaviours.cards), []
    scene.table.listener = lambda event: played.append(event.facts.get("behaviour"))
    monster_turn.monster_turn(scene.hunt)
    assert [card.deck for card in played if card] == ["special"]
    assert (scene.monster.behaviours.cards, scene.spikes()) == (deck, 0)


def test_nergigantes_broken_claws_shed_only_the_spikes_that_it_grew_itself(fight):
    scene = fight("nergigante", "investigation")
    scene.deal(1)
    scene.grow_spikes()
    scene.break_("claws")
    assert scene.spikes() == 1


def test_time_cards_take_nergigantes_spikes(fight):
    scene = fight("nergigante")
    scene.grow_spikes()
    grown = scene.spikes()
    scene.draw_time("Spine Breaker")
    scene.first.hand = []
    scene.card(damage=1)
    scene.turn("attack:cut")
    assert scene.spikes() == grown - 1
    scene.draw_time("Spine Crumble")
    assert scene.spikes() == grown - 3


def test_time_cards_reveal_and_hasten_the_next_behaviour(fight):
    scene = fight("barroth")
    scene.draw_time("Studied Quarry")
    assert scene.monster.revealed is scene.monster.behaviours.cards[-1]
    scene.draw_time("Surprise Attack")
    assert (scene.changes(), scene.changes()) == ({"turns": -1}, {})


def test_a_time_card_wins_back_two_others(fight):
    scene = fight("barroth")
    scene.hunt.time.discard(3)
    scene.decide = lambda decision: "calm" if "calm" in decision.options else Scene.decide(scene, decision)
    scene.draw_time("Determined")
    assert len(scene.hunt.time) == 19


def test_time_cards_pay_only_when_the_quest_is_completed(fight):
    scene = fight("barroth")
    scene.draw_time("Barroth Slayer")
    scene.draw_time("Time Management")
    assert (scene.first.inventory.total(), scene.party.free_days) == (0, 0)
    scene.hunt.abilities.fire("quest-completed")
    assert ([each.inventory.total() for each in scene.hunters], scene.party.free_days) == ([1, 1], 1)


def test_every_monsters_break_rewards_are_given(fight, real):
    for card in real.physiologies.values():
        scene = fight(card.monster, card.type)
        scene.table.roll = lambda: 99
        for part in scene.monster.parts:
            part.broken = True
        rewards.take_rewards(scene.hunt)
        assert scene.first.inventory.total() >= 2, card.id
        assert not scene.table.skipped, card.id
