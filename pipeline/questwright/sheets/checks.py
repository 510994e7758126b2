"""The faults that show only when content is printed, on sheets or on cards."""

from questwright.diagnostics import Check, Severity, Stage

MISSING_GLYPH = Check(
    "missing-glyph",
    Severity.ERROR,
    """A text has a character that no font can print.

    It would come out as an empty box. The built-in fonts cover Latin, Greek and Cyrillic, and the fonts
    of the machine are never used, so that a pack prints the same everywhere.

    Bad:   name: リオレウス
    Good:  name: リオレウス      # with `fonts: [fonts/NotoSansJP.ttf]` in pack.yaml
    """,
    stage=Stage.PRINT,
)

TEXT_OVERFLOW = Check(
    "text-overflow",
    Severity.ERROR,
    """A text does not fit its place on a card or sheet, even in the smallest type.

    It would be cut off or run over its neighbours, and you would find out after printing.

    Bad:   name: Unstoppableearthshakingbellyflopofthegreatjagrasinarageatnoon
    Good:  name: Belly Flop
    """,
    stage=Stage.PRINT,
)

LOW_RESOLUTION = Check(
    "low-resolution",
    Severity.WARNING,
    """A picture has fewer than 150 pixels to the inch at the size that it has on a card.

    It looks sharp on a screen and blurred on paper. Printers ask for 300, which is about 750 by 1,050
    pixels for a whole poker card.

    Bad:   art: art/jagras-thumbnail.png      # 200 pixels wide
    Good:  art: art/jagras.png                # 800 pixels wide
    """,
    stage=Stage.PRINT,
)
