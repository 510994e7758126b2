"""Making a pack's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from questwright.diagnostics import Finding
from questwright.diagnostics.reports import counted
from questwright.errors import QuestwrightError
from questwright.sheets.cards.copies import Copy, changed, copies_of, in_box_order
from questwright.sheets.cards.fitting import fit
from questwright.sheets.cards.images import card_images
from questwright.sheets.cards.imposition import Backs, Imposition
from questwright.sheets.cards.layouts import Layouts
from questwright.sheets.cards.model import PrintedCard, Size
from questwright.sheets.cards.pages import calibration_pdf, cards_pdf
from questwright.sheets.cards.selection import select
from questwright.sheets.cards.tabletop import TabletopExport
from questwright.sheets.materials import Materials
from questwright.sheets.typesetter import PAPERS, Typesetter, open_typesetter
from questwright.steps.printed import Printed
from questwright.steps.printing import known_paper, materials_for, proofread
from questwright.steps.target import Target

_PREVIEW_DPI = 120
_HOW = {
    "long": "on both sides, flipped on the long edge",
    "short": "on both sides, flipped on the short edge",
    "fold": "on one side, then fold and glue",
    "none": "on one side",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class CardOptions:
    """Lengths are millimetres."""

    paper: str = "a4"
    language: str | None = None
    backs: Backs = "long"
    bleed: float = 0
    back_offset: tuple[float, float] = (0, 0)
    """How far to move the backs to the right and down."""
    calibration: bool = False
    low_ink: bool = False
    kinds: Sequence[str] = ()
    groups: Sequence[str] = ()
    numbers: Sequence[range] = ()
    changed_since: Target | None = None
    png_dpi: int | None = None
    """Also write an image of each card, at this resolution."""
    preview: bool = False
    """Make nothing but one pair of images for each design."""
    tts_address: str | None = None
    """Also write decks for Tabletop Simulator, which will look for their images at this URL."""


def make_cards(target: Target, options: CardOptions) -> Printed:
    paper, materials = Size(*PAPERS[known_paper(options.paper)]), materials_for(target, options.language)
    cards, findings = _designs(target, materials)
    cards = select(cards, options.kinds, options.groups, options.numbers)
    copies = in_box_order(copies_of(cards, materials, options.low_ink))
    notes = []
    if old := options.changed_since:
        every, copies = len(copies), _changed(copies, old, target, materials.language, options.low_ink)
        notes.append(f"Changed since {old.name}: {len(copies):,} of {counted(every, 'card')}.")
    elif not copies:
        notes.append(f"{target.bundle.pack.id} has no cards to print.")
    backs = options.backs if any(copy.card.back for copy in copies) else "none"
    imposition = Imposition(paper, backs, options.bleed, options.back_offset)
    with open_typesetter(materials) as typesetter:
        printed = Printed("cards", findings=[*findings, *fit(copies, typesetter)], notes=notes)
        if options.preview:
            designs = list({(copy.card.kind, copy.card.record): copy for copy in reversed(copies)}.values())
            images = card_images(designs[::-1], options.png_dpi or _PREVIEW_DPI, options.bleed, typesetter)
            printed = replace(printed, files=images, what=counted(len(copies), "card"))
        elif copies:
            printed = _print(printed, copies, imposition, options, typesetter)
        if options.calibration:
            files = {**printed.files, "calibration.pdf": calibration_pdf(imposition, typesetter)}
            note = "Print calibration.pdf on both sides to find your printer's --back-offset."
            what = printed.what or "the calibration page"
            printed = replace(printed, files=files, what=what, notes=[*printed.notes, note])
        return proofread(printed, target, typesetter)


def cards_to_reprint(old: Target, new: Target, language: str | None = None) -> list[Copy]:
    """Return the copies whose face or back differs from every card of an earlier version."""
    materials = materials_for(new, language)
    return _changed(list(copies_of(_designs(new, materials)[0], materials)), old, new, materials.language)


def _designs(target: Target, materials: Materials) -> tuple[list[PrintedCard], list[Finding]]:
    layouts = Layouts(materials)
    cards = [layouts.apply(card) for card in target.game.cards(target.bundle, materials.language)]
    return cards, list(layouts.findings())


def _changed(
    copies: list[Copy], old: Target, new: Target, language: str, low_ink: bool = False
) -> list[Copy]:
    if old.bundle.game != new.bundle.game:
        raise QuestwrightError(f"{old.name} is for {old.game.name}, and {new.name} is for {new.game.name}.")
    materials = materials_for(old, language)
    return list(changed(copies, copies_of(_designs(old, materials)[0], materials, low_ink)))


def _print(
    printed: Printed,
    copies: Sequence[Copy],
    imposition: Imposition,
    options: CardOptions,
    typesetter: Typesetter,
) -> Printed:
    pdf, sheets = cards_pdf(copies, imposition, typesetter)
    files = {"cards.pdf": pdf}
    notes = [
        *printed.notes,
        f"Print the cards at 100% on {counted(sheets, 'sheet')} of paper, {_HOW[imposition.backs]}.",
    ]
    if options.png_dpi:
        files |= (images := card_images(copies, options.png_dpi, options.bleed, typesetter))
        notes.append(f"The folder png has {counted(len(images), 'image')} at {options.png_dpi} dpi.")
    if options.tts_address is not None:
        files |= (decks := TabletopExport(options.tts_address, typesetter).files(copies))
        notes.append(f"Copy {next(iter(decks))} into Tabletop Simulator's folder Saves/Saved Objects.")
    return replace(printed, files=files, what=counted(len(copies), "card"), notes=notes)
