import json
import re

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from questwright.adventures.gamebook.verbs import VOCABULARY
from questwright.steps.target import open_target
from questwright.table import Run, playthrough
from tests.games.gamebook.books import STAMINA, book_of, opened, options, write_book

WIN = {"end": "win"}
SKILL = {"id": "skill", "name": "Skill", "start": 7}


def read(tmp_path, book, keys=(), **settings):
    """Play a book with some choices, and return the result and the reader."""
    engine = opened(tmp_path / "book", book).engine()
    game = Run(engine, engine.set_up(settings), 0, None, keys=keys)
    return game.play().reason, game.match.reader


def test_a_counter_keeps_within_its_bounds_and_ends_the_adventure_at_zero(tmp_path):
    ending, reader = read(tmp_path, book_of({"do": "Gain 9 Stamina. Lose 5 Stamina. You have won."}))
    assert (ending, reader.count("stamina")) == ("win", 1)
    assert read(tmp_path, book_of({"do": "Lose 9 Stamina. Gain 9 Stamina. You have won."}))[0] == "lose"


def test_what_is_over_the_limit_is_dropped_on_turning_to_the_next_entry(tmp_path):
    items = ["rope", "lamp", {"id": "owl", "name": "Owl", "codeword": True}]
    first = {"do": [{"gain": {"rope": 2, "lamp": 1, "owl": 1}}, {"goto": 2}]}
    _, reader = read(tmp_path, book_of(first, {"do": [WIN]}, items=items, carry=2), ["rope/1"])
    assert [reader.count(name) for name in ("rope", "lamp", "owl")] == [1, 1, 1]


def test_an_option_for_once_closes_and_an_entry_counts_as_visited_when_it_is_left(tmp_path):
    again = {"once": True, "do": [{"lose": {"stamina": 1}}, {"goto": 1}]}
    ending, reader = read(tmp_path, book_of(options(again, {"if": {"visited": 1}, "do": [WIN]})))
    assert (ending, reader.count("stamina")) == ("win", 3)


@pytest.mark.parametrize(("dice", "ending"), [("3,4", "win"), ("4,4", "lose")])
def test_a_test_is_passed_by_a_total_no_higher_than_the_counter(tmp_path, dice, ending):
    test = {"test": {"counter": "skill", "pass": [WIN], "fail": [{"end": "lose"}]}}
    assert read(tmp_path, book_of({"do": [test]}, counters=[SKILL]), dice=dice)[0] == ending


def test_in_a_fight_the_lower_total_loses_stamina_and_a_tie_nothing(tmp_path):
    book = book_of(
        {"do": [{"fight": {"foe": "Rat", "skill": 6, "stamina": 3}}, WIN]}, counters=[STAMINA, SKILL]
    )
    won, tied, lost = "1,1,1,1", "1,1,1,2", "1,1,2,2"
    ending, reader = read(tmp_path, book, dice=",".join([tied, lost, won, won]))
    assert (ending, reader.count("stamina")) == ("win", 2)
    assert read(tmp_path, book, dice=",".join([won, lost, lost]))[0] == "lose"


def two_parts():
    book = book_of({"do": [{"gain": {"key": 1}}, {"goto-adventure": "sequel"}]}, items=["key"])
    entries = [{"number": 5, **options({"if": {"has": {"key": 1}}, "do": [WIN]})}]
    book["adventures"].append({"id": "sequel", "name": "The Sequel", "entries": entries})
    return book


def test_an_adventure_leads_into_another_with_all_that_the_reader_has(tmp_path):
    ending, reader = read(tmp_path, two_parts())
    assert (ending, reader.place) == ("win", ("sequel", 5))


@pytest.mark.parametrize(
    ("book", "check"),
    [
        (book_of({"do": [{"fight": {"foe": "Rat", "skill": 6, "stamina": 3}}, WIN]}), "unknown-reference"),
        (book_of({"do": [WIN]}, items=["stamina"]), "duplicate-id"),
        (book_of({"do": [{"roll-dice": {"of": "2d4", "results": {"2-7": [WIN]}}}]}), "die-table"),
        (book_of(options({"if": {"has": {"key": 1}}, "do": [WIN]}), items=["key"]), "unobtainable-item"),
        (book_of({"story": "And then?"}), "dead-end"),
        (book_of({"do": [WIN]}, {"do": [WIN]}), "unreachable-entry"),
    ],
)
def test_check_finds_the_fault(run, tmp_path, book, check):
    result = run("check", write_book(tmp_path / "book", book), "--strict", "--format", "json")
    assert (result.exit_code, [each["check"] for each in json.loads(result.stdout)["diagnostics"]]) == (
        1,
        [check],
    )


