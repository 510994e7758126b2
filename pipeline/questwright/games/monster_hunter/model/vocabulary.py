"""The moments, quantities and switches that Monster Hunter's abilities know. `verbs` adds the verbs."""

from questwright.adventures.verbs import ADVENTURE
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
    "armour": Quantity("A hunter's armour.", "hunter", "armour"),
    "agility": Quantity("The agility of each attack card.", "hunter", "agility"),
    "threat": Quantity("A hunter's threat.", "hunter", "threat", least=None),
    "reward-dice": Quantity("The dice that a hunter rolls for rewards.", "rewards", "die"),
}
SWITCHES = {
    "no-element": Switch("the monster's attacks are physical.", "behaviours"),
    "no-ailment": Switch("they cause no ailment.", "behaviours"),
    "no-regain": Switch("its special rule heals nothing."),
    "double-damage": Switch("damage cards count twice."),
}
VOCABULARY = Vocabulary(Terms(moments=MOMENTS, quantities=QUANTITIES, switches=SWITCHES))
