"""A gamebook's rules in the reader's language."""

from questwright.adventures.gamebook.model import Gamebook, Place
from questwright.adventures.gamebook.verbs import VOCABULARY
from questwright.bundle import Bundle
from questwright.rules import Voice, Wording
from questwright.sheets.inline import Inline


class BookWording(Wording):
    box: Gamebook

    def name(self, kind: str, record_id: str) -> Inline:
        """An adventure need not have a name."""
        return super().name(kind, record_id) or record_id


def wording_for(bundle: Bundle, language: str | None = None) -> BookWording:
    phrases = VOCABULARY.phrasebook(language or bundle.pack.language)
    return BookWording(phrases, VOCABULARY.terms, bundle.view(Gamebook, language), Voice.YOUR)


def entry_name(book: Gamebook, place: Place) -> str:
    """Name an entry in a message."""
    name = f"entry {place.number}"
    if len(book.adventures) > 1:
        name += f' of "{place.adventure}"'
    title = book.entries[place].title
    return f"{name} ({' '.join(title.split())})" if title else name
