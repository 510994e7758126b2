"""Looser ways to write a link."""

from questwright.adventures.verbs import Goto
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
WORDINGS.phrase("page", "on page <_:n> | <_:open> [on] page <_:n> <_:shut>")
WORDINGS.verb(
    Goto,
    "(progress | go | proceed | continue | advance | return | turn | move | head) [on | back | straight] "
    "[to] (entry | section | paragraph) [number | #] <entry> [instead] [<_:page>]",
    "(progress | go | proceed | continue | return | turn) [back] to <entry> [instead]",
)
