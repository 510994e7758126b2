"""Generated wording in the reader's language, with plural forms.

A phrasebook is a folder of `<language>.toml` files. A phrase is a string with `{name}` blanks, or a
table of plural forms, such as `one` and `other` (and `zero`, if wanted), which may use `{count}`.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

_CORE = Path(__file__).parent / "phrases"


@cache
def _phrases(folder: Path, language: str) -> dict[str, Any]:
    import tomllib

    files = {file.stem: file for file in folder.glob("*.toml")}
    return tomllib.loads(files[language].read_text(encoding="utf-8")) if language in files else {}


@cache
def _plural_form(language: str, count: int) -> str:
    from babel import Locale

    return Locale(language).plural_form(count)


class Phrasebook:
    """The phrases of some folders in one language. A phrase that it lacks is given in English."""

    def __init__(self, *folders: Path, language: str = "en") -> None:
        self.language = language.partition("-")[0].lower()
        self._english: dict[str, Any] = {}
        self._own: dict[str, Any] = {}
        for folder in (_CORE, *folders):
            self._english |= _phrases(folder, "en")
            self._own |= _phrases(folder, self.language)

    def __contains__(self, key: str) -> bool:
        return key in self._english

    @property
    def untranslated(self) -> list[str]:
        """The keys that fall back to English."""
        return sorted(self._english.keys() - self._own.keys())

    def say(self, key: str, /, **blanks: object) -> str:
        """Fill in a phrase. What fills a blank is never read for further blanks."""
        phrase: str = self._own.get(key) or self._english[key]
        return phrase.format_map(blanks)

    def plural(self, key: str, count: int, /, **blanks: object) -> str:
        """Fill in the form of a phrase that suits `count`."""
        language, forms = (self.language, self._own[key]) if key in self._own else ("en", self._english[key])
        if isinstance(forms, str):
            return forms.format(count=count, **blanks)
        form = "zero" if count == 0 and "zero" in forms else _plural_form(language, count)
        phrase: str = forms.get(form, forms["other"])
        return phrase.format(count=count, **blanks)

    def listing(self, items: Iterable[str], joiner: str = "and") -> str:
        """Join items as "a, b and c"; `joiner` is `and` or `or`."""
        *rest, last = list(items) or [""]
        return f"{', '.join(rest)} {self.say(joiner)} {last}" if rest else last
