"""What pack.yaml says of faults: those it allows, silences or makes errors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from questwright.diagnostics import Check, Severity, Stage, did_you_mean
from questwright.link.checks import UNKNOWN_REFERENCE, UNUSED_ALLOW
from questwright.link.faults import SourceFinding
from questwright.link.manifest import Manifest
from questwright.schema.checks import SCHEMA


class Policy:
    """The `allow`s of every pack hold. Only the pack being checked sets severities, and gets warnings."""

    def __init__(self, packs: Sequence[Manifest], checks: Mapping[str, Check]) -> None:
        self._packs, self._own, self._checks = packs, packs[-1], checks
        self._allows: dict[tuple[str, str | None], list[tuple[Manifest, int]]] = defaultdict(list)
        self._used: set[tuple[Manifest, int]] = set()
        for pack in packs:
            for position, allow in enumerate(pack.get("allow", ())):
                self._allows[allow["check"], allow.get("record")].append((pack, position))

    def faults(self) -> Iterator[SourceFinding]:
        """Yield what is wrong with the policy itself."""
        for pack in self._packs:
            named = [
                (a["check"], pack.at("allow", i, "check"), True) for i, a in enumerate(pack.get("allow", ()))
            ]
            levels = pack.get("checks", {}).items()
            named += [
                (name, pack.at("checks", name, on_key=True), level != "error") for name, level in levels
            ]
            for name, at, lenient in named:
                if name not in self._checks:
                    hint = did_you_mean(name, self._checks) or '"questwright explain" lists them.'
                    yield SourceFinding(UNKNOWN_REFERENCE, f'no check "{name}"', at, hint)
                elif lenient and self._checks[name].breaks_engine:
                    message = f'"{name}" cannot be allowed: the content could not be played or printed'
                    yield SourceFinding(SCHEMA, message, at, "Mend the fault itself.")

    def judged(self, faults: Iterable[SourceFinding]) -> Iterator[tuple[SourceFinding, Severity]]:
        levels = self._own.get("checks", {})
        for fault in faults:
            check = fault.check
            if check.breaks_engine:
                yield fault, check.severity
                continue
            allows = [
                allow for name in (None, *fault.names) for allow in self._allows.get((check.name, name), ())
            ]
            self._used.update(allows)
            author = next((pack for pack in self._packs if pack.id == fault.pack), self._own)
            level = levels.get(check.name) or author.get("checks", {}).get(check.name) or check.severity
            inherited = author is not self._own and Severity.WARNING in (check.severity, level)
            if not allows and level != "off" and not inherited:
                yield fault, Severity(level)

    def unused(self, stage: Stage) -> Iterator[SourceFinding]:
        """Yield the pack's own allows that no fault of a finished stage has matched."""
        for position, allow in enumerate(self._own.get("allow", ())):
            check = self._checks.get(allow["check"])
            if check and check.stage is stage and (self._own, position) not in self._used:
                where = f' in "{allow["record"]}"' if "record" in allow else ""
                message = f"there is no {check.name}{where} to allow"
                yield SourceFinding(
                    UNUSED_ALLOW, message, self._own.at("allow", position), "Remove it.", (), self._own.id
                )
