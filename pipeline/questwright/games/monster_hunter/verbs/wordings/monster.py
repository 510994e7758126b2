"""What happens to the monster and its behaviour deck."""

from questwright.games.monster_hunter.verbs import monster
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings()
verb = WORDINGS.verb

verb(
    monster.DamageMonster,
    "<_:monster> (suffers | takes | loses) <count> (damage | health)",
    "reduce <_:monster> [starting] health [dial] by <count:n>",
    "(deal | inflict) <count:n> damage (to | on) <_:monster>",
    "<_:monster> (begins | starts) the (hunting phase | hunt) with <count:n> less health",
)
verb(
    monster.DamageMonster,
    "<_:monster> suffers damage <_:rolled>",
    "reduce <_:monster> health [dial] <_:rolled>",
    count="rolled",
)
verb(
    monster.HealMonster,
    "<_:monster> (recovers | regains | heals | gains) <count> [lost] health",
    "increase <_:monster> health [dial] by <count:n>",
)
verb(monster.HealMonster, "<_:monster> (recovers | regains) health <_:rolled>", count="rolled")
verb(
    monster.AfflictMonster,
    "place (1 | a) (<name:ailment> | <name:element>) [token] on <_:monster> [physiology card]",
)
verb(monster.AddBreak, "place <count> break [tokens] on (a | any | 1) [monster] [body] part [of your choice]")
verb(
    monster.RemoveBreak,
    "remove <count> break [tokens] from (each | every) [unbroken] [monster] [body] part [that is not broken]",
)
WORDINGS.means("direction", "towards", "towards")
WORDINGS.means("direction", "away", "away from")
verb(monster.MoveMonster, "<_:monster> moves <nodes:n> nodes <direction> [the] <target> [hunter]")
WORDINGS.phrase("unturned", "without (changing its facing | turning it)")
verb(
    monster.LeapTo,
    "place <_:monster> on the farthest <name:terrain> [node] [from its current node] [<_:unturned>]",
    symbol="placing",
)
WORDINGS.same("effect", "[remove <_:monster> from the [game] board [and] [then]] <it:placing>")

WORDINGS.phrase("behaviour-cards", "behaviour cards | [behaviour] cards (of | from) <_:behaviour-deck>")
verb(monster.DiscardBehaviours, "discard the top <count:n> <_:behaviour-cards>")
verb(monster.DiscardBehaviours, "discard the top <_:behaviour-cards>", count=1)
verb(
    monster.ReshuffleBehaviours,
    "shuffle [the | all | any] discarded behaviour cards [back] into <_:behaviour-deck>",
)
verb(monster.RemoveBehaviour, "[the] <name:behaviours> [behaviour] [card]", symbol="removed")
WORDINGS.joined("all-removed", "removed", "[and]")
WORDINGS.same("effect", "remove <it:all-removed> from <_:behaviour-deck>")
WORDINGS.phrase("track-cards", "[behaviour] cards with tracking | tracking cards")
verb(monster.RemoveTrackBehaviours, "remove (the | all) <_:track-cards> from <_:behaviour-deck>")
verb(
    monster.AddTrackBehaviours,
    "[randomly] add [the remaining] <count> [of the (3 | remaining)] [random | remaining] [<_:monsters>] "
    "<_:track-cards> (into | to) <_:behaviour-deck>",
)
