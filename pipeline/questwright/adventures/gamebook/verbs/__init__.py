"""A gamebook's effects and conditions."""

from pathlib import Path

from questwright.adventures.gamebook.model import VOCABULARY
from questwright.adventures.gamebook.verbs import dice, holdings, places
from questwright.adventures.verbs import Goto, ManualWithLinks
from questwright.rules import conditions, flow

__all__ = ["PHRASES", "VOCABULARY"]

PHRASES = Path(__file__).parent.parent / "phrases"

VOCABULARY.add(Goto, places, holdings, flow, dice, ManualWithLinks, conditions, phrases=PHRASES)
VOCABULARY.read_sentences("questwright.adventures.wordings", f"{__name__}.wordings")
