"""Scoutfly levels, and the behaviour deck that they complete."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check, repeats
from questwright.games.monster_hunter.model import Box, copies_of
from questwright.games.monster_hunter.model.symbols import BANDS, BASE_BEHAVIOURS
from questwright.link.content import Content


@check("scoutfly-range", Severity.ERROR)
def scoutfly_range(content: Content[Box]) -> Iterator[Finding]:
    """A quest's scoutfly level has a min that is not below its max.

    A sum of track tokens could then be in the low band and in the high one, and add either behaviour.

    Bad:   scoutfly-level: {min: 5, max: 2}
    Good:  scoutfly-level: {min: 2, max: 5}
    """
    for quest in content.box.quests.values():
        level = quest.scoutfly_level
        if level.min >= level.max:
            hint = "Swap them." if level.min > level.max else "Raise max, or lower min."
            yield Finding(
                f"the scoutfly level's min, {level.min}, is not below its max, {level.max}", level, hint=hint
            )


@check("track-behaviours", Severity.ERROR)
def track_behaviours(content: Content[Box]) -> Iterator[Finding]:
    """A monster does not have exactly one track behaviour for each scoutfly band.

    When the hunt begins, the scoutfly level picks the one card that joins the behaviour deck.

    Bad:   three cards with track: low, track: low and track: high
    Good:  three cards with track: low, track: middle and track: high
    """
    for monster in content.box.monsters.values():
        if content.in_doubt("behaviours", "monster", monster.id):
            continue
        cards = copies_of(
            card for card in content.box.behaviours_of[monster.id] if card.track and not card.deck
        )
        missing = " or ".join(band for band in BANDS if all(card.track != band for card in cards))
        for first, second in (twins := list(repeats(cards, key=lambda card: card.track))):
            hint = f"It has none for {missing}." if missing else "Keep one."
            message = f"{monster.name} has two track behaviours for the {first.track} band"
            yield Finding(message, second.at / "track", [first.at / "track"], hint)
        if missing and not twins and content.box.behaviours_of[monster.id]:
            hint = f'Give one behaviour card "track: {missing.split()[0]}".'
            yield Finding(f"{monster.name} has no track behaviour for the {missing} band", monster, hint=hint)


@check("behaviour-count", Severity.ERROR)
def behaviour_count(content: Content[Box]) -> Iterator[Finding]:
    """A monster does not have 10 behaviour cards beside its track behaviours.

    The rulebook builds every deck from those 10 and one track behaviour. A card counts once for each copy.

    Bad:   9 behaviours with monster: great-jagras and no track
    Good:  10 of them
    """
    for monster in content.box.monsters.values():
        cards = [card for card in content.box.behaviours_of[monster.id] if not card.deck]
        count, total = (
            sum(card.copies for card in cards if not card.track),
            sum(card.copies for card in cards),
        )
        # With 13 in all, a card has gained or lost its track, which is reported as that.
        wrong = count != BASE_BEHAVIOURS and total != BASE_BEHAVIOURS + len(BANDS)
        if wrong and not content.in_doubt("behaviours", "monster", monster.id):
            message = (
                f"{monster.name} has {count} behaviour cards with no track symbol, not {BASE_BEHAVIOURS}"
            )
            yield Finding(message, monster, hint="A monster has 10 such cards, and 3 track behaviours.")
