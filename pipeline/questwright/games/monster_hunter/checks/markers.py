"""Markers, tags and extra behaviour cards that could never take part."""

from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.games.monster_hunter.model import Box
from questwright.games.monster_hunter.verbs.combat import BehaviourTagged
from questwright.games.monster_hunter.verbs.markers import PlaceTokens, Tokens
from questwright.games.monster_hunter.verbs.placement import all_of
from questwright.link.content import Content

_HAVE_RULES = ("physiologies", "behaviours", "markers", "time-cards", "adventures", "weapons", "armour")


@check("marker-sorts", Severity.ERROR)
def marker_sorts(content: Content[Box]) -> Iterator[Finding]:
    """One of a marker's sorts has sorts of its own.

    A sort is a token that can lie on the table, and a common name for several is not.

    Bad:   {id: thorn, sorts: [soft-thorn, barb]}    # and barb has sorts too
    Good:  {id: thorn, sorts: [soft-thorn, long-barb, short-barb]}
    """
    markers = content.box.markers
    for marker in markers.values():
        for index, name in enumerate(marker.sorts):
            sort = markers.get(name)
            if sort and sort.sorts and name not in sort.sorts:
                hint = f"List those here instead: {', '.join(sort.sorts)}."
                yield Finding(f'"{name}" is a name for other markers', marker.at / "sorts" / index, hint=hint)


@check("absent-symbol", Severity.WARNING)
def absent_symbol(content: Content[Box]) -> Iterator[Finding]:
    """A condition counts a token that no rule places, or asks for a tag that no behaviour has.

    The rule that waits for it will never apply.

    Bad:   if: {behaviour-tagged: glow}    # and no behaviour has tags: [glow]
    Good:  the same, with tags: [glow] on a behaviour
    """
    box = content.box
    if any(content.in_doubt(kind) for kind in _HAVE_RULES):
        return
    placed = [box.markers[each.token] for each in all_of(box, PlaceTokens) if each.token in box.markers]
    on_table = {marker.sorts[0] if marker.sorts else marker.id for marker in placed}
    for count in all_of(box, Tokens):
        marker = box.markers.get(count.token)
        if marker and on_table.isdisjoint(marker.sorts or [marker.id]):
            yield Finding(f"nothing places {marker.name} tokens", count, on_key=True)
    shown = {tag for card in box.behaviours.values() for tag in card.tags}
    for asked in all_of(box, BehaviourTagged):
        if asked.name in box.tags and asked.name not in shown:
            hint = f'Add "tags: [{asked.name}]" to a behaviour.'
            yield Finding(f"no behaviour has the {box.tags[asked.name].name} symbol", asked, hint=hint)
