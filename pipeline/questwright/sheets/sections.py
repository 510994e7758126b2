"""A section of a rules summary, from one phrase."""

from questwright.sheets.document import Block, Bullets, Heading


def section(phrase: str, numbered: bool = False) -> list[Block]:
    """The first line is the heading, and each further line an item."""
    heading, *items = phrase.strip().split("\n")
    return [Heading(heading, 3), Bullets(items, numbered)]
