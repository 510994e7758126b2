import json
from dataclasses import replace

import pytest

from questwright.games.monster_hunter.model import AttackCard, Behaviour, DamageCard, TimeCard
from questwright.games.monster_hunter.model.board import FACINGS, NAMES, NUMBERS
from questwright.games.monster_hunter.rules import attacks, hunter_turn, monster_turn, quest
from questwright.games.monster_hunter.rules.hunt import Hunt, Turn
from questwright.games.monster_hunter.rules.monster import Part
from questwright.games.monster_hunter.rules.party import Hunter, Party
from questwright.rules import Ability, Condition, Effect
from questwright.steps.check import check_pack
from questwright.steps.importing import import_files
from questwright.steps.target import Target, open_target
from questwright.table import Chance, Table
from tests.games.monster_hunter.effect_strategies import decode

PASSIVE = ("-", "stop", "end", "no")


@pytest.fixture(scope="session")
def forest():
    return open_target("ancient-forest")


@pytest.fixture(scope="session")
def engine(forest):
    return forest.game.engine(forest.bundle)


@pytest.fixture(scope="session")
def box(engine):
    return engine.box


@pytest.fixture(scope="session")
def real_pack(real_data, tmp_path_factory):
    """The real box as imported, and the importer's summary."""
    folder = tmp_path_factory.mktemp("imported") / "real"
    return folder, import_files("datatool", [real_data / "monster-hunter" / "ancient-forest.json"], folder)


@pytest.fixture(scope="session")
def mended(real_data, tmp_path_factory):
    """The real box with its four errors mended."""
    from benchmarks.packs import mended_box

    return Target.of(check_pack(mended_box(real_data, tmp_path_factory.mktemp("mended") / "real")))


@pytest.fixture
def mossback(copy_pack):
    return copy_pack("monster-hunter")


@pytest.fixture
def with_adventure(mossback):
    """Give the small pack other entries, and return it compiled."""
    original = (mossback / "quest.yaml").read_text(encoding="utf-8").partition("adventures:")[0]

    def compile_with(entries, time_limit=32, more=None):
        (mossback / "quest.yaml").write_text(original.replace("32", str(time_limit)), encoding="utf-8")
        records = {"adventures": [{"id": "mossback", "entries": entries}], **(more or {})}
        (mossback / "story.json").write_text(json.dumps(records), encoding="utf-8")
        return Target.of(check_pack(mossback))

    return compile_with


