from questwright.table import Chance, Deck, Table


def test_a_seed_gives_the_same_dice_and_shuffles_in_every_release():
    table = Table(7)
    cards = list("abcdef")
    table.shuffle(cards)
    assert ("".join(cards), [table.roll() for _ in range(6)]) == ("ecdbaf", [1, 2, 1, 4, 1, 6])


def test_bots_have_a_stream_of_their_own():
    assert Chance(7).fraction() != Chance(7, "bot").fraction()


def test_only_a_deck_that_recycles_takes_its_discards_back():
    for recycles in (False, True):
        deck = Deck(Table(), "ab", recycles=recycles)
        deck.discard(*deck.deal(5))
        assert len(deck.deal(5)) == 2 * recycles
