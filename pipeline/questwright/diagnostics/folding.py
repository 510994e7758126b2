"""Many diagnostics as text that a person can read: errors last, repeats folded, and a count by check."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from questwright.diagnostics.checks import Severity
from questwright.diagnostics.model import Diagnostic
from questwright.diagnostics.reports import Paint, as_text, counted, one_line

_FEW = 5
"""So few diagnostics are shown as they are, with no count by check."""
_PLACES = 3
"""How many further places of a repeated fault are named."""
_IN_FULL = {Severity.WARNING: 2, Severity.ERROR: 10}
"""How many different faults of one check are shown with their source line."""
_IN_BRIEF = {Severity.WARNING: 5, Severity.ERROR: 30}
"""How many more get one line each."""


def errors_last(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Put the errors where they stay on the screen."""
    return sorted(diagnostics, key=lambda diagnostic: diagnostic.severity is Severity.ERROR)


def folded(diagnostics: Sequence[Diagnostic], paint: Paint) -> Iterator[str]:
    """Yield a paragraph for each fault that is shown in full, and one for the rest of each check's."""
    if len(diagnostics) <= _FEW:
        yield from (as_text(diagnostic, paint) for diagnostic in errors_last(diagnostics))
        return
    for of_check in _grouped(errors_last(diagnostics), lambda each: (each.severity, each.check)):
        faults = _grouped(of_check, lambda each: (each.message, each.hint))
        in_full = _IN_FULL[of_check[0].severity]
        for repeats in faults[:in_full]:
            yield as_text(repeats[0], paint, _other_places(repeats[1:]))
        if faults[in_full:]:
            yield "\n".join(_in_brief(faults[in_full:], paint))


def count_by_check(diagnostics: Sequence[Diagnostic]) -> list[str]:
    """Return a line for each check, the errors last, or nothing if there are only a few diagnostics."""
    if len(diagnostics) <= _FEW:
        return []
    counts = Counter((diagnostic.severity, diagnostic.check) for diagnostic in diagnostics).most_common()
    width = len(f"{counts[0][1]:,}")
    counts.sort(key=lambda item: item[0][0] is Severity.ERROR)
    return [f"  {count:{width},} {severity}[{check}]" for (severity, check), count in counts]


def _grouped(
    diagnostics: Iterable[Diagnostic], key: Callable[[Diagnostic], Hashable]
) -> list[list[Diagnostic]]:
    groups: dict[Hashable, list[Diagnostic]] = {}
    for diagnostic in diagnostics:
        groups.setdefault(key(diagnostic), []).append(diagnostic)
    return list(groups.values())


def _other_places(repeats: Sequence[Diagnostic]) -> str | None:
    if not repeats:
        return None
    places = ", ".join(str(diagnostic.place) for diagnostic in repeats[:_PLACES])
    rest = ", …" if len(repeats) > _PLACES else ""
    return f"the same in {counted(len(repeats), 'more place')}: {places}{rest}"


def _in_brief(faults: Sequence[Sequence[Diagnostic]], paint: Paint) -> Iterator[str]:
    severity, check = faults[0][0].severity, faults[0][0].check
    yield f"{paint(f'{severity}[{check}]', severity)}: {sum(map(len, faults)):,} more"
    listed = _IN_BRIEF[severity]
    for first, *repeats in faults[:listed]:
        again = f" (and in {counted(len(repeats), 'more place')})" if repeats else ""
        yield one_line(f"  {first.place}: {first.message}{again}")
    if unlisted := sum(map(len, faults[listed:])):
        yield f"  … and {unlisted:,} more"
