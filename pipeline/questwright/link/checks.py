"""The faults that linking finds in any game."""

from questwright.diagnostics import Check, Severity

DUPLICATE_ID = Check(
    "duplicate-id",
    Severity.ERROR,
    """Two records of one kind have the same id, or two entries of one adventure the same number.

    A reference could mean either. To change a record of a pack that you extend, add `replaces: true`.

    Bad:   [{id: ore, name: Iron Ore}, {id: ore, name: Tin Ore}]
    Good:  [{id: iron-ore, name: Iron Ore}, {id: tin-ore, name: Tin Ore}]
    """,
    breaks_engine=True,
)
UNKNOWN_REFERENCE = Check(
    "unknown-reference",
    Severity.ERROR,
    """Something names a record, an entry, a layout, a set or a pack that does not exist.

    Players would be sent to look for what is not in the box.

    Bad:   gain: {carbalite-oer: 1}
    Good:  gain: {carbalite-ore: 1}
    """,
    breaks_engine=True,
)
UNKNOWN_RULE = Check(
    "unknown-rule",
    Severity.ERROR,
    """A sentence stands where a rule may, but is no rule of the game, or could mean two.

    The engine would not do what players read. The reference lists the sentences that it knows. For
    narration write `say`, and for a rule that is only printed `manual`.

    Bad:   do: Throw away a time card.
    Good:  do: Discard 1 time card.
    """,
    breaks_engine=True,
)
EXTENDS_LOOP = Check(
    "extends-loop",
    Severity.ERROR,
    """Packs extend each other in a loop.

    Neither can be built first. Move what they share into a third pack.

    Bad:   extends: [../b]      # while b has extends: [../a]
    Good:  extends: [../shared]
    """,
    breaks_engine=True,
)
CONFLICTING_PACKS = Check(
    "conflicting-packs",
    Severity.ERROR,
    """A pack merges two packs, one of which lists the other under `conflicts`.

    Their author has said that they cannot be played together.

    Bad:   extends: [../winter, ../summer]      # while winter has conflicts: [summer]
    Good:  extends: [../winter]
    """,
    breaks_engine=True,
)
DUPLICATE_CARD_NUMBER = Check(
    "duplicate-card-number",
    Severity.ERROR,
    """Two cards of one set have the same number.

    Rules and players find a card by its number, and would take the wrong one.

    Bad:   [{id: bite, numbers: 577}, {id: spin, numbers: 577}]
    Good:  [{id: bite, numbers: 577}, {id: spin, numbers: 564}]
    """,
)
CARD_OUT_OF_RANGE = Check(
    "card-out-of-range",
    Severity.ERROR,
    """A card's number is outside the range that pack.yaml gives its kind, or above the set's total.

    Players sort the box by these ranges, and would not find the card.

    Bad:   numbers: 22      # with ranges: {time-cards: 222-281}
    Good:  numbers: 222
    """,
)
MISSING_CARD_NUMBER = Check(
    "missing-card-number",
    Severity.WARNING,
    """No card has some number of a range in pack.yaml.

    A card may have been left out, and players who count their box will think it short.

    Bad:   numbers: [222, 224]      # with ranges: {time-cards: 222-224}
    Good:  numbers: 222-224
    """,
)
UNUSED_ALLOW = Check(
    "unused-allow",
    Severity.WARNING,
    """An `allow` in pack.yaml matches no fault.

    It is misspelt or no longer needed, and could hide a later mistake.

    Bad:   allow: [{check: unreachable-entry, record: great-jagras/1, reason: Old.}]
    Good:  allow: []
    """,
)
MANUAL_RULE = Check(
    "manual-rule",
    Severity.WARNING,
    """A rule is printed, but the engine cannot run it.

    Smoke tests and simulations skip it, so their results leave it out. Write it with effects where they
    can say it.

    Bad:   do: [manual: Gain 1 potion.]
    Good:  do: [gain-potions: 1]
    """,
)
REPEATED_VALUE = Check(
    "repeated-value",
    Severity.ERROR,
    """Two records have the same value where `unique` in pack.yaml says that none may.

    Two cards at one position in a set, for one, cannot be told apart by it.

    Bad:   [{set: core, position: 1}, {set: core, position: 1}]      # with {unique: position, within: set}
    Good:  [{set: core, position: 1}, {set: core, position: 2}]
    """,
)
GAP_IN_SEQUENCE = Check(
    "gap-in-sequence",
    Severity.ERROR,
    """The numbers that `no-gaps` in pack.yaml names skip one or more.

    A record has been left out, or a number mistyped.

    Bad:   [{position: 1}, {position: 3}]      # with {no-gaps: position}
    Good:  [{position: 1}, {position: 2}]
    """,
)
WRONG_TOTAL = Check(
    "wrong-total",
    Severity.ERROR,
    """A field differs from the count or the sum that `constraints` in pack.yaml says it gives.

    A set's stated size is easily forgotten when a card is added, and it shows when one is lost.

    Bad:   {id: core, size: 3}      # with two cards, and {count-equals: size, within: set}
    Good:  {id: core, size: 2}
    """,
)
MISNAMED_FILE = Check(
    "misnamed-file",
    Severity.ERROR,
    """A file is not called what the field that `file-name` in pack.yaml names says.

    People and programs that look for a record by its file would not find it.

    Bad:   {id: oak}      # in ash.json, with {file-name: id}
    Good:  {id: ash}
    """,
)
