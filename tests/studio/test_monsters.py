"""A monster made in the browser alone: from nothing, and as the tutorial makes one."""

import re

from playwright.sync_api import expect

from tests.authoring import records
from tests.conftest import ROOT


def test_a_monster_is_made_from_nothing(studio, copy_pack, page):
    pack = copy_pack("monster-hunter")
    page.goto(studio(pack).url)

    def add(noun, name=None):
        page.locator(".kinds").get_by_role("button", name=f"+ New {noun}", exact=True).click()
        if name:
            page.get_by_role("dialog").get_by_label("Name").fill(name)
        page.button("Add").click()
        expect(page.locator(".heading p")).to_contain_text(noun.capitalize())

    def back_to_the_monster():
        page.locator(".heading").get_by_role("link", name="Bog Heron").click()

    add("monster", "Bog Heron")
    expect(page.locator(".form .fault")).to_contain_text("has 0 behaviour cards")
    add("behaviour card", "Spear")
    page.button("Add to Actions").click()
    page.field("Sort of Actions 1").select_option("attack")
    page.field("Damage").fill("5")
    page.button("+ Copies").click()
    page.keyboard.type("10")
    back_to_the_monster()
    for track in ("Low", "Middle", "High"):
        add("behaviour card", "Stab")
        page.field("Track").select_option(label=track)
        back_to_the_monster()
    add("physiology card")
    for arc in ("Left", "Right", "Rear"):
        page.field("Add to Arcs").select_option(label=arc)
    for _ in range(12):
        page.button("Add to Rewards").click()
        page.field("Resource").last.select_option(label="Ancient Bone")
    back_to_the_monster()
    add("adventure")
    page.get_by_role("link", name="Entry 1").click()
    page.field("Do").fill("Begin the hunt.")
    back_to_the_monster()
    add("quest")
    page.saved()
    assert records(pack, "behaviours")["spear"]["actions"][0]["attack"]["damage"] == 5
    assert records(pack, "quests")["bog-heron-quest"]["starts"] == [1]
    assert [row["roll"] for row in records(pack, "physiologies")["bog-heron-physiology-card"]["rewards"]] == [
        *range(1, 13)
    ]


def test_the_tutorial_s_monster_is_made_as_it_says(studio, tmp_path, page):
    tutorial = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    _, link, new_rule = re.findall(r"\n\n```\n(.*)\n```", tutorial)
    page.goto(studio(None).url)
    page.field("Monster Hunter World: The Board Game").check()
    page.field("What is it called?").fill("Fen Beasts")
    page.button("Start the pack").click()

    def open_under(kind, name):
        page.locator(f".kinds section:has(h2:text-is('{kind}'))").get_by_role("link", name=name).click()

    def back_to_the_monster():
        page.locator(".heading").get_by_role("link", name="Mud Crab").click()

    open_under("Monsters", "Mossback")
    page.button("Copy").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Mud Crab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Mud Crab")
    open_under("Behaviours", "Tusk Toss")
    page.field("Damage").fill("7")
    page.field("Name").fill("Pincer")
    back_to_the_monster()

    open_under("Quests", "Mud Crab Assigned")
    page.button("B2").click()
    page.button("B2, Monster").click()
    page.button("Pond").click()
    page.button("A4, Bush").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    back_to_the_monster()

    open_under("Adventures", "Mud Crab")
    page.get_by_role("link", name="Entry 2").click()
    page.field("Do").last.fill(link)
    expect(page.locator("#tally")).to_have_text("1 error")
    page.button("Write entry 5").click()
    expect(page.locator(".entry-heading")).to_contain_text("Entry 5")
    page.keyboard.type("Bubbles.")
    page.field("Do").fill(new_rule)
    page.get_by_role("link", name="Play from here").click()
    expect(page.field("The story so far")).to_contain_text("Bubbles.")

    page.tab("Balance").click()
    page.field("Quest").select_option(label="Mud Crab Assigned")
    page.field("Games").fill("3")
    page.button("Run the simulation").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("Pincer")
    quests = records(tmp_path / "fen-beasts", "quests")
    assert quests["mud-crab-assigned"]["map"]["monster"] == {"at": "B2", "facing": "south-west"}
    assert quests["mud-crab-assigned"]["map"]["terrain"] == {"rock": ["E3"], "pond": ["C4", "A4", "A3"]}
    assert quests["mossback-assigned"]["map"]["monster"]["at"] == "C2"
