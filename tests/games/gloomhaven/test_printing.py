import json
import re
import tomllib

import pytest

from questwright.games.gloomhaven import GAME
from questwright.games.gloomhaven.model.campaign import Marker
from questwright.games.gloomhaven.model.vocabulary import VOCABULARY
from questwright.games.gloomhaven.printing.drawings import draw_map
from questwright.games.gloomhaven.verbs.wording import Wording
from questwright.rules import Ability, Effect
from questwright.sheets.drawing import Label, Symbol
from questwright.sheets.inline import plain
from questwright.shipped import shipped_packs
from questwright.steps.check import check_pack
from tests.games.gloomhaven.arena import decode, small_box, with_records

ABILITIES = [
    {
        "attack": {
            "damage": 3,
            "range": 2,
            "targets": 2,
            "pierce": 1,
            "inflict": ["curse", "curse"],
            "xp-per-target": 1,
        }
    },
    {
        "attack": {
            "damage": 2,
            "area": {"from": "A1", "hexes": ["A2-A3"]},
            "consume": {"element": "ice", "damage": 1},
        }
    },
    {"move": {"hexes": 3, "jump": True}},
    {"heal": 2},
    {"shield": 1},
    {"retaliate": {"damage": 2, "range": 3}},
    {"empower": 1},
    {"loot": 1},
    {"affect": {"who": "enemies", "range": 2, "damage": 1, "push": 1}},
    {"summon": {"name": "Dog", "health": 3, "attack": 2}},
    {"summon-monster": {"monster": "rat", "elite": True}},
    {"trap": 2},
    {"recover": {"pile": "lost", "count": 2}},
    {"infuse": "dark"},
    {"xp": 1},
    {"consume": {"element": "air", "do": [{"move": 1}]}},
    {"manual": "Whisper."},
    {"heal": {"amount": 1, "conditions": ["bless"], "dots": 2}},
    {"consume": {"element": "dark", "do": [{"kill": {"rank": "normal"}}], "otherwise": [{"attack": 2}]}},
    {"kill": {"rank": "any", "range": 2, "health": 4}},
    {"drain": True},
    {"immune": ["stun", "curse"]},
    {"grant": {"who": "summon", "range": 2, "adds": True, "do": [{"move": 0}, {"attack": 1}]}},
    {"grant": {"who": "allies", "do": [{"shield": 1}]}},
    {"control": {"do": [{"move": 2}]}},
]
NOTCH = {"token": "notch", "on": "self"}
LASTING = [
    {"when": "turn-end", "if": {"pressed": "B2"}, "once": True, "do": [{"open-door": "D2"}]},
    {"when": "round-start", "if": {"not": {"pressed": "B2"}}, "do": [{"lock-door": "D2"}]},
    {"when": "round-end", "if": {"round": {"min": 9}}, "do": [{"fail": True}]},
    {"when": "kill", "limit": {"per": "round", "times": 2}, "do": [{"place-tokens": NOTCH}, {"xp": 1}]},
    {"when": "door", "if": {"money": {"min": 2}}, "do": [{"unlock-door": "D2"}, {"heal": 2}]},
    {"instead": "damage", "if": {"tokens": NOTCH | {"min": 1}}, "do": [{"remove-tokens": NOTCH}]},
    {
        "modify": {"attack": 1, "move": -1},
        "if": {"any": [{"health": {"max": 3}}, {"experience": {"min": 9}}]},
    },
    {"set": {"shield": 2}, "if": {"all": [{"missing-health": {"max": 0}}, {"not": {"exhausted": True}}]}},
]
EFFECTS = [
    {"gold": {"collective": -10}},
    {"xp": {"each": 5}},
    {"checkmarks": 1},
    {"reputation": -1},
    {"prosperity": 2},
    {"item": "tonic"},
    {"item-design": "tonic"},
    {"unlock": "keep"},
    {"unlock-class": "guard"},
    {"achieve": "key"},
    {"lose-achievement": "key"},
    {"add-event": "toll"},
    {"random": "scenario"},
    {"say": "Rain."},
    {"manual": "Sing."},
    {"start-with": {"who": "one", "damage": 2, "conditions": ["wound"], "discard": 1}},
    {"choose": [{"prompt": "Stay.", "do": [{"reputation": 1}]}, {"prompt": "Go."}]},
]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_verb_in_words(language, text_snapshot):
    triggered = [effect for each in LASTING for effect in each.get("do", ())]
    assert {verb for each in ABILITIES + EFFECTS + triggered for verb in each} == set(VOCABULARY.effects)
    wording = Wording.of(with_records(small_box(), "markers", Marker, {"id": "notch"}), language, icons=False)
    lines = [
        *wording.abilities([decode(Effect, each) for each in ABILITIES]),
        *wording.abilities([decode(Effect, each) for each in ({"move": -1}, {"attack": 0})], monster=True),
        *wording.effects(decode(Effect, each) for each in EFFECTS),
        *wording.lasting([decode(Ability, each) for each in LASTING]),
    ]
    assert "\n".join(map(plain, lines)) == text_snapshot


def test_french_has_every_phrase_and_every_icon_has_a_name():
    english, french = (
        tomllib.loads((GAME.phrases / f"{tag}.toml").read_text("utf-8")) for tag in ("en", "fr")
    )
    blanks = [
        {key: set(re.findall(r"{(\w+)}", str(text))) for key, text in book.items()}
        for book in (english, french)
    ]
    assert blanks[0] == blanks[1]
    assert {f"icon-{file.stem}" for file in GAME.icons.iterdir()} == {
        key for key in english if key.startswith("icon-")
    }


def test_a_map_shows_each_hex_and_what_is_in_it():
    shapes = draw_map(small_box().scenarios["gate"].map, "").shapes
    labels = [each for each in shapes if isinstance(each, Label)]
    columns = {each.text: each.x for each in labels}
    assert len(labels) == 25 + 3
    assert {each.icon: each.x for each in shapes if isinstance(each, Symbol)} == {
        icon: columns[name]
        for icon, name in {
            "start": "A1",
            "obstacle": "B2",
            "door": "D2",
            "trap": "F2",
            "treasure": "G4",
        }.items()
    }


def test_the_sampler_has_no_warning_and_a_card_for_everything():
    checked = check_pack(shipped_packs()["gloomhaven-sampler"])
    assert checked.diagnostics == []
    copies = {}
    for card in GAME.cards(checked.bundle, "fr"):
        copies[card.kind] = copies.get(card.kind, 0) + card.copies
    assert copies["monster-decks"] == 8 * checked.counts["monster-decks"]
    assert copies["modifier-decks"] == 20 + 3 * 10 + 4, "with the -1 cards of two coats"
    assert all(copies[kind] == checked.counts[kind] for kind in ("ability-cards", "events", "monsters"))
    assert [each.id for each in GAME.sheets(checked.bundle, "fr")] == [
        "campaign",
        "scenarios",
        "monsters",
        "events",
        "classes",
        "shop",
        "rules-summary",
    ]


def test_the_starter_builds_with_no_warning(run):
    assert run("init", "gloomhaven", "mine").exit_code == 0
    built = run("build", "mine", "--format", "json")
    assert (built.exit_code, json.loads(built.stdout)["diagnostics"]) == (0, [])
