"""Putting monsters on the map: with their room, by the round, or when summoned."""

from typing import Literal, get_args

from questwright.games.gloomhaven.model.abilities import Condition
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import one_by_one
from questwright.games.gloomhaven.model.monsters import MonsterType
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Monster, Obstacle, Profile
from questwright.games.gloomhaven.rules.focus import least
from questwright.table import Deck


def free_standees(fight: Fight, type_: MonsterType) -> list[int]:
    used = [each.number for each in fight.monsters if each.type is type_]
    return [number for number in range(1, type_.standees + 1) if number not in used]


def place(fight: Fight, type_: MonsterType, elite: bool, hex_: Hex, summoned: bool = False) -> Monster | None:
    """Set up one monster, if a standee is left for it. One that is summoned or spawned drops no money."""
    if not (free := free_standees(fight, type_)):
        return None
    number, level = fight.table.chance.pick(free), fight.level
    rank: Literal["normal", "elite", "boss"] = "boss" if type_.boss else "elite" if elite else "normal"
    stats = (rank == "elite" and type_.elite) or type_.normal
    health = stats.health[level] * (len(fight.party.members) if type_.boss else 1)
    move, attack = (each[level] if each else None for each in (stats.move, stats.attack))
    numbers = stats.range[level], stats.targets[level], stats.pierce[level]
    monster = Monster(
        name=type_.name if type_.boss else f"{type_.name} {number}{' (elite)' if elite else ''}",
        mark=f"{type_.id[0]}{number % 10}{'' if rank == 'normal' else '*'}",
        hex=hex_,
        health=health,
        max_health=health,
        modifiers=fight.monster_modifiers,
        flying=type_.flying,
        immune=type_.immune,
        type=type_,
        rank=rank,
        number=number,
        profile=Profile(move, attack, *numbers, stats.inflict, stats.advantage),
        summoned=summoned,
    )
    fight.figures.append(monster)
    innate = stats.shield[level], stats.retaliate[level], stats.retaliate_range[level]
    fight.add_bonus(monster, Bonus(*innate, persistent=True, abilities=type_.abilities))
    fight.table.saw(type_)
    fight.table.emit("appeared", figure=monster, hex=hex_)
    return monster


def bring_in(fight: Fight) -> None:
    """Place the monsters of revealed rooms whose round has come, elites first, for the party's first size."""
    _raise_objectives(fight)
    size = len(fight.party.members)
    due = [
        each
        for each in fight.waiting
        if each.hex.hex in fight.board.adjacent and (each.round or 0) <= fight.round
    ]
    for each in sorted(due, key=lambda each: each.rank(size) != "elite"):
        fight.waiting.remove(each)
        hexes = [each.hex.hex]
        if any(figure.hex == hexes[0] for figure in fight.figures):
            distances = fight.board.distances(hexes[0])
            hexes = sorted(least(filter(fight.is_empty, distances), distances.__getitem__))
        if hexes:
            type_ = fight.box.monsters[each.monster]
            hex_ = fight.table.decide(None, "monster-hex", {str(one): one for one in hexes}, type_)
            place(fight, type_, each.rank(size) == "elite", hex_, summoned=each.round is not None)


def _raise_objectives(fight: Fight) -> None:
    for each in fight.objectives:
        hex_ = each.hex.hex
        if hex_ in fight.board.adjacent and hex_ not in fight.obstacles:
            obstacle = Obstacle(
                name=each.name,
                mark="+#" if each.protect else "x#",
                hex=hex_,
                health=each.health,
                max_health=each.health,
                modifiers=fight.monster_modifiers,
                immune=get_args(Condition),
                hostile=not each.protect,
                objective=each,
            )
            fight.obstacles.add(hex_)
            fight.figures.append(obstacle)
            fight.table.emit("appeared", figure=obstacle, hex=hex_)


def draw_cards(fight: Fight) -> None:
    """Turn up a card for each deck that has a monster on the map and no card yet this round."""
    for name in sorted({each.type.deck for each in fight.monsters} - fight.monster_cards.keys()):
        source = fight.box.monster_decks[name]
        if name not in fight.monster_decks:
            fight.monster_decks[name] = Deck(fight.table, one_by_one(source.cards), recycles=True)
        card = fight.monster_decks[name].draw()
        assert card
        fight.monster_cards[name] = card
        fight.table.emit("monster-card", deck=source.name, card=card)


def open_door(fight: Fight, door: Hex) -> None:
    known = fight.layout.revealed(fight.opened)
    fight.opened |= {door}
    fight.shut -= {door}
    fight.locked.discard(door)
    fight.board = fight.layout.board(fight.opened, fight.shut)
    fight.table.emit("door-opened", hex=door)
    for number in fight.layout.rooms_beside(door):
        if number not in known and (story := fight.layout.map.rooms[number].story):
            fight.table.emit("story", text=story)
    bring_in(fight)
    if not fight.between_turns:
        draw_cards(fight)


def lock_door(fight: Fight, door: Hex) -> None:
    """An open door closes, unless a figure stands in it, and a trap in it is gone."""
    if any(each.hex == door for each in fight.figures):
        return
    fight.locked.add(door)
    if door not in fight.closed_doors:
        fight.shut |= {door}
        fight.board = fight.layout.board(fight.opened, fight.shut)
        fight.traps.pop(door, None)
        fight.table.emit("door-closed", hex=door)
