"""Filling in the HTML templates, which escape all that they are given."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from questwright.records import Json
from questwright.sheets.inline import BULLET
from questwright.sheets.materials import Span
from questwright.sheets.svg import symbols
from questwright.sheets.typesetter import TEMPLATES, Typesetter

if TYPE_CHECKING:
    import jinja2


@dataclass(slots=True)
class _TextBlock:
    """Some paragraphs, one list or one die table."""

    tag: str
    depth: int
    markers: list[str]
    items: list[list[Span]]


def html_page(
    template: str, data: Json, typesetter: Typesetter, icons: Iterable[str], svgs: Mapping[str, str]
) -> bytes:
    from markupsafe import Markup

    materials = typesetter.materials
    page = _environment().get_template(f"{template}.html")
    return page.render(
        data,
        # svg.py has escaped every string in these two, and they are the only markup that is passed in.
        symbols=Markup(symbols(icons, materials.icons)),
        drawings={file: Markup(svg) for file, svg in svgs.items()},
        language=materials.language,
        direction=materials.direction,
        font_faces=_font_faces(typesetter),
    ).encode()


def _font_faces(typesetter: Typesetter) -> list[Json]:
    """The pack's typefaces travel inside the page. Its fallback fonts do not, as browsers have their own."""
    faces = []
    for role, files in typesetter.materials.pack.typefaces.items():
        for sha256 in files:
            if font := typesetter.fonts.by_asset.get(sha256):
                data = base64.b64encode(typesetter.materials.bundle.asset(sha256).data).decode()
                faces.append({"role": role, "weight": font.weight, "style": font.style, "data": data})
    return faces


def _words(spans: Sequence[Span]) -> str:
    return "".join(span.get("text") or span.get("alt", "") for span in spans)


def _has_blocks(spans: Sequence[Span]) -> bool:
    return any("depth" in span for span in spans)


def _text_blocks(spans: Sequence[Span]) -> list[_TextBlock]:
    blocks = [] if "depth" in spans[0] else [_TextBlock("p", 0, [""], [[]])]
    for span in spans:
        if "depth" not in span:
            blocks[-1].items[-1].append(span)
            continue
        tag = "table" if span["row"] else {"": "p", BULLET: "ul"}.get(span["marker"], "ol")
        if not blocks or (blocks[-1].tag, blocks[-1].depth) != (tag, span["depth"]):
            blocks.append(_TextBlock(tag, span["depth"], [], []))
        blocks[-1].markers.append(span["marker"])
        blocks[-1].items.append([])
    return blocks


def _glued_groups(spans: Sequence[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    for span in spans:
        if groups and "glued" in span:
            groups[-1].append(span)
        else:
            groups.append([span])
    return groups


@cache
def _environment() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        words=_words, has_blocks=_has_blocks, text_blocks=_text_blocks, glued_groups=_glued_groups
    )
    return environment
