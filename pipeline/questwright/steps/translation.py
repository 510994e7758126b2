"""What prints in another language than the one that was asked for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from questwright.diagnostics import Check, Severity
from questwright.diagnostics.reports import counted
from questwright.phrasebook import Phrasebook
from questwright.records import MANIFEST, At, Text, best_language
from questwright.schema.walk import is_text, thawed, walk
from questwright.steps.catalogs import catalog_for
from questwright.steps.printed import Printed
from questwright.steps.target import Target

FILE_NAME = "untranslated.txt"
_UNTRANSLATED = Check("untranslated", Severity.ERROR, "Never reported: it only finds each text's line.")


def with_untranslated(printed: Printed, target: Target, words: Phrasebook) -> Printed:
    """Add a summary of what falls back to another language, and a list of it for the translator."""
    files, notes, language = dict(printed.files), [], words.language
    if language != target.bundle.pack.language.partition("-")[0]:
        texts, fallbacks = list(_texts(target, language)), target.bundle.languages(None)
        missing = [
            Text.from_json(value, at, fallbacks)
            for at, value in texts
            if isinstance(value, str) or not best_language(value, (language,))
        ]
        notes.append(_summary(missing, len(texts), language))
        if missing and files:
            placed = target.diagnose(_UNTRANSLATED.found(" ".join(text.split()), text) for text in missing)
            listed = (f"{each.place if target.checked else each.file}: {each.message}\n" for each in placed)
            files[FILE_NAME] = "".join(listed).encode(errors="replace")
    if phrases := words.untranslated:
        notes.append(
            f"Generated wording printed in English, not {language}: {counted(len(phrases), 'phrase')}."
        )
    return replace(printed, files=files, notes=[*printed.notes, *notes])


def _summary(missing: list[Text], total: int, language: str) -> str:
    if not missing:
        return f"Every text is translated into {language}."
    kinds = Counter(str(text.at[0]) or "pack.yaml" for text in missing)
    each = ", ".join(f"{count:,} in {kind}" for kind, count in kinds.items())
    share = f"{len(missing):,} of {counted(total, 'text')}"
    return f"Not translated into {language}: {share} ({each}). {FILE_NAME} lists them."


def _texts(target: Target, language: str) -> Iterator[tuple[At, str | Mapping[str, str]]]:
    bundle = target.bundle
    pack = bundle.pack_in(language)
    for text in filter(None, (pack.name, pack.credits)):
        key, *tag = text.at[len(MANIFEST) :]
        yield MANIFEST / key, {str(tag[0]): text} if tag else text
    for name, kind in catalog_for(target.game, bundle.schemas).kinds.items():
        for record in bundle.content.get(name, ()):
            for steps, shape, value in walk(thawed(record), kind.shape):
                if is_text(value, shape):
                    yield At((name, record["id"], *steps)), value
