"""What things are worth to one player, in Victory Points. It reads only what lies face up."""

from functools import cache

from questwright.games.path_of_destiny.model.box import ActionCard
from questwright.games.path_of_destiny.model.lasting import Lasting
from questwright.games.path_of_destiny.model.terms import COLOURS, SYMBOLS, Colour, Symbol
from questwright.games.path_of_destiny.rules import generals
from questwright.games.path_of_destiny.rules.pieces import Player, Track
from questwright.games.path_of_destiny.rules.scoring import destiny_counts
from questwright.games.path_of_destiny.rules.state import State
from questwright.games.path_of_destiny.verbs import personal, shared
from questwright.rules import Effect, Effects

_CARD_IN_HAND = 0.3
_FOR_EACH_COUNT = {
    "gain-points": 1.0,
    "lose-points": -1.0,
    "draw": _CARD_IN_HAND,
    "discard": -_CARD_IN_HAND / 2,
    "discard-random": -_CARD_IN_HAND,
    "discard-oldest": -0.8,
}
_AGAINST_HEROES = ("no-multiply", "no-abilities", "no-blind-draft", "no-multicolour-defeat", "no-weaknesses")


class Appraisal:
    def __init__(self, state: State, player: Player) -> None:
        self.state, self.player = state, player
        rules, track = state.rules, state.rules.experience
        self.turns_left = (rules.chapters - state.chapter + 1) * rules.turns - state.turn
        learning = player.markers < len(player.character.abilities) and self.turns_left > 1
        foremost = not player.is_hero or player.experience == max([hero.experience for hero in state.heroes])
        rate = track.most_points / track.length if player.experience < state.most_experience else 0
        self.experience = rate * (1 if foremost else 0.5) + 0.15 * learning
        self.symbols = self._symbols()
        self.wound = 0.0
        if siege := state.siege:
            self.wound = siege.monster.wound_cost + 6 / max(1, siege.monster.wound_limit - player.wounds) ** 2

    def card(self, card: ActionCard) -> float:
        active, shown = self.state.page.active, 0.0
        for symbol in card.symbols:
            if symbol in active:
                shown += self.symbols[symbol]
        return shown + self.effects(card.do, card) if card.do else shown

    def effects(self, effects: Effects, card: ActionCard | None = None) -> float:
        """`card` is the one that they are on, if it is yet to be played."""
        worth = 0.0
        for effect in effects:
            worth += self._effect(effect, card)
        return worth

    def defeat(self, track: Track) -> float:
        """Return the worth of a Defeat to the Heroes."""
        if not track.height or (self.state.front and track is self.state.front.protected):
            return 1.5
        return 1.5 + self.retreat(track, track.height)

    def retreat(self, track: Track, spaces: int) -> float:
        """Return the worth to the Heroes of a General moving down."""
        return min(spaces, track.height) * track.height / len(track.general.track) + track.dire * 0.7

    def advance(self, track: Track) -> float:
        """Return the worth to the Wild Hunt of a General moving up."""
        if track.at_top:
            return 0 if self.state.front and track is self.state.front.protected else track.general.banner
        space = track.general.track[track.height]
        return 0.1 + space.points + space.experience * 0.4 + (space.dire and not track.dire) * 0.9

    def _symbols(self) -> dict[Symbol, float]:
        """An Active Symbol is worth points as far as it is likely to dominate, and else Experience."""
        state, rules = self.state, self.state.rules
        carried_over = rules.carry_over.symbol_tokens != "none" and state.chapter < rules.chapters
        worths = dict.fromkeys(SYMBOLS, 0.3 if carried_over else 0.0)
        active = state.page.active
        if not active:
            return worths
        scoring = min(1, 2.4 / len(state.heroes)) if state.front and self.player.is_hero else 1.1
        (first, second), (firsts, seconds) = active, destiny_counts(state)
        lead = state.destiny.count(first) - state.destiny.count(second)
        left = rules.turns - len(state.destiny)
        for symbol, sign in ((first, 1), (second, -1)):
            chance = _chance_to_dominate(sign * lead, sign * (firsts - seconds), left, rules.turns)
            worths[symbol] = chance * scoring + (1 - chance) * self.experience
        return worths

    def _effect(self, effect: Effect[State], card: ActionCard | None = None) -> float:
        state, player = self.state, self.player
        match effect:
            case personal.Counted():
                return self._each(effect) * effect.count
            case personal.GainSymbols():
                return sum(map(self.symbols.__getitem__, effect.symbols))
            case personal.ForEach():
                cards = [*player.timeline, *player.picked, *([card] if card else [])]
                times = min(effect.most, len([each for each in cards if effect.colour in each.colours]))
                return 0 if state.forbids(player, "no-multiply") else times * self.effects(effect.do)
            case personal.PlayCard():
                return 1.0
            case personal.SwapSymbol():
                return -0.3
            case shared.Scope():
                signs = [1 if other.side is player.side else -1 for other in effect.reaches(state, player)]
                friends_less_foes = signs[0] if isinstance(effect, shared.OneHero) else sum(signs)
                return friends_less_foes * self.effects(effect.do)
            case shared.Advance():
                return -self._for_heroes(max(map(self.advance, self._tracks(effect.colour)), default=0))
            case shared.PushBack() if state.front:
                tracks = generals.pushable(state.front, effect.colour)
                return self._for_heroes(max((self.retreat(t, effect.spaces) for t in tracks), default=0))
            case shared.ThisTurn():
                return self._for_heroes(self._change(effect.change))
        return 0

    def _each(self, effect: personal.Counted) -> float:
        if effect.verb in _FOR_EACH_COUNT:
            return _FOR_EACH_COUNT[effect.verb]
        match effect:
            case personal.ChooseSymbols():
                return max(self.symbols.values())
            case personal.LoseSymbols():
                return -min((self.symbols[s] for s in SYMBOLS if self.player.tokens[s]), default=0)
            case personal.GainExperience():
                return self.experience
            case personal.LoseExperience() | personal.PayExperience():
                return -self.experience
            case personal.HealWounds():
                return self.wound * min(1, self.player.wounds / effect.count)
            case personal.SufferWounds():
                return -self.wound
            case personal.RollMonsterDie():
                return -self.wound / 2 / effect.count**2
        return 0

    def _change(self, change: Lasting) -> float:
        """Return the worth to the Heroes of a change made once the Turn's cards are down."""
        state, front = self.state, self.state.front
        if not front:
            return 0
        now = generals.defeat_threshold(state)
        then = max(1, now + change.modify.get("defeat-threshold", 0))
        before = after = 0.0
        if then != now and not front.withdrawal_over:
            before, after = (
                max(map(self.defeat, generals.beaten(state, front, n)), default=0) for n in (now, then)
            )
        cards = front.hunt.last_cards
        colours = [colour for card in cards for colour in card.colours]
        worth = after - before - (0.5 if change.rule in _AGAINST_HEROES else 0)
        worth -= change.modify.get("banner-points", 0) * sum(front.tracks[each].at_top for each in colours)
        worth -= change.modify.get("threat-experience", 0) * 0.4
        if state.turn == state.rules.turns:
            scoring = (
                change.modify.get("hero-experience", 0) * 0.3 - change.modify.get("dominance-bonus", 0) * 0.6
            )
            worth += scoring * len(state.heroes)
        if change.rule == "no-multicolour-advance":
            worth += 1.2 * sum(card.multicoloured for card in cards)
        if change.rule == "one-move-each" and len(set(colours)) < len(colours):
            worth += 1.2
        return worth

    def _for_heroes(self, worth: float) -> float:
        return worth if self.player.is_hero else -worth

    def _tracks(self, colour: Colour | None) -> list[Track]:
        front = self.state.front
        return [front.tracks[each] for each in ([colour] if colour else COLOURS)] if front else []


@cache
def _chance_to_dominate(more_tokens: int, more_symbols: int, turns_left: int, turns: int) -> float:
    """Guess it from a Symbol's lead in Destiny tokens, and in the Symbols that will place the next."""
    if abs(more_tokens) > turns_left:
        return float(more_tokens > 0)
    lean = max(-1, min(1, more_symbols / 2))
    return 0.5 + (more_tokens + 0.8 * lean * turns_left) / (2 * turns)
