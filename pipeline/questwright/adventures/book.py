"""An adventure's entries as the blocks of a book."""

import re
from dataclasses import replace

from questwright.adventures.model import Entry, Option
from questwright.records import Text
from questwright.rules import Effects, Wording
from questwright.rules.language import destinations
from questwright.sheets.document import Blocks, Bullets, Panel, Paragraph
from questwright.sheets.inline import Emphasis, Filled, Inline, Link, Strong, joined


def entry_link(adventure: str, number: int) -> Link:
    return Link(Strong(str(number)), f"{adventure}/{number}")


def linked_rules(words: Wording, adventure: str, effects: Effects, text: Text | None = None) -> Inline:
    """Word an entry's effects, with each entry number as a link."""
    if text:
        numbers = [to for to in dict.fromkeys(destinations(effects)) if isinstance(to, int)]
        links = [entry_link(adventure, number) for number in numbers]
        if len(numbers) == 1 and (last := re.search(rf"(?<!\S){numbers[0]}(?=\.?\s*$)", text)):
            before, after = text[: last.start()].replace("{", "{{"), text[last.end() :]
            return Filled(Text(f"{before}{{link}}{after}", text.at), {"link": links[0]})
        return joined([text, joined(links)], " → ")
    return replace(words, entry=lambda number: entry_link(adventure, number)).rules(effects)


def worded_option(words: Wording, adventure: str, option: Option) -> Inline:
    requirement = Emphasis(option.if_text or option.if_.requirement(words)) if option.if_ else None
    heading = joined([option.prompt and Strong(option.prompt), requirement], " ")
    return joined([heading, linked_rules(words, adventure, option.do, option.text)], "\n")


def entry_panel(words: Wording, adventure: str, entry: Entry, after: Blocks = ()) -> Panel:
    on_start = linked_rules(words, adventure, entry.on_start, entry.on_start_text)
    rules = linked_rules(words, adventure, entry.do, entry.text)
    options = [worded_option(words, adventure, option) for option in entry.options]
    body: Blocks = [
        Paragraph([Emphasis(words.say("if-starting")), " ", on_start], "note") if on_start else None,
        Paragraph(entry.story, "story") if entry.story else None,
        Paragraph(rules) if rules else None,
        Bullets(options) if options else None,
        *after,
    ]
    return Panel(entry.title, body, badge=entry.number, anchor=f"{adventure}/{entry.number}", framed=False)
