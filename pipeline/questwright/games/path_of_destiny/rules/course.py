"""The course of a game: the Tale, its Chapters and their Turns."""

from questwright.games.path_of_destiny.rules import drafting, generals, legendary, playing, scoring
from questwright.games.path_of_destiny.rules.state import State
from questwright.table import Result


def play_tale(state: State) -> Result:
    try:
        read_on(state, state.page.id)
        while state.page.paths:
            play_chapter(state)
    except legendary.HeroFell:
        return Result(False, "hero-fell")
    state.table.tally("endings", state.page.id)
    scoring.score_game(state)
    return outcome(state)


def read_on(state: State, card_id: str | None) -> None:
    """Read Tale cards as far as a Chapter or an ending. A solo game gives none of their bonuses."""
    while card_id:
        state.page = card = state.box.tale_cards[card_id]
        state.table.saw(card)
        state.table.emit("read", card=card)
        if not any(player.automa for player in state.players):
            state.resolve(card.do)
        card_id = card.next


def play_chapter(state: State) -> None:
    state.chapter += 1
    for turn in range(1, state.rules.turns + 1):
        state.turn = turn
        play_turn(state)
    dominating = scoring.dominating_symbol(state)
    state.table.emit("dominates", chapter=state.chapter, symbol=dominating)
    state.abilities.fire("chapter-end")
    scoring.score_chapter(state, dominating)
    scoring.carry_over(state)
    state.end_turns_changes()
    if state.siege:
        legendary.next_naglfar_card(state.siege)
    read_on(state, next(path.goto for path in state.page.paths if path.symbol == dominating))


def play_turn(state: State) -> None:
    """What a Turn changed in the rules ends with it, but the last Turn takes in its Chapter's scoring."""
    front, siege = state.front, state.siege
    state.table.emit("turn", chapter=state.chapter, turn=state.turn)
    for player in state.players:
        player.spot = None
    drafting.fill_pool(state)
    state.abilities.fire("turn-start")
    if siege:
        legendary.monster_action(state, siege)
    drafting.draft_cards(state)
    if siege:
        legendary.activate(state, siege)
    playing.play_cards(state)
    if siege:
        legendary.face_naglfar(state, siege)
    if front:
        generals.wild_hunt_step(state, front)
    scoring.place_destiny_token(state)
    if state.turn < state.rules.turns:
        state.end_turns_changes()
    state.table.end_turn()


def outcome(state: State) -> Result:
    points = state.speaker.side.points
    if state.siege:
        won = points >= state.siege.monster.strength[len(state.players)]
        return Result(won, "monster-beaten" if won else "monster-too-strong")
    lead = points - state.sides[-1].points
    if not lead:
        return Result(state.rules.final_tie == "heroes", "level-points")
    return Result(lead > 0, "more-points" if lead > 0 else "fewer-points")
