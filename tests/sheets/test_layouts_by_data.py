"""Layouts that follow a card's fields, and the gallery in the docs."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.sheets.support import append, edit, ink_of, pages, reported, text_of

GALLERY = Path(__file__).parents[2] / "docs" / "gallery"
PDF = Path("build/core/cards/cards.pdf")
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#0000aa"/></svg>'
)


@pytest.fixture
def laid_out(run, copy_pack):
    """Ember is a fire spell with an attack and a story. Rime is a frost spell with neither."""

    def print_with(layout, *flags, number="3-4", **files):
        append((pack := copy_pack("core")) / "pack.yaml", "layouts: {spells: spell.yaml}")
        append(pack / "pack.yaml", "icons: {fire: icon.svg, nettle: icon.svg}")
        (pack / "icon.svg").write_text(ICON)
        for name, text in {"spell": layout, **files}.items():
            (pack / f"{name}.yaml").write_text(text, encoding="utf-8")
        return run("cards", pack, "--numbers", number, "--format", "json", *flags)

    return print_with


def fills(page=0):
    return ink_of(pages(PDF)[page]).fills


def test_the_gallery_builds_with_no_diagnostic(run):
    result = json.loads(run("cards", GALLERY, "--format", "json").stdout)
    assert (result["diagnostics"], result["cards"]) == ([], 34)
    printed = text_of(Path(result["files"][0]))
    for words in ("Squatter Crab", "Reef voyage", "Kelp Garden", "10"):
        assert words in printed


def test_a_field_chooses_a_colour_and_a_back(laid_out):
    layout = """
    colours: {main: {by: School, cases: {Fire: "#aa0000"}, else: "#00aa00"}}
    face: [shape: {fill: main}]
    back: {by: school, cases: {frost: [text: {words: Cold}]}}
    """
    assert reported(laid_out(layout)) == []
    assert fills()["#aa0000"][0].right == pytest.approx(fills()["#00aa00"][0].left)
    assert sorted(pages(PDF)[1].extract_text().split()[:2]) == ["Cold", "Spell"]


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ("if: story", "Ember"),
        ("unless: story", "Rime"),
        ("if: {school: [frost, air]}", "Rime"),
        ("if: {needs: nettle, attack.damage: {min: 7}}", "Ember"),
        ("if: {attack.damage: {max: 6}}", ""),
    ],
)
def test_an_element_prints_on_the_cards_that_meet_its_condition(laid_out, condition, names):
    laid_out(f"face: [field: {{name: name, {condition}}}]", "--backs", "none")
    assert text_of(PDF) == f"{names} 1 front".strip()


def test_a_template_takes_fields_and_is_left_out_where_they_are_empty(laid_out):
    layout = (
        'face: [text: {template: "{{{attack.damage}} with {needs}"}, text: {words: "{name}", align: right}]'
    )
    laid_out(layout, "--backs", "none")
    assert text_of(PDF) == "{7} with Nettle {name} {name} 1 front"


def test_an_icon_is_repeated_by_a_number_within_its_place(laid_out):
    laid_out("face: [icon: {at: [0, 0, 30, 10], name: fire, repeat: attack.damage}]")
    icons = fills()["#0000aa"]
    assert len(icons) == 7
    assert icons[-1].right - icons[0].left == pytest.approx(30, abs=0.01)


def test_a_value_with_no_icon_prints_as_a_word_with_a_warning(laid_out):
    result = laid_out("face: [icon: {at: [0, 0, 30, 10], fields: [school, needs]}]")
    assert reported(result) == [("unknown-icon", "no icon [frost]")]
    assert len(fills()["#0000aa"]) == 2
    assert "frost" in text_of(PDF)


@pytest.mark.parametrize(("holder", "length", "edge"), [("row", "width", 0), ("stack", "height", 1)])
def test_a_row_or_stack_closes_up_where_a_field_is_empty(laid_out, holder, length, edge):
    inside = f'[field: {{name: story, {length}: 30}}, shape: {{fill: "#aa0000", {length}: 5}}]'
    laid_out(f'face: [shape: {{fill: "#ffffaa"}}, {holder}: {{gap: 2, of: {inside}}}]')
    offsets = [
        box[edge] - card[edge] for box, card in zip(fills()["#aa0000"], fills()["#ffffaa"], strict=True)
    ]
    assert offsets == pytest.approx([32, 0], abs=0.01)


def test_a_quarter_turn_keeps_an_element_in_its_place(laid_out):
    inside = '[shape: {fill: "#ffffaa"}, shape: {at: [0, 0, 5, 5], fill: "#aa0000"}]'
    laid_out(f"face: [group: {{at: [5, 5, 10, 60], rotate: 90, of: {inside}}}]", number="4")
    [whole], [corner] = fills()["#ffffaa"], fills()["#aa0000"]
    assert (whole.right - whole.left, whole.bottom - whole.top) == pytest.approx((10, 60), abs=0.01)
    assert (corner.right, corner.top) == pytest.approx((whole.right, whole.top), abs=0.01)


def test_a_layout_adds_to_the_one_that_it_extends_and_replaces_by_id(laid_out):
    base = "face: [text: {id: sort, words: Base}, text: {words: Kept, valign: middle}]"
    own = "extends: base.yaml\nface: [text: {words: Added, valign: bottom}, text: {id: sort, words: Own}]"
    assert reported(laid_out(own, "--backs", "none", number="4", base=base)) == []
    assert text_of(PDF) == "Own Kept Added 1 front"


@pytest.mark.parametrize(
    ("base", "check", "line"),
    [
        ("face:\n- shape: {}\n- field: {name: nmae}", "unknown-reference", 3),
        ("face:\n- row: {of: [shape: {fill: mian}]}", "unknown-reference", 2),
        ("face:\n- image: {file: none.png}", "missing-asset", 2),
        ("face:\n- text: {}", "schema", 2),
        ("size: [9, 10]", "schema", 1),
        ("extends: spell.yaml", "extends-loop", 1),
        ("extends: ../../other.yaml", "outside-pack", 1),
        ("extends: none.yaml", "unknown-reference", 1),
        ("face: [", "syntax", 1),
    ],
)
def test_a_fault_is_reported_in_the_file_that_holds_it(laid_out, base, check, line):
    [found] = json.loads(laid_out("extends: base.yaml\nface: [shape: {}]", base=base).stdout)["diagnostics"]
    assert (found["check"], Path(found["file"]).name, found["line"]) == (check, "base.yaml", line)


@pytest.mark.parametrize("form", ["ellipse", "hexagon"])
def test_a_token_is_cut_to_its_form_and_has_its_face_on_both_sides(laid_out, form):
    laid_out(f'size: [10, 10]\nform: {form}\nface: [shape: {{fill: "#aa0000"}}]', "--dpi", "254", number="4")
    for side in ("face", "back"):
        image = Image.open(f"build/core/cards/png/spells/rime.4.{side}.png")
        assert (image.getpixel((50, 50)), image.getpixel((5, 5))[3]) == ((170, 0, 0, 255), 0)


def test_guides_draw_the_safe_area(laid_out):
    laid_out("face: [shape: {}]", "--guides", "--dpi", "254", number="4")
    image = Image.open("build/core/cards/png/spells/rime.4.face.png").convert("RGB")
    assert any(image.getpixel((30, y)) != (255, 255, 255) for y in range(400, 440))
    assert image.getpixel((20, 420)) == (255, 255, 255)


def test_sheets_of_one_card_are_set_once_and_printed_as_often_as_needed(run, tmp_path):
    shutil.copytree(GALLERY, pack := tmp_path / "pack")
    edit(pack / "cards.yaml", "    reward: 3", "    reward: 3\n    copies: 100")
    assert "12 sheets" in run("cards", pack, "--kind", "voyages").stdout
    faces = pages(Path("build/gallery/cards/cards.pdf"))[::2]
    assert sum(page.extract_text().count("The Kelp Run") for page in faces) == 100
    assert len({page.raw_get("/Contents").idnum for page in faces}) == 2
