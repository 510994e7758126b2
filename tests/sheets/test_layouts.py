from pathlib import Path

import pytest

from tests.sheets.support import append, ink_of, pages, text_of

PDF = Path("build/core/cards/cards.pdf")


@pytest.fixture
def laid_out(run, copy_pack):
    def print_with(layout, *flags):
        append((pack := copy_pack("core")) / "pack.yaml", f"layouts:\n  spells: {layout}")
        return run("cards", pack, "--kind", "spells", *flags)

    return print_with


def test_a_layout_replaces_the_face_and_keeps_the_games_back(laid_out):
    face = [
        'shape: {at: [0, 0, 70, 20], fill: "#112233"}',
        "field: {at: [5, 5, 60, 10], name: name, bold: true}",
        "field: {at: [5, 25, 60, 10], name: attack.damage}",
        "text: {at: [5, 35, 60, 10], words: {en: Magic, fr: Magie}}",
        "art: {at: [5, 45, 60, 10]}",
        "part: {at: [5, 55, 60, 50], name: body}",
        "imprint: {at: [5, 110, 60, 4]}",
    ]
    assert laid_out(f"{{size: [70, 120], face: [{', '.join(face)}]}}", "--language", "fr").exit_code == 0
    [band, *_] = ink_of(pages(PDF)[0]).fills["#112233"]
    assert sorted([band.right - band.left, band.bottom - band.top]) == pytest.approx([20, 70], abs=0.01)
    for words in ("Ember 7 Magie", "Givre Magie", "A spark leaps", "CORE · 4/9"):
        assert words in text_of(PDF)
    assert "Spell" not in pages(PDF)[0].extract_text()
    assert pages(PDF)[1].extract_text().count("Spell") == 4


def test_a_new_size_alone_stretches_the_games_design(laid_out):
    assert laid_out("{size: [70, 120]}").exit_code == 0
    boxes = [box for boxes in ink_of(pages(PDF)[0]).fills.values() for box in boxes]
    assert max(max(box.right - box.left, box.bottom - box.top) for box in boxes) == pytest.approx(
        120, abs=0.01
    )


@pytest.mark.parametrize(
    ("element", "check", "said"),
    [
        (
            "field: {at: [1, 1, 50, 9], name: attack.damge}",
            "unknown-reference",
            'Did you mean "attack.damage"?',
        ),
        ("part: {at: [1, 1, 50, 9], name: rules}", "unknown-reference", "They have: body, title."),
        ("text: {at: [40, 1, 50, 9], words: Magic}", "text-overflow", "over the edge of the card"),
        ("text: {at: [1, 1, 3, 9], words: Magic}", "text-overflow", '"Magic" is too wide'),
        ("text: {at: [1, 1, 0, 0], words: Magic}", "text-overflow", "Magic"),
    ],
)
def test_a_fault_in_a_layout_is_reported_once_in_pack_yaml(laid_out, element, check, said):
    result = laid_out(f"{{face: [{element}]}}")
    assert result.exit_code == 1
    assert result.stdout.count("error[") == result.stdout.count(f"error[{check}]") == 1
    assert said in result.stdout
    assert "pack.yaml:10:" in result.stdout


def test_the_largest_size_and_empty_frames_print(laid_out):
    empty = (
        'shape: {at: [0, 0, 0, 0], form: ellipse, fill: "#000000"}, shape: {at: [9, 9, 1, 1], radius: 250}'
    )
    assert laid_out(f"{{size: [190, 190], face: [{empty}], back: []}}", "--paper", "letter").exit_code == 0
    assert len(pages(PDF)) == 4
