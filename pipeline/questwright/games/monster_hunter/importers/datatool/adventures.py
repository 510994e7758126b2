"""Gathering decks as adventures."""

from typing import Any

from questwright.adventures.verbs import Goto
from questwright.games.monster_hunter.importers.datatool.document import Node, Texts, english
from questwright.games.monster_hunter.importers.datatool.draft import Draft, as_text, filled
from questwright.games.monster_hunter.importers.english.names import FileNames
from questwright.games.monster_hunter.importers.english.narration import links_in
from questwright.games.monster_hunter.importers.english.reader import parse, without_start
from questwright.games.monster_hunter.verbs.gathering import BeginHunt
from questwright.records import Json, encode
from questwright.rules import Condition, Effects, Voice, flow
from questwright.rules.language import destinations, leaves
from questwright.rules.sentences.splitting import split

WHERE = "adventures"


def entry(card: Node, draft: Draft) -> dict[str, Json]:
    title_rule, consequences = card["title-rule"].texts(), card["consequences"].texts()
    if (starting := without_start(english(title_rule))) is not None:
        title_rule = {**title_rule, "en": starting[:1].upper() + starting[1:]}
    on_start, on_start_text = _rules(title_rule, draft)
    do, text = _rules(consequences, draft)
    if starting is None and not on_start_text and not text:
        on_start, do = (), on_start + do
    nodes, ends = card["rules"].items(), card["track-deck-info"].flag()
    options = [_option(node, draft, alone=len(nodes) == 1, ends=ends) for node in nodes]
    options = [option for option in options if option != {"do": []}]
    if len(options) == 1 and options[0].keys() == {"do"} and not text and not destinations(do):
        rules = encode(do) + options.pop()["do"]
    else:
        rules = encode(do + (BeginHunt(),) * (ends and not options and "hunt" not in destinations(do)))
    return filled(
        {
            "number": card["number"].number(),
            "title": as_text(card["title"].texts(), one_line=True),
            "page": card["page"].number() or None,
            "on-start": encode(on_start),
            "on-start-text": on_start_text,
            "story": as_text(card["flavor", "flavour"].texts()),
            "do": rules,
            "text": text,
            "options": options,
        }
    )


def _rules(texts: Texts, draft: Draft) -> tuple[Effects, Json]:
    reader = draft.reader(texts, narrates=True)
    effects = reader.effects(Voice.EACH)
    return _link_last(effects), draft.take(reader, WHERE, texts, effects)


def _link_last(effects: Effects) -> Effects:
    """A card is read to its end before its link is followed, wherever the link is printed."""
    links = [effect for effect in effects if isinstance(effect, Goto | BeginHunt)]
    return (*(effect for effect in effects if effect not in links), *links) if len(links) == 1 else effects


def _option(node: Node, draft: Draft, *, alone: bool, ends: bool) -> dict[str, Json]:
    prompt, strays = _without_rules(node["prompt"].texts(), draft.names)
    do, text = _rules(node["rules"].texts(), draft)
    do = _link_last(_rules({"en": strays}, draft)[0] + do)
    condition: Condition[Any] | None = None
    condition_text = None
    if texts := node["condition"].texts():
        reader = draft.reader(texts)
        condition = reader.condition(Voice.EACH)
        condition_text = draft.take(reader, WHERE, texts, [condition])
    elif (
        not alone
        and len(do) == 1
        and isinstance(only := do[0], flow.Branch)
        and not only.else_
        and leaves(only.then, surely=True)
    ):
        condition, do = only.if_, only.then
    if ends and not leaves(do, surely=False):
        do += (BeginHunt(),)
    record = {
        "prompt": as_text(prompt, one_line=True),
        "if": condition and encode(condition),
        "if-text": condition_text,
    }
    return filled(record) | {"do": encode(do)} | filled({"text": text})


def _without_rules(prompt: Texts, names: FileNames) -> tuple[Texts, str]:
    """Part a prompt from the rules that were typed into it by mistake."""
    sentences = list(split(english(prompt)))
    if any(sentence.row for sentence in sentences) and links_in(english(prompt)):
        return {tag: words for tag, words in prompt.items() if len(prompt) > 1}, english(prompt)
    parts = [english(prompt)[sentence.start : sentence.end] for sentence in sentences]
    rules = [part for part in parts if links_in(part) or parse("sentence", part, names)]
    if rules and prompt.keys() == {"en"}:
        rest = " ".join(part for part in parts if part not in rules)
        prompt = {"en": rest} if rest else {}
    return prompt, "\n".join(rules)
