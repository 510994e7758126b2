"""Finding the name that an author meant."""

from collections import defaultdict
from collections.abc import Iterable

_SCAN_ALL = 300
_RUN = 4
_CANDIDATES = 100


class Suggester:
    """Finds the nearest of some names, at a cost that does not grow with their number."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {_fold(name): name for name in sorted(names, reverse=True)}
        self._by_run: dict[str, list[str]] = defaultdict(list)
        self._answers: dict[str, str | None] = {}
        if len(self._names) > _SCAN_ALL:
            for folded in self._names:
                for run in _runs(folded):
                    self._by_run[run].append(folded)

    def nearest(self, name: str) -> str | None:
        if name not in self._answers:
            self._answers[name] = self._search(_fold(name[:200]))
        return self._answers[name]

    def hint(self, name: str) -> str | None:
        nearest = self.nearest(name)
        return None if nearest is None else f'Did you mean "{nearest}"?'

    def _search(self, folded: str) -> str | None:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if folded in self._names:
            return self._names[folded]
        candidates = sorted(self._candidates(folded))
        best = process.extractOne(folded, candidates, scorer=OSA.normalized_similarity, score_cutoff=0.6)
        if best:
            return self._names[best[0]]
        # A name with words left out or added: "electrode" for "tobi-kadachi-electrode".
        words = set(folded.split("-"))
        partial = [c for c in candidates if words <= (other := set(c.split("-"))) or other <= words]
        return self._names[partial[0]] if len(partial) == 1 else None

    def _candidates(self, folded: str) -> Iterable[str]:
        if not self._by_run:
            return self._names
        found: dict[str, None] = {}
        for names in sorted((self._by_run.get(run, []) for run in _runs(folded)), key=len):
            found |= dict.fromkeys(names[: _CANDIDATES - len(found)])
        return found


def did_you_mean(name: str, names: Iterable[str]) -> str | None:
    """Return a hint naming the nearest of `names`. For many look-ups, keep a `Suggester`."""
    return Suggester(names).hint(name)


def _fold(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


def _runs(folded: str) -> list[str]:
    padded = f"^{folded}$"
    return list(dict.fromkeys(padded[start : start + _RUN] for start in range(len(padded) - _RUN + 1)))
