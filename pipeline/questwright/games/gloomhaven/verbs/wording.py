"""Every rule in words, for cards, sheets and the terminal alike."""

from collections.abc import Iterable, Sequence

from questwright.games.gloomhaven.model import campaign as story
from questwright.games.gloomhaven.model import effects as give
from questwright.games.gloomhaven.verbs.card_wording import AbilityWording
from questwright.sheets.inline import Inline, Strong, joined


class Wording(AbilityWording):
    """What happens between scenarios, as well."""

    def scenario(self, name: str) -> Inline:
        scenario = self.box.scenarios[name]
        return scenario.name if scenario.number is None else [f"#{scenario.number}\xa0", scenario.name]

    def effects(self, effects: Iterable[give.Effect], own: bool = False) -> list[Inline]:
        """Return a sentence for each. An effect is its looter's `own` in a treasure."""
        return [self.effect(each, own) for each in effects]

    def effect(self, effect: give.Effect, own: bool = False) -> Inline:
        box, verb = self.box, effect.verb
        match effect:
            case give.Share():
                whose = "own" if own else "each" if effect.collective is None else "collective"
                what = self.say(f"{verb}-{whose}", abs(effect.amount))
                return self.say("gain" if effect.amount >= 0 else "lose", what=what)
            case give.Reputation(amount) | give.Prosperity(amount):
                return self.say("gain" if amount >= 0 else "lose", what=self.say(verb, abs(amount)))
            case give.GainItem(name) | give.Design(name):
                return self.say(f"effect-{verb}", name=box.items[name].name)
            case give.Unlock(name):
                return self.say("effect-unlock", name=self.scenario(name))
            case give.UnlockClass(name):
                return self.say("effect-unlock-class", name=box.classes[name].name)
            case give.Achieve(name) | give.Forfeit(name):
                return self.say(f"effect-{verb}", name=box.achievements[name].name)
            case give.AddEvent(name):
                return self.say(f"add-{box.events[name].deck}-event", name=box.events[name].name)
            case give.DrawRandom(kind):
                return self.say(f"random-{kind}")
            case give.StartWith(handicap):
                return self.handicap(handicap, own)
            case give.Choose(choices):
                each = (joined([Strong(one.prompt), *self.effects(one.do, own)], " ") for one in choices)
                return self.say("choose", choices=[["\n– ", one] for one in each])
        assert isinstance(effect, give.Say | give.ManualEffect)
        return effect.text

    def handicap(self, handicap: give.Handicap, own: bool = False) -> Inline:
        counts = {
            "damage": handicap.damage,
            "discards": handicap.discard,
            "extra-minus-ones": handicap.minus_ones,
            "consumed-items": handicap.consume_items,
        }
        parts = [*self.conditions(handicap.conditions), *(self.say(k, n) for k, n in counts.items() if n)]
        return self.say("start-own" if own else f"start-{handicap.who}", what=self.listing(parts))

    def requirements(self, alternatives: Sequence[story.Requirement]) -> Inline:
        def one(requirement: story.Requirement) -> Inline:
            states = {
                "complete": requirement.complete,
                "incomplete": requirement.incomplete,
                "lost": requirement.lost,
            }
            return self.listing(
                self.say(f"is-{state}", name=self.box.achievements[name].name)
                for state, names in states.items()
                for name in names
            )

        return joined(map(one, alternatives), f"; {self.words.say('or')} ")

    def proviso(self, proviso: story.Proviso) -> Inline:
        box, parts = self.box, []
        if proviso.classes:
            parts.append(
                self.say("if-class", names=self.listing((box.classes[c].name for c in proviso.classes), "or"))
            )
        if proviso.achievement:
            parts.append(self.say("is-complete", name=box.achievements[proviso.achievement].name))
        bounds = {"min": proviso.min_reputation, "max": proviso.max_reputation}
        parts += [self.say(f"if-{end}-reputation", value=n) for end, n in bounds.items() if n is not None]
        return self.listing([*parts, self.say("if-pay", proviso.pay)] if proviso.pay else parts)

    def goal(self, scenario: story.Scenario) -> Inline:
        goal = scenario.goal
        parts = [self.say("goal-kill-all")] * goal.kill_all
        for monster in (self.box.monsters[each] for each in goal.kill):
            parts.append(self.say("goal-kill-boss" if monster.boss else "goal-kill", name=monster.name))
        parts += [self.say("goal-loot")] * goal.loot
        parts += [self.say("goal-survive", goal.survive)] if goal.survive else []
        return joined(
            [*parts, self.say("round-limit", scenario.round_limit) if scenario.round_limit else None], " "
        )

    def quest(self, quest: story.PersonalQuest) -> Inline:
        then = self.say("quest-then", name=self.scenario(quest.then)) if quest.then else None
        return joined([self._ambition(quest.goal), then], " ")

    def _ambition(self, goal: story.Ambition) -> Inline:
        if isinstance(goal, story.Kill):
            names = self.listing((self.box.monsters[each].name for each in goal.monsters), "or")
            key = f"quest-kill{'-elite' * goal.elite}{'-of' * bool(goal.monsters)}"
            return self.say(key, goal.count, names=names)
        if isinstance(goal, story.Complete) and goal.region:
            return self.say("quest-complete-in", goal.count, name=self.box.regions[goal.region].name)
        assert isinstance(goal, story.Complete | story.KillTypes | story.HoldGold | story.SeeExhaustions)
        return self.say(f"quest-{goal.verb}", goal.count)
