"""The Generals, their tracks and their piles."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.path_of_destiny.model.box import Box
from questwright.games.path_of_destiny.model.terms import COLOURS
from questwright.link.content import Content
from questwright.records import MANIFEST


@check("general-colours", Severity.ERROR, breaks_engine=True)
def general_colours(content: Content[Box]) -> Iterator[Finding]:
    """A colour has two Generals, or none.

    Each card moves or Defeats the one General of its colour.

    Bad:   [{id: imlerith, colour: red}, {id: eredin, colour: red}]
    Good:  [{id: imlerith, colour: red}, {id: eredin, colour: green}]
    """
    generals = sorted(content.box.generals.values(), key=lambda general: general.pack == content.pack)
    free = [colour for colour in COLOURS if all(general.colour != colour for general in generals)]
    clashes = list(repeats(generals, key=lambda general: general.colour))
    for first, later in clashes:
        hint = f"No General is {free[0]}." if free else "To swap a General, use his id with replaces: true."
        message = f"{first.name} and {later.name} are both {later.colour}"
        yield Finding(message, later.at / "colour", [first.at / "colour"], hint)
    if free and not clashes and not content.in_doubt("generals"):
        message = f"no General is {' or '.join(free)}"
        yield Finding(message, MANIFEST / "id", hint='List one for each colour under "generals".')


@check("general-piles", Severity.WARNING)
def general_piles(content: Content[Box]) -> Iterator[Finding]:
    """A General has no Trait card, or no Weakness card.

    His Dire Threat spaces would threaten nothing, or Defeating him would give the Heroes nothing.

    Bad:   traits: [{id: frost, general: eredin}]      # and none for nithral
    Good:  traits: [{id: frost, general: eredin}, {id: hounds, general: nithral}]
    """
    box = content.box
    piles = [
        ("traits", "Trait", {card.general for card in box.traits.values()}),
        ("weaknesses", "Weakness", {card.general for card in box.weaknesses.values()}),
    ]
    for general in box.generals.values():
        for kind, noun, served in piles:
            if general.id not in served and not content.in_doubt(kind, "general", general.id):
                hint = f'Add one under "{kind}" with general: {general.id}.'
                yield Finding(f"{general.name} has no {noun} card", general.at / "id", hint=hint)


@check("no-dire-space", Severity.WARNING)
def no_dire_space(content: Content[Box]) -> Iterator[Finding]:
    """A Threat track has no Dire Threat space.

    That General's Trait could never take effect.

    Bad:   track: [{experience: 2}, {points: 1}]
    Good:  track: [{experience: 2}, {points: 1, dire: true}]
    """
    for general in content.box.generals.values():
        if not any(space.dire for space in general.track):
            message = f"the Threat track of {general.name} has no Dire Threat space"
            yield Finding(message, general.at / "track", hint="Add dire: true to a space.", on_key=True)
