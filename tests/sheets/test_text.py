"""Markup, typefaces, icons that keep their count, and text that runs from the right."""

import html
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageFont

from questwright.records import At, Text
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import PrintedCard
from questwright.sheets.document import Paragraph, Sheet
from questwright.sheets.markup import Markup
from questwright.steps.target import open_target
from tests.sheets.support import (
    HOSTILE,
    append,
    card_files,
    edit,
    fonts_of,
    ink_of,
    pages,
    sheet_files,
    target_of,
    text_of,
)

CARDS, SHEET = Path("build/core/cards/cards.pdf"), Path("build/core/sheets/spells")
ONE_LETTER = Path(__file__).parent / "one-letter.ttf"


@pytest.fixture
def printed(run, copy_pack):
    def print_with(name, manifest=""):
        append((pack := copy_pack("core")) / "pack.yaml", manifest)
        edit(pack / "spells.yaml", "name: Ember", "name: Ember\n    do: [gain-potions: 1]")
        edit(pack / "spells.yaml", "A spark leaps from the kettle.", json.dumps(name))
        (pack / "own.otf").write_bytes(ImageFont.load_default(10).font_bytes)
        for command in ("cards", "render"):
            result = run(command, pack)
            assert result.exit_code == 0, result.output
        return SHEET.with_suffix(".html").read_text(encoding="utf-8")

    return print_with


def shown(kind, text, language="en"):
    """Return marked-up text with <bold>, {italic}, and a bar before each paragraph and item."""
    bundle = target_of(markup={"sample": kind}).bundle
    parts = []
    for run in Markup(bundle, language)(Text(text, At(("cards", "a", language)))):
        words = f"|{run.starts.marker * run.starts.depth}" if run.starts else run.text
        words = f"{{{words}}}" if run.emphasis else words
        parts.append(f"<{words}>" if run.strong else words)
    return "".join(parts)


@pytest.mark.parametrize(
    ("kind", "typed", "meant"),
    [
        ("markdown", "**a** *b* ***c***", "<a> {b} <{c}>"),
        ("markdown", 'Don\'t say "go"', "Don’t say “go”"),
        ("markdown", "Pick:\n- a\n  - b\n\nThen\nend", "Pick:|•a|••b|Then\nend"),
        ("markdown", "3. a\n4. b", "|3.a|4.b"),
        ("markdown", "- 1 move", "- 1 move"),
        ("markdown", "Roll\n\n12.", "Roll|12."),
        ("markdown", r"2 * 3 \*x\* a_b_c", "2 * 3 *x* a_b_c"),
        ("markdown", "# a\n> b\n---\n    c", "# a\n> b\n---\nc"),
        ("markdown", '[a](b) `c` &amp; <b id="d">', '[a](b) `c` &amp; <b id="d">'),
        ("html", "<b>a</b> <EM>b</EM> <strong><i>c</i></strong>", "<a> {b} <{c}>"),
        ("html", "Pick:<ul>\n<li>a</li>\n<li>b</li></ul>Then<br/>\nend<p>x</p>", "Pick:|•a|•b|Then\nend|x"),
        ("html", "a\nb &amp; *c* 1 < 2", "a\nb & *c* 1 < 2"),
        ("html", '<trace n="3">x</trace></b> <b>y', '<trace n="3">x</trace> <y>'),
    ],
)
def test_markup_reads_as_its_author_meant(kind, typed, meant):
    assert shown(kind, typed) == meant


def test_quotes_curl_as_the_texts_language_has_them():
    assert shown("markdown", '"Los"', "de") == "„Los“"


@pytest.mark.parametrize(
    ("kind", "typed"),
    [("markdown", "**Heavy** light\n- first"), ("html", "<b>Heavy</b> light<ul><li>first</li></ul>")],
)
def test_markup_reaches_cards_and_both_forms_of_a_sheet(printed, kind, typed):
    page = printed(typed, f"markup: {kind}")
    assert "<strong>Heavy</strong>" in page
    assert "<li>first</li>" in page
    for pdf in (CARDS, SHEET.with_suffix(".pdf")):
        fonts = fonts_of(pdf)
        assert "Bold" in fonts["Heavy"]
        assert "Bold" not in fonts["light"]
        assert "• first" in text_of(pdf).replace("•first", "• first")


def test_without_markup_text_prints_as_typed(printed):
    typed = '**a** *b* <b>c</b> "d"'
    assert typed in html.unescape(printed(typed))
    assert typed in text_of(CARDS)


@pytest.mark.parametrize("kind", ["markdown", "html"])
def test_hostile_text_stays_text_under_markup(printed, kind):
    hostile = [*HOSTILE[:4], '<img src="x" onerror="y">', "[a](javascript:b)"]
    page = printed(" ".join(hostile), f"markup: {kind}")
    assert "<script>" not in page
    assert "<img" not in page
    for words in hostile:
        assert words in html.unescape(page)
        assert words.replace(" ", "") in text_of(CARDS).replace(" ", "")


