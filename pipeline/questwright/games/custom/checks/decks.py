"""Decks with the number of cards that their schema states."""

from collections import Counter
from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.diagnostics.reports import counted
from questwright.link.content import Content
from questwright.records import MANIFEST, At, Json
from questwright.schema.pack_schemas import pack_catalog


@check("deck-total", Severity.ERROR)
def deck_total(content: Content[None]) -> Iterator[Finding]:
    """A deck has more or fewer cards than the `x-deck` of its schema states.

    The odds of every draw depend on the count, and a card is easily lost or doubled in editing.

    Bad:   [{id: rope, copies: 4}, {id: lamp, copies: 1}]      # with "x-deck": 6
    Good:  [{id: rope, copies: 4}, {id: lamp, copies: 2}]
    """
    for name, kind in pack_catalog(content.schemas).kinds.items():
        if content.in_doubt(name) or content.dangles(At((name,))):
            continue
        records, hint = content.records.get(name, ()), f'Change the cards, or "x-deck" in {name}.schema.json.'
        last = At((name, records[-1]["id"], "id")) if records else MANIFEST
        total, wanted = sum(record.get("copies", 1) for record in records), kind.schema.get("x-deck")
        if wanted not in (None, total):
            yield Finding(f"the deck of {name} has {counted(total, 'card')}, not {wanted}", last, hint=hint)
            continue
        for key, member in kind.schema["properties"].items():
            if isinstance(member, dict) and isinstance(shares := member.get("x-deck"), dict):
                counts, places = Counter[str](), dict[str, At]()
                for record in records:
                    counts[value := _word(record.get(key))] += record.get("copies", 1)
                    places[value] = At((name, record["id"], key))
                wrong = [value for value, count in shares.items() if counts[value] != count]
                if wrong:
                    parts = (f"{counts[value]} with {key} {value}, not {shares[value]}" for value in wrong)
                    message = f"the deck of {name} has {'; and '.join(parts)}"
                    yield Finding(message, places.get(wrong[0], last), hint=hint)


def _word(value: Json) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
