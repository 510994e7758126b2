"""A pack with one field set to other values, each checked as if the author had typed it."""

from collections.abc import Mapping

from questwright.diagnostics import Severity, did_you_mean
from questwright.errors import QuestwrightError
from questwright.link.changes import Change
from questwright.records import At, Json
from questwright.steps.check import Checked, check_pack
from questwright.steps.target import Target

_EXAMPLE = "such as physiologies/ID/health"
_MOST_LISTED = 20


class VariedField:
    """`path` is a kind, an id, and the fields within. A list's item goes by its id, or its place from 0."""

    def __init__(self, target: Target, path: str) -> None:
        if not target.checked:
            raise QuestwrightError(
                f"--vary checks each value in the pack's files, and {target.name} is a bundle. Name the pack."
            )
        self.path = path
        self._target, self._folder = target, target.checked.folders[-1]
        self._at = _address(target, path)

    def value_in(self, target: Target) -> Json:
        """Return what the field holds, or None if it is not given."""
        holder, last = self._holder_in(target), self._at[-1]
        return holder.get(last) if isinstance(holder, Mapping) else holder[last]

    @property
    def misspelling(self) -> str | None:
        """Suggest a field that is given, if this one is not."""
        if self.value_in(self._target) is not None:
            return None
        return did_you_mean(str(self._at[-1]), self._holder_in(self._target))

    def allows(self, text: str) -> bool:
        return self._check(text).bundle is not None

    def set_to(self, text: str) -> Target:
        checked = self._check(text)
        if not checked.bundle:
            error = next(each for each in checked.diagnostics if each.severity is Severity.ERROR)
            hint = self.misspelling or error.hint or ""
            raise QuestwrightError(f'{self.path} cannot be "{text}": {error.message}. {hint}'.strip())
        return Target.of(checked, self._target.name)

    def _holder_in(self, target: Target) -> Json:
        holder: Json = _record(target, self._at)
        for step in self._at[2:-1]:
            holder = holder[step]
        return holder

    def _check(self, text: str) -> Checked:
        return check_pack(
            self._folder, change=Change(_record(self._target, self._at)["pack"], self._at, text)
        )


def _record(target: Target, at: At) -> Mapping[str, Json]:
    return next(record for record in target.bundle.content[str(at[0])] if record["id"] == at[1])


def _address(target: Target, path: str) -> At:
    names = [name.strip() for name in path.strip("/").split("/")]
    if len(names) < 3:
        raise QuestwrightError(f'--vary takes a kind, an id and a field, {_EXAMPLE}, not "{path}".')
    if names[2] in ("id", "pack"):
        raise QuestwrightError(f"--vary cannot change a record's {names[2]}.")
    steps: list[str | int] = []
    value: Json = target.bundle.content
    for depth, name in enumerate(names):
        inner = _parts(value, by_place=depth > 1)
        if depth == len(names) - 1 and isinstance(value, Mapping) and name not in inner:
            return At((*steps, name))  # The schema says whether it may be added.
        if name not in inner:
            listed = ", ".join(list(inner)[:_MOST_LISTED]) or "only a value"
            hint = did_you_mean(name, inner) or f"It has {listed}."
            raise QuestwrightError(f'{"/".join(names[:depth]) or "the pack"} has no "{name}" to vary. {hint}')
        steps.append(name if depth == 1 else inner[name])
        value = value[inner[name]]
    if within := _parts(value, by_place=True):
        raise QuestwrightError(
            f"{path} is not a single value. Vary a part of it, such as {path}/{next(iter(within))}."
        )
    return At(steps)


def _parts(value: Json, *, by_place: bool) -> dict[str, str | int]:
    """Return the key or the index of each part of a value, by the name that it has in a path."""
    if isinstance(value, Mapping):
        return {key: key for key in value}
    if not isinstance(value, tuple):
        return {}
    parts: dict[str, str | int] = {}
    for index, item in enumerate(value):
        if isinstance(item, Mapping) and "id" in item:
            parts[str(item["id"])] = index
        if by_place:
            parts.setdefault(str(index), index)
    return parts
