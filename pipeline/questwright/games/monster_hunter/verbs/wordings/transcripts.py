"""What transcribed cards say that is no rule of its own. Only the importer asks for these symbols."""

from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()

WORDINGS.phrase(
    "reminder",
    "[then] <_:built-in>",
)
WORDINGS.phrase(
    "built-in",
    "(place | put | keep) this card (<_:aside> | to the side of [the] [game] (board | table)) as a reminder",
    "discard the palico [card] at the end of the quest",
    "they may use it during the [next] hunting phase [(then | after that) it is discarded]",
    "the facing of the hunter token each hunter now has should match the facing of their previous token",
    "if there are multiple farthest <_:terrain> nodes the hunters choose",
    "move any hunters on that node as if <_:monster> had moved onto (the | that) node",
    "resolve the behaviour as normal",
    "(check | consult) [the | your] scoutfly level",
)

for _arc, _words in {"front": "front", "left": "left", "right": "right", "rear": "rear | hind"}.items():
    WORDINGS.means("side", _arc, _words)
WORDINGS.rule(
    "break-reward",
    "gain <count> [<_:resources>] [in addition to [the] (loot | reward) table rolls] "
    "if [the | a | its] [<side>] <part> [part] (was | is | has been) broken "
    "[during [the] (fight | hunt | quest)]",
)(lambda _, count, part, side=None: (count, part, side))
