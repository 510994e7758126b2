"""One scenario, from setting it up to counting the gold."""

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import BattleGoal
from questwright.games.gloomhaven.model.mercenaries import Modifier, one_by_one
from questwright.games.gloomhaven.rules import gear, hand, handicaps, spawning, tables
from questwright.games.gloomhaven.rules.character_turn import character_turn, choose_cards, offer_short_rest
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Character, Monster
from questwright.games.gloomhaven.rules.focus import least
from questwright.games.gloomhaven.rules.growth import change_checkmarks
from questwright.games.gloomhaven.rules.modifiers import Modifiers
from questwright.games.gloomhaven.rules.monster_turn import Paid, monster_turn, summons_card
from questwright.games.gloomhaven.rules.party import Mercenary
from questwright.table import Result

MOST_ROUNDS = 99


def play_scenario(fight: Fight) -> Result:
    """The round in which the goal is met, or the scenario fails, is played out."""
    set_up(fight)
    finished = 0
    while fight.standing and finished < (fight.scenario.round_limit or MOST_ROUNDS):
        play_round(fight)
        if fight.given_up or fight.failed:
            return conclude(fight, Result(False, "given-up" if fight.given_up else "failed"))
        if fight.standing:
            finished += 1
        if goal_met(fight, finished):
            return conclude(fight, Result(True, "goal-met"))
    return conclude(fight, Result(False, "out-of-time" if fight.standing else "exhausted"))


def set_up(fight: Fight) -> None:
    scenario, table = fight.scenario, fight.table
    table.saw(scenario)
    table.emit("scenario", title=scenario.title, level=fight.level)
    for story in (
        scenario.story,
        *(fight.layout.map.rooms[each].story for each in fight.layout.revealed(fight.opened)),
    ):
        if story:
            table.emit("story", text=story)
    for rule in scenario.special_rules:
        if rule.manual:
            table.emit("special-rule", text=rule.manual)
    fight.abilities.add(scenario.special_rules)
    table.shuffle(fight.battle_goals)
    spawning.bring_in(fight)
    for sheet in fight.party.members:
        enter(fight, sheet)
    imposed = [(each, handicap) for each in fight.characters for handicap in each.sheet.handicaps]
    if effects := scenario.scenario_effects:
        imposed += [(each, effects) for each in _struck_by(fight, effects)]
    handicaps.impose(fight, imposed)
    for sheet in fight.party.members:
        sheet.handicaps = []


def _struck_by(fight: Fight, effects: Handicap) -> list[Character]:
    struck = fight.characters
    if effects.who == "one":
        struck = [
            fight.table.decide(None, "who", {f"seat-{each.seat + 1}": each for each in struck}, effects)
        ]
    return [each for each in struck if not each.sheet.ignores("scenario-effects")]


def enter(fight: Fight, sheet: Mercenary) -> Character:
    """Choose a battle goal, then items, then a hand, then a hex to start in."""
    table, battle_goal = fight.table, _choose_battle_goal(fight, sheet)
    equipped = gear.equip(table, sheet)
    cards = hand.by_id(fight.party.enhanced.get(each.id, each) for each in sheet.pool)
    while len(cards) > sheet.class_.hand_size:
        del cards[table.decide(sheet.seat, "leave-out", dict(cards)).id]
    free = {str(each): each for each in fight.layout.starts if all(each != one.hex for one in fight.figures)}
    health = sheet.class_.health[sheet.level - 1]
    character = Character(
        name=sheet.name,
        mark=f"@{sheet.seat + 1}",
        hex=table.decide(sheet.seat, "start-hex", free),
        health=health,
        max_health=health,
        modifiers=Modifiers(table, perked(fight.supplies["characters"], sheet)),
        sheet=sheet,
        hand=list(cards.values()),
        gear=equipped,
        battle_goal=battle_goal,
    )
    for source in (battle_goal, *(each.item for each in equipped)):
        if source and source.abilities:
            table.saw(source)
            fight.add_bonus(character, Bonus(persistent=True, abilities=source.abilities))
    if not sheet.ignores("item-effects"):
        handicaps.add_minus_ones(character, sum(each.item.minus_ones for each in equipped))
    table.saw(sheet.class_)
    fight.characters.append(character)
    fight.figures.append(character)
    return character


def _choose_battle_goal(fight: Fight, sheet: Mercenary) -> BattleGoal | None:
    """Deal two and keep one. The other goes under the deck, so that a small deck serves everyone."""
    dealt = {each.id: each for each in fight.battle_goals[-2:]}
    if not dealt:
        return None
    kept = fight.table.decide(sheet.seat, "battle-goal", dealt)
    fight.table.saw(kept)
    fight.battle_goals = [each for each in dealt.values() if each is not kept] + fight.battle_goals[:-2]
    return kept


def perked(standard: list[Modifier], sheet: Mercenary) -> list[Modifier]:
    cards = [*standard, *(card for perk in sheet.perks for card in one_by_one(perk.add))]
    for card in (card for perk in sheet.perks for card in one_by_one(perk.remove)):
        if card in cards:
            cards.remove(card)
    return cards


