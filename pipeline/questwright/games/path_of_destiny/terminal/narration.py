"""A sentence for each event."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace

from questwright.games.path_of_destiny.rules.pieces import Side
from questwright.games.path_of_destiny.terminal.card_text import CardText
from questwright.table import Event

SIDES = {"heroes": "Heroes", "hunt": "Wild Hunt"}
_Teller = Callable[[SimpleNamespace, CardText], str]


def narrate(event: Event, text: CardText) -> str:
    return _SENTENCES[event.kind](SimpleNamespace(**event.facts), text)


def _side(side: Side) -> str:
    return SIDES[side.team]


def _read(facts: SimpleNamespace, text: CardText) -> str:
    card = facts.card
    paths = [f"  {path.symbol}: {text.line(path.prompt) or 'an Active Symbol'}" for path in card.paths]
    return "\n".join([f"\n{text.line(card.name)}. {text.line(card.story)}", *paths])


def _drafted(facts: SimpleNamespace, text: CardText) -> str:
    if facts.player.spot is None:
        return f"{facts.player.name} draws blind."
    names = " and ".join(text.line(card.name) for card in facts.cards)
    return f"{facts.player.name} takes {names} from spot {facts.player.spot + 1}."


_SENTENCES: Mapping[str, _Teller] = {
    "read": _read,
    "turn": lambda e, text: f"\nChapter {e.chapter}, Turn {e.turn}",
    "drafted": _drafted,
    "played": lambda e, text: f"{e.player.name} plays {text.card(e.card)}.",
    "ability": lambda e, text: f"{e.player.name} uses {e.ability.name}.",
    "unlocked": lambda e, text: f"  {e.player.name} unlocks {e.ability.name}.",
    "points": lambda e, text: (
        f"  {_side(e.side)}: {e.amount:+} VP for {e.source.replace('-', ' ')}, now {e.side.points}."
    ),
    "experience": lambda e, text: f"  {e.player.name}: {e.amount:+} Experience, now {e.player.experience}.",
    "tokens-gained": lambda e, text: f"  {e.player.name} gains {' '.join(e.symbols)}.",
    "token-lost": lambda e, text: f"  {e.player.name} loses {e.symbol}.",
    "drawn": lambda e, text: f"  {e.player.name} draws {e.count}.",
    "discarded": lambda e, text: f"  {e.player.name} discards {e.card.name}.",
    "timeline-cut": lambda e, text: f"  {e.card.name} leaves the Timeline of {e.player.name}.",
    "manual": lambda e, text: f"  Not applied, as it is a manual rule: {text.line(e.words)}",
    "say": lambda e, text: f"  {text.line(e.words)}",
    "weakness-used": lambda e, text: f"The Heroes use the Weakness {e.card.name}.",
    "weakness-drawn": lambda e, text: f"  They draw {e.card.name}: {text.effects(e.card.do, e.card.text)}",
    "defeated": lambda e, text: f"The Heroes Defeat {e.general.name}.",
    "blocked": lambda e, text: f"Naglfar saves {e.general.name}. The Heroes draw {e.card.name}.",
    "sextant": lambda e, text: f"  They {'keep' if e.kept else 'discard'} it.",
    "naglfar-gone": lambda e, text: "Its last sextant broken, Naglfar leaves the game.",
    "protected": lambda e, text: f"Naglfar protects {e.general.name}.",
    "advanced": lambda e, text: f"{e.general.name} advances to space {e.height}.",
    "pushed-back": lambda e, text: f"{e.general.name} falls back to space {e.height}.",
    "banner": lambda e, text: f"{e.general.name} is at the top, and raises his Banner.",
    "banner-covered": lambda e, text: f"{e.general.name} is at the top, but Naglfar covers his Banner.",
    "trait": lambda e, text: (
        f"  He reaches a Dire Threat space. {e.card.name}: {text.lasting(e.card.passive)}"
    ),
    "triggered": lambda e, text: f"{e.card.name} takes effect.",
    "monster-action": lambda e, text: (
        f"{e.monster.name} acts. {e.action.name}: {text.effects(e.action.do, e.action.text)}"
    ),
    "monster-moved": lambda e, text: (
        f"{e.monster.name} moves to spot {e.spot + 1}"
        + (f", and strikes {e.victim.name}." if e.victim else ".")
    ),
    "followed": lambda e, text: f"  Naglfar follows {e.player.name}.",
    "shaken-off": lambda e, text: f"{e.player.name} shakes off Naglfar.",
    "caught": lambda e, text: f"Naglfar catches {e.player.name}: {text.effects(e.card.do, e.card.text)}",
    "rolled": lambda e, text: f"  {e.player.name} rolls the Monster die: {text.effects(e.face.do)}",
    "wounds": lambda e, text: f"  {e.player.name}: {e.amount:+} Wounds, now {e.player.wounds}.",
    "fell": lambda e, text: f"{e.player.name} falls.",
    "destiny": lambda e, text: (
        f"Destiny token {e.turn} " + (f"goes to {e.symbol}." if e.symbol else "is set aside.")
    ),
    "dominates": lambda e, text: f"\nChapter {e.chapter} ends, and {e.symbol} dominates.",
    "side-quest": lambda e, text: (
        f"{_side(e.side)}: {e.quest.name} is {'complete' if e.done else 'not complete'}."
    ),
}
