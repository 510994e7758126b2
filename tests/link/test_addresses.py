import pytest

from questwright.link.addresses import address_at, source_of, span_of
from questwright.steps.check import check_pack

TEXTS = {
    "new.yaml": "# 🐉\r\nherbs:\r\n  - id: rue\r\n    name: Rue\r\n  - id: dock\r\n    name: Dock\r\n",
    "new.json": '{"herbs": [{"id": "rue", "name": "🐉"},\r\n {"id": "dock", "name": "Dock"}]}',
}


@pytest.mark.parametrize("name", ["spells.yaml", "pack.yaml", "schemas/herbs.schema.json", "new.yaml"])
def test_unsaved_text_is_checked_in_place_of_the_file(pack, name):
    diagnostics = check_pack(pack, unsaved={pack / name: "[1, "}).diagnostics
    [fault] = [each for each in diagnostics if each.check == "syntax"]
    assert fault.file.endswith(name)
    assert check_pack(pack).diagnostics == []


@pytest.mark.parametrize("name", TEXTS)
def test_a_position_gives_an_address_and_the_address_its_span(pack, name):
    path, text = pack / name, TEXTS[name]
    linker = check_pack(pack, unsaved={path: text}).linker
    at = address_at(linker, path, text, text.index("Dock") + 1)
    assert at == ("herbs", "dock", "name")
    assert source_of(linker, at) == (path.resolve(), ("herbs", 1, "name"))
    span = span_of(linker, at, text)
    assert text[span.start : span.end].strip('"') == "Dock"
    assert address_at(linker, path, text, text.rindex("id")) == ("herbs", "dock", "id")
    assert address_at(linker, path, text, 0) is None
