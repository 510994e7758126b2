"""The settings of a game: checking them, and filling in those not given."""

from collections.abc import Collection, Iterable

from questwright.diagnostics import did_you_mean
from questwright.games.monster_hunter.model import Box, Quest
from questwright.games.monster_hunter.model.symbols import MOST_POTIONS, PARTY_SIZES
from questwright.table import Setting, Setup, SetupError

SETTINGS = (
    Setting(
        "mode",
        "quest, gathering, hunt, arena, solo, or a campaign: campaign, explorer, speed-run-medium and so on.",
    ),
    Setting("quest", "A quest or an arena quest. The default is the one that a campaign opens with."),
    Setting("players", "From 1 to 4. One player takes two hunters."),
    Setting("party", "Two to four hunters, such as great-sword,bow."),
    Setting("palicoes", "yes gives 3 or 4 hunters Palicoes too, which reduces the difficulty."),
    Setting("gear", "starting, or quest for what a campaign's party would have forged by that quest."),
    Setting("equipment", "Weapons and armour to start with. Each hunter wears all of the armour."),
    Setting("start", "Which of the quest's starting points to take, from 1."),
    Setting("entry", "An entry of the adventure to begin at, in place of a starting point."),
    Setting("time", "With the mode hunt: the time cards that are left. The default is all of them."),
    Setting("potions", "The potions that the group starts with."),
    Setting("inventory", "Resources that the group starts with, such as ancient-bone:2."),
    Setting("completed", "Quests that count as completed."),
    Setting("wearing", "Monsters whose armour counts as worn."),
    Setting("wielding", "Monsters whose weapons count as equipped."),
    Setting("dice", "The first results for a quest's die tables, such as 6,1."),
)
SINGLE_MODES = ("quest", "gathering", "hunt", "arena")


def listed(setup: Setup, name: str) -> list[str]:
    return setup.get(name, "").replace(",", " ").split()


def inventory_of(setup: Setup) -> dict[str, int]:
    items = (item.partition(":") for item in listed(setup, "inventory"))
    return {name: _number("a count in the inventory", count or "1", range(1000)) for name, _, count in items}


def completed_before(box: Box, quest: Quest) -> list[str]:
    """Return the quests that the least campaign has completed when it can take this one."""
    before = [other.id for other in box.quests_of[quest.monster] if other.type == "assigned" != quest.type]
    if not quest.opening and not any(box.quests[done].opening for done in before):
        before += [other.id for other in box.quests.values() if other.opening][:1]
    return before


def _number(what: str, text: str, allowed: range) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9 and int(text) in allowed):
        raise SetupError(f'{what} must be from {allowed[0]} to {allowed[-1]}, not "{text}".')
    return int(text)


def _known(noun: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f"There are: {', '.join(list(known)[:30]) or 'none'}."
            raise SetupError(f'there is no {noun} "{name}". {hint}')


def set_up(box: Box, chosen: Setup, own_pack: str) -> Setup:
    setup = dict(chosen)
    if setup.get("mode") == "solo":
        if setup.setdefault("players", "1") != "1":
            raise SetupError("solo play is for one player.")
        setup["mode"] = "quest" if "quest" in setup else "campaign"
    mode = setup.setdefault("mode", "quest")
    _known("mode", [mode], [*SINGLE_MODES, "solo", *box.campaigns])
    if not box.quests:
        raise SetupError("this pack has no quests to play.")
    if mode in SINGLE_MODES:
        _choose_quest(box, setup, own_pack)
    elif extra := setup.keys() & {"quest", "start", "entry", "dice"}:
        raise SetupError(f"a campaign takes no {min(extra)}: the players choose each day's quest.")
    _known("gear", [setup.get("gear", "starting")], ["starting", "quest"])
    if setup.get("gear") == "quest" and mode not in SINGLE_MODES:
        raise SetupError("a campaign forges its own gear, so it begins with starting gear.")
    _check_time(box, setup)
    _choose_party(box, setup)
    _known("weapon or armour", listed(setup, "equipment"), [*box.weapons, *box.armour])
    for weapon in (box.weapons[name] for name in listed(setup, "equipment") if name in box.weapons):
        if weapon.hunter not in listed(setup, "party"):
            raise SetupError(f'{weapon.name} is the weapon of "{weapon.hunter}", who is not in the party.')
    _known("answer for palicoes", listed(setup, "palicoes"), ["yes", "no"])
    _known("resource", inventory_of(setup), box.resources)
    _known("quest", listed(setup, "completed"), box.quests)
    _known("monster", listed(setup, "wearing") + listed(setup, "wielding"), box.monsters)
    _number("potions", setup.get("potions", "0"), range(MOST_POTIONS + 1))
    for die in listed(setup, "dice"):
        _number("a die", die, range(1, 7))
    return {setting.name: setup[setting.name] for setting in SETTINGS if setting.name in setup}


def _check_time(box: Box, setup: Setup) -> None:
    if setup["mode"] != "hunt":
        if "time" in setup:
            raise SetupError("time is a setting of the mode hunt, which skips the gathering phase.")
    elif extra := setup.keys() & {"start", "entry"}:
        raise SetupError(f"the mode hunt takes no {min(extra)}: it skips the adventure.")
    elif "time" in setup:
        _number("time", setup["time"], range(1, box.quests[setup["quest"]].time_limit + 1))


def _choose_quest(box: Box, setup: dict[str, str], own_pack: str) -> None:
    if setup["mode"] == "quest" and setup.get("quest") in box.arena_quests.keys() - box.quests.keys():
        setup["mode"] = "arena"
    if setup["mode"] == "arena":
        _known("arena quest", [setup.setdefault("quest", next(iter(box.arena_quests), ""))], box.arena_quests)
        return
    if "quest" not in setup:
        first = min(
            box.quests.values(), key=lambda quest: (quest.pack != own_pack, not quest.opening, quest.type)
        )
        setup["quest"] = first.id
    _known("quest", [setup["quest"]], box.quests)
    _number("the start", setup.get("start", "1"), range(1, len(box.quests[setup["quest"]].starts) + 1))
    if "entry" in setup:
        adventure = box.adventures[box.quests[setup["quest"]].monster]
        _known("entry", [setup["entry"]], [str(number) for number in adventure.by_number])


def _choose_party(box: Box, setup: dict[str, str]) -> None:
    party = listed(setup, "party")
    _known("hunter", party, box.hunters)
    if party and (len(set(party)) != len(party) or len(party) not in PARTY_SIZES):
        raise SetupError("a party is two, three or four different hunters.")
    players = _number(
        "players", setup.setdefault("players", str(len(party) or 2)), range(1, max(PARTY_SIZES) + 1)
    )
    size = max(players, min(PARTY_SIZES))
    if not party:
        armed = [box.weapons[name].hunter for name in listed(setup, "equipment") if name in box.weapons]
        party = list(dict.fromkeys([*armed, *sorted(box.hunters, key=lambda name: _first_card(box, name))]))[
            :size
        ]
        if len(party) < size:
            raise SetupError(f"this game needs {size} hunters, and the pack has {len(party)}.")
    if len(party) != size:
        raise SetupError(f"with players {players}, the party is {size} hunters, not {len(party)}.")
    setup["party"] = ",".join(party)


def _first_card(box: Box, hunter: str) -> int:
    return min((number for weapon in box.weapons_of[hunter] for number in weapon.numbers), default=10**6)
