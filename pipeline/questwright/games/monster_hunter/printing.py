"""The wording of a bundle in one language."""

from pathlib import Path

from questwright.bundle import Bundle
from questwright.games.monster_hunter.effects.wording import Wording
from questwright.games.monster_hunter.model import Box
from questwright.phrasebook import Phrasebook


def wording_for(bundle: Bundle, language: str) -> Wording:
    return Wording(
        Phrasebook(Path(__file__).with_name("phrases"), language=language), bundle.view(Box, language)
    )
