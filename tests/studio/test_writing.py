"""Records, in the browser."""

import base64
import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.authoring import records, write, write_xlsx

DROP = """async ([target, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], "My Flame.PNG"));
  document.querySelector(target).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def card_in(page):
    """Return the picture of the face that the page shows."""
    face = page.locator(".preview img").first
    return page.request.get(page.url.partition("/#")[0] + face.get_attribute("src")).body()


def test_a_record_is_found_changed_beside_its_card_and_undone(studio, pack, page):
    spells = pack / "spells.yaml"
    before = spells.read_text()
    page.goto(studio(pack).url)
    expect(page.get_by_role("heading", name="Spells")).to_be_visible()
    page.keyboard.press("/")
    expect(page.field("Search the records")).to_be_focused()
    page.keyboard.type("kettle")
    expect(page.locator(".shelves a")).to_have_text([re.compile("Ember.*kettle")])
    page.keyboard.press("Enter")
    old_card, old_source = card_in(page), page.locator(".preview img").first.get_attribute("src")

    page.field("Story").fill("<b>Ash</b> & more")
    expect(page.locator(".preview img").first).not_to_have_attribute("src", old_source)
    assert card_in(page) != old_card
    page.field("Add to Needs").select_option(label="Moonwort")
    page.saved()
    expected = before.replace("A spark leaps from the kettle.", "<b>Ash</b> & more")
    assert spells.read_text() == expected.replace("[nettle]", "[nettle, moonwort]")

    page.field("Damage").fill("-1")
    expect(page.locator(".field:has(> label:text-is('Damage')) .fault")).to_contain_text("at least 0")
    page.locator("#tally").click()
    page.locator("#diagnostics").get_by_role("link", name="Ember").click()
    expect(page.field("Damage")).to_be_focused()
    for label, value in [
        ("Damage", "7"),
        ("Remove Moonwort", None),
        ("Story", "A spark leaps from the kettle."),
    ]:
        page.button("Undo").click()
        expect(page.field(label)).to_have_value(value) if value else expect(page.field(label)).to_be_hidden()
    assert spells.read_text() == before
    page.button("Redo").click()
    expect(page.field("Story")).to_have_value("<b>Ash</b> & more")


def test_records_are_added_copied_renamed_and_deleted(studio, pack, page):
    page.goto(studio(pack).url + "#/write/herbs/nettle")
    page.button("Rename").click()
    expect(page.locator(".referrers li")).to_have_text([re.compile("Ember"), re.compile("Marsh, 10")])
    page.field("Id").fill("Not An Id")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("must be lower-case")
    page.field("Id").fill("stinger")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("herbs/stinger$"))
    assert records(pack, "spells")["ember"]["needs"] == ["stinger"]

    page.button("+ New herb").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Wolf’s Bane")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Wolf’s Bane")
    page.button("Copy").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Rue")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Rue")
    assert (pack / "herbs.yaml").read_text().endswith("name: Wolf’s Bane}\n  - {id: rue, name: Rue}\n")

    page.button("Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing refers to it")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator("#toast")).to_contain_text("Deleted Rue")
    assert list(records(pack, "herbs")) == ["moonwort", "stinger", "wolfs-bane"]


def test_a_picture_dropped_on_the_card_goes_into_the_pack(studio, pack, page):
    picture = io.BytesIO()
    Image.new("RGB", (900, 600), "red").save(picture, "PNG")
    page.goto(studio(pack).url + "#/write/spells/ember")
    page.locator(".preview img").first.wait_for()
    page.evaluate(DROP, [".preview", base64.b64encode(b"words").decode()])
    expect(page.locator("#toast")).to_contain_text("not a PNG")
    page.evaluate(DROP, [".preview", base64.b64encode(picture.getvalue()).decode()])
    expect(page.locator(".art img")).to_have_js_property("naturalWidth", 900)
    page.saved()
    assert "art: art/my-flame.png" in (pack / "spells.yaml").read_text()
    assert (pack / "art" / "my-flame.png").read_bytes() == picture.getvalue()


def test_a_workbook_s_record_and_a_read_only_studio_cannot_be_edited(studio, pack, page):
    write_xlsx(pack / "more.xlsx", herbs=[["id", "name"], ["rue", "Rue"]])
    page.goto(studio(pack).url + "#/write/herbs/rue")
    expect(page.locator(".locked")).to_contain_text('worksheet "herbs", from cell A2')
    expect(page.field("Name")).to_be_disabled()
    page.goto(studio(pack, read_only=True).url + "#/write/herbs/nettle")
    expect(page.locator("#saved")).to_have_text("Read-only")
    expect(page.field("Name")).to_be_disabled()
    expect(page.button("Delete")).to_be_hidden()


def test_an_adopted_spreadsheet_offers_only_what_can_be_done_with_it(studio, tmp_path, run, page):
    deck = tmp_path / "deck" / "beasts.csv"
    write(deck, "Name,Qty\nWolf,2\nOwl,2\n")
    write_xlsx(deck.with_name("more.xlsx"), spells=[["Name", "Qty"], ["Gust", 1], ["Hail", 3]])
    run("adopt", deck.parent)
    page.goto(studio(deck.parent).url)
    expect(page.locator(".kinds h2")).to_have_text(["Beasts", "Spells"])
    expect(page.locator(".kinds button")).to_have_text(["+ New beast"])
    expect(page.locator("#top nav a:visible")).to_have_text(["Write", "Cards", "Books"])
    page.button("+ New beast").click()
    page.field("Name").fill("Dire Elk")
    page.keyboard.press("Enter")
    page.field("Qty").fill("4")
    page.saved()
    assert deck.read_text() == "Name,Qty\nWolf,2\nOwl,2\nDire Elk,4\n"


def test_a_rule_without_sentences_is_chosen_from_menus(studio, copy_pack, page):
    pack = copy_pack("gloomhaven")
    card = next(iter(records(pack, "ability-cards")))
    page.goto(studio(pack).url + f"#/write/ability-cards/{card}")
    top = page.get_by_role("group", name="Top")
    top.get_by_label("Sort of Do 1").select_option("shield")
    top.get_by_label("Shield", exact=True).fill("3")
    page.saved()
    assert records(pack, "ability-cards")[card]["top"]["do"][0] == {"shield": 3}
