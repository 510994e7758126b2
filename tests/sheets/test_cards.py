"""What only a game's own designs can show: groups, chips, tables and drawings."""

from dataclasses import replace

import pytest

from questwright.records import At, Text
from questwright.sheets import drawing
from questwright.sheets.cards import standard
from questwright.sheets.cards.model import MINI, TILE, PrintedCard, Stat, Table
from questwright.steps.cards import CardOptions, make_cards
from tests.sheets.support import card_files, ink_of, pages, target_of, text_of


def card(record, face=None, **more):
    at = At(("test", record))
    return PrintedCard(
        kind="test", record=record, name=record, face=face or standard.face(record), at=at, **more
    )


def faults(*cards):
    return make_cards(target_of(cards=cards), CardOptions()).findings


def test_cards_are_chosen_by_group():
    cards = [card("Bite", group="wolf"), card("Peck", group="crow"), card("Rain")]
    assert text_of(card_files(cards, groups=["wolf"])["cards.pdf"]) == "Bite 1 front"


def test_cards_are_printed_in_the_order_of_their_numbers():
    cards = [card("Rain"), card("Bite", numbers=(1, 3)), card("Peck", numbers=(2,)), card("Hail")]
    assert text_of(card_files(cards)["cards.pdf"]) == "Bite 1 Peck 2 Bite 3 Rain Hail 1 front"


@pytest.mark.parametrize("place", ["stat", "label", "cell", "corner", "foot"])
def test_a_word_too_wide_for_any_part_is_reported_at_its_text(place):
    word = Text("W" * 30, At(("test", "a", place)))
    parts = {
        "stat": {"stats": [Stat(word), Stat(1)]},
        "label": {"stats": [Stat(1, word), Stat(1)]},
        "cell": {"body": [Table([[word, "x"]], [1, 1])]},
        "corner": {"corner": word},
        "foot": {"foot": [word]},
    }
    [fault] = faults(card("a", standard.face("A", **parts[place])))
    assert (fault.check.name, fault.at) == ("text-overflow", word.at)


def test_a_long_word_that_may_break_at_its_hyphens_fits():
    assert not faults(card("a", standard.face("A", body=["-".join(["word"] * 40)])))


def test_one_long_text_on_many_cards_is_one_fault():
    shared = Text("word " * 400, At(("monsters", "wolf", "rule")))
    [fault] = faults(*(card(name, standard.face(name, body=["Attack.", shared])) for name in "abc"))
    assert fault.at == shared.at
    assert fault.message.endswith("(and on 2 other cards)")


def test_an_origin_too_long_for_the_imprint_is_reported_at_the_origin():
    small = card("a", standard.face("A", size=MINI), size=MINI, origin="stand-in")
    assert not faults(small)
    assert [fault.at for fault in faults(replace(small, origin="WWWW " * 20))] == [("test", "a", "origin")]


def test_low_ink_fades_a_drawing():
    wall = drawing.Drawing(*TILE, [drawing.Rect(0, 0, 50, 50, drawing.Style("#000000", None))], "A wall")
    tile = card("a", standard.full(wall, TILE), size=TILE)
    full, low = (ink_of(pages(card_files([tile], low_ink=on)["cards.pdf"])[0]).fills for on in (False, True))
    assert (set(full), set(low)) == ({standard.PAPER, "#000000"}, {"#b2b2b2"})


def test_every_core_phrase_has_its_french():
    from questwright.phrasebook import Phrasebook

    assert Phrasebook(language="fr").untranslated == []
