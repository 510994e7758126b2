"""The language server, as a client of the protocol sees it."""

import os
import random
import shutil
from urllib.parse import quote

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.authoring import edit, write
from tests.fuzzing import seeds
from tests.language_server.conftest import CURSOR, applied

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def pack(pack):
    """With room for more spells."""
    edit(pack / "pack.yaml", "ranges: {spells: 1-4}", "")
    return pack


@pytest.fixture
def cellar(copy_pack):
    return copy_pack("gamebook") / "cellar.yaml"


async def test_unsaved_text_is_checked_and_a_mended_fault_goes(pack, open_tab):
    tab = await open_tab(pack / "spells.yaml")
    assert tab.faults == []
    await tab.type("[nettle]", "[netle]")
    assert tab.faults == [("unknown-reference", "netle")]
    assert tab.client.diagnostics[tab.uri][0].message == 'no herb "netle"\nDid you mean "nettle"?'
    await tab.type("[netle]", "[nettle]")
    assert tab.faults == []


async def test_an_edit_shows_its_faults_in_other_files_until_it_is_dropped(pack, open_tab):
    herbs, spells = await open_tab(pack / "herbs.yaml"), await open_tab(pack / "spells.yaml")
    await herbs.type("moonwort, name: Moonwort", "dock, name: Dock")
    await spells.point("Em‸ber")
    assert spells.faults == [("unknown-reference", "moonwort")]
    herbs.client.text_document_did_close(types.DidCloseTextDocumentParams(herbs.id))
    await spells.answered()
    assert spells.faults == []


async def test_a_file_that_another_program_changes_is_read_again(pack, open_tab):
    spells = await open_tab(pack / "spells.yaml")
    edit(pack / "herbs.yaml", "moonwort, name: Moonwort", "dock, name: Dock")
    event = types.FileEvent((pack / "herbs.yaml").as_uri(), types.FileChangeType.Changed)
    spells.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    await spells.answered()
    assert spells.faults == [("unknown-reference", "moonwort")]


