"""Gathering decks as adventures."""

import re
from typing import Any

from questwright.adventures.verbs import Goto
from questwright.games.monster_hunter.importers.datatool import misplaced
from questwright.games.monster_hunter.importers.datatool.document import Node, Texts, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.datatool.review import Place, Row
from questwright.games.monster_hunter.importers.english.reader import without_start
from questwright.games.monster_hunter.verbs.gathering import BeginHunt
from questwright.records import Json, encode
from questwright.rules import Condition, Effects, Voice, flow
from questwright.rules.language import destinations, leaves

WHERE = "adventures"


def entry(card: Node, monster: str, draft: Draft) -> dict[str, Json]:
    number = card["number"].number()
    place = Place(draft.review.title(monster, draft.names), f"entry {number}")
    title, title_rule, story = (
        card["title"].texts(),
        card["title-rule"].texts(),
        card["flavor", "flavour"].texts(),
    )
    start_row = draft.review.add(place, english(title_rule))
    if whole := misplaced.whole_story(title, title_rule, story, draft.names):
        start_row.doubts.append("the title and its rule were taken for the first lines of the story")
        title, title_rule, story = {}, {}, whole
    if (starting := without_start(english(title_rule))) is not None:
        title_rule = {**title_rule, "en": starting[:1].upper() + starting[1:]}
    on_start, on_start_text = _rules(title_rule, draft, start_row)
    own_row = draft.review.add(place, english(consequences := card["consequences"].texts()))
    do, text = _rules(consequences, draft, own_row)
    start_row.rules, own_row.rules = on_start, do
    if starting is None and not on_start_text and not text:
        on_start, do = (), on_start + do
    start_row.words = "If you start here:" if on_start else ""
    nodes, ends = card["rules"].items(), card["track-deck-info"].flag()
    options = [_option(node, place, draft, alone=len(nodes) == 1, ends=ends) for node in nodes]
    options = [option for option in options if option != {"do": []}]
    if len(options) == 1 and options[0].keys() == {"do"} and not text and not destinations(do):
        rules = encode(do) + options.pop()["do"]
    elif ends and not options and "hunt" not in destinations(do):
        own_row.rules = [*own_row.rules, BeginHunt()]
        rules = encode((*do, BeginHunt()))
    else:
        rules = encode(do)
    return filled(
        {
            "number": number,
            "title": as_text(title, one_line=True),
            "page": card["page"].number() or None,
            "on-start": encode(on_start),
            "on-start-text": on_start_text,
            "story": as_text(story),
            "do": rules,
            "text": text,
            "options": options,
        }
    )


def _rules(texts: Texts, draft: Draft, row: Row) -> tuple[Effects, Json]:
    reader = draft.reader(texts, narrates=True)
    effects = reader.effects(Voice.EACH)
    return _link_last(effects, row), draft.take(reader, WHERE, texts, effects, row)


def _link_last(effects: Effects, row: Row) -> Effects:
    """A card is read to its end before its link is followed, wherever the link is printed."""
    links = [effect for effect in effects if isinstance(effect, Goto | BeginHunt)]
    if len(links) != 1 or effects[-1] is links[0]:
        return effects
    row.doubts.append("the link was moved to the end, so that what follows it is played")
    return (*(effect for effect in effects if effect is not links[0]), *links)


def _option(node: Node, place: Place, draft: Draft, *, alone: bool, ends: bool) -> dict[str, Json]:
    prompt, guard, rules = (node[key].texts() for key in ("prompt", "condition", "rules"))
    row = draft.review.add(place, "\n".join(filter(None, map(english, (prompt, guard, rules)))))
    prompt, guard = misplaced.whole_condition(prompt, guard, row)
    if not guard:
        rules, guard = misplaced.condition_in_rules(rules, draft.names)
    do, text = _rules(rules, draft, row)
    prompt, strays = misplaced.rules_in_prompt(prompt, do, draft.names, row)
    if strays:
        more = _rules({"en": strays}, draft, row)[0]
        do = do + more if destinations(more) else more + do
    condition, condition_text = _condition(guard, place.section, draft, row) if guard else (None, None)
    match do:
        case (flow.Branch(else_=()) as only,) if not (condition or alone) and leaves(only.then, surely=True):
            condition, do = only.if_, only.then
    if ends and not leaves(do, surely=False):
        do += (BeginHunt(),)
    row.words, row.rules = " ".join(english(prompt).split()), [condition, *do] if condition else do
    record = {
        "prompt": as_text(prompt, one_line=True),
        "if": condition and encode(condition),
        "if-text": condition_text,
    }
    return filled(record) | {"do": encode(do)} | filled({"text": text})


def _condition(texts: Texts, monster: str, draft: Draft, row: Row) -> tuple[Condition[Any] | None, Json]:
    """In a monster's own adventure, to be "on the Diablos assigned quest" is to be on the assigned quest."""
    own_quest = rf"(?i)\b((?:on|playing)\s+(?:the|an?)\s+){re.escape(monster)}\s+"
    reader = draft.reader({"en": re.sub(own_quest, r"\1", english(texts))})
    condition = reader.condition(Voice.EACH)
    return condition, draft.take(reader, WHERE, texts, [condition], row)
