"""The verbs that lead out of an entry."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from questwright.records import At, Json, Languages, Text
from questwright.rules import Effect, Scene, Wording
from questwright.rules.flow import Manual
from questwright.rules.language import Destination
from questwright.rules.values import Several, Shaped, described
from questwright.sheets.inline import Inline

ADVENTURE = "adventure"
"""The place of a verb that makes sense only in an entry."""
ENTRY_NUMBER = Shaped({"type": "integer", "x-ref": "adventures/entry"}, about="An entry's number.")
_LINKS = Several(ENTRY_NUMBER, 0, 20, about="The entries that it can lead to.")


class Leave(Exception):
    """The players leave their entry at once."""

    def __init__(self, destination: Destination) -> None:
        self.destination = destination


class Link(Effect[Scene[Any]]):
    """Leads to one entry, or to an ending."""

    places = (ADVENTURE,)

    def destination(self) -> Destination:
        raise NotImplementedError

    def destinations(self) -> Sequence[Destination]:
        return [self.destination()]

    def leaves(self, surely: bool) -> bool:
        return True

    def apply(self, scene: Scene[Any]) -> None:
        raise Leave(self.destination())


class Goto(Link, verb="goto"):
    """Go to this entry at once."""

    entry: Annotated[int, ENTRY_NUMBER]

    def destination(self) -> int:
        return self.entry

    def describe(self, words: Wording) -> Inline:
        return words.fill("goto", entry=words.entry(self.entry))


class ManualWithLinks(Manual, verb="manual"):
    """A rule that is printed, but that the engine cannot run: its text, or {rule: TEXT, links: [7]} if it can
    lead to entries.

    The engine offers its links as further ways on.
    """

    links: Annotated[tuple[int, ...], _LINKS] = ()

    @classmethod
    def schema(cls) -> Json:
        text, links = Manual.schema(), cls.values["links"]
        with_links = {
            "description": "A manual rule with links.",
            "type": "object",
            "additionalProperties": False,
            "required": ["rule"],
            "properties": {
                "rule": described("The printed rule.", text),
                "links": described(links.about, links.schema()),
            },
        }
        has_rule = {"type": "object", "required": ["rule"]}
        return {"type": ["string", "object"], "if": has_rule, "then": with_links, "else": text}

    @classmethod
    def from_json(cls, value: Json, at: At, languages: Languages) -> Self:
        if isinstance(value, str) or "rule" not in value:
            return cls(Text.from_json(value, at, languages), at=at)
        rule = Text.from_json(value["rule"], at / "rule", languages)
        return cls(rule, tuple(value.get("links", ())), at=at)

    def to_json(self) -> Json:
        rule = str(self.words)
        return {"manual": {"rule": rule, "links": list(self.links)} if self.links else rule}

    def destinations(self) -> Sequence[Destination]:
        return self.links

    def leaves(self, surely: bool) -> bool:
        return bool(self.links) and not surely

    def describe(self, words: Wording) -> Inline:
        return [self.words, *([" (→ ", words.entry(link), ")"] for link in self.links)]

    def clause(self, words: Wording) -> Inline:
        return self.describe(words) if self.links else super().clause(words)

    def apply(self, scene: Scene[Any]) -> None:
        super().apply(scene)
        scene.links += self.links
