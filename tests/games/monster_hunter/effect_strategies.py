"""Any effect that the language allows, but for its escapes, which hold an author's own words."""

from functools import partial

from hypothesis import strategies as st

from questwright import records
from questwright.games.monster_hunter.model.symbols import AILMENTS, ELEMENTS, PARTS, QUEST_TYPES, TERRAINS
from questwright.games.monster_hunter.model.vocabulary import QUANTITIES, VOCABULARY

decode = partial(records.decode, vocabulary=VOCABULARY)
one_of = st.sampled_from
counts = st.integers(1, 12)
RESOURCES = st.dictionaries(
    one_of(["ancient-bone", "tobi-kadachi-pelt", "monster-bone-small"]), counts, min_size=1
)
RED = one_of(["downwind", "scholars-notes", "pack-returns", "smoke-on-the-wind"])
MONSTERS = one_of(["rathalos", "azure-rathalos", "tobi-kadachi"])
SPANS = st.one_of(
    st.fixed_dictionaries({"min": st.integers(0, 9)}),
    st.fixed_dictionaries({"max": st.integers(0, 9)}),
    st.fixed_dictionaries({"min": st.integers(0, 4), "max": st.integers(4, 9)}),
)
TRIGGERS = """hunt-starts monster-turn-starts monster-targets monster-deals-damage monster-turn-ends
    monster-attacked monster-hurt hunter-turn-starts hunter-turn-ends hunter-dodges hunter-damaged
    hunter-breaks-part hunter-sharpens hunter-drinks quest-completed""".split()


def verbs(values):
    return one_of([(verb, value) for names, value in values.items() for verb in names.split()]).flatmap(
        lambda pair: st.fixed_dictionaries({pair[0]: pair[1]})
    )


SIMPLE_CONDITIONS = verbs(
    {
        "has": RESOURCES,
        (
            "tracks potions time-aside time-discarded monster-health broken-parts attack-damage turn-damage"
        ): SPANS,
        "hunter-health face-up-cards distance": SPANS,
        "more-aside-than-tracks": st.just(True),
        "shuffled-in": RED,
        "completed": one_of(["anjanath-assigned", "rathalos-investigation", "azure-rathalos-tempered"]),
        "quest-type": one_of(QUEST_TYPES),
        "investigation": counts,
        "wears": MONSTERS,
        "monster-on hunter-on": one_of(TERRAINS),
        "behaviour-has": one_of([*ELEMENTS, *AILMENTS, *PARTS, "tracking"]),
    }
)
CONDITIONS = st.recursive(
    SIMPLE_CONDITIONS,
    lambda inner: verbs({"not": inner, "all any": st.lists(inner, min_size=2, max_size=3)}),
    max_leaves=3,
)
SIMPLE = verbs(
    {
        (
            "goto set-time-aside gain-tracks try-tracks gain-potions discard-potions pay-any move-hunter "
            "push-hunter"
        ): counts,
        (
            "tire draw-cards add-break remove-break discard-behaviours add-track-behaviours swap-resources"
        ): counts,
        "gain-resistance extra-investigations discard-cards dull": counts,
        "keep-potions": st.integers(0, 2),
        "hunt clear-time-aside sift-tracks sharpen use-potion pass-tokens reshuffle-behaviours": st.just(
            True
        ),
        "remove-track-behaviours": st.just(True),
        "discard-time damage-hunter damage-monster heal-monster": counts | st.just("rolled"),
        "discard-tracks reveal-tracks heal-hunter recover-stamina": counts | st.just("all"),
        "gain pay": RESOURCES,
        "shuffle-in": RED,
        "borrow-palico": one_of(["each", "one"]),
        "afflict-hunter": one_of(AILMENTS),
        "afflict-monster": one_of(AILMENTS + ELEMENTS),
        "leap-to": one_of(TERRAINS),
        "remove-behaviour": one_of(["gulp", "coil-and-lash", "out-of-the-sun"]),
        "roll-rewards": MONSTERS,
        "move-monster": st.fixed_dictionaries(
            {
                "direction": one_of(["towards", "away"]),
                "nodes": counts,
                "target": one_of(["closest", "farthest"]),
            }
        ),
    }
)


def abilities(lists):
    def amounts(values):
        return st.dictionaries(one_of(list(QUANTITIES)), values, min_size=1, max_size=3)

    trigger = st.fixed_dictionaries({"when": one_of(TRIGGERS), "do": lists, "once": st.booleans()})
    switch = one_of(["no-element", "no-ailment", "no-regain", "double-damage"])
    kinds = trigger | verbs(
        {"modify": amounts(st.integers(-5, 5)), "set": amounts(st.integers(0, 5)), "switch": switch}
    )
    return st.builds(dict.__or__, kinds, st.fixed_dictionaries({}, optional={"if": CONDITIONS}))


def compounds(inner):
    lists, rows = st.lists(inner, min_size=1, max_size=2), st.lists(inner, max_size=2)
    periods = one_of(["next-monster-turn", "next-hunter-turn", "next-attack", "quest"])
    return verbs(
        {
            "may each-hunter one-hunter": lists,
            "roll": st.fixed_dictionaries({"1-2": rows, "3": rows, "4-6": rows}),
            "roll-two": st.fixed_dictionaries({"2-7": rows, "8-12": rows}),
            "choose": st.lists(lists, min_size=2, max_size=3),
            "branch": st.fixed_dictionaries({"if": CONDITIONS, "then": lists}, optional={"else": lists}),
            "some-hunters": st.fixed_dictionaries({"count": st.integers(1, 4), "do": lists}),
            "during": st.fixed_dictionaries(
                {"period": periods, "abilities": st.lists(abilities(lists), min_size=1, max_size=2)}
            ),
        }
    )


EFFECTS = SIMPLE | compounds(SIMPLE) | compounds(SIMPLE | compounds(SIMPLE))
