from pathlib import Path

import pytest

from questwright.game import engine_for
from questwright.games.glory_of_the_hunt.model.layout import turnings
from questwright.games.glory_of_the_hunt.rules import combat, course, turn
from questwright.shipped import shipped_packs
from questwright.steps.check import check_pack
from questwright.table import Table

SMALL = Path(__file__).parents[2] / "fixtures" / "packs" / "glory-of-the-hunt"


class ScriptedTable(Table):
    """Once `dice` is a list, every die and every choice must come from the test."""

    dice = None

    def __init__(self):
        super().__init__()
        self.player, self.answers, self.asked = self, [], []

    def roll(self, sides=6):
        assert sides == 6
        return super().roll() if self.dice is None else self.dice.pop(0)

    def decide(self, seat, question, options, about=None):
        self.asked.append((seat, question, list(options)))
        if self.dice is None or len(options) == 1:
            return next(iter(options.values()))
        return options[self.answers.pop(0)]


class Scene:
    """A game just after its set-up, which a test arranges. Figures are attributes, by their ids."""

    def __init__(self, engine, party, settings):
        self.table = ScriptedTable()
        self.match = engine.start(engine.set_up({"party": party, **settings}), self.table)
        self.hunt, self.board = self.match.hunt, self.match.hunt.board
        course.set_up(self.hunt)
        for figure in self.hunt.figures:
            setattr(self, figure.profile.id, figure)

    def do(self, rule, *arguments, dice=(), choices=()):
        """Run a rule, which must use up exactly these dice and choices."""
        table = self.table
        table.dice, table.answers, table.asked = list(dice), list(choices), []
        result = rule(self.hunt, *arguments)
        assert (table.dice, table.answers) == ([], [])
        return result

    def offered(self, question, which=0):
        return [options for _, asked, options in self.table.asked if asked == question][which]

    def lay(self, name, cell, degrees=0):
        tile = self.hunt.box.tiles[name]
        self.hunt.tiles.cards.remove(tile)
        turn.lay(self.hunt, tile, cell, turnings(tile.grid)[degrees])
        return self.board.laid[cell]

    def corridor(self):
        """Lay tiles 2 to 4 in a straight line north of Home."""
        for north in (-1, -2, -3):
            self.lay("straight", (0, north))

    def put(self, figure, name):
        [figure.square] = [square for square in self.board.links if self.board.names[square] == name]
        figure.state = "in-play"

    def take(self, name):
        """Take a card out of the deck, or out of a room if it has been dealt."""
        rooms = [laid.room_pile.face_down for laid in self.board.laid.values()]
        pile = next(p for p in [self.hunt.cards.cards, *rooms] if any(card.id == name for card in p))
        return pile.pop([card.id for card in pile].index(name))

    def give(self, figure, *names, equipped=False):
        (figure.hands if equipped else figure.inventory).extend(map(self.take, names))

    def hide(self, pile, *names):
        """Make these the face-down cards of a pile, to be flipped in this order."""
        cards = [self.take(name) for name in reversed(names)]
        self.hunt.cards.cards += pile.face_down
        pile.face_down = cards

    def attack(self, attacker, key, dice, choices=()):
        self.do(combat.attack, attacker, combat.strikes(self.hunt, attacker)[key], dice=dice, choices=choices)

    def reach(self, figure, *dice):
        """Return the options after a roll to move, and stay put."""
        self.do(turn.move, figure, dice=dice, choices=["stay"])
        return self.offered("move")


@pytest.fixture(scope="session")
def small_engine():
    return engine_for(check_pack(SMALL).bundle)


@pytest.fixture(scope="session")
def shipped_engine():
    return engine_for(check_pack(shipped_packs()["glory-of-the-hunt"]).bundle)


@pytest.fixture
def scene(small_engine):
    """The Hunters stand on 1:B2, 1:C2, 1:B3 and 1:C3, in the party's order. The Monster is waiting."""

    def make(party="archer,knight", **settings):
        return Scene(small_engine, party, {key.replace("_", "-"): value for key, value in settings.items()})

    return make


@pytest.fixture
def edited_pack(copy_pack):
    """Copy the small pack, replacing text in whichever file holds it."""

    def make(*edits):
        folder = copy_pack("glory-of-the-hunt")
        for old, new in edits:
            file = next(f for f in sorted(folder.iterdir()) if old in f.read_text(encoding="utf-8"))
            file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
        return folder

    return make
