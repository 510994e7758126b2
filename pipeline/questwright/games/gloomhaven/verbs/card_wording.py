"""Abilities, items, modifiers and perks in words."""

from collections.abc import Iterator, Sequence

from questwright.games.gloomhaven.model import abilities as do
from questwright.games.gloomhaven.model.mercenaries import Action, Item, Modifier, Perk
from questwright.games.gloomhaven.verbs.keywords import Terms, signed
from questwright.sheets.inline import Inline, Strong, joined


class AbilityWording(Terms):
    """What happens in a scenario. A monster's card adds to its statistics, so its numbers have signs."""

    def abilities(self, abilities: Sequence[do.Ability], monster: bool = False) -> list[Inline]:
        """Return a line for each ability, and one for each element that an attack may consume."""
        lines: list[Inline] = []
        for each in abilities:
            lines.append(self.ability(each, monster))
            if isinstance(each, do.Attack) and each.consume and each.consume.element:
                lines.append(self._paid(each.consume.element, self.boost(each.consume)))
        return lines

    def ability(self, ability: do.Ability, monster: bool = False) -> Inline:
        number = signed if monster else str
        match ability:
            case do.Attack():
                return joined(
                    [Strong(self.term("attack", number(ability.damage))), *self._aim(ability, monster)]
                )
            case do.Move(hexes, jump):
                return joined([Strong(self.term("move", number(hexes))), self.term("jump") if jump else None])
            case do.Heal(amount, range_):
                reach = self.term("range", range_) if range_ else self.say("self")
                return joined([Strong(self.term("heal", amount)), reach])
            case do.Retaliate(damage, range_):
                reach = self.term("range", range_) if range_ > 1 else []
                return joined([Strong(self.term("retaliate", damage)), reach])
            case do.Shield(amount) | do.Loot(amount):
                return Strong(self.term(ability.verb, amount))
            case do.Affect():
                return self._affect(ability)
            case do.Consume(element, inner):
                return self._paid(element, joined(self.abilities(inner, monster), "; "))
        return self._sentence(ability)

    def _sentence(self, ability: do.Ability) -> Inline:
        match ability:
            case do.Empower(amount):
                return self.say("empower", bonus=self.term("attack", signed(amount)))
            case do.Experience(amount):
                return self.term("xp", amount)
            case do.Infuse(element):
                return self.say("infuse", element=self.term(element))
            case do.Summon():
                stats = {"health": ability.health, "move": ability.move, "attack": ability.attack}
                terms = [self.term(name, "–" if value is None else value) for name, value in stats.items()]
                terms += [self.term("range", ability.range)] * bool(ability.range)
                terms += [self.term("flying")] * ability.flying
                return self.say("summon", name=Strong(ability.name), stats=joined(terms))
            case do.SummonMonster(monster, elite):
                return self.say(
                    "summon-elite" if elite else "summon-normal", name=self.box.monsters[monster].name
                )
            case do.Trap(damage, inflict):
                harm = [self.say("damage", damage) if damage else None, *self.conditions(inflict)]
                return self.say("lay-trap", harm=joined(harm))
            case do.Recover(pile, count):
                return self.say(f"recover-{pile}", count)
        assert isinstance(ability, do.ManualAbility)
        return ability.text

    def _paid(self, element: str, what: Inline) -> Inline:
        return self.say("consume", element=self.term(element), what=what)

    def _aim(self, attack: do.Attack, monster: bool) -> Iterator[Inline]:
        if attack.melee:
            yield self.say("melee")
        elif attack.range and not (attack.area and attack.area.from_):
            yield self.term("range", signed(attack.range) if monster else attack.range)
        if attack.area:
            yield self.say("area", len(attack.area.shape))
        if attack.targets == "all":
            yield self.say("targets-all")
        elif attack.targets > 1:
            yield self.term("target", signed(attack.targets - 1) if attack.area else attack.targets)
        yield from self._extras(attack)
        if attack.advantage:
            yield self.say("advantage")
        if attack.xp_per_target:
            yield self.say("per-target", what=self.term("xp", attack.xp_per_target))

    def _extras(self, source: do.Attack | do.Boost | Modifier) -> list[Inline]:
        numbers = {"pierce": source.pierce, "push": source.push, "pull": source.pull}
        return [*(self.term(name, n) for name, n in numbers.items() if n), *self.conditions(source.inflict)]

    def boost(self, boost: do.Boost) -> Inline:
        numbers = {"attack": boost.damage, "range": boost.range, "target": boost.targets}
        parts = [*(self.term(name, signed(n)) for name, n in numbers.items() if n), *self._extras(boost)]
        return joined(
            [
                *parts,
                *self.say("advantage") * boost.advantage,
                self.term("xp", boost.xp) if boost.xp else None,
            ]
        )

    def _affect(self, ability: do.Affect) -> Inline:
        parts = [
            self.say("suffer", ability.damage) if ability.damage else None,
            *self.conditions(ability.conditions),
        ]
        parts += [self.term(name, n) for name, n in (("push", ability.push), ("pull", ability.pull)) if n]
        who = self.say("self") if ability.who == "self" else self.say(f"affect-{ability.who}", ability.range)
        return self.say("affect", who=who, what=joined(parts))

    def action(self, action: Action) -> list[Inline]:
        """Return its lines, the last of which says how long it lasts and whether the card is lost."""
        lasting = any(isinstance(each, do.Shield | do.Retaliate | do.Empower) for each in _flat(action.do))
        marks: list[Inline] = []
        if lasting and action.charges:
            marks.append(self.term("persistent", f"×{action.charges}"))
        elif lasting:
            marks.append(self.term("persistent" if action.persistent else "round"))
        marks += [self.term("lost")] * action.lost
        lines = [action.text] if action.text else self.abilities(action.do)
        return [*lines, joined(marks)] if marks else list(lines)

    def item(self, item: Item) -> list[Inline]:
        lines: list[Inline] = []
        if item.do:
            lines.append(self.say("item-turn", what=joined(self.abilities(item.do), "; ")))
        if boost := item.on_attack:
            lines.append(self.say(f"item-{boost.only or 'attack'}", what=self.boost(boost)))
        if stride := item.on_move:
            more = self.term("move", signed(stride.hexes)) if stride.hexes else None
            lines.append(
                self.say("item-move", what=joined([more, self.term("jump") if stride.jump else None]))
            )
        if item.shield:
            lines.append(self.say("item-shield", what=self.term("shield", item.shield)))
        if item.disadvantage:
            lines.append(self.say("item-disadvantage"))
        lines = [item.text] if item.text else lines
        lines += [self.say("item-charges", item.charges)] if item.charges else []
        return [*lines, self.say("minus-ones", item.minus_ones)] if item.minus_ones else lines

    def modifier_value(self, card: Modifier) -> str:
        if isinstance(card.value, int):
            return signed(card.value)
        return "×2" if card.value == "x2" else self.words.say("miss")

    def modifier_extras(self, card: Modifier) -> list[Inline]:
        parts = self._extras(card)
        parts += [self.term("heal", card.heal)] * bool(card.heal) + self.say("add-target") * card.add_target
        return [*parts, *(self.term(name) for name in (card.infuse, card.rolling and "rolling") if name)]

    def modifier(self, card: Modifier) -> Inline:
        return joined([self.modifier_value(card), *self.modifier_extras(card)], " ")

    def perk(self, perk: Perk) -> Inline:
        parts = [
            self.say(
                key, cards=self.listing(self.say("cards-of", c.copies, card=self.modifier(c)) for c in cards)
            )
            for key, cards in (("perk-remove", perk.remove), ("perk-add", perk.add))
            if cards
        ]
        return joined([self.say(f"ignore-{perk.ignore}") if perk.ignore else None, *parts], " ")


def _flat(abilities: Sequence[do.Ability]) -> Iterator[do.Ability]:
    for each in abilities:
        yield from each.do if isinstance(each, do.Consume) else [each]
