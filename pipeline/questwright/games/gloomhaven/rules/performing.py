"""A character performing the abilities of one action or item."""

from collections.abc import Sequence
from typing import TypeVar

from questwright.games.gloomhaven.model import abilities as do
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action
from questwright.games.gloomhaven.rules import attacks, gear, hand, health, spawning
from questwright.games.gloomhaven.rules.character_attack import attack_with
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Figure, Gear, Profile, Summoned
from questwright.games.gloomhaven.rules.loot import loot
from questwright.games.gloomhaven.rules.moving import travel
from questwright.games.gloomhaven.rules.paths import Route

T = TypeVar("T")
_STANDALONE = (do.Infuse, do.Experience)


class Performance:
    """`card` is None for an item. `then` are the actions that could still follow this turn."""

    def __init__(
        self,
        fight: Fight,
        character: Character,
        action: Action,
        card: AbilityCard | None = None,
        then: Sequence[Action] = (),
    ) -> None:
        self.fight, self.character, self.action, self.card, self.then = fight, character, action, card, then
        self.upcoming: Sequence[do.Ability] = ()

    def run(self) -> bool:
        """Return whether any ability was performed."""
        return self._sequence(self.action.do)

    def _sequence(self, abilities: Sequence[do.Ability]) -> bool:
        """Experience and infusions that stand alone come with any other ability, and cannot be declined."""
        proper = [each for each in abilities if not isinstance(each, _STANDALONE)]
        performed = not proper
        for index, ability in enumerate(proper):
            if self.character.able():
                self.upcoming = proper[index + 1 :]
                performed |= self._perform(ability)
        for ability in abilities if performed else ():
            if isinstance(ability, do.Infuse):
                self.fight.infusing.append(ability.element)
            elif isinstance(ability, do.Experience):
                self.character.xp += ability.amount
        return performed

    def _perform(self, ability: do.Ability) -> bool:
        fight, character = self.fight, self.character
        match ability:
            case do.Attack():
                return attack_with(fight, character, ability)
            case do.Move():
                return self._move(ability)
            case do.Heal():
                return self._heal(ability)
            case do.Affect():
                return self._affect(ability)
            case do.Summon() | do.Trap():
                return self._set_down(ability)
            case do.Recover():
                return self._recover(ability)
            case do.Consume():
                return self._consume(ability)
            case do.Loot(range_):
                loot(fight, character, range_)
            case do.Shield(amount):
                self._gain(Bonus(shield=amount))
            case do.Retaliate(damage, range_):
                self._gain(Bonus(retaliate=damage, range=range_))
            case do.Empower(amount):
                self._gain(Bonus(attack=amount))
            case _:
                fight.table.skip(ability)
        return True

    def _ask(self, question: str, options: dict[str, T], about: object, may_skip: bool = True) -> T | None:
        offered: dict[str, T | None] = {**options, "skip": None} if may_skip or not options else {**options}
        return self.fight.table.decide(self.character.seat, question, offered, about)

    def _gain(self, bonus: Bonus) -> None:
        bonus.charges, bonus.card = self.action.charges, self.card
        bonus.persistent = self.action.persistent or bonus.charges is not None
        self.character.bonuses.append(bonus)

    def _move(self, move: do.Move) -> bool:
        """Staying put is a move of 0. A move goes on after opening a door, or after a pause for an item."""
        fight, character = self.fight, self.character
        if not character.able("immobilize"):
            return False
        for each in gear.wanted(fight, character, lambda item: item.on_move, move):
            assert each.item.on_move
            move = each.item.on_move.added_to(move)
            gear.use(fight, character, each)
        left = move.hexes
        while character.able("immobilize"):
            ground, doors = fight.ground(character, move.jump), fight.closed_doors
            routes = {str(end): route for end, route in ground.routes(character.hex, left, doors).items()}
            items = gear.ready(character, lambda item: item.do and item.use != "always")
            may_pause = bool(items and self.card and len(routes) > 1)
            options: dict[str, Route | None] = {**routes, "pause": None} if may_pause else {**routes}
            straight = fight.table.decide(character.seat, "move", options, self)
            route = straight or fight.table.decide(character.seat, "move", routes, self)
            travel(fight, character, route.hexes, ground)
            left -= route.movement
            if character.hex in doors:
                spawning.open_door(fight, character.hex)
            elif straight:
                break
            if not straight and character.able():
                self._use_on_the_way(items)
        return True

    def _use_on_the_way(self, items: Sequence[Gear]) -> None:
        if chosen := self._ask("move-item", {f"item:{each.item.id}": each for each in items}, None):
            use_item(self.fight, self.character, chosen)

    def _heal(self, heal: do.Heal) -> bool:
        fight, character = self.fight, self.character
        near = [character, *fight.near(character, fight.allies(character), heal.range)]
        if target := self._ask("heal", _by_hex(near), heal, may_skip=len(near) > 1):
            health.heal(fight, target, heal.amount)
        return target is not None

    def _affect(self, ability: do.Affect) -> bool:
        targets = attacks.candidates(self.fight, self.character, ability)
        groups = {key: [each] for key, each in _by_hex(targets).items()}
        if ability.who not in ("ally", "enemy") and targets:
            groups = {"all": targets}
        may_skip = not ability.compulsory and ability.who != "self"
        chosen = self._ask("affect", groups, ability, may_skip) or []
        for target in chosen:
            attacks.affect(self.fight, self.character, target, ability)
        return bool(chosen)

    def _set_down(self, ability: do.Summon | do.Trap) -> bool:
        fight, character = self.fight, self.character
        options = {str(each): each for each in fight.empty_beside(character)}
        hex_ = self._ask("trap-hex" if isinstance(ability, do.Trap) else "summon-hex", options, ability)
        if hex_ is None:
            return False
        if isinstance(ability, do.Trap):
            fight.traps[hex_] = ability
            fight.table.emit("trap-laid", figure=character, hex=hex_)
        else:
            self._summon(ability, hex_)
        return True

    def _summon(self, ability: do.Summon, hex_: Hex) -> None:
        owner = self.character
        summon = Summoned(
            name=ability.name,
            mark=f"+{owner.seat + 1}",
            hex=hex_,
            health=ability.health,
            max_health=ability.health,
            modifiers=owner.modifiers,
            flying=ability.flying,
            acted=True,
            owner=owner,
            card=self.card,
            profile=Profile(ability.move, ability.attack, ability.range),
        )
        self.fight.figures.append(summon)
        self.fight.table.emit("appeared", figure=summon, hex=hex_)

    def _recover(self, ability: do.Recover) -> bool:
        character, taken = self.character, 0
        while taken < ability.count:
            options = {
                f"card:{key}": each
                for key, each in hand.by_id(character.pile(ability.pile == "lost")).items()
            }
            if not (card := self._ask("recover", options, ability)):
                break
            character.hand.append(hand.take(self.fight, character, card))
            taken += 1
        return taken > 0

    def _consume(self, ability: do.Consume) -> bool:
        fight, element = self.fight, ability.element
        options = {"consume": True, "keep": False}
        if element not in fight.elements or not fight.table.decide(
            self.character.seat, "consume", options, element
        ):
            return False
        fight.consume(element)
        return self._sequence(ability.do)


def use_item(fight: Fight, character: Character, item: Gear) -> None:
    """An item that does nothing is not used up."""
    fight.table.saw(item.item)
    if Performance(fight, character, Action(item.item.do)).run():
        gear.use(fight, character, item)


def _by_hex(figures: Sequence[Figure]) -> dict[str, Figure]:
    return {str(each.hex): each for each in sorted(figures, key=lambda each: each.hex)}
