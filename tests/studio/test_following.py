"""Cards, books and saves by other programs, in the browser."""

import re
import shutil

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.authoring import edit, write

TOO_WIDE = "name: " + "Unstoppable" * 6


def test_cards_are_searched_and_enlarged_and_each_view_has_an_address(studio, pack, page):
    page.goto(studio(pack).url)
    page.tab("Cards").click()
    expect(page.locator(".gallery a")).to_have_text(["Moonwort", "Nettle", "Ember", "Rime"])
    page.field("Search the cards").fill("kettle")
    expect(page.locator(".gallery a")).to_have_text(["Ember"])
    page.locator(".gallery a").click()
    face = page.get_by_alt_text("The face of Ember")
    expect(face).not_to_have_js_property("naturalWidth", 0)
    assert face.bounding_box()["width"] > 2 * page.locator(".gallery img").bounding_box()["width"]
    page.reload()
    expect(face).to_be_visible()
    page.go_back()
    expect(face).to_be_hidden()
    expect(page.field("Search the cards")).to_have_value("kettle")
    page.go_back()
    expect(page.get_by_role("heading", name="Herbs")).to_be_visible()


def test_the_cards_and_a_sheet_are_downloaded(studio, pack, page):
    url = studio(pack).url
    for view, words in [("cards", "Download the cards"), ("books/spells", "Download this as a PDF")]:
        page.goto(f"{url}#/{view}")
        page.button(words).click()
        page.field("Paper").select_option("letter")
        with page.expect_download() as download:
            page.button("Download").click()
        first = PdfReader(download.value.path()).pages[0]
        assert "Ember" in first.extract_text()
        assert sorted(map(round, first.mediabox[2:])) == [612, 792]


def test_the_cards_of_one_monster_are_shown_first_and_downloaded_alone(studio, copy_pack, page):
    page.goto(studio(copy_pack("monster-hunter")).url + "#/cards")
    expect(page.locator(".gallery h2").last).not_to_have_text(re.compile("Behaviours|Quests|Entries"))
    page.field("Group").select_option(label="Mossback")
    page.field("Kind").select_option("physiologies")
    expect(page.locator(".gallery a")).to_have_count(1)
    page.button("Download the cards").click()
    page.get_by_role("dialog").get_by_label("Backs").select_option("none")
    with page.expect_download() as download:
        page.button("Download").click()
    [only] = PdfReader(download.value.path()).pages
    assert "Mossback" in only.extract_text()
    expect(page.locator("#toast")).to_contain_text("at 100% on 1 sheet of paper, on one side")


def test_a_hidden_view_keeps_its_place_through_a_save(studio, pack, page):
    write(pack / "more.json", {"herbs": [{"id": f"h{n}", "name": f"Herb {n}"} for n in range(90)]})
    page.goto(studio(pack).url + "#/books/herbs")
    sheet = page.frame_locator("iframe")
    sheet.get_by_text("Herb 70").first.scroll_into_view_if_needed()
    place = sheet.locator("html").evaluate(
        "page => new Promise(d => requestAnimationFrame(() => d(page.scrollTop)))"
    )
    assert place > 0
    page.tab("Cards").click()
    edit(pack / "herbs.yaml", "Nettle", "Nottle")
    page.tab("Books").click()
    expect(sheet.locator("body")).to_contain_text("Nottle")
    expect(sheet.locator("html")).to_have_js_property("scrollTop", place)


def test_an_overflow_stays_when_another_file_is_saved(studio, pack, page):
    edit(pack / "spells.yaml", "name: Ember", TOO_WIDE)
    page.goto(studio(pack).url + "#/problems")
    faults = page.locator("#diagnostics")
    expect(faults).to_contain_text("text-overflow")
    edit(pack / "tales.yaml", "nettle", '"<i>netle</i>"')
    expect(faults).to_contain_text('No herb "<i>netle</i>"')
    assert "text-overflow" in faults.text_content()
    edit(pack / "tales.yaml", '"<i>netle</i>"', "moonwort")
    expect(faults).not_to_contain_text("No herb")
    assert "text-overflow" in faults.text_content()
    edit(pack / "spells.yaml", TOO_WIDE, "name: Ember")
    expect(page.locator("#tally")).to_have_text("No problems")


def test_watching_goes_on_when_the_folder_is_replaced(studio, pack, copy_pack, page):
    page.goto(studio(pack).url + "#/write/herbs/nettle")
    expect(page.field("Name")).to_have_value("Nettle")
    pack.rename(pack.with_name("older"))
    edit(copy_pack("core", "newer") / "herbs.yaml", "Nettle", "Second")
    pack.with_name("newer").rename(pack)
    expect(page.field("Name")).to_have_value("Second")
    shutil.rmtree(pack)
    expect(page.locator("#notices")).to_contain_text(re.compile("cannot read"))
    copy_pack("core")
    expect(page.field("Name")).to_have_value("Nettle")
    edit(pack / "herbs.yaml", "Nettle", "Third")
    expect(page.field("Name")).to_have_value("Third")
