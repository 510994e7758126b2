"""The game's vocabulary. Importing this package fills it."""

from pathlib import Path

from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.games.glory_of_the_hunt.verbs import effects
from questwright.rules.flow import Manual, Say

PHRASES = Path(__file__).parents[1] / "phrases"

VOCABULARY.add(effects, Say, Manual, phrases=PHRASES)
VOCABULARY.read_sentences(f"{__name__}.wordings")
