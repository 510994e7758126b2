"""The Wild Hunt Step: Weaknesses, Strategic Withdrawal, Advancement and Naglfar's protection."""

from collections.abc import Iterable

from questwright.games.path_of_destiny.model.box import ActionCard, Weakness
from questwright.games.path_of_destiny.model.terms import COLOURS, Colour
from questwright.games.path_of_destiny.rules.holdings import add_experience, add_points
from questwright.games.path_of_destiny.rules.pieces import Front, Track
from questwright.games.path_of_destiny.rules.playing import NOTHING
from questwright.games.path_of_destiny.rules.state import State


def wild_hunt_step(state: State, front: Front) -> None:
    use_weaknesses(state, front)
    defeated = strategic_withdrawal(state, front)
    if defeated and state.version.weaknesses_after_defeat:
        front.withdrawal_over = True
        use_weaknesses(state, front)
        front.withdrawal_over = False
    advancement(state, front)
    move_naglfar(state, front)
    state.abilities.fire("after-advancement")


def use_weaknesses(state: State, front: Front) -> None:
    while front.held and not state.abilities.switched("no-weaknesses"):
        options: dict[str, Weakness | None] = {card.id: card for card in front.held}
        if not (card := state.choose(state.speaker, "weakness", options | {NOTHING: None})):
            return
        front.held.remove(card)
        front.spent.append(card)
        front.tracks[state.box.generals[card.general].colour].weaknesses.cards.insert(0, card)
        state.speaker.side.deeds["weaknesses-used"] += 1
        state.table.saw(card)
        state.table.emit("weakness-used", card=card)
        with state.table.playing(card):
            state.resolve(card.do)


def defeat_threshold(state: State) -> int:
    return max(1, state.abilities.value("defeat-threshold", state.seating.defeat_threshold))


def colours_against(state: State, cards: Iterable[ActionCard]) -> list[Colour]:
    """Return a colour for each time that the Heroes' cards count towards a Defeat."""
    if state.abilities.switched("no-multicolour-defeat"):
        cards = [card for card in cards if not card.multicoloured]
    return [colour for card in cards for colour in card.colours]


def beaten(state: State, front: Front, threshold: int) -> list[Track]:
    """Return the Generals whose colour is on enough of the Heroes' last cards."""
    shown = colours_against(state, (card for hero in state.heroes for card in hero.last_cards))
    return [track for colour, track in front.tracks.items() if shown.count(colour) >= threshold]


def strategic_withdrawal(state: State, front: Front) -> bool:
    """Say whether the Heroes Defeat a General. They try one at most, and Naglfar may block that one."""
    tracks = beaten(state, front, defeat_threshold(state))
    if not tracks:
        return False
    track = state.choose(state.speaker, "defeat", _by_colour(tracks))
    if track is front.protected:
        _break_sextant(state, front, track)
        return False
    _defeat(state, front, track)
    return True


def _defeat(state: State, front: Front, track: Track) -> None:
    _place(state, track, 0)
    state.speaker.side.deeds["generals-defeated"] += 1
    state.table.tally("generals-defeated", track.general.id)
    state.table.emit("defeated", general=track.general)
    pile = track.weaknesses.cards
    if len(pile) > sum(card.general == track.general.id for card in front.spent):
        front.held.append(pile.pop())
        state.table.emit("weakness-drawn", card=front.held[-1])
    state.abilities.fire("general-defeated")


def _break_sextant(state: State, front: Front, track: Track) -> None:
    card = front.sextants[-1]
    state.table.saw(card)
    state.table.tally("sextants-drawn")
    state.table.emit("blocked", general=track.general, card=card)
    keep = state.choose(state.speaker, "sextant", {"immediate": False, "permanent": True}, card)
    (front.kept if keep else front.discarded).append(front.sextants.pop())
    state.update_abilities()
    state.table.emit("sextant", card=card, kept=keep)
    if not keep:
        state.resolve(card.immediate.do)
    if not front.sextants:
        front.protected = None
        state.update_abilities()
        state.table.emit("naglfar-gone")


def advancement(state: State, front: Front) -> None:
    """Each of the Wild Hunt's last two cards moves one General of its colours."""
    moved: list[Track] = []
    for card in front.hunt.last_cards:
        if card.multicoloured and state.abilities.switched("no-multicolour-advance"):
            continue
        tracks = _tracks_of(front, card.colours)
        if state.abilities.switched("one-move-each"):
            tracks = [track for track in tracks if track not in moved]
        if tracks:
            moved.append(state.choose(front.hunt, "advance", _by_colour(tracks)))
            move_up(state, front, moved[-1])


def move_up(state: State, front: Front, track: Track) -> None:
    hunt, general = front.hunt, track.general
    if track.at_top:
        shielded = track is front.protected
        state.table.emit("banner-covered" if shielded else "banner", general=general)
        if not shielded:
            hunt.side.deeds["banners"] += 1
            add_points(state, hunt.side, state.abilities.value("banner-points", general.banner), "banners")
        return
    was_dire, space = track.dire, general.track[track.height]
    _place(state, track, track.height + 1)
    state.table.emit("advanced", general=general, height=track.height)
    if track.dire and not was_dire and track.trait:
        state.table.saw(track.trait)
        state.table.emit("trait", general=general, card=track.trait)
    if space.experience:
        add_experience(state, hunt, state.abilities.value("threat-experience", space.experience))
    if track.at_top and state.abilities.switched("last-space-experience"):
        add_experience(state, hunt, space.points)
    else:
        add_points(state, hunt.side, space.points, "threat-spaces")


def move_naglfar(state: State, front: Front) -> None:
    """The ship goes to a colour of the Wild Hunt's last card, whichever General that card moved."""
    if front.sextants and front.hunt.timeline:
        tracks = _tracks_of(front, front.hunt.timeline[-1].colours)
        front.protected = state.choose(front.hunt, "protect", _by_colour(tracks))
        state.update_abilities()
        state.table.emit("protected", general=front.protected.general)


def advance_by_effect(state: State, front: Front, colour: Colour | None, spaces: int) -> None:
    track = state.choose(
        front.hunt, "advance", _by_colour(_tracks_of(front, [colour] if colour else COLOURS))
    )
    for _ in range(spaces):
        move_up(state, front, track)


def pushable(front: Front, colour: Colour | None) -> list[Track]:
    tracks = _tracks_of(front, [colour] if colour else COLOURS)
    return [track for track in tracks if track.height and track is not front.protected]


def push_back(state: State, front: Front, colour: Colour | None, spaces: int) -> None:
    if tracks := pushable(front, colour):
        track = state.choose(state.speaker, "push-back", _by_colour(tracks), spaces)
        _place(state, track, max(0, track.height - spaces))
        state.table.emit("pushed-back", general=track.general, height=track.height)


def _place(state: State, track: Track, height: int) -> None:
    """Move a General, whose Trait is in effect on Dire Threat spaces alone."""
    was_dire, track.height = track.dire, height
    if track.dire != was_dire:
        state.update_abilities()


def _tracks_of(front: Front, colours: Iterable[Colour]) -> list[Track]:
    return [front.tracks[colour] for colour in sorted(colours, key=COLOURS.index)]


def _by_colour(tracks: Iterable[Track]) -> dict[str, Track]:
    return {track.general.colour: track for track in tracks}