def test_a_game_is_saved_resumed_and_replayed(run):
    assert (
        "Turn" not in run("play", "the-silent-bell", "--seed", 1, "--save", "a.save", input="1\nq\n").output
    )
    resumed = run("play", "the-silent-bell", "--resume", "a.save", input="1\nq\n").output
    assert "Carrying (3 of 3): Boathook, Lantern, Rope" in resumed
    assert "> You: Look in the ferry shed." in run("replay", "the-silent-bell", "a.save").output


def test_a_playthrough_of_the_shipped_book(text_snapshot):
    assert playthrough(open_target("the-silent-bell").engine(), {}, 5, "random") == text_snapshot


def test_the_shipped_book_is_long_sound_and_rewards_good_choices(run):
    assert len(open_target("the-silent-bell").engine().book.entries) >= 60
    report = json.loads(run("smoke", "the-silent-bell", "--format", "json").stdout)
    chance = report["packs"][0]["adventures"][0]["starts"][0]["win-chance"]
    assert report["diagnostics"] == []
    assert chance["random"] < 0.25 < 0.9 < chance["best"]


def test_the_book_is_in_order_with_links_and_only_the_rules_that_it_uses(run, tmp_path):
    entries = [{"do": f"Lose 1 Stamina. Go to entry {number + 1}."} for number in range(1, 45)]
    write_book(tmp_path / "book", book_of(*entries, {"do": [WIN]}, counters=[STAMINA, SKILL]))
    assert run("render", "book").exit_code == 0
    folder = tmp_path / "build" / "book" / "sheets"
    pages = PdfReader(folder / "tale.pdf").pages
    text = "\n".join(page.extract_text() for page in pages)
    assert re.findall(r"Lose 1 Stamina. Turn to\s+(\d+)", text) == [str(number) for number in range(2, 46)]
    assert sum(len(page.annotations or ()) for page in pages) >= 45
    assert round(pages[0].mediabox.width / 72 * 25.4) in (148, 149)
    assert "Character sheet" in text
    assert "Skill" not in text
    assert "Fights" not in text
    page = (folder / "tale.html").read_text(encoding="utf-8")
    assert len(set(re.findall(r'href="#(.*?)"', page)) & set(re.findall(r' id="(.*?)"', page))) >= 45
    assert "Part 4 of 4" in (folder / "tale-map.html").read_text(encoding="utf-8")


def test_adventures_that_lead_into_each_other_are_one_book_in_the_reader_s_language(run, tmp_path):
    assert run("render", write_book(tmp_path / "book", two_parts(), language="fr")).exit_code == 0
    [file] = (tmp_path / "build" / "book" / "sheets").glob("*e.html")
    assert re.search(
        r'Rendez-vous au début de «\s<a href="#[^"]+">The Sequel', file.read_text(encoding="utf-8")
    )


def test_every_phrase_has_its_french():
    assert VOCABULARY.phrasebook("fr").untranslated == []


def test_an_authors_own_wording_has_its_last_number_as_the_link(run, tmp_path):
    ways = options(
        {"text": "Take {it}, and hurry to 2.", "do": [{"goto": 2}]},
        {"text": "Wait 2 days.", "do": [{"goto": 2}]},
    )
    write_book(tmp_path / "book", book_of(ways, {"do": [{"end": "win"}]}))
    assert run("render", "book").exit_code == 0
    page = BeautifulSoup((tmp_path / "build/book/sheets/tale.html").read_bytes(), "html.parser")
    shown = [(item.get_text().strip(), item.a.get_text()) for item in page.select("li:has(a)")[-2:]]
    assert shown == [("Take {it}, and hurry to 2.", "2"), ("Wait 2 days. → 2", "2")]
