"""What making sheets and making cards have in common."""

import re
from dataclasses import replace

from questwright.errors import QuestwrightError
from questwright.phrasebook import Phrasebook
from questwright.sheets.glyphs import missing_glyphs
from questwright.sheets.icons import Image, load_icons
from questwright.sheets.materials import DPI, Materials
from questwright.sheets.svg import to_svg
from questwright.sheets.typesetter import PAPERS, Typesetter
from questwright.steps.printed import Printed
from questwright.steps.target import Target
from questwright.steps.translation import with_untranslated

_LANGUAGE = re.compile(r"([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8})*)")


def materials_for(target: Target, language: str | None, dpi: int = DPI) -> Materials:
    bundle, game = target.bundle, target.game
    if not (tag := _LANGUAGE.fullmatch((language or bundle.pack.language).replace("_", "-"))):
        raise QuestwrightError(f'"{language}" is not a language tag. Give one such as fr or fr-CA.')
    language = tag[1].lower() + tag[2]
    words = Phrasebook(*[game.phrases] if game.phrases else [], language=language)
    drawn = game.emblems(bundle, language)
    emblems = {name: Image(each.alt, "image/svg+xml", to_svg(each).encode()) for name, each in drawn.items()}
    return Materials(bundle, {**emblems, **load_icons(game.icons, bundle, words)}, words, language, dpi)


def known_paper(paper: str) -> str:
    if paper.lower() not in PAPERS:
        raise QuestwrightError(f'there is no paper "{paper}". Choose {" or ".join(PAPERS)}.')
    return paper.lower()


def proofread(printed: Printed, target: Target, typesetter: Typesetter) -> Printed:
    """Add the characters that no font has, and what is not in the language that was asked for."""
    materials = typesetter.materials
    findings = [
        *printed.findings,
        *materials.markup.findings.values(),
        *missing_glyphs(materials.texts, typesetter.fonts, target.bundle),
    ]
    return with_untranslated(replace(printed, findings=findings), target, materials.words)
