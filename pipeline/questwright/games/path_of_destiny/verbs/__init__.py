"""The verbs of cards. Each is checked, printed and played from one definition."""

from questwright.games.path_of_destiny.verbs import personal, shared
from questwright.games.path_of_destiny.verbs.base import Change, Effect, Effects, Lasting, worded

__all__ = ["Change", "Effect", "Effects", "Lasting", "personal", "shared", "worded"]
