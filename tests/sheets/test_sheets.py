import html
import re

import pytest

from questwright.sheets import drawing
from questwright.sheets.document import (
    Boxes,
    Bullets,
    Columns,
    Contents,
    Facts,
    Figure,
    Flow,
    Grid,
    Heading,
    Link,
    PageBreak,
    Panel,
    Paragraph,
    Sheet,
    Table,
    WritingLines,
)
from tests.sheets.support import HOSTILE, ink_of, pages, sheet_files, size_of, text_of


def everywhere(words):
    """Return a block of each kind, with the words in each place that takes any."""
    line = Paragraph(words)
    return [
        Contents(),
        Heading(words, anchor=words),
        *(Paragraph(Link(words, words), style) for style in ("body", "story", "note", "alert")),
        Bullets([words], numbered=True),
        Facts([(words, words)]),
        Table([words, words], [[words, words]]),
        Figure(drawing.Drawing(400, 900, [], words), words),
        Panel(words, [line], badge=words, aside=words),
        Columns([[line], [line]], [1, 3]),
        Grid([Panel(words, [line])], 4),
        Flow([line], 3),
        WritingLines(2, words),
    ]


PLACES = 24


def assert_on_the_page(pdf):
    for page in pages(pdf):
        width, height = size_of(page)
        for x, y, points in ink_of(page).letters:
            assert 16 < x < width - 16
            assert 16 < y < height - (8 if points <= 8 else 22.5)


def test_markup_prints_as_typed():
    words = " ".join(HOSTILE)
    label = Figure(drawing.Drawing(150, 9, [drawing.Label(75, 4, words)], words))
    sheet = Sheet("s", words, [*everywhere(words), label], summary=words, group=words)
    files = sheet_files(sheet, name=words, origin=words, credits=words)
    assert "".join(text_of(files["s.pdf"]).split()).count("".join(words.split())) >= PLACES + 3
    for name, least in (("s.html", PLACES + 3), ("index.html", 4)):
        page = files[name].decode()
        assert "<script" not in page
        assert html.unescape(re.sub("<[^>]*>", "", page)).count(words) >= least


def test_a_word_wider_than_its_column_breaks_and_loses_no_letter():
    word = "Q" * 130
    pdf = sheet_files(Sheet("s", "Title", everywhere(word)))["s.pdf"]
    assert text_of(pdf).count("Q") == 130 * PLACES
    assert max(map(len, text_of(pdf).split())) < 90
    assert_on_the_page(pdf)


def test_what_is_taller_than_a_page_runs_on_to_the_next():
    tall = "\n".join(["line"] * 80)
    pdf = sheet_files(Sheet("s", "Title", everywhere(tall)[1:]))["s.pdf"]
    assert text_of(pdf).count("line") == 80 * (PLACES - 1)
    assert_on_the_page(pdf)


@pytest.mark.parametrize("before", range(30, 48, 3))
def test_columns_that_start_low_on_a_page_do_not_run_off_it(before):
    panels = [Panel("Entry", [Paragraph("word\n" * 8)]) for _ in range(12)]
    pdf = sheet_files(Sheet("s", "Title", [*[Paragraph("x")] * before, Flow(panels)]))["s.pdf"]
    starts = [(number, *each) for number, page in enumerate(pages(pdf)) for each in ink_of(page).letters]
    assert len(set(starts)) == len(starts)
    assert_on_the_page(pdf)


def test_a_table_of_too_many_columns_is_split_and_repeats_its_first():
    pdf = sheet_files(Sheet("s", "Title", [Table([], [["Wolf", *(f"strength{n}" for n in range(30))]])]))[
        "s.pdf"
    ]
    words = text_of(pdf).split()
    assert [word for word in words if word.startswith("strength")] == [f"strength{n}" for n in range(30)]
    assert words.count("Wolf") > 1


