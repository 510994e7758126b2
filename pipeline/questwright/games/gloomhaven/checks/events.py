"""Checks on events, rewards and personal quests."""

from collections import Counter
from collections.abc import Iterator

from questwright.diagnostics import Finding, Severity, check
from questwright.diagnostics.reports import counted
from questwright.games.gloomhaven.model import Box
from questwright.games.gloomhaven.model.maps import PARTY_SIZES
from questwright.games.gloomhaven.verbs.bonuses import SummonMonster
from questwright.games.gloomhaven.verbs.goals import Complete, Kill, KillTypes
from questwright.games.gloomhaven.verbs.shares import Share
from questwright.link.checks import MANUAL_RULE
from questwright.link.content import Content
from questwright.records import At, within
from questwright.rules import Ability, Rule
from questwright.rules.flow import Manual

_NOUNS = {"gold": "gold", "xp": "experience", "checkmarks": "checkmarks"}


@check("each-or-collective", Severity.WARNING)
def each_or_collective(content: Content[Box]) -> Iterator[Finding]:
    """An event or a reward gives or takes gold, experience or checkmarks without saying whose they are.

    "Lose 10 gold" costs four characters 40 if it is each, and 10 if it is collective. Until it says which,
    it is printed and played as each. A treasure needs neither: it is its looter's alone.

    Bad:   gold: -10
    Good:  gold: {collective: -10}
    """
    box = content.box
    rewards = [each.rewards for each in (*box.scenarios.values(), *box.personal_quests.values())]  # type: ignore[attr-defined]
    for share in within([box.events, rewards], Share):
        if share.bare is not None:
            yield Finding(
                f'{abs(share.bare)} {_NOUNS[share.verb]}: this does not say "each" or "collective"',
                share,
                hint=f"Write {{each: {share.bare}}} or {{collective: {share.bare}}}.",
            )


@check("event-outcome-gap", Severity.ERROR)
def event_outcome_gap(content: Content[Box]) -> Iterator[Finding]:
    """An option of an event does not end with its one outcome that has no `if`.

    The first outcome that applies is read. With no last resort a party may have nothing to read, and an
    outcome after the last resort is never read at all.

    Bad:   outcomes: [{if: {pay: 5}, story: He waves you on.}]
    Good:  outcomes: [{if: {pay: 5}, story: He waves you on.}, {story: He turns you back.}]
    """
    for option in (option for event in content.box.events.values() for option in event.options):
        plain = [index for index, outcome in enumerate(option.outcomes) if outcome.if_ is None]
        if not plain:
            hint = 'Add an outcome with no "if" after it.'
            yield Finding(
                "a party that fails this test has no outcome", option.outcomes[-1].at / "if", hint=hint
            )
        elif plain[0] < len(option.outcomes) - 1:
            message = 'this outcome is never read, because the one before it has no "if"'
            yield Finding(message, option.outcomes[plain[0] + 1], [option.outcomes[plain[0]]])


@check("personal-quest-out-of-reach", Severity.ERROR)
def personal_quest_out_of_reach(content: Content[Box]) -> Iterator[Finding]:
    """A personal quest asks for more scenarios in a region, or more kills, than the campaign holds.

    Its character could never retire without playing scenarios over again. Monsters are counted for the
    party size that meets the fewest, and not at all while some scenario has no map.

    Bad:   goal: {complete: {count: 3, region: fen}}      # with two scenarios in the fen
    Good:  goal: {complete: {count: 2, region: fen}}
    """
    box = content.box
    if content.in_doubt("scenarios") or content.dangles(At(("scenarios",))):
        return
    countable = all(each.map for each in box.scenarios.values()) and not any(
        content.in_doubt(kind) or content.dangles(At((kind,))) for kind in ("monsters", "monster-decks")
    )
    for quest in box.personal_quests.values():
        goal, shortfall = quest.goal, None
        if content.dangles(quest):
            continue
        if isinstance(goal, Complete):
            there = sum(not goal.region or goal.region in each.regions for each in box.scenarios.values())
            where = f' in "{goal.region}"' if goal.region else ""
            shortfall = (
                goal.count > there and f"{counted(goal.count, 'scenario')}{where}, and there are {there}"
            )
        elif isinstance(goal, Kill | KillTypes) and countable:
            there, size = min((_prey(box, goal, size), size) for size in PARTY_SIZES)
            what = counted(goal.count, "kill" if isinstance(goal, Kill) else "monster type")
            shortfall = (
                goal.count > there and f"{what}, and all the scenarios hold {there} for {size} characters"
            )
        if shortfall:
            yield Finding(f'"{quest.name}" asks for {shortfall}', goal, hint="Ask for fewer, or add more.")


def _prey(box: Box, goal: Kill | KillTypes, characters: int) -> int:
    """Count what the goal could be met with. There is no end to what a monster can summon."""
    figures: Counter[tuple[str, bool]] = Counter()
    for each in (
        each for scenario in box.scenarios.values() if scenario.map for each in scenario.map.monsters
    ):
        if (rank := each.rank(characters)) != "none":
            figures[each.monster, rank == "elite" and not box.monsters[each.monster].boss] += 1
    met = list(dict.fromkeys(name for name, _ in figures))
    for name in met:
        for summon in within(box.monster_decks[box.monsters[name].deck], SummonMonster):
            figures[summon.monster, summon.elite] = goal.count
            if summon.monster not in met:
                met.append(summon.monster)
    if isinstance(goal, KillTypes):
        return len(met)
    return sum(count for (name, elite), count in figures.items() if goal.counts(name, elite))


@MANUAL_RULE.found_by
def manual_rule(content: Content[Box]) -> Iterator[Finding]:
    """A scenario without a map is never played, so nothing of it is skipped."""
    box = content.box
    played = [each for each in box.scenarios.values() if each.map]
    cards = [box.ability_cards, box.items, box.monsters, box.monster_decks, box.battle_goals]
    for rule in within([played, box.events, box.personal_quests, cards], Rule):
        if isinstance(rule, Manual) or (isinstance(rule, Ability) and rule.manual):
            yield Finding("this rule is printed, but games that are played here skip it", rule)
