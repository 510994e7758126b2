"""Monster Hunter's effects and conditions."""

from pathlib import Path

from questwright.adventures.verbs import Goto, ManualWithLinks
from questwright.games.monster_hunter.model.vocabulary import VOCABULARY
from questwright.games.monster_hunter.verbs import (
    actors,
    behaviours,
    boons,
    combat,
    conditions,
    downtime,
    gathering,
    hunters,
    lasting,
    markers,
    monster,
)
from questwright.rules import Voice, flow
from questwright.rules import conditions as core_conditions

PHRASES = Path(__file__).parent.parent / "phrases"

VOCABULARY.add(flow, ManualWithLinks, Goto, actors, lasting, gathering, hunters, monster)
VOCABULARY.add(behaviours, markers, boons, downtime)
VOCABULARY.add(conditions, combat, core_conditions, phrases=PHRASES)

_OWN_CARDS = ("time-cards", "palicoes", "attack-cards", "weapons", "armour", "armour-sets", "hunters")
VOCABULARY.read_sentences(
    "questwright.adventures.wordings", f"{__name__}.wordings", voices=dict.fromkeys(_OWN_CARDS, Voice.YOUR)
)
