"""The author's report: each adventure as a graph, with its faults and figures."""

from collections.abc import Iterator

from questwright.adventures.graphs import reachable
from questwright.bundle import Bundle
from questwright.diagnostics import Finding
from questwright.diagnostics.checks import address
from questwright.game import Witness
from questwright.games.monster_hunter.effects import Effects, every
from questwright.games.monster_hunter.effects.flow import Branch
from questwright.games.monster_hunter.effects.gathering import DiscardTime, SetTimeAside
from questwright.games.monster_hunter.effects.wording import Wording, capitalised
from questwright.games.monster_hunter.explorer.exploration import Exploration
from questwright.games.monster_hunter.explorer.proof import explore, shown
from questwright.games.monster_hunter.model import Adventure, Entry
from questwright.games.monster_hunter.survey import exits
from questwright.records import At
from questwright.sheets.document import Block, Heading, Paragraph, Sheet, Table, Verbatim
from questwright.sheets.graph import Edge, Node, draw_graph
from questwright.sheets.inline import plain

_COLUMNS = ("quest", "start", "time", "tracks", "low", "middle", "high", "lost")


def adventure_report(bundle: Bundle, words: Wording) -> Sheet:
    body: list[Block] = [Paragraph(words.say("report-how"), "note")]
    for index, exploration in enumerate(explore(bundle)):
        body += _section(exploration, words, new_page=index > 0)
    summary, group = words.say("report-summary"), words.say("group-author")
    return Sheet(
        "adventure-report", words.say("report"), body, summary=summary, group=group, emblem="tracking"
    )


def _section(exploration: Exploration, words: Wording, new_page: bool) -> Iterator[Block]:
    adventure = words.box.adventures[exploration.adventure.id]
    findings = [each.finding if isinstance(each, Witness) else each for each in exploration.findings]
    yield Heading(words.box.monsters[adventure.id].name, anchor=adventure.id, new_page=new_page)
    if exploration.doubts:
        yield Paragraph(words.say("report-incomplete", reasons="; ".join(exploration.doubts)), "alert")
    elif not findings:
        yield Paragraph(words.say("report-sound"))
    yield from (Paragraph(Verbatim(f"{capitalised(finding.message)}."), "alert") for finding in findings)
    rows = [
        [words.say(f"type-{each.quest.type}"), str(each.entry), *shown(each)] for each in exploration.figures
    ]
    yield Table([words.say(f"report-{column}") for column in _COLUMNS], rows, "lrrrrrrr")
    yield _graph(adventure, findings, words)


def _graph(adventure: Adventure, findings: list[Finding], words: Wording) -> Block:
    faults = {address(finding.at)[:end] for finding in findings for end in (4, 6)}
    starts = {start for quest in words.box.quests_of[adventure.id] for start in quest.starts}
    links: dict[int | None, list[int | None]] = {
        n: exits(entry.effects) for n, entry in adventure.by_number.items()
    }
    reached, nodes, edges = reachable(links, starts), [], list[Edge]()
    for number, entry in adventure.by_number.items():
        ends = None in links[number]
        label = "\n".join(
            filter(None, [str(number), _cost(entry.do, words), words.say("report-hunt") * ends])
        )
        nodes.append(
            Node(
                str(number),
                label,
                "fault"
                if entry.at in faults or number not in reached
                else "start"
                if number in starts
                else "end"
                if ends
                else "plain",
                plain(entry.story)[:200],
            )
        )
        edges += _edges(entry, faults, words)
    return draw_graph(nodes, list(dict.fromkeys(edges)), words.say("report-graph"), words.phrases)


def _edges(entry: Entry, faults: set[tuple[str | int, ...]], words: Wording) -> Iterator[Edge]:
    ways: list[tuple[Effects, str, At | None]] = [((*entry.on_start, *entry.do), "", None)]
    for option in entry.options:
        condition = plain(option.if_.describe(words)) if option.if_ else ""
        ways.append((option.do, condition, option.at))
    for effects, condition, at in ways:
        label = "\n".join(filter(None, [_cost(effects, words) if at else "", condition]))
        conditional = bool(condition) or any(
            isinstance(rule, Branch) and exits([rule]) for rule in every(effects)
        )
        for target in exits(effects):
            yield Edge(
                str(entry.number),
                str(target),
                label,
                "fault" if at in faults else "dashed" if conditional else "plain",
            )


def _cost(effects: Effects, words: Wording) -> str:
    """Word the time that is sure to pass, with a plus if dice or conditions may add to it."""
    sure = sum(
        each.amount for each in effects if isinstance(each, DiscardTime) and isinstance(each.amount, int)
    )
    sure += sum(each.count for each in effects if isinstance(each, SetTimeAside))
    more = any(
        isinstance(rule, DiscardTime | SetTimeAside) for each in effects for rule in every(each.parts())
    )
    return words.say("report-cost", count=f"{sure}{'+' * more}") if sure or more else ""
