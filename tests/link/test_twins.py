import pytest

from questwright.link.twins import near_twins

USUAL = [
    "Glowcap Stone",
    "River Crystal",
    "Beast Bone Small",
    "Beast Bone Large",
    "Drake Scale",
    "Azure Drake Wing",
    "Azure Drake Tail",
    "Keenbone",
    "Épée",
    "Tonic II",
    "Sac",
]


@pytest.mark.parametrize(
    ("rare", "twin"),
    [
        ("Glowcap Ore", "Glowcap Stone"),
        ("Rivre Crystal", "River Crystal"),
        ("Beast Bone Smal", "Beast Bone Small"),
        ("Azure Drake Tails", "Azure Drake Tail"),
        ("Keen Bone", "Keenbone"),
        ("drake-scale", "Drake Scale"),
        ("Epee", "Épée"),
    ],
)
def test_a_slip_or_another_last_word_makes_a_twin(rare, twin):
    assert near_twins([rare], USUAL) == {rare: twin}


@pytest.mark.parametrize(
    "rare",
    [
        "Beast Bone Medium",
        "Azure Drake Scale",
        "Azure Drake Webbing",
        "Coral Crystal",
        "Drake Scale+",
        "Tonic III",
        "Tonic 2",
        "Sap",
        "?",
    ],
)
def test_members_of_a_family_and_grades_are_not_twins(rare):
    assert near_twins([rare], USUAL) == {}


def test_a_third_name_with_the_same_start_makes_a_family():
    assert near_twins(["Glowcap Ore"], USUAL, others=["Glowcap Dust"]) == {}


def test_two_rare_names_are_not_twins_of_each_other():
    assert near_twins(["Moss Agate", "Moss Agates"], USUAL) == {}


def test_a_long_word_that_rhymes_makes_a_twin():
    assert near_twins(["Shoulder Bone", "Northern Hide"], ["Boulder Bone", "Southern Hide"]) == {
        "Shoulder Bone": "Boulder Bone"
    }


def test_another_last_word_is_no_slip():
    assert near_twins(["Glowcap Ore"], USUAL, only_slips=True) == {}