def test_links_lead_to_their_page_and_contents_give_page_numbers():
    body = [Contents(), Paragraph(Link("go", "far/7")), PageBreak(), Heading("Marsh", new_page=True)]
    pdf = sheet_files(Sheet("s", "Title", [*body, PageBreak(), Panel("Seven", [], anchor="far/7")]))["s.pdf"]
    book = pages(pdf)
    links = [note.get_object() for note in book[0]["/Annots"]]
    named = book[0].pdf.named_destinations
    places = [link.get("/Dest") or link["/A"]["/D"] for link in links]
    reached = [named[place].page if isinstance(place, str) else place.get_object()[0] for place in places]
    assert [book[0].pdf.get_page_number(page.get_object()) for page in reached] == [1, 2]
    assert re.search(r"Marsh[ .]*2", book[0].extract_text())


def test_html_links_all_resolve_and_nothing_is_loaded_from_elsewhere():
    links = [
        Link("a", "icon-fire"),
        Link("b", "é #?", "two"),
        Link("c", "", "two"),
        Link("d", "no"),
        Link("e", "", "no"),
    ]
    files = sheet_files(
        Sheet(
            "one",
            "[fire] One",
            [Contents(), Heading("H", anchor="icon-fire"), Paragraph(links)],
            emblem="ice",
        ),
        Sheet("two", "Two", [Panel("P", [], anchor="é #?"), Panel("Again", [], anchor="é #?")]),
    )
    texts = {name: data.decode() for name, data in files.items() if name.endswith(".html")}
    assert re.findall(r">(\w)</a>", texts["one.html"]) == ["H", "a", "b", "c"]
    for name, page in texts.items():
        for file, anchor in re.findall(r'(?:href|src)="(?!data:)([^"#]*)#?([^"]*)"', page):
            assert (file or name) in files
            assert not anchor or texts[file or name].count(f'id="{anchor}"') == 1


def test_icons_and_drawings_have_text_alternatives():
    body = [Paragraph(["[fire]", Boxes(2)]), Figure(drawing.Drawing(9, 9, [], "The marsh"))]
    files = sheet_files(Sheet("s", "Title", body))
    assert {"Fire", "The marsh"} <= set(re.findall('aria-label="([^"]*)"', files["s.html"].decode()))
    reader = pages(files["s.pdf"])[0].pdf
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    assert {each["/Alt"] for each in objects if isinstance(each, dict) and "/Alt" in each} == {
        "Fire",
        "The marsh",
    }


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_page_is_the_chosen_paper_and_names_its_source(paper, size):
    sheets = [Sheet("s", "Title", [Paragraph("x")] * 60, cover=True), Sheet("w", "Wide", [], landscape=True)]
    files = sheet_files(*sheets, paper=paper, origin="stand-in", credits="By the guild")
    assert size_of(pages(files["w.pdf"])[0]) == pytest.approx(size[::-1], abs=0.01)
    assert len(pages(files["s.pdf"])) == 3
    for page in pages(files["s.pdf"]):
        assert size_of(page) == pytest.approx(size, abs=0.01)
        assert "Sample Pack · stand-in" in page.extract_text()
        assert "By the guild" in page.extract_text()


def test_credits_too_long_for_the_footer_are_printed_whole_at_the_end():
    pdf = sheet_files(Sheet("s", "Title", []), credits="thanks " * 200 + "everyone")["s.pdf"]
    assert "everyone" in text_of(pdf)
    assert_on_the_page(pdf)


def test_the_same_sheets_give_the_same_bytes():
    sheet = Sheet("s", "Title", everywhere("[fire] words"))
    assert sheet_files(sheet) == sheet_files(sheet)


def test_a_sheet_never_takes_anothers_file():
    files = sheet_files(*(Sheet(name, "Title", []) for name in ("index", "wolf", "wolf", "con")))
    assert [name for name in files if name.endswith(".pdf")] == [
        "index_.pdf",
        "wolf.pdf",
        "wolf_.pdf",
        "con_.pdf",
    ]


def test_soft_hyphens_and_links_in_headings_print():
    word = "earth\u00adshaking" * 30
    body = [
        Contents(),
        Heading(Link(["[fire]", Boxes(), word], "a"), anchor="a"),
        Paragraph(Link("\u00ad", "a")),
    ]
    assert text_of(sheet_files(Sheet("s", "Title", body))["s.pdf"]).count("g") == 60


