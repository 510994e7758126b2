import pytest

from questwright.table import play_game, playthrough

RULEBOOK_NUMBERS = {*range(1, 492), *range(545, 629)}


def test_the_box_has_every_card_that_the_rulebook_lists_and_no_fault(forest):
    numbers = [
        n
        for records in forest.bundle.content.values()
        for record in records
        for n in record.get("numbers", ())
    ]
    assert sorted(numbers) == sorted(RULEBOOK_NUMBERS)
    assert forest.checked.diagnostics == []


def test_each_monster_has_three_quests_and_an_adventure_of_at_least_25_entries(box):
    assert [(len(box.quests_of[name]), len(box.adventures[name].entries) >= 25) for name in box.monsters] == [
        (3, True)
    ] * 5


def test_the_sensible_bot_wins_campaigns_by_forging(engine):
    games = [play_game(engine, {"mode": "campaign", "players": "3"}, seed) for seed in range(2)]
    assert any(result.won and run.table.tallies["forged"].total() > 5 for result, run in games)


@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_every_quest_of_the_real_box_plays_to_an_end(mended, bot):
    engine = mended.game.engine(mended.bundle)
    for seed, quest in enumerate(engine.box.quests):
        result, run = play_game(engine, {"quest": quest, "players": str(2 + seed % 3)}, seed, bot)
        assert result.reason in ("slain", "out-of-time", "fainted-three-times")
        assert not run.table.skipped


def test_playthrough_of_a_quest(engine, text_snapshot):
    assert playthrough(engine, {}, 1) == text_snapshot


def test_playthrough_of_a_campaign(engine, text_snapshot):
    """The hunts are left out, for length; their outcomes stay."""
    lines, hunting = [], False
    for line in playthrough(engine, {"mode": "speed-run-hard"}, 1).splitlines():
        hunting = line.startswith(("The hunt for", "Entry")) or (
            hunting and not line.startswith("The quest is")
        )
        lines += [line] * (not hunting)
    assert "\n".join(lines) + "\n" == text_snapshot


def test_a_seat_sees_its_own_hand_and_no_other(engine):
    _, run = play_game(engine, {}, 1, "random")
    assert [run.match.draw(seat).count("Hand:") for seat in (0, 1, None)] == [1, 1, 0]
    assert max(map(len, run.match.draw(0).splitlines())) <= 80
