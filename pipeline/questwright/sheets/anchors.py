"""The places in a sheet that links may lead to."""

import re
from collections.abc import Iterator

from questwright.sheets.document import Block, Blocks, Columns, Flow, Grid, Heading, Panel, Sheet

_UNSAFE = re.compile(r"[^A-Za-z0-9/-]|^i(?=con-)")


def anchor_id(anchor: str) -> str:
    """Return a name for the anchor that is safe in a URL, and is no other anchor's and no icon's."""
    return _UNSAFE.sub(lambda found: f"_{ord(found[0]):x}_", anchor)


def anchors_of(sheet: Sheet) -> set[str]:
    return {block.anchor for block in _within(sheet.body) if isinstance(block, Heading | Panel)} - {""}


def _within(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        if block is not None:
            yield block
        match block:
            case Panel(body=inner) | Flow(body=inner) | Grid(cells=inner):
                yield from _within(inner)
            case Columns(columns):
                for column in columns:
                    yield from _within(column)
