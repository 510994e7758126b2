"""Questions and their options in words."""

from typing import Any

from questwright.games.gloomhaven.model.abilities import Handicap
from questwright.games.gloomhaven.model.campaign import BattleGoal, Option, PersonalQuest
from questwright.games.gloomhaven.model.hexes import Hex
from questwright.games.gloomhaven.model.mercenaries import AbilityCard, Action, Class, Item, Perk
from questwright.games.gloomhaven.rules.campaign import Swap, Trip
from questwright.games.gloomhaven.rules.character_turn import Half
from questwright.games.gloomhaven.rules.enhancing import Offer
from questwright.games.gloomhaven.rules.fight import Fight
from questwright.games.gloomhaven.rules.figures import Bonus, Figure, Gear
from questwright.games.gloomhaven.rules.focus import Plan
from questwright.games.gloomhaven.rules.party import Mercenary, Party
from questwright.games.gloomhaven.rules.paths import Route
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.games.gloomhaven.verbs.world import Choice
from questwright.rules import Effect
from questwright.sheets.inline import Inline, joined
from questwright.table import Decision

_QUESTIONS = {
    "action": "{who}: what next?",
    "affect": "{who}: whom does this affect? {rule}",
    "attack": "{who}: whom do you attack? {rule}",
    "battle-goal": "{who}: which battle goal do you keep?",
    "bonus": "{who}: take this action's bonus?",
    "city-event": "Draw a city event?",
    "class": "Which class does the new character take?",
    "consume": "{who}: consume {about}?",
    "consume-item": "{who}: which item is used up?",
    "control": "{who}: which monster do you direct? {rule}",
    "damage": "{who} is about to suffer {about} damage.",
    "discard-card": "{who}: which card do you discard?",
    "enhancement": "{who} has {gold} gold. Which card do you enhance?",
    "equip": "{who}: what do you equip?",
    "event": "What does the party do?",
    "give-up": "Do all agree to call the scenario failed?",
    "grant": "{who}: which ally acts? {rule}",
    "heal": "{who}: whom do you heal? {rule}",
    "inflict": "{who}: inflict {about}?",
    "infuse": "{who}: infuse {about}?",
    "keep-card": "{who} would lose {name}.",
    "kill": "{who}: whom do you kill? {rule}",
    "leading-card": "{who}: which card leads? Its initiative will be yours.",
    "leave-out": "{who}: which card stays behind?",
    "lose-card": "{who}: which card do you lose?",
    "monster-hex": "Where does the {name} appear?",
    "monster-target": "These are equal for {about}. Which does it pick?",
    "monster-turn": "These are equal for {about}. Which does it do?",
    "move": "{who}: where do you move?",
    "move-item": "{who}: which item do you use before moving on?",
    "new-card": "{who}: which card do you learn?",
    "next-target": "{who}: which of them do you attack next?",
    "perk": "{who}: which perk do you take?",
    "personal-quest": "{who}: which personal quest do you keep?",
    "pull": "Where is {about} pulled?",
    "push": "Where is {about} pushed?",
    "recover": "{who}: which card do you recover?",
    "reward": "Which does the party take?",
    "second-card": "{who}: which is your other card?",
    "shield": "{who} is about to suffer {about} damage. Which shield comes next?",
    "shop": "{who} has {gold} gold.",
    "short-rest": "{who}: take a short rest?",
    "start-hex": "{who}: where do you start?",
    "summon-hex": "{who}: where does {name} appear?",
    "swap": "Who comes in?",
    "take-active-card": "{who}: take {name} back from the active area?",
    "trap-hex": "Where is the trap laid?",
    "travel": "Where does the party go?",
    "unlock": "Which scenario does the party unlock?",
    "who-first": "These have the same initiative. Who acts first?",
}
_DEEDS = {
    "affect": "Affect ",
    "attack": "Attack ",
    "consume-item": "Use up ",
    "control": "Direct ",
    "discard-card": "Discard ",
    "equip": "Equip ",
    "grant": "Grant it to ",
    "heal": "Heal ",
    "kill": "Kill ",
    "leading-card": "Lead with ",
    "leave-out": "Leave behind ",
    "lose-card": "Lose ",
    "move-item": "Use ",
    "new-card": "Learn ",
    "next-target": "Attack ",
    "recover": "Recover ",
    "second-card": "Play ",
    "shield": "Use ",
    "start-hex": "Start in ",
    "summon-hex": "Summon in ",
    "trap-hex": "Lay it in ",
    "travel": "Set out for ",
    "who-first": "First: ",
}
"""What an option starts with, so that it makes sense in a replay, without its question."""
_ANSWERS = {
    "agree": "Call it failed",
    "city": "Return to the city",
    "city-event/draw": "Draw one",
    "city-event/skip": "Not this time",
    "damage/lose-discards": "Lose two discarded cards instead",
    "damage/suffer": "Suffer the damage",
    "done": "Nothing more",
    "dungeon": "Set out for a random dungeon",
    "end": "End the turn",
    "gain": "Take it",
    "give-up": "Propose to give up the scenario",
    "inflict": "Inflict it",
    "infuse": "Infuse it",
    "keep-card/keep": "Suffer 1 damage, and lose another card at random",
    "keep-card/lose": "Lose it",
    "leave": "Leave it there",
    "long-rest": "Take a long rest",
    "no": "No rest",
    "none": "No more shields",
    "pause": "Move part of the way, use an item, and move on",
    "play-on": "Play on",
    "rest": "Take a short rest",
    "shop/donate": "Donate 10 gold to the sanctuary, for two blessings",
    "shop/enhance": "Enhance a card",
    "shop/leave": "Leave the shop",
    "skip": "Skip it",
    "swap": "Swap a character",
    "take": "Take it back",
}


