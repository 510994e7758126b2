"""Nothing that was typed is lost, and nothing that another program wrote is overwritten."""

from playwright.sync_api import expect

from tests.authoring import edit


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
        with page.expect_request("**/api/save*"):
            page.field("Story").fill(words)
        while not held:
            page.evaluate("0")  # Playwright hands over the request only during a call.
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
    type_while_another_saves("Mine at last.", "Mine again.", "Theirs again.")
    page.button("Take theirs").click()
    expect(page.field("Story")).to_have_value("Theirs again.")
    page.saved()
    assert "Theirs again." in spells.read_text()


def test_what_was_typed_waits_for_its_own_pack(studio, pack, copy_pack, page):
    first, other = studio(pack), copy_pack("core", "other")
    page.goto(first.url + "#/write/spells/ember")
    page.field("Story").wait_for()
    first.stop()
    page.field("Story").fill("For the first pack.")
    expect(page.locator("#notices")).to_contain_text("The studio has stopped")
    second = studio(other, port=first.port)
    expect(page.locator(".title")).to_contain_text(str(other))
    second.stop()
    studio(None, port=first.port)
    page.button(pack.name).click()
    page.get_by_role("link", name="Ember").click()
    expect(page.field("Story")).to_have_value("For the first pack.")
    page.saved()
    assert "For the first pack." in (pack / "spells.yaml").read_text()
    assert "For the first pack." not in (other / "spells.yaml").read_text()


def test_what_was_typed_is_saved_once_its_broken_file_is_mended(studio, pack, page):
    spells, server = pack / "spells.yaml", studio(pack)
    page.goto(server.url + "#/write/spells/ember")
    page.field("Story").wait_for()
    server.stop()
    page.field("Story").fill("Kept.")
    edit(spells, "[nettle]", "[nettle")
    studio(pack, port=server.port)
    expect(page.locator("#notices")).to_contain_text("Ember is not saved")
    expect(page.field("Story")).to_have_value("Kept.")
    edit(spells, "[nettle", "[moonwort]")
    page.saved()
    assert "Kept." in spells.read_text()
    assert "[nettle" not in spells.read_text()
