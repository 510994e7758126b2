"""What only Windows refuses, held on every system."""

import pytest

from tests.authoring import edit

DEVICES = {"con", "prn", "aux", "nul", "com1", "lpt1"}


@pytest.mark.parametrize("command", ["build", "export", "export --format csv", "cards --png"])
def test_no_output_is_named_as_a_device(pack, run, tmp_path, command):
    edit(pack / "pack.yaml", "id: core", "id: con")
    edit(pack / "spells.yaml", "id: ember", "id: aux")
    assert run(*command.split(), pack).exit_code == 0
    stems = {path.name.partition(".")[0].lower() for path in (tmp_path / "build").rglob("*")}
    assert "con_" in stems
    assert not stems & DEVICES
