"""The moments, quantities and switches that Monster Hunter's abilities know. `verbs` adds the verbs."""

from questwright.adventures.verbs import ADVENTURE
from questwright.games.monster_hunter.model.symbols import AILMENTS, PARTS
from questwright.rules import Moment, Quantity, Switch, Terms, Vocabulary

HUNT, DOWNTIME = "hunt", "downtime"
IN_AN_ADVENTURE, IN_THE_HUNT, ON_A_QUEST, IN_DOWNTIME = (ADVENTURE,), (HUNT,), (ADVENTURE, HUNT), (DOWNTIME,)
"""The places where a verb can make sense."""

MOMENTS = {
    "hunt-starts": Moment(),
    "monster-turn-starts": Moment(),
    "monster-targets": Moment(),
    "monster-deals-damage": Moment(personal=True),
    "monster-turn-ends": Moment(),
    "monster-attacked": Moment(personal=True),
    "monster-hurt": Moment(),
    "hunter-turn-starts": Moment(personal=True),
    "hunter-turn-ends": Moment(personal=True),
    "hunter-dodges": Moment(personal=True),
    "hunter-damaged": Moment(personal=True),
    "hunter-breaks-part": Moment(personal=True),
    "hunter-sharpens": Moment(personal=True),
    "hunter-drinks": Moment(personal=True),
    "quest-completed": Moment(),
    "behaviour-resolved": Moment(),
    "monster-enters": Moment(),
    "hunter-enters": Moment(personal=True),
    "hunter-chooses": Moment(personal=True),
    "part-attacked": Moment(personal=True),
    "card-resolved": Moment(personal=True),
    "element-placed": Moment(personal=True, replaceable=True),
    "hunter-afflicted": Moment(personal=True, replaceable=True),
    "hunter-faints": Moment(personal=True, replaceable=True),
    "potion-found": Moment(),
}
QUANTITIES = {
    "damage": Quantity("The damage of the monster's attacks.", "behaviours", "damage"),
    "dodge": Quantity("The dodge value of the monster's attacks.", "behaviours", "dodge"),
    "range": Quantity("The range of the monster's attacks.", "behaviours", "range"),
    "move": Quantity("The monster's movement on behaviour cards.", "behaviours", "move"),
    "hunter-turns": Quantity("The turns that a behaviour allows.", "behaviours", "hunter-turn"),
    "attack-cards": Quantity(
        "The attack cards that a behaviour allows.", "behaviours", "hunter-attack-cards"
    ),
    "special-move": Quantity("The monster's movement from move-monster.", "special", "move"),
    "monster-armour": Quantity("The armour of every body part.", "parts", "armour"),
    "attack-damage": Quantity("The damage of hunters' attacks, before armour.", "attacks", "damage"),
    "damage-cards": Quantity("The damage cards that an attack draws.", "attacks", "damage-card"),
    "break": Quantity("The break tokens of attacks that inflict damage.", "attacks", "break"),
    "attack-range": Quantity("The range of attack cards.", "attacks", "range"),
    "combo": Quantity("The combo of attack cards that have one; at least 1.", "attacks", "combo", least=1),
    "card-armour": Quantity("The armour of face-up attack cards.", "attacks", "armour"),
    "armour": Quantity("A hunter's armour.", "hunter", "armour"),
    "resistance": Quantity("A hunter's resistance to every element.", "resisting", "elemental-damage", None),
    "agility": Quantity("The agility of each attack card.", "hunter", "agility"),
    "threat": Quantity("A hunter's threat.", "hunter", "threat", least=None),
    "reward-dice": Quantity("The dice that a hunter rolls for rewards.", "rewards", "die"),
    "walk": Quantity("The nodes that a hunter may walk.", "walking", "move"),
    "sprint": Quantity("The nodes that a hunter may sprint with one card.", "sprinting", "move"),
    "dodge-move": Quantity("The nodes that a hunter may move after dodging.", "dodging", "move"),
    "dodge-agility": Quantity("The total agility of a hunter's dodge.", "dodging", "agility", least=None),
    "healing": Quantity("The health that a hunter recovers from anything but a potion.", "healing", "health"),
    "palico-uses": Quantity("The times in a quest that a hunter may use their Palico.", "palico", "palico"),
    "hand-size": Quantity("The cards that a hunter draws up to.", "hand", "hunter-attack-cards"),
    "spare-damage-cards": Quantity(
        "Further damage cards that an attack draws. As many go back on top of the deck.",
        "sifting",
        "damage-card",
    ),
    "spare-elemental-cards": Quantity(
        "Further elemental damage cards that a hunter draws, to resolve only one.",
        "picking",
        "elemental-damage",
    ),
    "poison-damage": Quantity("The health that the monster's poison takes.", "poison", "damage"),
    "blast-armour": Quantity("The armour that the monster's blastblight takes.", "blast", "armour"),
}
SWITCHES = {
    "no-element": Switch("the monster's attacks are physical.", "behaviours"),
    "no-ailment": Switch("they cause no ailment.", "behaviours"),
    "no-regain": Switch("its special rule heals nothing."),
    "double-damage": Switch("damage cards count twice."),
    "no-mending": Switch("the special rule removes no break tokens."),
    "no-placing": Switch("the special rule places no tokens."),
    "trample": Switch("hunters in the monster's way leap straight ahead of it if they can.", "behaviours"),
    "no-dodging": Switch("the monster's attacks cannot be dodged.", "behaviours"),
    "no-damage": Switch("the hunter suffers no damage."),
    "ignore-ponds": Switch("the hunter discards no damage card in a pond."),
    **{f"immune-{ailment}": Switch(f"the hunter cannot suffer {ailment}.") for ailment in AILMENTS},
}
WHILE_GATHERING = frozenset(
    ["potion-found", "healing", "no-damage", *(f"immune-{ailment}" for ailment in AILMENTS)]
)
"""A hunter's abilities about these are in play from the start of the quest, and others from the hunt's."""
HOLDERS = (
    *("monster", "part", "each-part", *PARTS, "hunter"),
    *(
        "monster-node",
        "front-node",
        "adjacent-nodes",
        "target-node",
        "attacked-nodes",
        "hunter-node",
        "board",
    ),
)
VOCABULARY = Vocabulary(
    Terms(
        moments=MOMENTS, quantities=QUANTITIES, switches=SWITCHES, periods=("quest", "turn"), holders=HOLDERS
    )
)
