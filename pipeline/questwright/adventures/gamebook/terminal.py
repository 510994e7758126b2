"""A gamebook at the terminal: its events, its options and its character sheet, in words."""

from questwright.adventures.gamebook.model import LOSE, OTHER, WIN
from questwright.adventures.gamebook.reader import LOAD, MOST_ENTRIES, WANDERING, Reader
from questwright.adventures.model import Entry, Option
from questwright.rules import Wording
from questwright.sheets.inline import Inline, joined
from questwright.table import Decision, Event

QUESTIONS = {
    "option": "What do you do?",
    "choice": "Which do you choose?",
    "link": "Where do you turn?",
    "drop": "You carry too much. What do you leave behind?",
}
VERDICTS = {
    WIN: "You have won.",
    LOSE: "You have lost.",
    OTHER: "The end.",
    WANDERING: f"After {MOST_ENTRIES:,} entries with no ending, you close the book.",
}


def label(decision: Decision, key: str, words: Wording) -> Inline:
    chosen = decision.options[key]
    if decision.question == "drop":
        return words.name("items", chosen)
    if isinstance(chosen, Option):
        return chosen.prompt or words.rules(chosen.do, chosen.text)
    if isinstance(chosen, tuple):
        return words.sentences(chosen) or "No."
    return f"Turn to {chosen}." if isinstance(chosen, int) else "Go no further."


def narrate(event: Event, reader: Reader, words: Wording) -> Inline:
    facts = event.facts
    match event.kind:
        case "entry":
            return _entry(facts["entry"])
        case "option" if facts["alone"] and facts["option"].prompt:
            return ["> ", facts["option"].prompt]
        case "say":
            return [facts["words"]]
        case "manual":
            return ["Do this by hand: ", facts["words"]]
        case "roll":
            return f"The dice show {facts['result']}."
        case "tested":
            return [
                "You pass" if facts["passed"] else "You fail",
                " the test of ",
                _score(facts["name"], reader),
            ]
        case "fight":
            return words.sentences([facts["fight"]])
        case "contest":
            return "You have {} against {}.".format(*facts["totals"])
        case "wounded":
            return ["You wound ", facts["foe"], f" ({facts['left']} left)."]
        case "set":
            return ["Now you have ", _score(facts["name"], reader)]
        case "changed":
            return _change(facts["name"], facts["by"], reader)
        case "ran-out":
            return ["Your ", words.name("counters", facts["name"]), " has run out."]
    return None


def _entry(entry: Entry) -> Inline:
    return ["\n", joined([joined([f"-- {entry.number} --", entry.title], " "), entry.story], "\n")]


def _score(name: str, reader: Reader) -> Inline:
    return [reader.book.holdings[name].name, f" {reader.count(name)}."]


def _change(name: str, by: int, reader: Reader) -> Inline:
    verb, now = "You gain " if by > 0 else "You lose ", reader.count(name)
    printed = reader.book.holdings[name].name
    if name in reader.book.items:
        return [verb, printed, f" (you have {now})." if now > 1 else "."]
    return [verb, printed, f": now {now}."]


def character_sheet(reader: Reader) -> Inline:
    book = reader.book
    scores = [
        [counter.name, f" {reader.count(name)}", None if counter.max is None else f"/{counter.max}"]
        for name, counter in book.counters.items()
    ]
    held = [(item, count) for name, item in book.items.items() if (count := reader.count(name))]
    carried = [[item.name, f" x{count}" if count > 1 else None] for item, count in held if not item.codeword]
    codewords = [item.name for item, _ in held if item.codeword]
    story = book.adventures.get(reader.place.adventure)
    room = f" ({reader.count(LOAD)} of {story.carry})" if story and story.carry else ""
    lines: list[Inline] = [
        joined(scores, "   "),
        [f"Carrying{room}: ", joined(carried)] if carried else None,
        ["Codewords: ", joined(codewords)] if codewords else None,
    ]
    return joined(lines, "\n")
