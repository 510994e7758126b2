"""An author's pictures on cards: their bleed, their resolution and their words."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageOps, PngImagePlugin

from tests.sheets.support import MM, append, edit, pages, reported

OUT = Path("build/core/cards")
RED, BLUE = (255, 0, 0), (0, 0, 255)
BORDERED_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><rect width="63" height="88" fill="red"/>'
    '<rect x="2" y="2" width="59" height="84" fill="blue"/></svg>'
)


def saved(image, form="PNG", **options):
    image.save(data := io.BytesIO(), form, **options)
    return data.getvalue()


def bordered(width, height):
    """Ten pixels to a millimetre, of which the outer two millimetres are red."""
    return saved(ImageOps.expand(Image.new("RGB", (width * 10 - 40, height * 10 - 40), BLUE), 20, RED))


@pytest.fixture
def with_art(run, copy_pack):
    def print_with(data, *flags, element="art: {}"):
        append((pack := copy_pack("core")) / "pack.yaml", f"layouts: {{spells: {{face: [{element}]}}}}")
        (pack / "picture").write_bytes(data)
        edit(pack / "spells.yaml", "name: Ember", "name: Ember\n    art: picture")
        return run("cards", pack, "--numbers", "1", "--format", "json", *flags)

    return print_with


def colours_across(*millimetres):
    face = Image.open(OUT / "png/spells/ember.1.face.png").convert("RGB").point(lambda v: 255 * (v > 127))
    return [face.getpixel((round(x * 5), face.height // 2)) for x in millimetres]


@pytest.mark.parametrize("data", [bordered(63, 88), BORDERED_SVG.encode()], ids=["png", "svg"])
def test_the_cut_shows_the_whole_picture_and_its_edge_runs_on(with_art, data):
    assert reported(with_art(data, "--bleed", "3", "--dpi", "127")) == []
    assert colours_across(0.2, 3, 4.4, 5.6, 63.4, 64.6, 68.6) == [RED, RED, RED, BLUE, BLUE, RED, RED]


def test_art_with_its_own_bleed_is_cut_inside_its_edge(with_art):
    with_art(bordered(69, 94), "--bleed", "3", "--dpi", "127", element="art: {bleed: 3}")
    assert colours_across(1.4, 2.6, 3.4) == [RED, BLUE, BLUE]


def test_a_field_that_names_a_picture_prints_the_picture(with_art):
    with_art(bordered(63, 88), "--dpi", "127", element="field: {name: art}")
    assert colours_across(1, 30) == [RED, BLUE]


def test_a_photograph_is_reduced_to_the_resolution_and_stays_upright(with_art):
    exif = Image.Exif()
    exif[0x0112] = 6
    with_art(saved(Image.new("RGB", (2640, 1890), BLUE), "JPEG", exif=exif), "--dpi", "254")
    [carried] = pages(OUT / "cards.pdf")[0].images
    assert carried.image.size == pytest.approx((630, 880), abs=1)


def test_too_few_pixels_are_a_warning_at_the_art(with_art):
    result = with_art(saved(Image.new("RGB", (200, 280))))
    [found] = json.loads(result.stdout)["diagnostics"]
    assert (found["check"], found["severity"], found["line"]) == ("low-resolution", "warning", 4)
    assert "prints at 81 to the inch" in found["message"]
    assert result.exit_code == 0


def test_a_png_with_a_long_editing_history_prints(with_art):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li>edit</rdf:li>" * 200_000, zip=True)
    assert reported(with_art(saved(Image.new("RGB", (630, 880)), pnginfo=notes))) == []


def test_a_letter_in_an_svg_that_no_font_has_is_reported(with_art):
    svg = BORDERED_SVG.replace("</svg>", '<text y="9">A<tspan>竜</tspan></text></svg>')
    assert reported(with_art(svg.encode())) == [("missing-glyph", 'no font has the character "竜" (U+7ADC)')]


def test_a_print_service_gets_a_page_for_each_side_with_its_boxes(run, copy_pack):
    result = json.loads(
        run("cards", copy_pack("core"), "--kind", "spells", "--print-service", "--format", "json").stdout
    )
    assert (result["files"], result["cards"]) == ([f"{OUT.as_posix()}/cards-63x88.pdf"], 4)
    printed = pages(Path(result["files"][0]))
    assert ["CORE" in page.extract_text() for page in printed] == [True, False] * 4
    for page in printed:
        assert [float(x) * MM for x in page["/TrimBox"]] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [float(x) * MM for x in page["/BleedBox"]] == pytest.approx([0, 0, 69, 94], abs=0.01)