@pytest.mark.parametrize("marked", ["base", "top"])
def test_each_text_follows_the_markup_of_its_own_pack(copy_pack, tmp_path, marked):
    base, top = copy_pack("core"), tmp_path / "top"
    top.mkdir()
    (top / "pack.yaml").write_text(
        f"format: 1\nid: top\nname: Top\ngame: custom\nextends: [../{base.name}]\n"
    )
    (top / "herbs.yaml").write_text('herbs: [{id: rue, name: "*top*"}]')
    edit(base / "spells.yaml", "name: Ember", 'name: "*base*"')
    append({"base": base, "top": top}[marked] / "pack.yaml", "markup: markdown")
    read = Markup(open_target(top).bundle, "en")
    for name, at in {"base": ("spells", "ember"), "top": ("herbs", "rue")}.items():
        for text in (Text(f"*{name}*", At(at)), f"Pasted into a rule: *{name}*."):
            assert any(run.emphasis for run in read(text)) == (name == marked)


def test_init_turns_markdown_on(run):
    run("init", "custom", "mine")
    assert open_target("mine").bundle.pack.markup == {"mine": "markdown"}


@pytest.mark.parametrize(("role", "in_own_type"), [("title", {"Ember"}), ("body", {"Ember", "Story"})])
def test_a_typeface_sets_its_part_of_cards_and_sheets(printed, role, in_own_type):
    page = printed("Story Жар long enough to need a panel on its sheet", f"typefaces: {{{role}: [own.otf]}}")
    assert f'font-family: "Pack {role}"; font-weight: 400' in page
    for pdf in (CARDS, SHEET.with_suffix(".pdf")):
        fonts = fonts_of(pdf)
        assert {word for word in ("Ember", "Story", "Жар") if "Aileron" in fonts[word]} == in_own_type


def test_a_typeface_comes_before_the_fallback_fonts(copy_pack):
    from questwright.sheets.fonts import open_fonts

    append((pack := copy_pack("core")) / "pack.yaml", "typefaces: {body: one-letter.ttf}")
    shutil.copy(ONE_LETTER, pack)
    with open_fonts(open_target(pack).bundle) as fonts:
        assert fonts.body.families[:2] == fonts.title.families[:2] == ("One Letter", "Libertinus Serif")
        assert not fonts.body.has_bold


def test_a_font_of_coloured_emoji_prints(run, copy_pack):
    font = Path(__file__).parent / "one-emoji.ttf"  # A bitmap for the flame, and no outlines.
    append((pack := copy_pack("core")) / "pack.yaml", f"fonts: [{font.name}]")
    shutil.copy(font, pack)
    edit(pack / "spells.yaml", "name: Ember", "name: Ember 🔥")
    assert run("cards", pack, "--numbers", "1", "--png", "--dpi", "100").exit_code == 0
    assert "🔥" in text_of(CARDS)
    with Image.open(CARDS.parent / "png/spells/ember.1.face.png") as face:
        assert (0xF0, 0x60, 0x10) in {colour for _, colour in face.convert("RGB").getcolors(1 << 24)}


@pytest.mark.parametrize("count", ["7[fire].", "7 [fire]."])
def test_a_count_stays_on_the_line_of_its_icon(count):
    def card(length):
        face = standard.face("", body=["i " * length + count])
        return PrintedCard(kind="test", record=str(length), name="", face=face)

    lines = text_of_lines(card_files([card(length) for length in range(18, 36)])["cards.pdf"])
    assert sum(line.startswith("7") for line in lines) > 1
    assert not any(line.endswith("7") or line.startswith(".") for line in lines)
    page = sheet_files(Sheet("a", "A", [Paragraph(f"Pay {count}")]))["a.html"].decode()
    glued = page.partition('<span class="glued">')[2].partition("</span>")[0]
    assert glued.startswith("7")
    assert glued.endswith("</svg>.")


def text_of_lines(pdf):
    return [line.strip() for page in pages(pdf) for line in page.extract_text().splitlines()]


def test_a_language_written_from_the_right_is_set_from_the_right():
    from questwright.steps.cards import CardOptions, make_cards

    files = sheet_files(Sheet("a", "א", [Paragraph("שלום")]), language="he")
    assert '<html lang="he" dir="rtl">' in files["a.html"].decode()
    assert all(x > 150 for x, _, _ in ink_of(pages(files["a.pdf"])[0]).letters[:2])
    starts = {}
    for words in ("שלום", "Peace"):
        card = PrintedCard(kind="test", record="a", name="", face=standard.face("", body=[words]))
        pdf = make_cards(target_of(cards=[card], language="he"), CardOptions()).files["cards.pdf"]
        starts[words] = ink_of(pages(pdf)[0]).letters[0][0]
    assert starts["שלום"] > starts["Peace"] + 30
