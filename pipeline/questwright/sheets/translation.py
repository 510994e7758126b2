"""What prints in another language than the one that was asked for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from questwright.diagnostics.reports import counted
from questwright.records import MANIFEST, At
from questwright.sheets.materials import Materials

FILE_NAME = "untranslated.txt"


@dataclass(frozen=True, slots=True)
class Untranslated:
    language: str
    total: int
    texts: Sequence[tuple[At, str]]
    phrases: int
    """How many phrases of the generated wording fall back to English."""

    def summary(self) -> list[str]:
        lines = []
        if self.texts:
            kinds = Counter(str(at[0]) or "pack.yaml" for at, _ in self.texts)
            each = ", ".join(f"{count:,} in {kind}" for kind, count in kinds.items())
            share = f"{len(self.texts):,} of {counted(self.total, 'text')}"
            lines.append(f"Not translated into {self.language}: {share} ({each}). {FILE_NAME} lists them.")
        if self.phrases:
            phrases = counted(self.phrases, "phrase")
            lines.append(f"Generated wording has no {self.language} for {phrases}, so English is printed.")
        return lines or [f"Everything is translated into {self.language}."]

    def files(self) -> dict[str, bytes]:
        lines = [f"{_shown(at)}: {' '.join(words.split())}\n" for at, words in self.texts]
        return {FILE_NAME: "".join(lines).encode(errors="replace")} if lines else {}


def untranslated(texts: Iterable[tuple[str, At]], materials: Materials) -> Untranslated:
    """Sort out some texts by their addresses, which end in a language if they were given by language."""
    wanted, known = materials.words.language, {at: words for words, at in texts if at}
    missing = [(at, words) for at, words in known.items() if str(at[-1]).partition("-")[0] != wanted]
    return Untranslated(materials.language, len(known), missing, len(materials.words.untranslated))


def _shown(at: At) -> str:
    steps = ("pack.yaml", *at[2:]) if at[:2] == MANIFEST else at
    return "/".join(str(step + 1) if isinstance(step, int) else step for step in steps)
