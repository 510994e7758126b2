"""The author's report: each adventure as a graph, with its faults and figures."""

from collections.abc import Iterator

from questwright.adventures.explorer.gaps import reasons
from questwright.adventures.story_graph import story_graph
from questwright.bundle import Bundle
from questwright.game import Witness
from questwright.games.monster_hunter.checks.explorer.exploration import Exploration
from questwright.games.monster_hunter.checks.explorer.proof import explore, shown
from questwright.games.monster_hunter.printing.wording import HuntWording
from questwright.games.monster_hunter.verbs.gathering import DiscardTime, SetTimeAside
from questwright.rules import Effects, every
from questwright.rules.wording import capitalised
from questwright.sheets.document import Block, Heading, Paragraph, Sheet, Table, Verbatim

_COLUMNS = ("quest", "start", "time", "tracks", "low", "middle", "high", "lost")


def adventure_report(bundle: Bundle, words: HuntWording) -> Sheet:
    body: list[Block] = [Paragraph(words.say("report-how"), "note")]
    for index, exploration in enumerate(explore(bundle)):
        body += _section(exploration, words, new_page=index > 0)
    summary, group = words.say("report-summary"), words.say("group-author")
    return Sheet(
        "adventure-report", words.say("report"), body, summary=summary, group=group, emblem="tracking"
    )


def _section(exploration: Exploration, words: HuntWording, new_page: bool) -> Iterator[Block]:
    adventure = words.box.adventures[exploration.adventure.id]
    findings = [each.finding if isinstance(each, Witness) else each for each in exploration.findings]
    yield Heading(words.box.monsters[adventure.id].name, anchor=adventure.id, new_page=new_page)
    if exploration.gaps:
        yield Paragraph(words.say("report-incomplete", reasons="; ".join(reasons(exploration.gaps))), "alert")
    elif not findings:
        yield Paragraph(words.say("report-sound"))
    yield from (Paragraph(Verbatim(f"{capitalised(finding.message)}."), "alert") for finding in findings)
    rows = [
        [words.say(f"type-{each.quest.type}"), str(each.entry), *shown(each)] for each in exploration.figures
    ]
    yield Table([words.say(f"report-{column}") for column in _COLUMNS], rows, "lrrrrrrr")
    starts = {start for quest in words.box.quests_of[adventure.id] for start in quest.starts}
    yield story_graph(adventure, starts, findings, words, lambda effects: _cost(effects, words))


def _cost(effects: Effects, words: HuntWording) -> str:
    """Word the time that is sure to pass, with a plus if dice or conditions may add to it."""
    counts = [each.count for each in effects if isinstance(each, DiscardTime | SetTimeAside)]
    sure = sum(count for count in counts if isinstance(count, int))
    inner = [rule for each in effects for rule in every(each.parts())]
    if any(isinstance(rule, DiscardTime | SetTimeAside) for rule in inner):
        return words.say("report-cost", count=f"{sure}+")
    return words.say("report-cost", count=sure) if sure else ""
