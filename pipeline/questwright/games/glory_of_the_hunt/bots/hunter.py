"""A Hunter loots what is near, fights the Monster and no one else, and makes for the Exit when hurt."""

from collections.abc import Sequence

from questwright.games.glory_of_the_hunt.bots import kit
from questwright.games.glory_of_the_hunt.bots.odds import (
    Scores,
    along,
    apart,
    best_at_each_distance,
    moves,
    nearest,
    promises,
)
from questwright.games.glory_of_the_hunt.model.box import Weapon
from questwright.games.glory_of_the_hunt.model.layout import WAY_OUT, Square, beside
from questwright.games.glory_of_the_hunt.rules.board import Pile, cell_of
from questwright.games.glory_of_the_hunt.rules.combat import in_sight, weapons
from questwright.games.glory_of_the_hunt.rules.figure import Figure
from questwright.games.glory_of_the_hunt.rules.free_actions import rivals, traders
from questwright.games.glory_of_the_hunt.rules.hunt import Action, Hunt
from questwright.table import Decision

_CARD_WORTH = 0.35
"""A card that may be loot, against the mean damage of an attack."""
_DETOUR = 6
"""The most steps that loot is worth, once the Monster is on the map."""
_PATIENCE = 5
"""The rounds before a Hunter who said no is asked again."""


