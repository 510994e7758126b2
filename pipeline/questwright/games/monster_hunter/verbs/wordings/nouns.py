"""The words and names that many wordings share."""

from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS, TERRAINS
from questwright.link.names import names_of
from questwright.rules.sentences.chart import Context
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings(
    spellings={
        "behavior": "behaviour",
        "armor": "armour",
        "defense": "armour",
        "defence": "armour",
        "favor": "favour",
        "furthest": "farthest",
        "far": "farthest",
        "close": "closest",
        "nearest": "closest",
        "blastblight": "blast",
        "player": "hunter",
        "party": "group",
        "torso": "body",
        "palicoe": "palico",
        "center": "centre",
    }
)
means, phrase = WORDINGS.means, WORDINGS.phrase

_SYMBOLS = {
    "element": ELEMENTS,
    "ailment": AILMENTS,
    "part": PARTS,
    "terrain": TERRAINS,
    "target": ("closest", "farthest"),
}
for _symbol, _words in _SYMBOLS.items():
    for _word in _words:
        means(_symbol, _word, _word)
means("ailment", "poison", "poisoned")
means("ailment", "stun", "stunned")
means("symbol", "tracking", "tracking | track")
WORDINGS.same("symbol", "<it:element> | <it:ailment> | <it:part>")

phrase("monster", "(the | this) monster | it | its | [the] <_:monsters>")
phrase("group", "(the | your) (<_:plural> hunters | group) | <_:plural> hunters | they")
phrase("everyone", "(each | every | all [the | of the]) hunter | <_:group> each | each | everyone")
phrase(
    "pool",
    "[(1 | any) of] (the | your) [communal | group] (pool | inventory | supply)",
    "(a | 1 | any) hunter’s inventory",
)
phrase("from-pool", "(from | in) <_:pool>")
phrase("tracks", "(track | tracking) token | track | token")
phrase("time-deck", "[the | your] time [card] deck")
phrase("behaviour-deck", "[the | <_:monster>] [behaviour] deck")
phrase("a-hunter", "(a | any | your | this) hunter | you | <_:plural> hunters")
phrase("the-hunter", "(the | your | that | this) <_:singular> hunter | you | they")
phrase("damage-deck", "your damage deck")
phrase("stamina-board", "your stamina board")
phrase(
    "aside",
    "aside | (to | on) (1 | the) side [of the [time] deck]",
    "(next to | beside | adjacent to) the [time] deck",
)
phrase("if-able", "if (able | possible | <_:group> (can | have (any | 1))) | <_:open> <_:if-able> <_:shut>")
phrase("rolled", "(equal to | by) the (roll | result | (amount | number | value | result) rolled)")

means("quest-type", "assigned", "assigned quest", printed=True)
means("quest-type", "investigation", "investigation quest", printed=True)
means("quest-type", "tempered", "tempered investigation quest", printed=True)
means("quest-type", "assigned", "assigned")
means("quest-type", "investigation", "investigation")
means("quest-type", "tempered", "tempered [investigation] [quest]")


@WORDINGS.rule("quests", "<monster:monsters> <quest-type>", printed=True)
@WORDINGS.rule("quests", "<quest-type> for [the] <monster:monsters>")
def quest_of(context: Context, monster: str, quest_type: str = "assigned") -> str | None:
    """A quest goes by its monster and its type. If a monster has two of one type, only an id will do."""
    records = context.names.records("monsters")
    names = {monster, *names_of(records.get(monster))}
    quests = context.names.records("quests").items()
    found = [
        key for key, quest in quests if quest.get("type") == quest_type and str(quest.get("monster")) in names
    ]
    return found[0] if len(found) == 1 else None
