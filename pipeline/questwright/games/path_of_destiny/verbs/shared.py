"""Effects that need no owner: those that name their players, move Generals or change the rules."""

from collections.abc import Sequence
from typing import Annotated

from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.terms import COLOURS, Colour
from questwright.games.path_of_destiny.model.vocabulary import TERMS
from questwright.games.path_of_destiny.rules import generals
from questwright.games.path_of_destiny.rules.pieces import Player
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.verbs.nesting import Nesting, Sentences
from questwright.records import Json
from questwright.rules import Effect, Effects, Wording
from questwright.rules.values import Number, Symbol, Value, described
from questwright.sheets.inline import Inline

_WITH_OR_WITHOUT_OWNER: Sequence[str] = ("table", "ability")


class Scope(Nesting):
    """Personal effects for some players, each in turn."""

    places = _WITH_OR_WITHOUT_OWNER

    do: Annotated[Effects, Sentences("personal-effects")]

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        """Return, in Initiative order, those whom it may affect."""
        raise NotImplementedError

    def apply(self, state: State) -> None:
        for player in self.reaches(state, state.owner):
            state.resolve(self.do, player)


class EachPlayer(Scope, verb="each-player"):
    """Everyone, in Initiative order."""

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        return list(state.order)


class EachHero(Scope, verb="each-hero"):
    """Every Hero, in Initiative order."""

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        return [player for player in state.order if player.is_hero]


class OneHero(EachHero, verb="one-hero"):
    """One Hero, whom the Heroes choose."""

    def apply(self, state: State) -> None:
        heroes = {hero.character.id: hero for hero in self.reaches(state, state.owner)}
        state.resolve(self.do, state.choose(state.speaker, "hero", heroes, self.do))


class TheHunt(Scope, verb="the-hunt"):
    """The Wild Hunt's player, or the Automa."""

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        return [player for player in state.order if not player.is_hero]


class Leaders(Scope, verb="leaders"):
    """Whoever had the most Dominating Symbols in the last Chapter."""

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        return [player for player in state.order if player in state.leaders]


class OtherPlayers(Scope, verb="other-players"):
    """Everyone else. Against the Wild Hunt's Generals, a Hero's effect reaches only the Wild Hunt."""

    places = ("ability",)

    def reaches(self, state: State, owner: Player | None) -> list[Player]:
        assert owner
        if state.front:
            return [player for player in state.order if player.side is not owner.side]
        return [player for player in state.order if player is not owner]


class _GeneralsColour(Symbol):
    def variant(self, value: Colour | None) -> str | None:
        return None if value else "any"


class _Move(Effect[State]):
    places = _WITH_OR_WITHOUT_OWNER

    spaces: Annotated[int, Number(1, 5, about="How many spaces.")]
    colour: Annotated[
        Colour | None, _GeneralsColour(COLOURS, about="The General's colour. Without it, that side chooses.")
    ] = None


class Advance(_Move, verb="advance"):
    """The Wild Hunt moves a General up, with each space's bonus."""

    def apply(self, state: State) -> None:
        if state.front:
            generals.advance_by_effect(state, state.front, self.colour, self.spaces)


class PushBack(_Move, verb="push-back"):
    """The Heroes move a General down, unless Naglfar protects him."""

    def apply(self, state: State) -> None:
        if state.front:
            generals.push_back(state, state.front, self.colour, self.spaces)


class _Change(Value):
    """A switch, some modifiers, or both. The schema of a Trait refers to these two parts."""

    def schema(self) -> Json:
        switches = " ".join(f"{name}: {switch.about}" for name, switch in TERMS.switches.items())
        must = "be a whole number from -5 to 5, and not 0"
        amount = Number(-5, 5).schema() | {"not": {"const": 0}, "x-must": must}
        amounts = {name: described(quantity.about, amount) for name, quantity in TERMS.quantities.items()}
        some_of = {"type": "object", "additionalProperties": False, "minProperties": 1}
        rule = described(f"A rule that holds meanwhile. {switches}", {"enum": list(TERMS.switches)})
        modify = described("Amounts to add to quantities of the rules.", some_of | {"properties": amounts})
        return some_of | {"properties": {"rule": rule, "modify": modify}}

    def word(self, value: Lasting, words: Wording) -> Inline:
        return value.describe(words)


class ThisTurn(Nesting, verb="this-turn"):
    """A change to the rules until the end of the Turn."""

    places = _WITH_OR_WITHOUT_OWNER

    change: Annotated[Lasting, _Change()]

    def apply(self, state: State) -> None:
        state.this_turn.append(self.change)
        state.update_abilities()