def ask(wording: Wording, party: Party, decision: Decision) -> Inline:
    question, about = decision.question, decision.about
    sheet = None if decision.seat is None else party.members[decision.seat]
    if question == "share":
        member, share, left, _ = about
        verb = "gain" if share.amount > 0 else "lose"
        return f"How much of the {left} {share.verb} that is left to share does {member} {verb}?"
    if question == "who":
        return ["Who? ", wording.handicap(about) if isinstance(about, Handicap) else _item(wording, about)]
    if question == "use-item":
        return [f"{sheet}: use this now? ", _item(wording, about[0])]
    text, has_rule, _ = _QUESTIONS[question].partition("{rule}")
    said = text.format(who=sheet, about=about, name=getattr(about, "name", ""), gold=sheet and sheet.gold)
    return [said, about.describe(wording) if has_rule else None]


def label(wording: Wording, party: Party, fight: Fight | None, decision: Decision, key: str) -> Inline:
    question, value = decision.question, decision.options[key]
    if question == "use-item":
        return ["Use " if value else "Keep ", decision.about[0].name]
    if question == "share":
        return f"{decision.about[0]} {'gains' if decision.about[1].amount > 0 else 'loses'} {value}"
    if question == "consume":
        return f"{'Consume' if value else 'Leave'} {decision.about}"
    if isinstance(value, int | str | None) or not value or f"{question}/{key}" in _ANSWERS:
        return _ANSWERS.get(f"{question}/{key}") or _ANSWERS.get(key, key)
    if question == "shop":
        deed, item = value
        price = party.price(item) if deed == "buy" else item.cost // 2
        return [f"{deed.capitalize()} for {price} gold: ", _item(wording, item)]
    if question == "damage":
        return ["Lose ", value.name, " instead"]
    if question in ("push", "pull"):
        return f"{question.capitalize()} to " + ", then ".join(_place(fight, each) for each in value)
    return [_DEEDS.get(question), _on_the_map(fight, value) or _in_the_box(wording, value)]


def _on_the_map(fight: Fight | None, value: Any) -> Inline:
    match value:
        case Route(harm, _, hexes):
            risk = f", through {harm} harmful {'hex' if harm == 1 else 'hexes'}" if harm else ""
            return f"Move to {_place(fight, hexes[-1])}{risk}" if hexes else "Stay"
        case Plan(move_to, targets, _):
            return f"End in {move_to}" + (f" and attack {', '.join(map(str, targets))}" if targets else "")
        case Hex():
            return _place(fight, value)
        case Figure():
            return f"{value} in {value.hex}"
        case list():
            return joined(_on_the_map(fight, each) for each in value)
    return None


def _place(fight: Fight | None, hex_: Hex) -> str:
    assert fight
    features = {
        "open the door": hex_ in fight.closed_doors,
        "pressure plate": any(each.hex == hex_ for each in fight.layout.map.plates),
        "trap": hex_ in fight.traps,
        "hazardous": hex_ in fight.hazardous,
        "money": hex_ in fight.coins,
        "treasure": any(each.hex.hex == hex_ for each in fight.treasures),
    }
    found = ", ".join(name for name, there in features.items() if there)
    return f"{hex_} ({found})" if found else str(hex_)


def _in_the_box(wording: Wording, value: Any) -> Inline:
    match value:
        case Half(card, top, action):
            half = "top" if top else "bottom"
            return [card.name, f", {half}{'' if action.at else ' (basic)'}: ", action_text(wording, action)]
        case AbilityCard():
            upper, lower = action_text(wording, value.top), action_text(wording, value.bottom)
            return [value.name, f" ({value.initiative}). Top: ", upper, ". Bottom: ", lower, "."]
        case Item() | Gear():
            return _item(wording, value.item if isinstance(value, Gear) else value)
        case Bonus() if value.card:
            return [value.card.name, f": Shield {value.shield}"]
        case Perk():
            return wording.perk(value)
        case PersonalQuest():
            return [value.name, ": ", wording.quest(value)]
        case BattleGoal():
            return [value.name, ": ", wording.battle_goal(value)]
        case Trip(scenario, casual):
            return [scenario.title, " (casual): " if casual else ": ", wording.goal(scenario)]
        case Swap(seat, character):
            return [
                f"Player {seat + 1}: ",
                "a new " if isinstance(character, Class) else None,
                character.name,
            ]
        case Offer(enhancement, card):
            return [enhancement.name, f" for {enhancement.cost} gold, to make ", _in_the_box(wording, card)]
        case Option() | Choice():
            return value.prompt
        case Effect():
            return value.sentence(wording)
    assert isinstance(value, Class | Mercenary)
    return value.name


def action_text(wording: Wording, action: Action) -> Inline:
    return joined(wording.action(action), "; ")


def _item(wording: Wording, item: Item) -> Inline:
    use = "" if item.use == "always" else f", {item.use}"
    return [item.name, f" ({item.slot.replace('-', ' ')}{use}). ", joined(wording.item(item), "; ")]
