"""The verbs of cards. Each is checked, printed and played from one definition."""

from questwright.games.path_of_destiny.effects import personal, shared
from questwright.games.path_of_destiny.effects.base import Change, Effect, Effects, Lasting, worded

__all__ = ["Change", "Effect", "Effects", "Lasting", "personal", "shared", "worded"]
