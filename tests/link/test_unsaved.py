import pytest

from questwright.steps.check import check_pack


@pytest.mark.parametrize("name", ["spells.yaml", "pack.yaml", "schemas/herbs.schema.json", "new.yaml"])
def test_unsaved_text_is_checked_in_place_of_the_file(pack, name):
    diagnostics = check_pack(pack, unsaved={pack / name: "[1, "}).diagnostics
    [fault] = [each for each in diagnostics if each.check == "syntax"]
    assert fault.file.endswith(name)
    assert check_pack(pack).diagnostics == []
