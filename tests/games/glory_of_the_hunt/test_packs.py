"""The shipped pack and the starter, what they print, and faults that must not cascade."""

import pytest
from pypdf import PdfReader

from questwright.games.glory_of_the_hunt import GAME
from questwright.games.glory_of_the_hunt.model.box import Box
from questwright.games.glory_of_the_hunt.model.vocabulary import VOCABULARY
from questwright.games.glory_of_the_hunt.printing.tile_art import tile_drawing
from questwright.games.glory_of_the_hunt.printing.wording import card_rules
from questwright.phrasebook import Phrasebook
from questwright.sheets.drawing import Label, Line, Symbol, leaves
from questwright.sheets.inline import joined, plain
from questwright.steps.check import check_pack


def test_the_starter_builds_with_the_shipped_pack_and_no_warning(run, tmp_path):
    assert run("init", "glory-of-the-hunt", "mine").exit_code == 0
    built = run("build", "mine")
    assert (built.exit_code, built.stdout.count("0 errors, 0 warnings")) == (0, 2)
    assert "Everything was seen in play" in built.stdout
    deck = PdfReader(tmp_path / "build" / "mine" / "sheets" / "deck.pdf")
    assert "Cold Tea" in "".join(page.extract_text() for page in deck.pages)


def test_the_shipped_pack_has_no_warning(run):
    assert run("check", "--strict", "glory-of-the-hunt").exit_code == 0


def test_thirty_tiles_print_four_inches_square_behind_one_back(shipped_engine):
    cards = list(GAME.cards(shipped_engine.bundle, "en"))
    tiles = [card for card in cards if card.kind == "tiles"]
    assert sum(tile.copies for tile in tiles) == 30
    assert all((tile.size, tile.back) == ((101.6, 101.6), tiles[0].back) for tile in tiles)
    deck = [card for card in cards if card.kind in ("items", "traps", "events")]
    assert all(card.back == deck[0].back for card in deck)


def test_a_tile_shows_an_inch_grid_its_cards_and_its_locks(small_engine):
    def drawn(name, kind):
        shapes = tile_drawing(small_engine.box.tiles[name], VOCABULARY.phrasebook(), floors=False).shapes
        return [shape for shape in leaves(shapes) if isinstance(shape, kind)]

    grid = [line for line in drawn("cross", Line) if max(line.points[-1]) == pytest.approx(101.6)]
    inches = [round(max(line.points[0]) / 25.4, 6) for line in grid]
    assert inches == [1, 1, 2, 2, 3, 3]
    assert [label.text for label in drawn("vault", Label)] == ["3"]
    locks = [
        [symbol.icon for symbol in drawn(name, Symbol)].count("lock") for name in ("vault", "exit", "store")
    ]
    assert locks == [2, 2, 0]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_wording_of_the_shipped_deck(shipped_engine, language, text_snapshot):
    words = VOCABULARY.phrasebook(language)
    lines = [
        f"{card.name}: {plain(joined(card_rules(words, card), ' '))}\n" for card in shipped_engine.box.deck
    ]
    assert "".join(lines) == text_snapshot


def test_french_has_every_phrase():
    assert set(VOCABULARY.phrasebook("fr").untranslated) <= set(Phrasebook(language="fr").untranslated)


def test_each_verb_has_a_phrase_for_the_reader_and_one_for_a_target():
    words = VOCABULARY.phrasebook()
    unworded = {verb for verb in VOCABULARY.effects if not (verb in words and f"target-{verb}" in words)}
    assert unworded == {"say", "manual"}


def test_text_takes_the_place_of_the_wording_and_not_of_the_effects(edited_pack):
    folder = edited_pack(("name: Salve,", "name: Salve, text: Feel better.,"))
    salve = check_pack(folder).bundle.view(Box).items["salve"]
    assert (plain(card_rules(VOCABULARY.phrasebook(), salve)), len(salve.use)) == (
        "Discard to use: Feel better.",
        1,
    )


@pytest.mark.parametrize(
    ("old", "new", "check"),
    [
        ("copies: 3, tile-set", "copies: three, tile-set", "schema"),
        ("copies: 3, tile-set: small", "copies: 3, tile-set: smal", "unknown-reference"),
        ("role: home", "role: hom", "schema"),
        ("role: exit, ", "", "home-and-exit"),
        ("role: home, ", "", "home-and-exit"),
        ("role: home, grid: [x..x, ....,", "role: home, grid: [x..x, ..x.,", "home-and-exit"),
        (
            "copies: 3, tile-set: small, grid: [x..x,",
            "copies: 3, tile-set: small, grid: [...x,",
            "corridor-mismatch",
        ),
        (
            "copies: 2, tile-set: small, grid: [x..x,",
            "copies: 2, tile-set: small, grid: [xxxx,",
            "tile-count",
        ),
        ("role: home, ", "tile-set: small, ", "home-and-exit"),
        ("key: true", "key: maybe", "schema"),
        ("[longbow]", "[longbo]", "unknown-reference"),
        ("hands: 2", "hands: 3", "schema"),
        ("range: 2D6", "range: 2D8", "schema"),
        ("- d..x", "- d..", "schema"),
        ("[10, 16, 22, 28]", "[10, 16]", "schema"),
        ("flammable: true", "flammable: false", "schema"),
        ("id: quill", "id: bite", "duplicate-id"),
        ("cards: 2", "cards: 0", "lock-without-key"),
    ],
)
def test_one_fault_gives_one_diagnostic(edited_pack, old, new, check):
    assert [diagnostic.check for diagnostic in check_pack(edited_pack((old, new))).diagnostics] == [check]


def test_only_four_hunters_claim_starting_equipment_at_once(edited_pack):
    stats = "hp: 9, strength: 1, dexterity: 1, defence: 1, evasion: 1, inventory: [knife, knife]"
    more = "".join(f"  - {{id: extra-{number}, name: Extra, {stats}}}\n" for number in range(5))
    assert check_pack(edited_pack(("hunters:\n", f"hunters:\n{more}"))).diagnostics == []


def test_a_pack_with_no_characters_prints_and_says_that_it_cannot_be_played(run, copy_pack):
    pack = copy_pack("glory-of-the-hunt")
    (pack / "characters.yaml").unlink()
    built = run("build", pack)
    assert (built.exit_code, "There is no Hunter, so no game can be played." in built.stdout) == (0, True)
    assert run("play", pack).exit_code == 2
