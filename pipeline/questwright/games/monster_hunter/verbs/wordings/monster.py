"""What happens to the monster and its behaviour deck."""

from questwright.games.monster_hunter.verbs import behaviours, monster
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
verb(monster.WeakenPart, "(this | that) [body] part ((has | gets | gains) - | loses) <count:n> armour")
verb(monster.HardenPart, "(this | that) [body] part (has | gets | gains) + <count:n> armour")
WORDINGS.means("direction", "towards", "towards")
WORDINGS.means("direction", "away", "away from")
verb(
    monster.MoveMonster,
    "(<_:monster> moves | move <_:monster>) <nodes:n> nodes <direction> [the] <target> [hunter]",
)
WORDINGS.phrase("unturned", "without (changing its facing | turning it)")
verb(
    monster.LeapTo,
    "place <_:monster> on the farthest <name:terrain> [node] [from its current node] [<_:unturned>]",
    symbol="placing",
)
verb(
    monster.Burrow,
    "place <_:monster> on (the same node as (its | the) target | (its | the) target’s node) [<_:unturned>]",
    symbol="placing",
)
WORDINGS.same("effect", "[remove <_:monster> from the [game] board [and] [then]] <it:placing>")

WORDINGS.phrase("behaviour-cards", "behaviour cards | [behaviour] cards (of | from) <_:behaviour-deck>")
verb(monster.DiscardBehaviours, "discard the top <count:n> <_:behaviour-cards>")
verb(monster.DiscardBehaviours, "discard the top <_:behaviour-cards>", count=1)
verb(
    monster.ReshuffleBehaviours,
    "shuffle [the | all | any | <_:monster>] discarded behaviour cards [back] into <_:behaviour-deck>",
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
verb(behaviours.ShuffleBehaviours, "shuffle <_:behaviour-deck>")
verb(
    behaviours.RemoveBehaviourWith,
    "remove (1 | a) (<name:symbol> [behaviour] card | [behaviour] card with <name:symbol>) of your choice "
    "from <_:behaviour-deck>",
)
verb(behaviours.RemoveTopBehaviours, "remove the top <count:n> <_:behaviour-cards>")
verb(behaviours.RemoveTopBehaviours, "remove the top <_:behaviour-cards>", count=1)
WORDINGS.same("behaviour-card", "[the] <it:behaviours> [<_:tags>] [special] [behaviour] [card]")
verb(behaviours.AddBehaviour, "(shuffle | add) <name:behaviour-card> (into | to) <_:behaviour-deck>")
verb(
    behaviours.NextBehaviour,
    "[<_:monster>] (resolves | plays | performs | uses) <name:behaviour-card> "
    "(instead [of drawing [a | its next | the next] [behaviour] card] | [as its] next [behaviour])",
)
verb(
    behaviours.RevealBehaviour,
    "(flip | turn) the top <_:behaviour-cards> face up",
    "(reveal | look at) the top <_:behaviour-cards>",
)
verb(
    behaviours.Enrage,
    "<_:monster> (becomes enraged | enrages)",
    "(replace <_:behaviour-deck> with | switch to | use | draw [behaviour cards] from) (the | <_:monster>) "
    "rage deck [instead [of <_:behaviour-deck>]]",
)
verb(behaviours.Calm, "<_:monster> (is no longer enraged | stops being enraged | calms down)")
