"""The game's vocabulary. Importing this package fills it."""

from pathlib import Path

from questwright.games.path_of_destiny.model.vocabulary import VOCABULARY
from questwright.games.path_of_destiny.verbs import personal, shared
from questwright.rules.flow import Manual, Say

PHRASES = Path(__file__).parents[1] / "phrases"

VOCABULARY.add(personal, shared, Say, Manual, phrases=PHRASES)
