"""What only lasting rules do and ask: tokens, doors, pressure plates and the state of a figure."""

from dataclasses import dataclass
from typing import Annotated

from questwright.games.gloomhaven.model.places import Spot
from questwright.games.gloomhaven.model.vocabulary import CHARACTER, TRIGGERED
from questwright.games.gloomhaven.rules import spawning
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Character, Figure
from questwright.games.gloomhaven.verbs.fields import shared
from questwright.records import Json
from questwright.rules import Condition, Effect, Wording, tokens
from questwright.rules.conditions import Within
from questwright.rules.values import Value
from questwright.sheets.inline import Inline


@dataclass(frozen=True)
class _OneHex(Value):
    def schema(self) -> Json:
        return shared("hex").schema()

    def word(self, value: Spot, words: Wording) -> Inline:
        return str(value.hex)


class PlaceTokens(tokens.PlaceTokens, verb="place-tokens"):
    """Places tokens on the figure, or on the scenario."""

    places = (CHARACTER, TRIGGERED)


class RemoveTokens(tokens.RemoveTokens, verb="remove-tokens"):
    """Removes tokens from the figure, or from the scenario."""

    places = (CHARACTER, TRIGGERED)


class DoorEffect(Effect[Fight]):
    """It does nothing on a map that has no door in that hex."""

    places = (TRIGGERED,)
    door: Annotated[Spot, _OneHex()]


class OpenDoor(DoorEffect, verb="open-door"):
    """Opens the door in this hex, even if it is locked, and reveals what is behind it."""

    def apply(self, fight: Fight) -> None:
        if self.door.hex in fight.closed_doors:
            spawning.open_door(fight, self.door.hex)


class LockDoor(DoorEffect, verb="lock-door"):
    """Closes and locks the door in this hex, unless a figure stands in it."""

    def apply(self, fight: Fight) -> None:
        if self.door.hex in fight.layout.doors:
            spawning.lock_door(fight, self.door.hex)


class UnlockDoor(DoorEffect, verb="unlock-door"):
    """Lets characters open the door in this hex."""

    def apply(self, fight: Fight) -> None:
        if self.door.hex in fight.locked:
            fight.locked.remove(self.door.hex)
            fight.table.emit("door-unlocked", hex=self.door.hex)


class Fail(Effect[Fight], verb="fail"):
    """The scenario is lost at the end of this round."""

    places = (TRIGGERED,)

    def apply(self, fight: Fight) -> None:
        fight.failed = True


class Pressed(Condition[Fight], verb="pressed"):
    """A character stands on the pressure plate in this hex."""

    plate: Annotated[Spot, _OneHex()]

    def holds(self, fight: Fight) -> bool:
        return any(each.hex == self.plate.hex for each in fight.standing)


class Round(Within[Fight], verb="round"):
    """The number of this round."""

    def measure(self, fight: Fight) -> int:
        return fight.round


class Exhausted(Condition[Fight], verb="exhausted"):
    """The character is exhausted."""

    def holds(self, fight: Fight) -> bool:
        return not any(each.on_map for each in fight.actors)


class _OfFigure(Within[Fight]):
    """Where a rule concerns several figures, it has to hold for each."""

    def of(self, figure: Figure) -> int:
        raise NotImplementedError

    def holds(self, fight: Fight) -> bool:
        return all(self.admits(self.of(each)) for each in fight.actors)


class Health(_OfFigure, verb="health"):
    """The figure's hit points. A character who runs out of cards keeps them."""

    def of(self, figure: Figure) -> int:
        return figure.health


class MissingHealth(_OfFigure, verb="missing-health"):
    """The hit points that the figure lacks."""

    def of(self, figure: Figure) -> int:
        return figure.max_health - figure.health


class Money(_OfFigure, verb="money"):
    """The money tokens that the character has looted in this scenario."""

    def of(self, figure: Figure) -> int:
        return figure.coins if isinstance(figure, Character) else 0


class Experience(_OfFigure, verb="experience"):
    """The experience that the character has gained in this scenario."""

    def of(self, figure: Figure) -> int:
        return figure.xp if isinstance(figure, Character) else 0