def test_a_very_long_sheet_is_printed_in_volumes_that_each_keep_their_own_links(monkeypatch):
    monkeypatch.setattr("questwright.sheets.volumes.MOST_PAGES", 3)
    body = [Contents()]
    for name in ("Alpha", "Beta", "Gamma"):
        links = Paragraph([Link("back", "Alpha"), " ", Link("on", "Gamma")])
        body += [Heading(name, anchor=name, new_page=True), links, WritingLines(35)]
    files = sheet_files(Sheet("book", "Book", body))
    first, second = text_of(files["book.pdf"]), text_of(files["book.2.pdf"])
    assert ("Book 1/2" in first, "Book 2/2" in second, "book.3.pdf" in files) == (True, True, False)
    assert [first.count("back on"), second.count("back on")] == [2, 1]
    assert ("Gamma" in first, "Gamma" in second, "Alpha" in second) == (False, True, False)
    assert all(b'href="book.2.pdf"' in files[page] for page in ("index.html", "book.html"))


def test_a_book_has_half_pages_headed_by_their_entries_and_folds_into_a_booklet():
    from questwright.steps.render import make_sheets
    from tests.sheets.support import target_of

    entries = [Panel("", [Paragraph("word " * 90, "story")], badge=n, framed=False) for n in range(101, 119)]
    target = target_of([Sheet("tale", "Tale", entries, book=True, cover=True)])
    files = make_sheets(target, booklets=True).files
    book, folded = pages(files["tale.pdf"]), pages(files["tale.booklet.pdf"])
    assert size_of(book[1]) == pytest.approx((148.5, 210), abs=0.01)
    for page in book[1:]:
        numbers = [word for word in page.extract_text().split() if word.isdecimal() and int(word) > 100]
        assert "–".join(dict.fromkeys([numbers[0], numbers[-1]])) in page.extract_text()
    assert len(folded) == 2 * -(-len(book) // 4)
    assert "101" in folded[1].extract_text()


def test_a_long_title_is_on_the_cover_whole_and_once_above_the_credits():
    title = "The Extraordinarily Long Chronicle of the Unaccountably Silent Bell, " * 2 + "Volume Two"
    sheet = Sheet("tale", title, [Paragraph("Begin.")], cover=True, book=True)
    cover, first = pages(sheet_files(sheet, name=title)["tale.pdf"])
    assert " ".join(cover.extract_text().split()) == f"{title} {title}"
    assert "Begin." in first.extract_text()


def test_a_booklet_is_padded_and_ordered_for_stapling():
    from questwright.sheets.booklet import booklet_order

    assert booklet_order(6) == [(None, 1), (2, None), (6, 3), (4, 5)]


@pytest.mark.parametrize("book", [False, True])
def test_an_entry_that_fits_a_column_is_not_broken(book):
    entries = [
        Panel("", [Paragraph(f"start{n} {'word ' * 270}end{n}")], badge=n, framed=False) for n in range(5)
    ]
    sheet = Sheet("tale", "Tale", entries if book else [Flow(entries)], book=book)
    for page in pages(sheet_files(sheet)["tale.pdf"]):
        words = page.extract_text().split()
        assert [w[5:] for w in words if w.startswith("start")] == [
            w[3:] for w in words if w.startswith("end")
        ]


def test_a_die_table_is_a_table_in_print_and_lines_in_plain_text():
    from questwright.sheets.inline import DieTable, plain

    text = ["Roll.", DieTable([("1-3", "Slip."), ("4-6", "Climb.")], "\nOn 1-3: Slip."), "\nThen rest."]
    files = sheet_files(Sheet("tale", "Tale", [Paragraph(text)]))
    assert '<tr><th scope="row">1–3</th><td>Slip.</td></tr>' in files["tale.html"].decode()
    assert "Roll. 1–3 Slip. 4–6 Climb. Then rest." in text_of(files["tale.pdf"])
    assert plain(text) == "Roll.\nOn 1-3: Slip.\nThen rest."


def test_only_a_table_too_wide_for_a_phone_labels_its_cells_for_stacking():
    wide = Table(["One", "Two", "Three"], [["many words in a cell " * 3] * 3])
    page = sheet_files(Sheet("a", "A", [wide, Table(["Four", "Five"], [[1, 2]])]))["a.html"].decode()
    assert page.count('<table class="stacks">') == 1
    assert 'data-label="Two"' in page
    assert 'data-label="Five"' not in page
