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
from questwright.sheets.cards.pages import calibration_pdf, cards_pdf, service_pdf
from questwright.sheets.cards.selection import select
from questwright.sheets.cards.sides import Finish, SideComposer
from questwright.sheets.cards.tabletop import TabletopExport
from questwright.sheets.fields import Fields
from questwright.sheets.materials import DPI, Materials
from questwright.sheets.typesetter import PAPERS, Typesetter, open_typesetter
from questwright.steps.catalogs import catalog_for
from questwright.steps.printed import Printed
from questwright.steps.printing import known_paper, materials_for, proofread
from questwright.steps.target import Target

_PREVIEW_DPI = 120
_REMEMBERED_BYTES = 1_000_000
"""Cards come in small jobs, so Typst can keep more of them than of sheets: some 300 MB."""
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
    guides: bool = False
    """Draw the cut, the safe area and each box."""
    print_service: bool = False
    """One side to a page, in place of sheets to cut up."""
    kinds: Sequence[str] = ()
    groups: Sequence[str] = ()
    numbers: Sequence[range] = ()
    changed_since: Target | None = None
    png_dpi: int | None = None
    """Also write an image of each card. Photographs are reduced to this resolution, or else to 300."""
    preview: bool = False
    """Make nothing but one pair of images for each design."""
    tts_address: str | None = None
    """Also write decks for Tabletop Simulator, which will look for their images at this URL."""


def make_cards(target: Target, options: CardOptions) -> Printed:
    paper = Size(*PAPERS[known_paper(options.paper)])
    composer = composer_for(target, options)
    cards, findings = designs_of(target, composer.materials)
    cards = select(cards, options.kinds, options.groups, options.numbers)
    copies = in_box_order(copies_of(cards, composer))
    notes = []
    if old := options.changed_since:
        every = len(copies)
        copies = _changed(copies, old, target, replace(options, language=composer.materials.language))
        notes.append(f"Changed since {old.name}: {len(copies):,} of {counted(every, 'card')}.")
    elif not copies:
        notes.append(f"{target.bundle.pack.id} has no cards to print.")
    backs = options.backs if any(copy.card.back for copy in copies) else "none"
    imposition = Imposition(paper, backs, options.bleed, options.back_offset)
    with open_typesetter(composer.materials) as typesetter:
        typesetter.most_remembered = _REMEMBERED_BYTES
        findings += [*fit(copies, typesetter), *composer.graphics.findings()]
        printed = Printed("cards", findings=findings, notes=notes, cards=len(copies))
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
    options = CardOptions(language=language or new.bundle.pack.language)
    return _changed(_all_copies(new, options), old, new, options)


def composer_for(target: Target, options: CardOptions) -> SideComposer:
    materials = materials_for(target, options.language, options.png_dpi or DPI)
    return SideComposer(materials, Finish(options.bleed, options.low_ink, options.guides))


def designs_of(target: Target, materials: Materials) -> tuple[list[PrintedCard], list[Finding]]:
    cards = list(target.game.cards(target.bundle, materials.language))
    if not materials.pack.layouts:
        return cards, []
    fields = Fields(target.bundle, catalog_for(target.game, target.bundle.schemas), materials.language)
    layouts = Layouts(materials, fields)
    return [layouts.apply(card) for card in cards], layouts.findings()


def _all_copies(target: Target, options: CardOptions) -> list[Copy]:
    composer = composer_for(target, options)
    cards, _ = designs_of(target, composer.materials)
    return list(copies_of(cards, composer))


def _changed(copies: list[Copy], old: Target, new: Target, options: CardOptions) -> list[Copy]:
    if old.bundle.game != new.bundle.game:
        raise QuestwrightError(f"{old.name} is for {old.game.name}, and {new.name} is for {new.game.name}.")
    return list(changed(copies, _all_copies(old, options)))


def _print(
    printed: Printed,
    copies: Sequence[Copy],
    imposition: Imposition,
    options: CardOptions,
    typesetter: Typesetter,
) -> Printed:
    if options.print_service:
        files, note = _for_a_service(copies, imposition, typesetter)
    else:
        pdf, sheets = cards_pdf(copies, imposition, typesetter)
        files = {"cards.pdf": pdf}
        note = f"Print the cards at 100% on {counted(sheets, 'sheet')} of paper, {_HOW[imposition.backs]}."
    notes = [*printed.notes, note]
    if options.png_dpi:
        images = card_images(copies, options.png_dpi, options.bleed, typesetter)
        files |= images
        notes.append(f"The folder png has {counted(len(images), 'image')} at {options.png_dpi} dpi.")
    if options.tts_address is not None:
        decks = TabletopExport(options.tts_address, typesetter).files(copies)
        files |= decks
        notes.append(f"Copy {next(iter(decks))} into Tabletop Simulator's folder Saves/Saved Objects.")
    return replace(printed, files=files, what=counted(len(copies), "card"), notes=notes)


def _for_a_service(
    copies: Sequence[Copy], imposition: Imposition, typesetter: Typesetter
) -> tuple[dict[str, bytes], str]:
    """A service takes each size and form as an order of its own, so each has a file."""
    orders: dict[str, list[Copy]] = {}
    for copy in copies:
        size, form = copy.card.size, "" if copy.card.form == "rectangle" else f"-{copy.card.form}"
        orders.setdefault(f"cards-{size.width:g}x{size.height:g}{form}.pdf", []).append(copy)
    backs, bleed = imposition.backs != "none", imposition.bleed
    files = {name: service_pdf(alike, backs, bleed, typesetter) for name, alike in orders.items()}
    listed = ", ".join(f"{name} ({counted(len(alike), 'card')})" for name, alike in orders.items())
    pages = "Each face is followed by its back" if backs else "Each page is a face"
    return files, f"{pages}, with {bleed:g} mm of bleed: {listed}."
