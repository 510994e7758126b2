"""The move ability."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from questwright.games.gloomhaven.model.mercenaries import Enhancement, Stride
from questwright.games.gloomhaven.model.vocabulary import MONSTER
from questwright.games.gloomhaven.rules import gear, spawning
from questwright.games.gloomhaven.rules.figures import Gear, Profile
from questwright.games.gloomhaven.rules.monster_turn import MonsterAbility, MonsterTurn
from questwright.games.gloomhaven.rules.moving import travel
from questwright.games.gloomhaven.rules.paths import Route
from questwright.games.gloomhaven.rules.performing import CharacterAbility, Performance, use_item
from questwright.games.gloomhaven.verbs.fields import (
    ANY_FIGURE,
    DOTS,
    Shorthand,
    dotted_at,
    flag,
    with_shorthand,
)
from questwright.games.gloomhaven.verbs.keywords import dots, signed, term
from questwright.records import Json
from questwright.rules import Effect, Wording
from questwright.rules.values import Number
from questwright.sheets.inline import Inline, Strong, joined


class Move(Shorthand, CharacterAbility, MonsterAbility, verb="move"):
    """A move: a number, or its details."""

    places = ANY_FIGURE
    hexes: Annotated[int, Number(0, 12, about="The movement points.")]
    jump: Annotated[bool, flag("True to pass over figures and terrain.")] = False
    dots: Annotated[int, DOTS] = 0

    @classmethod
    def schema_at(cls, place: str) -> Json:
        added = Number(-9, 9, about="Added to the monster's move.")
        return dotted_at(
            place, with_shorthand(cls.schema(), hexes=added) if place == MONSTER else cls.schema()
        )

    def plus(self, stride: Stride) -> "Move":
        return Move(self.hexes + stride.hexes, self.jump or stride.jump)

    def enhanced(self, enhancement: Enhancement) -> "Move | None":
        """A move targets nobody, not even the one who moves, so it takes no condition."""
        fits = self.dots and not enhancement.condition
        return replace(self, hexes=self.hexes + 1, dots=self.dots - 1) if fits else None

    def plus_statistics(self, profile: Profile) -> list[Effect[Any]]:
        return [] if profile.move is None else [replace(self, hexes=profile.move + self.hexes)]

    def describe(self, words: Wording) -> Inline:
        return self._worded(words, str(self.hexes))

    def monster_lines(self, words: Wording) -> list[Inline]:
        return [self._worded(words, signed(self.hexes))]

    def _worded(self, words: Wording, hexes: str) -> Inline:
        return joined(
            [
                Strong(term(words, "move", hexes)),
                term(words, "jump") if self.jump else None,
                dots(words, self.dots),
            ]
        )

    def perform(self, turn: Performance) -> bool:
        """Staying put is a move of 0. A move goes on after opening a door, or after a pause for an item."""
        fight, figure, seat, move = turn.fight, turn.figure, turn.character.seat, self
        if not figure.able("immobilize"):
            return False
        for each in gear.wanted(fight, figure, lambda item: item.on_move, move):
            assert each.item.on_move
            move = move.plus(each.item.on_move)
            gear.use(fight, figure, each)
        left = fight.lasting(figure).value("move", move.hexes, figure)
        while figure.able("immobilize"):
            ground = fight.ground(figure, move.jump)
            doors = fight.unlocked_doors if figure is turn.character else []
            routes = {str(end): route for end, route in ground.routes(figure.hex, left, doors).items()}
            items = gear.ready(figure, lambda item: item.do and item.use != "always")
            may_pause = bool(items and turn.card and len(routes) > 1)
            options: dict[str, Route | None] = {**routes, "pause": None} if may_pause else {**routes}
            straight = fight.table.decide(seat, "move", options, turn)
            route = straight or fight.table.decide(seat, "move", routes, turn)
            travel(fight, figure, route.hexes, ground)
            left -= route.movement
            if figure.hex in doors:
                spawning.open_door(fight, figure.hex)
                fight.announce("door", figure)
            elif straight:
                break
            if not straight and figure.able():
                _use_on_the_way(turn, items)
        return True

    def act(self, turn: MonsterTurn) -> None:
        figure = turn.figure
        if turn.profile.move is None or not figure.able("immobilize"):
            return
        movement = max(0, turn.fight.lasting(figure).value("move", turn.profile.move + self.hexes, figure))
        plan = turn.choose(movement, self.jump, turn.next_attack())
        if plan.move_to != figure.hex:
            ground = turn.fight.ground(figure, self.jump)
            travel(turn.fight, figure, ground.routes(figure.hex, movement)[plan.move_to].hexes, ground)
        turn.plan = plan if figure.hex == plan.move_to else None


def _use_on_the_way(turn: Performance, items: Sequence[Gear]) -> None:
    if chosen := turn.ask("move-item", {f"item:{each.item.id}": each for each in items}, None):
        use_item(turn.fight, turn.character, chosen)
