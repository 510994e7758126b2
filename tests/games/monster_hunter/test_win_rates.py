"""The sensible bot's win rates, which must move as a designer would expect. Every game is seeded."""

import copy
from dataclasses import replace
from itertools import combinations
from math import sqrt

import pytest

from questwright.games.monster_hunter.bots.gear import gear_by, quests_before
from questwright.games.monster_hunter.model import Attack
from questwright.steps.importing import import_files
from questwright.steps.target import open_target
from questwright.table import Run

GAMES = 40


def outcomes(engine, games=GAMES, bot="sensible", **settings):
    setup = engine.set_up(settings)
    return [Run(engine, setup, seed, bot, audit=False).play().won for seed in range(games)]


def win_rate(engine, games, **settings):
    return sum(outcomes(engine, games, **settings)) / games


def is_better_beyond_noise(one, other):
    """A sign test, at two standard deviations, on the seeds that only one of the two series won."""
    gained = sum(won and not also for won, also in zip(one, other, strict=True))
    lost = sum(won and not also for won, also in zip(other, one, strict=True))
    return gained - lost > 2 * sqrt(gained + lost)


def with_a_stronger_monster(engine, figure, more):
    """Return an engine in which every monster has more health, or every attack more damage or dodge."""

    def raised(record):
        return replace(record, **{figure: getattr(record, figure) + more})

    def with_raised_attacks(card):
        return replace(card, actions=tuple(raised(a) if isinstance(a, Attack) else a for a in card.actions))

    box = engine.box
    if figure == "health":
        box = replace(box, physiologies={key: raised(card) for key, card in box.physiologies.items()})
    else:
        box = replace(
            box, behaviours={key: with_raised_attacks(card) for key, card in box.behaviours.items()}
        )
    changed = copy.copy(engine)
    changed.box, changed.words = box, replace(engine.words, box=box)
    return changed


@pytest.mark.parametrize(
    ("figure", "steps"), [("health", (-5, 0, 10, 20)), ("damage", (-2, 0, 2, 4)), ("dodge", (-2, 0, 1, 3))]
)
def test_a_stronger_monster_never_helps_the_hunters_and_a_much_stronger_one_hurts(engine, figure, steps):
    engines = [with_a_stronger_monster(engine, figure, more) for more in steps]
    series = [outcomes(each, quest="anjanath-assigned", gear="quest") for each in engines]
    assert not any(is_better_beyond_noise(later, earlier) for earlier, later in combinations(series, 2))
    assert is_better_beyond_noise(series[0], series[-1])


@pytest.mark.parametrize(
    ("quest", "ladder"),
    [
        (
            "anjanath-assigned",
            ["", "rib-blade,tusk-dirk", "spine-blade,tusk-sabre", "mammoth-blade,old-ivory"],
        ),
        ("tobi-kadachi-assigned", ["", "bone-helm", "kadachi-helm,kadachi-mail,jagras-greaves"]),
    ],
    ids=["weapons", "armour"],
)
def test_better_gear_never_hurts_and_much_better_gear_helps(engine, quest, ladder):
    series = [outcomes(engine, quest=quest, equipment=gear) for gear in ladder]
    assert not any(is_better_beyond_noise(earlier, later) for earlier, later in combinations(series, 2))
    assert is_better_beyond_noise(series[-1], series[0])


@pytest.mark.parametrize("players", "234")
def test_with_starting_gear_the_first_quest_is_usually_won_and_a_key_quest_seldom(engine, players):
    assert 0.6 <= win_rate(engine, 60, players=players) <= 0.95
    assert win_rate(engine, 10, players=players, quest="rathalos-tempered") < 0.2


def test_the_random_bot_does_clearly_worse(engine):
    assert win_rate(engine, 20, bot="random") < 0.2


def test_with_quest_gear_no_quest_is_hopeless_or_certain(engine):
    rates = {quest: win_rate(engine, 40, quest=quest, gear="quest") for quest in engine.box.quests}
    assert {quest: rate for quest, rate in rates.items() if not 0.2 <= rate <= 0.95} == {}


def test_the_first_quest_of_each_real_box_is_usually_won_with_starting_gear(mended, real_data, tmp_path):
    import_files("datatool", [real_data / "monster-hunter" / "wildspire-waste.json"], tmp_path / "waste")
    for target in (mended, open_target(tmp_path / "waste")):
        assert 0.6 <= win_rate(target.game.engine(target.bundle), 150) <= 0.95


def test_quest_gear_is_starting_gear_at_first_and_needs_two_hunts_of_a_monster_for_its_weapon(box):
    def weapon_for(quest):
        return gear_by(box, box.quests[quest], ["great-sword", "bow"])[0]

    assert weapon_for("great-jagras-assigned").starting
    assert [quest.monster for quest in quests_before(box, box.quests["rathalos-investigation"])].count(
        "rathalos"
    ) == 1
    assert "rathalos-scale" not in weapon_for("rathalos-investigation").cost
    assert "rathalos-scale" in weapon_for("rathalos-tempered").cost


def test_quest_gear_stays_the_same_when_a_monster_is_changed(engine):
    chosen = {"quest": "anjanath-tempered", "gear": "quest"}
    assert with_a_stronger_monster(engine, "health", 200).set_up(chosen) == engine.set_up(chosen)
