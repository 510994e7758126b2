"""Suits as armour sets and their pieces, with each skill read as abilities."""

import re
from collections.abc import Sequence

from questwright.games.monster_hunter.importers.companion.files import SLOTS, Piece, Skill, Suit
from questwright.games.monster_hunter.importers.companion.forge import Forge
from questwright.games.monster_hunter.importers.companion.skills import SkillReader
from questwright.games.monster_hunter.importers.datatool.draft import filled, printable
from questwright.records import Json

_FILE = "armour.yaml"
_SET_BONUS = re.compile(r"(?i)set[ -]?bonus\b[\s:–—-]*")


def add_armour(suits: Sequence[Suit], forge: Forge, reader: SkillReader) -> None:
    for place, suit in enumerate(suits):
        if suit in suits[:place]:
            continue
        name = f"{suit.name} Armour"
        skills = [skill for piece in suit.pieces for skill in piece.skills]
        fields = {
            "name": printable(name),
            "monster": forge.monster_of(name, suit.name, [piece.recipe for piece in suit.pieces]),
            "bonus": _bonus([skill for skill in skills if _SET_BONUS.match(skill.name)], name, reader),
        }
        set_id = forge.add(_FILE, "armour-sets", [suit.name], filled(fields))
        for piece in suit.pieces:
            _add_piece(piece, suit, set_id, forge, reader)


def _bonus(skills: Sequence[Skill], owner: str, reader: SkillReader) -> Json:
    """The app shows a set bonus on one piece, or repeats it on several."""
    skills = list(dict.fromkeys(skills))
    if not skills:
        return None
    name = ", ".join(_SET_BONUS.sub("", skill.name, count=1) or "Set Bonus" for skill in skills)
    return filled({"name": printable(name), "abilities": reader.abilities(skills, owner)})


def _add_piece(piece: Piece, suit: Suit, set_id: str, forge: Forge, reader: SkillReader) -> None:
    name = f"{suit.name} {piece.part.title()}"
    skills = [skill for skill in piece.skills if not _SET_BONUS.match(skill.name)]
    if not piece.recipe:
        forge.notes.append(f'"{name}" has no recipe, so nobody can forge it.')
    fields = {
        "name": printable(name),
        "slot": SLOTS[piece.part],
        "armour-set": set_id,
        "rarity": suit.rarity,
        "armour": piece.armour,
        "resistances": dict(piece.resistances),
        "flavour": printable(", ".join(skill.name for skill in skills if skill.name)),
        "abilities": reader.abilities(skills, name),
        "cost": forge.resources.cost(piece.recipe),
    }
    forge.add(_FILE, "armour", [name], filled(fields))
