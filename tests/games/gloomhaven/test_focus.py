"""The planner takes short cuts. Here the rules are spelt out with none, on seeded random positions."""

from itertools import combinations
from random import Random

import pytest

from questwright.games.gloomhaven.model.hexes import Hex, around, block
from questwright.games.gloomhaven.rules.aiming import Reach, area_hits, in_range
from questwright.games.gloomhaven.rules.board import Board
from questwright.games.gloomhaven.rules.focus import Planner, least
from questwright.games.gloomhaven.rules.paths import Ground

GRID = block(Hex.named("A1"), Hex.named("G6"))


def position(seed, turn=lambda hex_: hex_):
    """Return the planner's arguments, with every hex moved by `turn`."""
    chance = Random(seed)
    start, *free = map(turn, chance.sample(GRID, len(GRID)))

    def some(most, fewest=0):
        return [free.pop() for _ in range(chance.randint(fewest, most))]

    walls, enemies = some(7), {each: (chance.randint(1, 2),) for each in some(4, 1)}
    lines = [(turn(each), turn(chance.choice(around(each)))) for each in chance.sample(GRID, 3)]
    board = Board(set(map(turn, GRID)) - set(walls), walls, lines)
    gait = chance.choice(["walk", "walk", "jump", "fly"])
    ground = Ground(board, gait, some(5), some(8), some(6), enemies, some(3))
    area = tuple(chance.sample([*around(Hex(0, 0)), Hex(2, 0), Hex(1, 1)], chance.choice([0, 0, 2, 3])))
    reach = Reach(chance.choice([0, 0, 1, 2, 3]), chance.randint(1, 3), area)
    return ground, start, enemies, chance.randint(0, 4), reach, chance.random() < 0.2


def planned(*arguments):
    return {(plan.move_to, frozenset(plan.targets)) for plan in Planner(*arguments).plans()}


def by_the_book(ground, start, enemies, movement, reach, muddled):
    board, cost = ground.board, ground.costs_from(start)
    rank = {each: (board.distance(start, each), enemies[each]) for each in enemies}
    attacks = {
        (hex_, frozenset((*area, *singles)))
        for hex_ in cost
        for area in (*area_hits(board, hex_, reach, enemies), ())
        for count in range(reach.singles + 1)
        for singles in combinations(in_range(board, hex_, reach, enemies), count)
    }

    def hampered(hex_, targets):
        return sum(muddled or (reach.range > 0 and each in board.adjacent[hex_]) for each in targets)

    found = set()
    for _, focus in least(
        ((h, one) for h, group in attacks for one in group), lambda p: (cost[p[0]], rank[p[1]])
    ):
        on_focus = least(
            (each for each in attacks if focus in each[1]),
            lambda p, focus=focus: (
                cost[p[0]][0],
                cost[p[0]][1] > movement,
                hampered(p[0], [focus]),
                -len(p[1]),
            ),
        )
        groups = {group for _, group in least(on_focus, lambda p: (cost[p[0]], sorted(map(rank.get, p[1]))))}
        for goal, group in least(
            (p for p in on_focus if p[1] in groups), lambda p: (hampered(*p), cost[p[0]])
        ):
            if cost[goal][1] <= movement:
                found.add((goal, group))
                continue
            left = {h: ground.costs_from(h).get(goal) for h in ground.routes(start, movement)}
            steps = least(
                (each for each in left if left[each] and cost[each][1] <= movement),
                lambda h, left=left: (cost[h][0] + left[h][0], left[h][1], cost[h][1]),
            )
            found |= {(each, frozenset()) for each in steps}
    return found or {(start, frozenset())}


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_the_planner_agrees_with_a_search_of_every_attack(first):
    for seed in range(first, first + 40):
        assert planned(*position(seed)) == by_the_book(*position(seed)), seed


def test_the_quick_count_of_harm_agrees_with_the_routes():
    for seed in range(150):
        ground, start, *_ = position(seed)
        for movement in range(6):
            routes = ground.routes(start, movement)
            assert ground.harms(start, movement) == {end: route.harm for end, route in routes.items()}


def test_a_mirrored_position_gives_the_mirrored_outcomes():
    def mirror(hex_):
        return Hex(hex_.r, hex_.q)

    for seed in range(60):
        mirrored = {(mirror(end), frozenset(map(mirror, hit))) for end, hit in planned(*position(seed))}
        assert planned(*position(seed, mirror)) == mirrored, seed
