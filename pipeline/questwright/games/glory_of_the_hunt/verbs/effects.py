"""What cards do to a character. Each verb has a second phrase, `target-VERB`, for the target of a hit."""

from math import inf
from typing import Annotated

from questwright.games.glory_of_the_hunt.model.dice import STATS, Dice, Stat
from questwright.games.glory_of_the_hunt.rules import harm
from questwright.games.glory_of_the_hunt.rules.hunt import Hunt
from questwright.phrasebook import Phrasebook
from questwright.rules import Effect, Wording
from questwright.rules.values import Number, Shaped, Variant
from questwright.sheets.inline import Inline


class DiceAmount(Shaped):
    """A number, or dice."""


_Amount = Annotated[Dice, DiceAmount({"$ref": "_shared.schema.json#/definitions/dice"})]
_TRUE_OR_TURNS = {
    "type": ["boolean", "integer"],
    "minimum": 1,
    "maximum": 20,
    "not": {"const": False},
    "x-must": "be true, or a number of turns from 1 to 20",
}


class Damage(Effect[Hunt], verb="damage"):
    """Lose this much HP."""

    amount: _Amount

    def apply(self, hunt: Hunt) -> None:
        harm.wound(hunt, hunt.affected, hunt.roll_dice(self.amount), hunt.cause)


class Flames(Effect[Hunt], verb="flames"):
    """Suffer the extra damage of a Flaming hit, which may set the character On Fire."""

    def apply(self, hunt: Hunt) -> None:
        harm.scorch(hunt, hunt.affected, hunt.cause)


class Ignite(Effect[Hunt], verb="ignite"):
    """Be set On Fire."""

    def apply(self, hunt: Hunt) -> None:
        harm.ignite(hunt, hunt.affected, hunt.cause.by)


class Extinguish(Effect[Hunt], verb="extinguish"):
    """Stop being On Fire."""

    def apply(self, hunt: Hunt) -> None:
        harm.put_out(hunt, hunt.affected)


class Flammable(Effect[Hunt], verb="flammable"):
    """Become Flammable: true for the rest of the game, or a number of turns."""

    turns: Annotated[int | bool, Shaped(_TRUE_OR_TURNS)]

    def describe(self, words: Wording) -> Inline:
        return words.fill("flammable") if self.turns is True else words.fill("flammable-for", self.turns)

    def apply(self, hunt: Hunt) -> None:
        figure = hunt.affected
        figure.flammable_for = max(figure.flammable_for, inf if self.turns is True else self.turns)
        hunt.table.emit("flammable", who=figure)


class Cleanse(Effect[Hunt], verb="cleanse"):
    """Stop being Flammable, unless the character's own card says so."""

    def apply(self, hunt: Hunt) -> None:
        figure = hunt.affected
        was_flammable, figure.flammable_for = figure.flammable, 0
        if was_flammable and not figure.flammable:
            hunt.table.emit("cleansed", who=figure)


class Restore(Effect[Hunt], verb="restore"):
    """Regain this much HP, up to the maximum."""

    amount: _Amount

    def apply(self, hunt: Hunt) -> None:
        figure = hunt.affected
        gained = min(hunt.roll_dice(self.amount), figure.max_hp - figure.hp)
        figure.hp += gained
        hunt.table.tally("hp-gained", amount=gained)
        hunt.table.emit("restored", who=figure, amount=gained)


class Extend(Effect[Hunt], verb="extend"):
    """Raise HP and its maximum by this much."""

    amount: _Amount

    def apply(self, hunt: Hunt) -> None:
        figure, gained = hunt.affected, hunt.roll_dice(self.amount)
        figure.max_hp += gained
        figure.hp += gained
        hunt.table.tally("hp-gained", amount=gained)
        hunt.table.emit("extended", who=figure, amount=gained)


class Modify(Effect[Hunt], verb="modify"):
    """Change a stat."""

    stat: Annotated[Stat, Variant(STATS, about="The stat that changes.")]
    by: Annotated[int, Number(-9, 9, about="What to add; a negative number lowers it.")]
    turns: Annotated[
        int | None, Number(1, 20, about="How many of the character's turns it lasts. Without it, all.")
    ] = None

    def describe(self, words: Wording) -> Inline:
        change = stat_change(words.phrases, self.stat, self.by)
        return words.fill("modify-for" if self.turns else "modify", self.turns, change=change)

    def apply(self, hunt: Hunt) -> None:
        figure = hunt.affected
        figure.modify(self.stat, self.by, self.turns or inf)
        hunt.table.emit("modified", who=figure, stat=self.stat.capitalize(), value=figure.stat(self.stat))


class Deal(Effect[Hunt], verb="deal"):
    """Deal this many cards face down where the character stands."""

    count: Annotated[int, Number(1, 6)]

    def apply(self, hunt: Hunt) -> None:
        hunt.deal(hunt.board.pile_at(hunt.affected.square), self.count)


def stat_change(words: Phrasebook, stat: Stat, by: int) -> str:
    return words.say("stat-change", by=f"{by:+}".replace("-", "−"), stat=words.say(stat))
