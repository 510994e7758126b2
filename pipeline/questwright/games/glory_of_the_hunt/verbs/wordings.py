"""How dice are read, and the wordings that print for the target of a hit."""

from questwright.games.glory_of_the_hunt.model.dice import STATS, Dice
from questwright.games.glory_of_the_hunt.verbs import effects
from questwright.rules.sentences.patterns import Wordings

WORDINGS = Wordings(values={effects.DiceAmount: "amount"}, spellings={"defense": "defence"})
rule, verb = WORDINGS.rule, WORDINGS.verb

rule("amount", "<plus:n>", printed=True)(lambda _, plus: Dice(plus=plus))
rule("throw", "d <sides:n>", "<count:n> d <sides:n>", printed=True)(
    lambda _, sides, count=1: Dice(count, sides)
)
rule("amount", "<throw>", "<throw> + <plus:n>", printed=True)(
    lambda _, throw, plus=0: Dice(throw.count, throw.sides, plus) if throw.count else None
)

for _stat in STATS:
    WORDINGS.means("stat", _stat, _stat)
WORDINGS.phrase("someone", "you | the target")
verb(effects.Damage, "[<_:someone>] loses <amount> [more] HP")
verb(effects.Restore, "[<_:someone>] (regains | recovers) <amount> HP")
verb(effects.Extend, "raise the target’s HP and its maximum by <amount>")
verb(effects.Flames, "the target suffers the extra damage of a Flaming hit")
verb(effects.Ignite, "the target is On Fire")
verb(effects.Extinguish, "the target stops being On Fire")
verb(effects.Flammable, "the target becomes Flammable", turns=True)
verb(effects.Flammable, "the target is Flammable for <turns:n> turns")
verb(effects.Cleanse, "the target stops being Flammable")
verb(effects.Modify, "<_:someone> has <by:signed> <stat> for (<turns:n> turns | the rest of the game)")
verb(effects.Deal, "deal <count:n> cards face down where the target stands")
