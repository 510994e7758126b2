"""Every check, by name."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module

from questwright.diagnostics import Check
from questwright.game import Game, find_game, game_ids

_CORE = (
    "sources.checks",
    "schema.checks",
    "link.checks",
    "link.assets",
    "link.texts",
    "sheets.checks",
    "table.failures",
)


def core_checks() -> dict[str, Check]:
    members = [member for name in _CORE for member in vars(import_module(f"questwright.{name}")).values()]
    return {member.name: member for member in members if isinstance(member, Check)}


def all_checks() -> dict[str, Check]:
    games = [check for name in game_ids() for check in find_game(name).checks()]
    return dict(sorted((core_checks() | {check.name: check for check in games}).items()))


class LazyChecks(Mapping[str, Check]):
    """The checks of one game, loaded only for a pack that names some."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _checks(self) -> dict[str, Check]:
        return core_checks() | {check.name: check for check in self._game.checks()}

    def __getitem__(self, name: str) -> Check:
        return self._checks[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._checks)

    def __len__(self) -> int:
        return len(self._checks)