@pytest.mark.parametrize("name", ["Żmij 🐉🐉", "Z\u0307mije\u0301", "竜"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
async def test_positions_count_utf_16_whatever_the_letters_and_line_ends(pack, open_tab, name, line_end):
    lines = ["\ufeffspells:", f"  - {{id: hex, numbers: 5, name: {name}, needs: [netle, moonwort]}}", ""]
    (pack / "more.yaml").write_bytes(line_end.join(lines).encode())
    tab = await open_tab(pack / "more.yaml")
    assert tab.faults == [("unknown-reference", "netle")]
    await tab.point("n‸etle")
    assert await tab.fixes() == {'Change to "nettle"': tab.text.replace("netle", "nettle")}
    assert (await tab.completions())["nettle"] == tab.text.replace("netle", "nettle")
    await tab.type("netle, moonwort", "nettle, m‸oonwort")
    changes = (await tab.rename("dock")).changes
    assert applied(tab.text, changes[tab.uri]) == tab.text.replace("moonwort", "dock")


async def test_a_windows_path_is_answered_in_the_editors_own_spelling(client, pack, open_tab):
    """VS Code writes c%3A for the drive. Elsewhere, a folder named c: stands for one."""
    drive = client.folder if os.name == "nt" else client.folder / "c:"
    file = shutil.copytree(pack, drive / "My Packs" / "Żmij #1") / "spells.yaml"
    spelt = file.as_posix() if os.name == "nt" else file.relative_to(client.folder).as_posix()
    tab = await open_tab(file, f"file:///{quote(spelt[0].lower() + spelt[1:])}")
    assert tab.uri.startswith(f"file:///{spelt[0].lower()}%3A/")
    await tab.type("[nettle]", "[net‸tle, dock]")
    assert tab.faults == [("unknown-reference", "dock")]
    assert (await tab.definition()).uri == (file.parent / "herbs.yaml").resolve().as_uri()
    assert tab.uri in (await tab.rename("burr")).changes


async def test_a_spreadsheets_fault_is_at_its_cell(pack, open_tab):
    write(pack / "spells.csv", 'id;numbers;name;needs\nhex;5;"Two\nlines 🐉";netle\n')
    tab = await open_tab(pack / "spells.csv")
    assert tab.faults == [("unknown-reference", "netle")]
    await tab.point("net‸le")
    assert await tab.fixes() == {'Change to "nettle"': tab.text.replace("netle", "nettle")}
    await tab.type("netle", "net‸tle")
    assert (await tab.definition()).uri.endswith("herbs.yaml")


async def test_a_file_in_no_pack_and_a_broken_manifest_get_answers(pack, tmp_path, open_tab):
    write(tmp_path / "other.yaml", "a: [")
    other, manifest = await open_tab(tmp_path / "other.yaml"), await open_tab(pack / "pack.yaml")
    assert (other.faults, await other.hover(), await other.completions()) == ([], None, {})
    await manifest.type("game: custom", "game: [‸")
    assert [check for check, _ in manifest.faults] == ["syntax"]
    assert (await manifest.hover(), await manifest.outline()) == (None, None)


@pytest.mark.parametrize(
    ("old", "typed", "label", "result"),
    [
        ("counters:", "it‸\ncounters:", "items", "items: \ncounters:"),
        ("story: You are out.", "sto‸", "story", "        story: \n"),
        ("start: 4,", "sta‸rt: 4,", "start", "start: 4,"),
        ("at-zero: lose", "at-zero: ‸", "lose", "at-zero: lose}"),
        ("do: [end: win]", "do: [go‸", "goto", "do: [goto: \n"),
        ("do: [end: win]", "do: [goto: ‸]", "2", "do: [goto: 2]"),
        ("do: [end: win]", "do:\n          - gain: {br‸", "brass-key", "gain: {brass-key: \n"),
        ("do: [end: win]", "do: Gain 1 Br‸", "Gain 1 Brass Key.", "do: Gain 1 Brass Key.\n"),
        ("do: [end: win]", "do: 'Go to entry 1. Gain 1 Br‸'", "Gain 1 Brass Key.", "1. Gain 1 Brass Key.'"),
    ],
)
async def test_completion_while_the_text_is_unfinished(cellar, open_tab, old, typed, label, result):
    tab = await open_tab(cellar)
    await tab.type(old, typed)
    assert result in (await tab.completions())[label]


async def test_completion_offers_nothing_in_prose_or_nonsense_and_no_field_twice(cellar, open_tab):
    tab = await open_tab(cellar)
    for words in ("You are ‸out.", "You are out. # ‸"):
        await tab.type("You are out.", words)
        assert await tab.completions() == {}
    await tab.type("{id: brass-key,", "{{id: brass-key}: ‸x,")
    assert await tab.completions() == {}
    await tab.type("{{id: brass-key}: x,", "{id: brass-key,")
    await tab.type("name: Stamina, ", "name: Stamina, ‸, ")
    assert {"min", "name"} & (await tab.completions()).keys() == {"min"}


async def test_every_sentence_that_is_offered_keeps_the_file_readable(cellar, open_tab):
    tab = await open_tab(cellar)
    await tab.type("do: [end: win]", "do: [If ‸]")
    texts = [text for label, text in (await tab.completions()).items() if "," in label]
    assert texts
    await tab.type(tab.text, texts[0])
    assert not {"syntax", "schema", "unknown-rule"} & {check for check, _ in tab.faults}


async def test_json_and_the_manifest_complete_too(pack, open_tab):
    write(pack / "more.json", '{"spells": [{"id": "hex", "name": "Hex", "needs": ["nettle"]}]}')
    tab, manifest = await open_tab(pack / "more.json"), await open_tab(pack / "pack.yaml")
    await tab.type('"nettle"', '"mo‸"')
    assert '["moonwort"]' in (await tab.completions())["moonwort"]
    await tab.type('"needs": ["mo"]', '"sch‸"')
    assert '"school"}' in (await tab.completions())["school"]
    await manifest.type("game: custom", "game: custom\next‸")
    assert "extends" in await manifest.completions()


async def test_hover_gives_the_printed_rule_the_record_and_the_field(cellar, open_tab):
    tab = await open_tab(cellar)
    await tab.point("lo‸se: {stamina")
    assert "On 1-3: Lose 2 Stamina. Turn to 1." in await tab.hover()
    await tab.point("{brass‸-key: 1}}")
    assert (await tab.hover()).startswith("Brass Key (item brass-key, in ")
    await tab.point("do: [goto: ‸3]")
    assert (await tab.hover()).startswith("Entry 3 of cellar\nYou are out.\n")
    await tab.point("at-‸zero")
    assert await tab.hover()


async def test_names_and_numbers_inside_sentences_lead_to_their_records(cellar, open_tab):
    tab = await open_tab(cellar)
    await tab.type("do: [goto: 2]", "do: Gain 1 Brass ‸Key. Go to entry 2.")
    assert tab.words((await tab.definition()).range) == "brass-key"
    assert sorted(tab.words(each.range) for each in await tab.references()) == [
        "Brass Key",
        *["brass-key"] * 2,
    ]
    await tab.point("entry ‸2.")
    assert (await tab.definition()).range.start.line == tab.text.split("\n").index("      - number: 2")
    renumbered = applied(tab.text, (await tab.rename("20")).changes[tab.uri])
    assert renumbered == tab.text.replace("entry 2.", "entry 20.").replace("number: 2", "number: 20")


async def test_references_and_rename_cover_files_that_are_not_open(pack, open_tab):
    tab = await open_tab(pack / "herbs.yaml")
    await tab.point("id: net‸tle")
    assert sorted(each.uri.rpartition("/")[2] for each in await tab.references()) == [
        "spells.yaml",
        "tales.yaml",
    ]
    prepared = await tab.client.text_document_prepare_rename_async(
        types.PrepareRenameParams(tab.id, tab.cursor)
    )
    assert (tab.words(prepared.range), prepared.placeholder) == ("nettle", "nettle")
    changes = (await tab.rename("dock")).changes
    for name in ("herbs.yaml", "spells.yaml", "tales.yaml"):
        text = (pack / name).read_bytes().decode()
        assert (
            applied(text, changes[(pack / name).resolve().as_uri()]) == text.replace("nettle", "dock") != text
        )


@pytest.mark.parametrize(
    ("words", "new", "reason"),
    [
        ("{net‸tle: 1}", "moonwort", "another herb already has the id"),
        ("goto: ‸9", "12", "another would have it too"),
        ("goto: ‸9", "nine", "can only be given another number"),
    ],
)
async def test_a_rename_that_cannot_be_made_says_why(pack, open_tab, words, new, reason):
    tab = await open_tab(pack / "tales.yaml")
    await tab.point(words)
    with pytest.raises(JsonRpcException, match=reason):
        await tab.rename(new)


async def test_the_outline_and_the_search_list_records(cellar, open_tab):
    tab = await open_tab(cellar)
    *_, adventure = symbols = await tab.outline()
    assert [(each.name, tab.words(each.selection_range)) for each in symbols] == [
        (name, name) for name in ("stamina", "brass-key", "cellar")
    ]
    assert [each.name for each in adventure.children] == ["entry 1", "entry 2", "entry 3"]
    assert tab.words(adventure.children[2].range).endswith("do: [end: win]")
    [found] = await tab.client.workspace_symbol_async(types.WorkspaceSymbolParams("brass K"))
    assert tab.words(found.location.range) == "brass-key"


@pytest.mark.parametrize(
    ("old", "wrong", "right"),
    [
        ("story: You", "sto‸yr: You", "story: You"),
        ("do: [goto: 2]", "do: [goto: 2‸2]", "do: [goto: 2]"),
        ("do: [goto: 2]", "do: Go to en‸rty 2.", "do: Go to entry 2."),
    ],
)
async def test_did_you_mean_is_a_quick_fix(cellar, open_tab, old, wrong, right):
    tab = await open_tab(cellar)
    mended = tab.text.replace(old, right, 1)
    await tab.type(old, wrong)
    assert mended in (await tab.fixes()).values()


async def test_fuzz_every_request_is_answered_anywhere_in_a_damaged_text(cellar, open_tab):
    tab = await open_tab(cellar)
    original = tab.text.replace("do: [goto: 2]", "do: Gain 1 Brass Key. Go to entry 2.")
    scraps = ["", "", "[", "{", '"', ": ", "\n", "- ", "🐉", "&a ", "*a", "|", "#", "\t", "? ", "\u2028", "7"]
    for seed in seeds(25):
        chance = random.Random(seed)
        cut = chance.randrange(len(original))
        text = original[:cut] + chance.choice(scraps) + original[cut + chance.choice([0, 1, 5, 40]) :]
        cursor = chance.choice([cut, chance.randrange(len(text))])
        await tab.type(tab.text, text[:cursor] + CURSOR + text[cursor:])
        for request in (tab.hover, tab.definition, tab.references, tab.fixes, tab.outline):
            await request()
        assert all(
            each.startswith(text[: max(0, cursor - 200)]) for each in (await tab.completions()).values()
        )