class Scene:
    """A quest with plain figures, which a test arranges. Players give the answers listed, or do nothing."""

    def __init__(self, box, hunters=2, quest_id="great-jagras-assigned", hunting=True, version=2):
        self.answers, self.asked = [], []
        self.table = Table(1, rules_version=version)
        self.table.player = self
        self.hunters = [
            Hunter(box, record, seat) for seat, record in enumerate(list(box.hunters.values())[:hunters])
        ]
        self.first, self.second = self.hunters[:2]
        self.party = Party(self.table, box, self.hunters)
        self.hunt = hunt = Hunt(self.party)
        hunt.set_out(box.quests[quest_id])
        self.monster = monster = hunt.monster
        if not hunting:
            return
        monster.physiology = replace(monster.physiology, special=None, health=50)
        monster.health, hunt.terrain = 50, {}
        for part in monster.parts:
            part.card = replace(part.card, armour=0, do=(), abilities=())
        monster.build_deck("low")
        quest.prepare(hunt)
        hunt.time.deck.cards = [TimeCard(id="calm", name="Calm", gem="blue")] * 20
        hunt.attack_cards = 3
        for threat, hunter in enumerate(self.hunters):
            hunter.threat, hunter.worn, hunter.hand = threat, {}, []
            hunter.weapon = replace(hunter.weapon, armour=0)
        self.place("D3 south", "D4", "A6")

    def decide(self, decision):
        self.asked.append(decision)
        if self.answers and self.answers[0] in decision.options:
            return self.answers.pop(0)
        return next((key for key in PASSIVE if key in decision.options), next(iter(decision.options)))

    def offered(self, question):
        return [set(decision.options) for decision in self.asked if decision.question == question]

    def place(self, monster, *hunters):
        node, facing = monster.split()
        self.monster.node, self.monster.facing = NUMBERS[node], FACINGS.index(facing)
        for hunter, name in zip(self.hunters, hunters, strict=False):
            hunter.node = NUMBERS[name]

    def terrain(self, **kinds):
        self.hunt.terrain = {NUMBERS[node]: kind for kind, nodes in kinds.items() for node in nodes.split()}

    def parts(self, **arcs):
        """Give the monster other parts, with no armour."""
        usual = replace(self.monster.parts[0].card, break_=5)
        self.monster.parts[:] = [
            Part(part, replace(usual, part=part, arcs=tuple(names.split()))) for part, names in arcs.items()
        ]

    def resist(self, **values):
        card = self.monster.physiology
        self.monster.physiology = replace(card, resistances={**card.resistances, **values})

    def holds(self, condition):
        return self.hunt.holds_for(self.first, decode(Condition, condition))

    def at(self, figure):
        return NAMES[figure.node]

    @property
    def facing(self):
        return FACINGS[self.monster.facing]

    def card(self, name="cut", **fields):
        """Put an attack card in the first hunter's hand."""
        written = {"id": name, "name": name, "hunter": self.first.id, "agility": 2, **_keys(fields)}
        self.first.hand.append(card := decode(AttackCard, written))
        return card

    def damage_cards(self, *values):
        self.first.damage_deck.cards = [DamageCard(id="d", value=value) for value in reversed(values)]

    def fill_stamina(self, count, face_up=True):
        self.first.stamina = [(self.card(f"old-{slot}"), face_up) for slot in range(count)]
        del self.first.hand[len(self.first.hand) - count :]

    def strike(self, *answers, **fields):
        self.answers += answers
        attacks.play_attack(self.hunt, Turn(self.first, 3), self.card(**fields))

    def actions(self):
        turn = Turn(self.first, self.hunt.attack_cards)
        return set(hunter_turn.actions(self.hunt, turn, attacks.playable(self.hunt, turn)))

    def turn(self, *answers, hunter=None):
        """Have a hunter take a turn, whatever their token shows."""
        hunter = hunter or self.first
        for each in self.hunters:
            each.token_up = True
        self.answers += [hunter.id, *answers]
        hunter_turn.hunter_turn(self.hunt)
        assert not self.answers

    def behave(self, *actions, answers=(), **fields):
        """Have the monster play a card. An action is `{direction: nodes}` or an attack's fields."""
        symbols = [
            {"attack": {"range": 1, "dodge": 3, **a}} if "damage" in a else {"move": a} for a in actions
        ]
        written = {"id": "test", "name": "Test", "monster": "m", "target": "closest", "actions": symbols}
        self.monster.behaviours.cards.append(
            decode(Behaviour, written | {"hunter-turns": 2, "attack-cards": 2} | _keys(fields))
        )
        self.answers += answers
        monster_turn.monster_turn(self.hunt)

    def do(self, *effects, answers=(), everyone=False):
        self.answers += answers
        self.hunt.run_as(
            self.hunters if everyone else [self.first], [decode(Effect, each) for each in effects]
        )

    def ability(self, written, owner=None, period="quest"):
        self.hunt.abilities.add([decode(Ability, written)], owner, period)


def narrated_games(target, chosen, games):
    """Have the sensible bot play audited games, wording everything. Return the questions and the events."""
    engine, asked, told = target.game.engine(target.bundle), set(), set()

    class Reader:
        def __init__(self, match):
            self.match, self.bot = match, match.sensible_bot(Chance(1))

        def decide(self, decision):
            asked.add(decision.question)
            assert self.match.ask(decision)
            assert self.match.draw(decision.seat)
            assert all(self.match.label(decision, key) for key in decision.options)
            return self.bot.decide(decision)

        def hear(self, event):
            if self.match.narrate(event):
                told.add(event.kind)

    for seed in range(games):
        table = Table(seed)
        match = engine.start(engine.set_up(chosen), table)
        table.player = reader = Reader(match)
        table.listener, table.auditor = reader.hear, match.audit
        match.play()
    return asked, told


def _keys(fields):
    return {key.rstrip("_").replace("_", "-"): value for key, value in fields.items()}


@pytest.fixture
def scene(box):
    return Scene(box)


@pytest.fixture
def new_scene(box):
    return lambda *arguments, **options: Scene(box, *arguments, **options)
