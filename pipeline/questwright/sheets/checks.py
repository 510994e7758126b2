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
