"""A story's passages as trees, with all that is included or put round them in its place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from questwright.errors import DamagedFileError
from questwright.games.gamebook.importers.twine.expressions import STRING, VARIABLE, string_value
from questwright.games.gamebook.importers.twine.files import Passage, TwineStory
from questwright.games.gamebook.importers.twine.harlowe import Harlowe
from questwright.games.gamebook.importers.twine.nodes import Break, Code, Goto, If, Include, Link, Node, walk
from questwright.games.gamebook.importers.twine.scanner import MOST_NESTING, Scanner, Tally, too_deep
from questwright.games.gamebook.importers.twine.sugarcube import WIDGET, SugarCube

_ROLES = {
    "StoryInit": "startup",
    "init": "startup",
    "startup": "startup",
    "PassageReady": "header",
    "PassageHeader": "header",
    "header": "header",
    "PassageFooter": "footer",
    "PassageDone": "footer",
    "footer": "footer",
    "widget": "widget",
}
"""By a passage's name or tag."""
_ROUND_THE_STORY = re.compile(
    r"Story(Author|Banner|Caption|DisplayTitle|Interface|Menu|Settings|Share|Subtitle|Includes)|debug-\w+"
)
_LEADS_ON = re.compile(r"(?i)go-? ?to|link|play|display|include|redirect|click|\[\[")


class Passages:
    def __init__(self, story: TwineStory) -> None:
        self.story, self.tally = story, Tally()
        self.scanner = _scanner_for(story)
        self._trees = {name: self.scanner(each, self.tally).read() for name, each in story.passages.items()}
        self._widgets = {
            node.source.split()[1].strip("\"'"): node.body
            for passage in self._with_role("widget")
            for node in self._trees[passage.name]
            if isinstance(node, Code) and node.source.startswith(WIDGET) and len(node.source.split()) > 1
        }
        self._named_in: dict[str, list[str]] = {}
        """The passages whose names are put in each variable."""
        for node in walk(node for tree in self._trees.values() for node in tree):
            if isinstance(node, Code) and (variable := re.match(rf"set ({VARIABLE})", node.source)):
                self._named_in.setdefault(variable[1], []).extend(self._names_in(node.source))
        self._included: set[str] = set()
        self.startup, header, footer = (self._expanded_role(role) for role in ("startup", "header", "footer"))
        self.trees: dict[str, Sequence[Node]] = {}
        """Those that become entries, the start first."""
        start = self._start()
        for name in dict.fromkeys([start, *story.passages]):
            self.tally.count(story.passages[name], sum(1 for _ in walk([*header, *footer])))
            self.trees[name] = [*header, *self._expanded(self._trees[name], [story.passages[name]]), *footer]
        linked = {start, *(target for tree in self.trees.values() for target in self.targets(tree))}
        for name in self.trees.keys() - linked:
            if name in self._included or self._role(story.passages[name]):
                del self.trees[name]

    def find(self, name: str) -> str:
        """Return the passage that a link means, which may have spaces or quotes round its name."""
        spellings = (name, name.strip(), string_value(name))
        return next((each for each in spellings if each in self.story.passages), name.strip())

    def targets(self, nodes: Iterable[Node]) -> Iterator[str]:
        for node in walk(nodes):
            if isinstance(node, Goto):
                yield self.find(node.passage)
            elif isinstance(node, Code):
                yield from self.targets_of_code(node.source)

    def targets_of_code(self, source: str) -> list[str]:
        """Return the passages to which code may lead: those that it names, or that its variables may."""
        if not _LEADS_ON.search(re.sub(STRING, "", source)) and "[[" not in source:
            return []
        held = [name for each in re.findall(VARIABLE, source) for name in self._named_in.get(each, ())]
        return list(dict.fromkeys([*self._names_in(source), *held]))

    def _names_in(self, source: str) -> list[str]:
        names = [string_value(each) or "" for each in re.findall(STRING, source)]
        for link in re.findall(r"\[\[([^\[\]]{1,500})\]", source):
            names += [part.strip() for part in re.split(r"->|<-|\|", link)]
        return [name for name in names if name in self.story.passages]

    def _start(self) -> str:
        story = self.story
        if story.start in story.passages:
            return story.start
        ordinary = [name for name, passage in story.passages.items() if not self._role(passage)]
        if story.start != "Start" or not ordinary:
            raise DamagedFileError(f'the story starts at "{story.start}", but has no passage of that name.')
        return ordinary[0]

    def _role(self, passage: Passage) -> str | None:
        tags = {"init", "widget"} if self.scanner is SugarCube else {"startup", "header", "footer"}
        marks = [tag for tag in passage.tags if tag in tags or tag.startswith("debug-")]
        for mark in [*marks, passage.name] if passage.name[0].isupper() else marks:
            if mark in _ROLES or _ROUND_THE_STORY.fullmatch(mark):
                return _ROLES.get(mark, "other")
        return None

    def _with_role(self, role: str) -> list[Passage]:
        return [each for _, each in sorted(self.story.passages.items()) if self._role(each) == role]

    def _expanded_role(self, role: str) -> list[Node]:
        nodes: list[Node] = []
        for passage in self._with_role(role):
            nodes += [Break("edge"), *self._expanded(self._trees[passage.name], [passage]), Break("edge")]
        return nodes

    def _expanded(self, nodes: Sequence[Node], trail: Sequence[Passage], depth: int = 0) -> list[Node]:
        """`trail` is the passages that are being included, of which none may be included again."""
        if depth > MOST_NESTING:
            raise too_deep(trail[0])
        self.tally.count(trail[0], len(nodes) if depth else 0)
        expanded: list[Node] = []
        for node in nodes:
            if isinstance(node, Include):
                expanded += self._inclusion(self.find(node.passage), trail, depth + 1)
            elif isinstance(node, If):
                expanded.append(
                    If([(test, self._expanded(body, trail, depth + 1)) for test, body in node.arms])
                )
            elif isinstance(node, Code) and (widget := self._widgets.get(node.source.strip())) and depth < 10:
                expanded += self._expanded(widget, trail, depth + 1)
            elif isinstance(node, Link | Code):
                expanded.append(replace(node, body=self._expanded(node.body, trail, depth + 1)))
            else:
                expanded.append(node)
        return expanded

    def _inclusion(self, name: str, trail: Sequence[Passage], depth: int) -> list[Node]:
        passage = self.story.passages.get(name)
        if not passage or passage in trail:
            return [Code(f"show the passage {name}")]
        self._included.add(name)
        return self._expanded(self._trees[name], [*trail, passage], depth)


def _scanner_for(story: TwineStory) -> type[Scanner]:
    """Twee need not name its story format. Then the macros tell."""
    if story.format:
        return Harlowe if "harlowe" in story.format.lower() else SugarCube
    text = "\n".join(passage.text for passage in story.passages.values())
    sugarcube = len(re.findall(r"<<[a-z=]|\]\[\$", text))
    return SugarCube if sugarcube > len(re.findall(r"\([a-z-]{2,20}:", text)) else Harlowe