def place(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    """Lay tiles close by, and leave the map room to grow."""
    board, scores = hunt.board, {}
    for key, way in decision.options.items():
        ahead = [cell for side, cell in enumerate(beside(way.cell)) if way.layout.opens[side]]
        ends = len(board.open_ends) - 1 + sum(c not in board.laid and c not in board.open_ends for c in ahead)
        scores[key] = 3 * min(ends, 2) - apart(way.cell, cell_of(me.square))
    return scores


def move(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    if _errand(hunt, me, None):
        return {"free": 0}
    if _has_had_enough(hunt, me) and (route := nearest(hunt, me, _way_out(hunt, me))):
        return along(route, decision)
    blows, loot = _attack_squares(hunt, me), _loot_squares(hunt, me)
    scores = {key: blows.get(square, 0) + loot.get(square, 0) for key, square in moves(decision).items()}
    if any(scores.values()):
        return {key: score - decision.options[key].steps / 10_000 for key, score in scores.items()}
    route = nearest(hunt, me, loot, _DETOUR) or nearest(hunt, me, blows) or nearest(hunt, me, loot)
    return along(route, decision)


def act(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    options = decision.options
    if "flip" in options:
        return {"flip": 0}
    shown = {key: o.item for key, o in options.items() if isinstance(o, Action) and o.item}
    if wanted := {key: kit.worth(hunt, me, i) for key, i in shown.items() if kit.is_wanted(hunt, me, i)}:
        return wanted
    weapon = _best_weapon(hunt, me)
    if _errand(hunt, me, weapon):
        return {"free": 0}
    if weapon and (key := f"{weapon.key}:{hunt.monster.seat + 1}") in options:
        return {key: 0}
    return {"leave" if "leave" in options and _has_had_enough(hunt, me) else "end": 0}


def free_action(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    return {(_errand(hunt, me, _best_weapon(hunt, me)) or Action("back")).key: 0}


def accept_member(hunt: Hunt, me: Figure, decision: Decision) -> Scores:
    """Share a win only while it is in doubt."""
    return {"yes" if me.score <= max(hunt.monster.glory, decision.about.glory) else "no": 0}


def _errand(hunt: Hunt, me: Figure, weapon: Weapon | None) -> Action | None:
    """Return the free action to take now. None of them undoes another, so a turn always ends.

    `weapon` is the one that the Hunter means to attack with, if any.
    """
    for item in me.carried:
        if item.use and kit.helps_now(me, item, fighting=bool(weapon)):
            return Action("use", item)
    for friend in traders(hunt, me) if len(me.team) > 1 else ():
        if kit.gift(me, friend) and _may_ask(hunt, me, friend):
            return Action("trade", other=friend)
    if ally := _worth_joining(hunt, me):
        return Action("join", other=ally)
    if weapon:
        ready = weapon.mode == "thrown" or not weapon.item or weapon.item in me.hands
        return None if ready else Action("equip", weapon.item)
    return Action("equip", guard) if hunt.done.moved and (guard := kit.guard(me)) else None


def _may_ask(hunt: Hunt, me: Figure, other: Figure) -> bool:
    return hunt.round - hunt.refusals.get((me, other), -_PATIENCE) >= _PATIENCE


def _worth_joining(hunt: Hunt, me: Figure) -> Figure | None:
    """A Hunter who is alone and behind the Monster looks for someone whose points would help."""
    if len(me.team) == 1 and me.glory < hunt.monster.glory:
        for other in rivals(hunt, me):
            if other.score > 0 and all(_may_ask(hunt, me, member) for member in other.team):
                return other
    return None


def _usable(me: Figure) -> list[Weapon]:
    """Return the weapons at hand, then those that are a free action away."""
    return [*weapons(me), *(weapon for item in me.inventory if item.hands for weapon in item.weapons)]


def _best_weapon(hunt: Hunt, me: Figure) -> Weapon | None:
    """Weapons are changed once in a turn at most: each can make another look better by its modifiers."""
    if hunt.done.attacked or not hunt.done.moved:
        return None
    distance = in_sight(hunt, me).get(hunt.monster)
    if not distance:
        return None
    arms = weapons(me) if hunt.done.equipped else _usable(me)
    arms = [weapon for weapon in arms if weapon.attack.range or distance == 1]
    worths = [_judged(hunt, me, weapon, distance)[-1] for weapon in arms]
    return arms[worths.index(max(worths))] if any(worth > 0 for worth in worths) else None


def _judged(hunt: Hunt, me: Figure, weapon: Weapon, farthest: int) -> Sequence[float]:
    """Throwing away a thing that could be used again has its price."""
    worths = promises(me, weapon, hunt.monster, farthest)
    reusable = weapon.mode == "thrown" and weapon.item and len(weapon.item.weapons) > 1
    return [worth * 0.4 for worth in worths] if reusable else worths


def _attack_squares(hunt: Hunt, me: Figure) -> dict[Square, float]:
    """Of two squares with the same shot, the one farther from the Monster is better."""
    if not hunt.monster.in_play:
        return {}
    taken = hunt.taken(me)
    lines = hunt.board.lines_from(hunt.monster.squares, taken)
    farthest = max(lines.values(), default=0)
    best = best_at_each_distance([_judged(hunt, me, weapon, farthest) for weapon in _usable(me)])
    return {s: best[d] * (1 + d / 100) for s, d in lines.items() if best[d] > 0 and s not in taken}


def _loot_squares(hunt: Hunt, me: Figure) -> dict[Square, float]:
    found: dict[Square, float] = {}
    for laid in hunt.board.laid.values():
        if not laid.has_cards:
            continue
        outside, inside = _pile_worth(hunt, me, laid.open_pile), _pile_worth(hunt, me, laid.locked_pile)
        if outside:
            found |= dict.fromkeys(laid.floor, outside)
        if inside:
            found |= dict.fromkeys(laid.indoors, outside + inside)
    for square in hunt.taken(me):
        found.pop(square, None)
    return found


def _pile_worth(hunt: Hunt, me: Figure, pile: Pile) -> float:
    cards = len(pile.face_down)
    for item in pile.face_up:
        if kit.is_wanted(hunt, me, item):
            cards += 1
    return _CARD_WORTH * cards


def _has_had_enough(hunt: Hunt, me: Figure) -> bool:
    """Leave when the next blow may kill, or when hurt and ahead; but not with the Monster nearly dead."""
    monster = hunt.monster
    if me.hp == me.max_hp:
        return False
    blow = max(weapon.attack.damage.mean for weapon in weapons(monster))
    hurt = me.hp <= blow * (2 if me.score > monster.glory else 1)
    return hurt and monster.hp > blow


def _way_out(hunt: Hunt, me: Figure) -> list[Square]:
    exits = [laid for laid in hunt.board.laid.values() if laid.tile.role == "exit"]
    squares = [laid.on_map(square) for laid in exits for square in laid.layout.squares(WAY_OUT)]
    return [square for square in squares if square not in hunt.taken(me)]
