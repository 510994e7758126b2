"""The rulebook's fixed words and numbers."""

ELEMENTS = ("fire", "water", "ice", "thunder", "dragon")
AILMENTS = ("stun", "poison", "sleep", "paralysis", "blast")
PARTS = ("head", "body", "back", "legs", "claws", "wings", "tail")
ARCS = ("front", "right", "rear", "left")
SLOTS = ("head", "body", "legs")
BANDS = ("low", "middle", "high")
QUEST_TYPES = ("assigned", "investigation", "tempered")
TERRAINS = ("bush", "rock", "pond")
CARD_SYMBOLS = (
    *ELEMENTS,
    *AILMENTS,
    *("elemental-damage", "damage-card", "break", "armour", "combo", "range", "bonus-move"),
    *("stamina-end", "no-stamina"),
)
DEEDS = ("attacked", "moved", "healed", "sharpened", "drank")
"""What rules can remember of a hunter's turn."""

FULL_HEALTH = 8
HAND_SIZE = 5
STAMINA_SLOTS = 5
MOST_POTIONS = 3
FAINTS_TO_FAIL = 3
BUSH_COVER = 4
ATTACK_DECK = 20
BASE_BEHAVIOURS = 10
REWARD_ROWS = range(1, 13)
PARTY_SIZES = range(2, 5)
