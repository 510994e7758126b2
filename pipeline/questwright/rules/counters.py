"""Named counters and tokens, on any holder."""

from collections.abc import Callable, Hashable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple


class Variable(NamedTuple):
    """One value of a game's state."""

    name: str
    of: Hashable = ""
    """Whose it is."""
    start: Hashable = 0


class Store:
    """Holds variables. The explorer has one of its own, which sees what each rule depends on."""

    def __init__(self) -> None:
        self.values: dict[Variable, Any] = {}

    def read(self, variable: Variable) -> Any:
        return self.values.get(variable, variable.start)

    def change(self, variable: Variable, how: Callable[[Any], Hashable]) -> None:
        """Give a variable a new value from its old one. Unlike `read`, this lets nothing depend on it."""
        self.values[variable] = how(self.values.get(variable, variable.start))


class Bounds(NamedTuple):
    start: int = 0
    least: int = 0
    most: int | None = None

    def within(self, number: int) -> int:
        return max(self.least, number if self.most is None else min(self.most, number))


_TOKENS = Bounds()


class Counters:
    """A counter with no bounds of its own is a pile of tokens: it starts empty, and never goes below that."""

    def __init__(
        self, store: Store | None = None, bounds: Mapping[str, Bounds] = MappingProxyType({})
    ) -> None:
        self._store, self._bounds = store or Store(), bounds

    def variable(self, name: str, holder: Hashable = "") -> Variable:
        return Variable(name, holder, self._bounds.get(name, _TOKENS).start)

    def count(self, name: str, holder: Hashable = "") -> int:
        count: int = self._store.read(self.variable(name, holder))
        return count

    def add(self, name: str, amount: int, holder: Hashable = "") -> None:
        bounds = self._bounds.get(name, _TOKENS)
        self._store.change(self.variable(name, holder), lambda count: bounds.within(count + amount))

    def set(self, name: str, count: int, holder: Hashable = "") -> None:
        bounds = self._bounds.get(name, _TOKENS)
        self._store.change(self.variable(name, holder), lambda _: bounds.within(count))
