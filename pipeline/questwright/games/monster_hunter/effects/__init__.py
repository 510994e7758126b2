"""The language of rules. Each verb keeps its wording and its behaviour together."""

from questwright.games.monster_hunter.effects import conditions, downtime, flow, gathering, hunters, monster
from questwright.games.monster_hunter.effects.abilities import Ability, During
from questwright.games.monster_hunter.effects.base import Condition, Effect, Effects, Phase, every

__all__ = [
    "Ability",
    "Condition",
    "During",
    "Effect",
    "Effects",
    "Phase",
    "conditions",
    "downtime",
    "every",
    "flow",
    "gathering",
    "hunters",
    "monster",
]
