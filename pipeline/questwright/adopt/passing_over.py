"""Telling by its path that a file is not the content itself."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from questwright.sources.model import fold

TOOL_FOLDERS = frozenset(
    "node_modules bower_components vendor venv site-packages __pycache__ dist build target coverage".split()
)
_TEST_FOLDERS = frozenset("test tests __tests__ spec fixtures".split())
_TRANSLATION_FOLDERS = frozenset(
    "translation translations i18n l10n locale locales lang langs languages".split()
)
_SETTINGS = re.compile(
    r"(package|composer|bower|deno|biome|renovate|vercel|netlify|firebase|manifest|mkdocs|environment|codecov|app|"
    r"pubspec|action|appveyor|crowdin|nodemon|lerna|turbo|settings|docker-compose.*|compose|openapi|swagger|cspell|"
    r"azure-pipelines|pnpm-.*|npm-.*|.*config(\..*)?|.*[-.]lock|.*lintrc)\.(json|ya?ml)"
)
_LANGUAGE_TAG = re.compile(r"(?<=[/._-])([a-z]{2})([-_][A-Za-z]{2,4})?(?=[/.])")
_SET_ASIDE = re.compile(
    r"(^|-)(removed|cut|rejected|retired|unused|deprecated|obsolete|archived?|backup|scrapped|ideas)(-|$)|"
    r"^(old(-(cards|deck|version|v?\d+))?|copy-of-.*|.*-(old|copy))$"
)
_WORKING = re.compile(
    r"(design-|playtest-)?notes|to-?do|read-?me|instructions|change-?log|summary|statistics|analysis|scratch(pad)?|"
    r"calc(s|ulations?|ulator)?|balanc(e|ing)|settings|config|pivot(-table)?(-?\d+)?"
)


def reason_for_file(name: str, others: Collection[str]) -> str | None:
    path = PurePosixPath(name.lower())
    if _SETTINGS.fullmatch(path.name):
        return "settings of other tools"
    if _TEST_FOLDERS.intersection(path.parts[:-1]):
        return "tests"
    if _is_translation(name, others):
        return "translations"
    return None


def reason_for_table(name: str) -> str | None:
    """Judge a worksheet or a CSV file by its name."""
    words = fold(re.sub(r"[\W_]+", " ", name))
    if _SET_ASIDE.search(words):
        return "cards that were set aside"
    return "notes and calculations" if _WORKING.fullmatch(words) else None


def is_in_translation_folder(name: str) -> bool:
    return bool(_TRANSLATION_FOLDERS.intersection(name.lower().split("/")[:-1]))


def _is_translation(name: str, others: Collection[str]) -> bool:
    """A translation has a language in its path. Its original has that path without it, or with English."""
    path = f"/{name}"
    for tag in _LANGUAGE_TAG.finditer(path):
        before, after = path[: tag.start()], path[tag.end() :]
        originals = [before[:-1] + after]
        if tag[1] != "en":
            originals += [before + english + after for english in ("en", "en-US", "en_US", "en-GB")]
        if any(original[1:] in others for original in originals) and _is_language(tag[1]):
            return True
    folders = name.split("/")
    for index, folder in enumerate(folders[:-1]):
        english = "English" if folder.istitle() else "english"
        original = "/".join([*folders[:index], english, *folders[index + 1 :]])
        if original != name and original in others and folder.title() in _language_names():
            return True
    return False


def _language_names() -> Collection[str]:
    from babel import Locale

    return set(Locale("en").languages.values())


def _is_language(code: str) -> bool:
    from babel.localedata import exists

    return exists(code)
