"""The Destiny token, the end of a Chapter, and the end of the game."""

from questwright.games.path_of_destiny.model.terms import SYMBOLS, Deed, Symbol
from questwright.games.path_of_destiny.rules.holdings import add_experience, add_points, cut_timeline
from questwright.games.path_of_destiny.rules.pieces import Side
from questwright.games.path_of_destiny.rules.state import State


def destiny_counts(state: State) -> tuple[int, int]:
    """Return the counts of the two Active Symbols that place the token: the Wild Hunt's, or else all."""
    first, second = state.active
    firsts = seconds = 0
    for player in [state.front.hunt] if state.front else state.players:
        firsts += player.count(first)
        seconds += player.count(second)
    return firsts, seconds


def place_destiny_token(state: State) -> None:
    first, second = destiny_counts(state)
    state.destiny.append(None if first == second else state.active[second > first])
    state.table.emit("destiny", turn=state.turn, symbol=state.destiny[-1])


def dominating_symbol(state: State) -> Symbol:
    placed, ruling = [symbol for symbol in state.destiny if symbol], state.rules.dominance
    if placed:
        return max(reversed(placed) if ruling.tie == "latest-token" else placed, key=placed.count)
    if ruling.no_tokens == "first-symbol":
        return state.active[0]
    return max(state.active, key=lambda symbol: sum(player.count(symbol) for player in state.players))


def score_chapter(state: State, dominating: Symbol) -> None:
    """The Dominating Symbol gives Victory Points, and the other Active Symbol gives Experience."""
    [other] = [symbol for symbol in state.active if symbol != dominating]
    for player in state.order:
        gain = player.count(other)
        add_experience(
            state, player, state.abilities.value("hero-experience", gain) if player.is_hero else gain
        )
    most = max(player.count(dominating) for player in state.players)
    state.leaders = [player for player in state.players if player.count(dominating) == most]
    heroes, counts = state.speaker.side, sorted(hero.count(dominating) for hero in state.heroes)
    if not state.front:
        add_points(state, heroes, sum(counts), "symbols")
        return
    hunt = state.front.hunt
    own = hunt.count(dominating)
    each = state.abilities.value("dominance-bonus", state.seating.dominance_bonus)
    bonus = each * sum(count < own for count in counts)
    theirs = counts[0] + counts[-1] if len(counts) > 1 else counts[0]
    add_points(state, hunt.side, own, "symbols")
    add_points(state, hunt.side, bonus, "dominance")
    add_points(state, heroes, theirs, "symbols")
    if theirs != own + bonus:
        (heroes if theirs > own + bonus else hunt.side).deeds["chapters-won"] += 1


def carry_over(state: State) -> None:
    """Clear away what does not last into the next Chapter."""
    kept = state.rules.carry_over
    cleared = {"none": SYMBOLS, "inactive": tuple(state.active), "all": ()}[kept.symbol_tokens]
    for player in state.players:
        cut_timeline(state, player, max(0, len(player.timeline) - kept.timeline_cards))
        for symbol in cleared:
            del player.tokens[symbol]
        if kept.refresh_abilities:
            player.used.clear()
    state.destiny.clear()


def progress(state: State, side: Side, deed: Deed) -> int:
    """Return what a Side Quest counts, as things stand."""
    tracks = state.front.tracks.values() if state.front else ()
    match deed:
        case "dire-generals":
            return sum(track.dire for track in tracks)
        case "calm-generals":
            return sum(not track.dire for track in tracks)
        case "experience":
            return max(player.experience for player in state.players if player.side is side)
    return side.deeds[deed]


def score_game(state: State) -> None:
    """Each side scores its most experienced player's track and its Side Quests. Wounds cost points."""
    for side in state.sides:
        add_points(
            state, side, state.rules.experience.points_at(progress(state, side, "experience")), "experience"
        )
        for quest, goal in side.quests:
            done = progress(state, side, quest.count) >= goal.at_least
            state.table.saw(quest)
            state.table.emit("side-quest", side=side, quest=quest, done=done)
            if done:
                state.table.tally("side-quests-done", quest.id)
                add_points(state, side, goal.points, "side-quests")
    if state.siege:
        wounds = sum(player.wounds for player in state.players)
        add_points(state, state.speaker.side, -wounds * state.siege.monster.wound_cost, "wounds")
