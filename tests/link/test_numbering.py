import pytest

from tests.authoring import edit, found


@pytest.mark.parametrize(("number", "checks"), [(9, []), (10, ["card-out-of-range"])])
def test_a_card_may_be_the_last_of_its_set_but_not_one_past_it(pack, number, checks):
    edit(pack / "pack.yaml", "    ranges: {spells: 1-4}\n", "")
    edit(pack / "spells.yaml", "numbers: 4", f"numbers: {number}")
    assert [check for check, *_ in found(pack)] == checks