def play_round(fight: Fight) -> None:
    fight.round += 1
    fight.table.tally("rounds")
    fight.table.emit("round", number=fight.round)
    spawning.bring_in(fight)
    fight.announce_to_all("round-start")
    quiet = not (fight.monsters or any(each.round for each in fight.waiting))
    for index, character in enumerate(fight.standing):
        choose_cards(fight, character, may_give_up=index == 0 and quiet and fight.rules.may_give_up)
        if fight.given_up:
            return
    for character in fight.standing:
        fight.table.emit(
            "revealed", figure=character, cards=character.played, initiative=character.initiative[0]
        )
    spawning.draw_cards(fight)
    take_turns(fight)
    end_round(fight)


def take_turns(fight: Fight) -> None:
    while fight.standing and (up := _next_up(fight)):
        if isinstance(up, Character):
            _summons_and_owner(fight, up)
        else:
            _monsters_of_a_type(fight, up)


def _next_up(fight: Fight) -> Character | list[Monster] | None:
    """Characters win ties with monsters, and second cards settle theirs. The players settle the rest.

    Monsters revealed after their initiative has passed are thus the next to act.
    """
    waiting: list[tuple[tuple[int, int], str, Character | list[Monster]]] = [
        (each.initiative, f"seat-{each.seat + 1}", each) for each in fight.standing if not each.acted
    ]
    types: dict[str, list[Monster]] = {}
    for monster in sorted((each for each in fight.monsters if not each.acted), key=fight.initiative):
        types.setdefault(monster.type.id, []).append(monster)
    waiting += [
        ((fight.initiative(group[0])[0], 101), f"monster:{name}", group)
        for name, group in sorted(types.items())
    ]
    tied = {key: who for _, key, who in least(waiting, lambda entry: entry[0])}
    return fight.table.decide(None, "who-first", tied) if tied else None


def _summons_and_owner(fight: Fight, owner: Character) -> None:
    for summon in fight.summons_of(owner):
        if summon.on_map and not summon.acted:
            monster_turn(fight, summon, summons_card())
            fight.settle_elements()
    character_turn(fight, owner)


def _monsters_of_a_type(fight: Fight, monsters: list[Monster]) -> None:
    """Elites act first, in the order of their numbers. Their infusions wait until all have acted."""
    card = fight.monster_cards[monsters[0].type.deck]
    paid: Paid = {}
    for monster in monsters:
        if monster.on_map and fight.standing:
            fight.table.saw(card)
            with fight.table.playing(card):
                monster_turn(fight, monster, card.do, paid)
    fight.settle_elements()


def end_round(fight: Fight) -> None:
    fight.announce_to_all("round-end")
    fight.elements = {element: left - 1 for element, left in fight.elements.items() if left > 1}
    for name, card in fight.monster_cards.items():
        fight.monster_decks[name].discard(card)
        if card.shuffle:
            fight.monster_decks[name].reshuffle()
    fight.monster_cards = {}
    fight.monster_modifiers.end_round()
    for figure in fight.figures:
        figure.acted = False
        fight.end_bonuses(figure, [each for each in figure.bonuses if not each.persistent])
    for character in fight.standing:
        character.modifiers.end_round()
        hand.tidy(fight, character)
        offer_short_rest(fight, character)
    fight.end_period("round")


def goal_met(fight: Fight, rounds: int) -> bool:
    goal = fight.scenario.goal
    left = [each.type.id for each in fight.monsters] + [each.monster for each in fight.waiting]
    if goal.kill_all:
        return not left
    return (
        not any(each in left for each in goal.kill)
        and not (goal.loot and any(each.goal for each in fight.treasures))
        and not (goal.destroy and any(not each.protect for each in fight.objectives))
        and rounds >= (goal.survive or 0)
    )


def conclude(fight: Fight, result: Result) -> Result:
    """Won or lost, exhausted or not, characters keep the money and experience that they gathered."""
    fight.table.emit("scenario-won" if result.won else "scenario-lost", title=fight.scenario.title)
    for character in fight.characters:
        gold = character.coins * tables.GOLD_PER_COIN[fight.level]
        xp = character.xp + (tables.bonus_experience(fight.level) if result.won else 0)
        character.sheet.gold += gold
        character.sheet.xp += xp
        fight.table.tally("gold", character.sheet.class_.id, gold)
        fight.table.tally("experience", character.sheet.class_.id, xp)
        fight.table.emit("earned", figure=character, gold=gold, xp=xp)
        goal = character.battle_goal
        if result.won and goal and not character.sheet.dead and fight.holds_for(character, goal.if_):
            fight.table.emit("battle-goal-met", figure=character, goal=goal.name)
            fight.table.tally("battle-goals", goal.id)
            character.sheet.battle_checkmarks += goal.checkmarks
            change_checkmarks(fight.party, character.sheet, goal.checkmarks)
    if result.won and fight.scenario.conclusion:
        fight.table.emit("story", text=fight.scenario.conclusion)
    return result
