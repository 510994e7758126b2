"""Records, in the browser."""

import base64
import io
import re
from collections import Counter

from PIL import Image
from playwright.sync_api import expect

from tests.authoring import edit, records, write_xlsx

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


def test_a_new_monster_is_made_from_another_and_its_map_by_clicking(studio, copy_pack, page):
    pack = copy_pack("monster-hunter")
    page.goto(studio(pack).url + "#/write/monsters/mossback")
    page.button("Copy").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Mud Crab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Mud Crab")

    page.goto(page.url.replace("monsters/mud-crab", "quests/mud-crab-assigned"))
    page.button("B2").click()
    page.button("B2, Monster").click()
    page.button("Rock").click()
    page.button("A4, Bush").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.saved()
    quests = records(pack, "quests")
    assert quests["mud-crab-assigned"]["map"]["monster"] == {"at": "B2", "facing": "south-west"}
    assert quests["mud-crab-assigned"]["map"]["terrain"] == {"rock": ["E3", "A4", "A3"], "pond": ["C4"]}
    assert quests["mossback-assigned"]["map"]["monster"]["at"] == "C2"
    decks = Counter()
    for card in records(pack, "behaviours").values():
        decks[card["monster"]] += card.get("copies", 1)
    assert decks == {"mossback": 13, "mud-crab": 13}


def test_what_was_typed_outlives_the_server_and_the_page(studio, pack, page):
    first = studio(pack)
    page.goto(first.url + "#/write/spells/ember")
    page.field("Story").wait_for()
    first.stop()
    page.field("Story").fill("Typed in the dark.")
    expect(page.locator("#saved")).to_have_text("Not saved")
    page.goto("about:blank")
    page.goto(studio(pack, port=first.port).url + "#/write/spells/ember")
    expect(page.field("Story")).to_have_value("Typed in the dark.")
    page.saved()
    assert "Typed in the dark." in (pack / "spells.yaml").read_text()


def test_another_program_s_change_is_joined_or_asked_about_and_never_overwritten(studio, pack, page):
    spells, held = pack / "spells.yaml", []
    page.goto(studio(pack).url + "#/write/spells/ember")

    def type_while_another_saves(words, old, new):
        page.route("**/api/save*", lambda route: held.append(route), times=1)
        page.field("Story").fill(words)
        while not held:
            page.wait_for_timeout(20)
        edit(spells, old, new)
        held.pop().continue_()

    type_while_another_saves("Mine.", "damage: 7", "damage: 9")
    expect(page.field("Damage")).to_have_value("9")
    page.saved()
    assert "damage: 9" in spells.read_text()
    type_while_another_saves("Mine again.", "Mine.", "Theirs.")
    expect(page.locator("#notices")).to_contain_text("changed by another program")
    assert "Theirs." in spells.read_text()
    expect(page.field("Story")).to_have_value("Mine again.")
    page.button("Keep mine").click()
    page.saved()
    assert "Mine again." in spells.read_text()


def test_a_workbook_s_record_and_a_read_only_studio_cannot_be_edited(studio, pack, page):
    write_xlsx(pack / "more.xlsx", herbs=[["id", "name"], ["rue", "Rue"]])
    page.goto(studio(pack).url + "#/write/herbs/rue")
    expect(page.locator(".locked")).to_contain_text('worksheet "herbs", from cell A2')
    expect(page.field("Name")).to_be_disabled()
    page.goto(studio(pack, read_only=True).url + "#/write/herbs/nettle")
    expect(page.locator("#saved")).to_have_text("Read-only")
    expect(page.field("Name")).to_be_disabled()
    expect(page.button("Delete")).to_be_hidden()
