"""The city and road events, with every outcome."""

from questwright.games.gloomhaven.model.campaign import Event, Option, Outcome
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.sheets.document import (
    Block,
    Columns,
    Emphasis,
    Heading,
    Inline,
    Panel,
    Paragraph,
    Sheet,
    Strong,
    joined,
)


def event_sheet(wording: Wording) -> Sheet:
    body: list[Block] = []
    for deck in ("city", "road"):
        if events := [each for each in wording.box.events.values() if each.deck == deck]:
            events.sort(key=lambda each: (each.numbers, each.id))
            body += [Heading(wording.fill(f"{deck}-events")), *(_event(wording, each) for each in events)]
    return Sheet(
        "events", wording.fill("events"), body, summary=wording.fill("events-summary"), emblem="city"
    )


def outcome_text(wording: Wording, option: Option, outcome: Outcome) -> Inline:
    if outcome.if_:
        test = wording.fill("outcome-if", test=wording.proviso(outcome.if_))
    else:
        test = wording.fill("outcome-otherwise") if len(option.outcomes) > 1 else []
    effects = [outcome.text] if outcome.text else wording.effects(outcome.effects)
    rules = joined([*effects, wording.fill("returns") if outcome.returns else None], " ")
    return joined([Strong(test) if test else None, Emphasis(outcome.story), rules], " ")


def _event(wording: Wording, event: Event) -> Panel:
    columns = [
        [
            Paragraph(Strong([f"{letter}. ", option.prompt])),
            *(Paragraph(outcome_text(wording, option, each)) for each in option.outcomes),
        ]
        for letter, option in zip("AB", event.options, strict=True)
    ]
    aside = joined([*event.numbers, wording.fill("locked") if event.locked else None])
    return Panel(
        event.name, [Paragraph(event.story, "story"), Columns(columns)], aside=aside, anchor=event.id
    )
