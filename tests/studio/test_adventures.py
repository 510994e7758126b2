"""Graphs, sentences, playtests and simulations, in the browser."""

import re

from playwright.sync_api import expect

from tests.authoring import edit, records


def test_a_gamebook_is_started_and_written_in_the_studio_alone(studio, tmp_path, page):
    page.goto(studio(None).url)
    page.field("Gamebook").check()
    page.field("What is it called?").fill("The Lighthouse")
    page.button("Start the pack").click()
    page.locator(".kinds").get_by_role("button", name="+ New adventure").click()
    page.field("Name").fill("Dark")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Entry 1").click()
    page.field("Story").fill("The lamp is out.")

    page.locator(".node[data-number='1'] .port").hover()
    page.mouse.down()
    page.mouse.move(400, 700)
    page.mouse.up()
    expect(page.field("Prompt")).to_be_focused()
    page.keyboard.type("Climb.")
    page.button("Add to Options").click()
    page.field("Do").last.fill("Lose 1 sta")
    page.get_by_role("option", name="Lose 1 Stamina.").wait_for()
    page.keyboard.press("Enter")
    page.keyboard.type(" Go to entry 7.")
    expect(page.field("Do").last).to_have_value("Lose 1 Stamina. Go to entry 7.")
    expect(page.locator(".form .fault", has_text="No entry 7")).to_be_visible()

    page.button("Write entry 7").click()
    expect(page.locator(".entry-heading")).to_contain_text("Entry 7")
    page.field("Do").fill("You lose.")
    page.get_by_role("link", name="Entry 2").click()
    expect(page.locator(".entry-heading")).to_contain_text("Entry 2")
    page.field("Story").fill("Light, at last.")
    page.field("Do").fill("You win.")
    expect(page.frame_locator(".preview iframe").locator("main")).to_contain_text("Light, at last.")
    expect(page.locator(".odds")).to_contain_text("100.0% at best, 50.0% at random")
    expect(page.locator(".node[data-number='2'] small")).to_have_text(re.compile(r"[45]\d%"))

    page.button("Renumber all").click()
    page.field("How").select_option("compact")
    page.get_by_role("dialog").get_by_role("button", name="Renumber").click()
    page.get_by_role("link", name="Entry 3").wait_for()
    entries = records(tmp_path / "the-lighthouse", "adventures")["dark"]["entries"]
    assert entries[0]["options"][1]["do"] == [{"lose": {"stamina": 1}}, {"goto": 3}]


def test_a_playtest_starts_at_any_entry_shows_the_state_and_steps_back(studio, copy_pack, page):
    page.goto(studio(copy_pack("monster-hunter")).url + "#/write/adventures/mossback/2")
    expect(page.field("Do").last).to_have_value("Discard 1 time card. Progress to entry 3.")
    page.get_by_role("link", name="Play from here").click()
    story, table = page.field("The story so far"), page.field("The state")
    expect(story).to_contain_text("The trail ends at a river")
    before = table.text_content()
    story.get_by_role("button", name="Walk along the bank").click()
    expect(story).to_contain_text("pleasantly warm")
    expect(table).not_to_have_text(before)
    page.button("← Step back").click()
    expect(story).not_to_contain_text("pleasantly warm")
    expect(table).to_have_text(before)


def test_a_stuck_state_is_counted_drawn_on_the_graph_and_played(studio, copy_pack, page):
    pack = copy_pack("gamebook")
    guarded = "options: [{prompt: Leave., if: {has: {brass-key: 1}}, do: [end: win]}]"
    edit(pack / "cellar.yaml", "do: [end: win]", guarded)
    page.goto(studio(pack).url + "#/write/adventures/cellar")
    expect(page.locator("#tally")).to_have_text("1 error")
    page.get_by_role("link", name="Entry 3, with a problem").click()
    page.get_by_role("link", name="Play the path to it").click()
    expect(page.field("The story so far")).to_contain_text("Charge it.")
    expect(page.field("The story so far")).to_contain_text("no option of entry 3 is allowed")


def test_a_simulation_shows_its_report(studio, copy_pack, page):
    page.goto(studio(copy_pack("gamebook")).url + "#/balance")
    page.field("Games").fill("20")
    page.button("Run the simulation").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("of 20 games")


def test_an_adventure_is_written_by_keyboard(studio, copy_pack, page):
    pack = copy_pack("gamebook")
    page.goto(studio(pack).url + "#/cards")
    page.get_by_text("This pack has no cards.").wait_for()
    page.tab("Write").press("Enter")
    page.locator(".kinds").first.wait_for()
    page.keyboard.press("/")
    page.keyboard.type("cellar")
    expect(page.locator(".shelves a").first).to_contain_text("Cellar")
    page.keyboard.press("Enter")
    expect(page.locator(".work")).to_be_focused()

    def tab_to(control):
        for _ in range(12):
            page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        raise AssertionError(f"Tab does not reach {control}")

    tab_to(page.get_by_role("link", name="Entry 1"))
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("link", name="Entry 2")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".entry-heading")).to_be_focused()
    tab_to(page.field("Story"))
    page.keyboard.press("Control+A")
    page.keyboard.type("Jars.")
    expect(page.get_by_role("link", name="Entry 2")).to_contain_text("Jars.")
    page.saved()
    assert "story: Jars." in (pack / "cellar.yaml").read_text()
    page.button("Zoom in").press("Control+Z")
    expect(page.field("Story")).not_to_have_value("Jars.")


def test_an_entry_is_renumbered_and_deleted_after_seeing_what_leads_to_it(studio, copy_pack, page):
    pack = copy_pack("gamebook")
    edit(pack / "cellar.yaml", "You are out.", "You are out. Entry 2 is behind you.")
    page.goto(studio(pack).url + "#/write/adventures/cellar/2")
    page.button("Renumber").click()
    page.keyboard.type("20")
    page.keyboard.press("Enter")
    expect(page.field("Read these again")).to_contain_text("2 is now 20")
    page.button("Close").click()
    expect(page.locator(".entry-heading")).to_contain_text("Entry 20")
    assert "goto: 20" in (pack / "cellar.yaml").read_text()
    page.locator(".entry-heading").get_by_role("button", name="Delete").click()
    expect(page.locator(".referrers a")).to_have_text(["The Cellar, 1"])
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.button("Write entry 20")).to_be_visible()
    page.saved()
    assert "number: 20" not in (pack / "cellar.yaml").read_text()
