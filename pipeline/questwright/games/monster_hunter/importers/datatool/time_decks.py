"""The time decks of a file."""

from collections.abc import Iterator, Sequence

from questwright.games.monster_hunter.importers.datatool.document import Node, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.datatool.review import Place
from questwright.games.monster_hunter.importers.english.names import slug
from questwright.records import Json, encode
from questwright.rules import Voice


class TimeDeck:
    """Its cards get their ids at once, so that rules can name them. Two boxes may print the same card."""

    def __init__(self, deck: Node, draft: Draft) -> None:
        self._deck, self._draft = deck, draft
        self._name = english(deck["name"].texts())
        self._code = english(deck["short-name"].texts()) or self._name
        self._cards: list[tuple[Node, str, str]] = []
        self.ids_by_name: dict[str, str] = {}
        deck["common"].pass_over()
        for card in deck["cards"].items():
            name, gem = english(card["name"].texts()), card["type"].word().lower()
            card_id = draft.new_id("time-cards", name, f"{name} {self._code}")
            draft.time_card_names[card_id] = {"name": name}
            self._cards.append((card, card_id, gem))
            for table in (self.ids_by_name, draft.time_cards):
                if gem == "red" or slug(name) not in table:
                    table[slug(name)] = card_id
        self.has_blue_cards = any(gem == "blue" for _, _, gem in self._cards)

    def goes_with(self, book: Node) -> bool:
        own, its = slug(self._name), slug(english(book["name"].texts()))
        return bool(own and its) and (own in its or its in own)

    def records(self) -> Iterator[Json]:
        draft, total = self._draft, self._deck["card-limit"].number()
        draft.use_time_cards(self.ids_by_name)
        for card, card_id, gem in self._cards:
            numbers = [number for each in card["instances"].items() if (number := each.number()) is not None]
            place = Place("Time cards", english(card["name"].texts()))
            effects, text = draft.effects(card["rules"], "time cards", place, Voice.YOUR)
            yield filled(
                {
                    "id": card_id,
                    "name": as_text(card["name"].texts(), one_line=True),
                    **(draft.card_numbers("time-cards", self._code, total, numbers) if numbers else {}),
                    "gem": gem,
                    "do": encode(effects),
                    "text": text,
                }
            )


def common_rules(sections: Sequence[Node]) -> str:
    """Return a comment that keeps the file's wording of the steps that the engine has built in."""
    lines = [
        f"{each['id'].word()} ({tag}): {step}"
        for section in sections
        for each in section["common-rule-sets"].items()
        for tag, words in each["rules"].texts().items()
        for step in words.splitlines()
    ]
    return (
        "\n".join(["Every time card starts with the rulebook's steps. The source has:", *lines])
        if lines
        else ""
    )
