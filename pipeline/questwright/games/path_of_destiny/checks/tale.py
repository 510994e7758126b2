"""A Tale must have a Chapter for each one that the rules play, whichever way it goes."""

from collections.abc import Iterator

from questwright.adventures.graphs import find_loop, reachable, strongly_connected
from questwright.diagnostics import Finding, Severity, check
from questwright.games.path_of_destiny.model.box import Box
from questwright.link.content import Content
from questwright.records import At


@check("active-symbols", Severity.ERROR, breaks_engine=True)
def active_symbols(content: Content[Box]) -> Iterator[Finding]:
    """Both paths of a Chapter have the same Symbol.

    One Symbol dominates and the other gives Experience. Players could not tell which path had won.

    Bad:   paths: [{symbol: fight, goto: ambush}, {symbol: fight, goto: parley}]
    Good:  paths: [{symbol: fight, goto: ambush}, {symbol: diplomacy, goto: parley}]
    """
    for card in content.box.tale_cards.values():
        if card.paths and (symbol := card.paths[0].symbol) == card.paths[1].symbol:
            message, first, second = f'both paths of "{card.name}" are {symbol}', *card.paths
            yield Finding(message, second.at / "symbol", [first.at / "symbol"], "Give one another Symbol.")


@check("tale-loop", Severity.ERROR, breaks_engine=True)
def tale_loop(content: Content[Box]) -> Iterator[Finding]:
    """Tale cards lead back to themselves.

    A game lasts as long as its Tale, so it might never end.

    Bad:   [{id: ford, next: camp}, {id: camp, next: ford}]
    Good:  [{id: ford, next: camp}, {id: camp, next: siege}]
    """
    links = _links(content.box)
    while loop := find_loop(links):
        card = content.box.tale_cards[loop[-2]]
        paths = [path.at / "goto" for path in card.paths if path.goto == loop[-1]]
        message = f"the Tale goes round in a loop: {' to '.join(loop)}"
        yield Finding(message, paths[0] if paths else card.at / "next", hint="Lead on to a later card.")
        links[card.id] = [target for target in links[card.id] if target != loop[-1]]


@check("tale-length", Severity.ERROR, breaks_engine=True)
def tale_length(content: Content[Box]) -> Iterator[Finding]:
    """One way through a Tale has more or fewer Chapters than the rules give a game.

    Side Quests, the Experience track and the Naglfar cards all reckon with a game of that length.

    Bad:   an ending straight after the second Chapter      # with chapters: 3
    Good:  a third card with paths before that ending
    """
    cards, rules, links = content.box.tale_cards, content.box.rules.get("rules"), _links(content.box)
    if not rules or find_loop(links):
        return
    played: dict[str, set[int]] = {tale.start: {0} for tale in content.box.tales.values()}
    for [card_id] in reversed(list(strongly_connected(links))):
        if card_id not in played:
            continue
        card = cards[card_id]
        counts, hint = played[card_id], f"The rules give a game {rules.chapters}."
        if card.paths and rules.chapters in counts:
            yield Finding(
                f'"{card.name}" can be Chapter {rules.chapters + 1}', card.at / "paths", (), hint, True
            )
        elif not card.leads_to and counts and min(counts) < rules.chapters:
            message = f'the Tale can end at "{card.name}" with {min(counts)} of its Chapters played'
            yield Finding(message, card.at / "id", hint=f'{hint} Give this card "next" or "paths".')
        after = {count + bool(card.paths) for count in counts} - {rules.chapters + 1}
        for target in card.leads_to:
            played.setdefault(target, set()).update(after)


@check("unreachable-tale-card", Severity.WARNING)
def unreachable_tale_card(content: Content[Box]) -> Iterator[Finding]:
    """No Tale leads to a Tale card.

    It is printed and never read. A path that was meant for it probably leads elsewhere.

    Bad:   paths: [{symbol: fight, goto: ambush}, {symbol: magic, goto: ambush}]      # and a card "portal"
    Good:  paths: [{symbol: fight, goto: ambush}, {symbol: magic, goto: portal}]
    """
    box, links = content.box, _links(content.box)
    if not box.tales or any(
        content.in_doubt(k) or content.dangles(At((k,))) for k in ("tales", "tale-cards")
    ):
        return
    read = reachable(links, (tale.start for tale in box.tales.values()))
    for card in box.tale_cards.values():
        if card.id not in read:
            hint = 'Name it in a "goto" or a "next", or start a Tale with it.'
            yield Finding(f'no Tale leads to "{card.name}"', card.at / "id", hint=hint)


def _links(box: Box) -> dict[str, list[str]]:
    return {card.id: card.leads_to for card in box.tale_cards.values()}
