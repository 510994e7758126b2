import pytest
import xlsxwriter

from questwright.steps.check import check_pack


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture
def hunt(copy_pack):
    return copy_pack("monster-hunter")


def test_rename_follows_values_and_keys_and_nothing_else(run, pack):
    before = files_of(pack)
    result = run("rename", "herbs", "nettle", "stinger", "--pack", pack)
    assert result.output == 'Changed "nettle" to "stinger", with 2 references, in 3 files.\n'
    assert files_of(pack) == {name: data.replace(b"nettle", b"stinger") for name, data in before.items()}


def test_a_monster_takes_its_adventure_and_its_allows_along(run, hunt):
    with (hunt / "pack.yaml").open("a") as manifest:
        manifest.write("allow: [{check: unreachable, record: mossback/3, reason: Later.}]\n")
    assert run("rename", "monster", "mossback", "hill", "--pack", hunt).exit_code == 0
    assert run("renumber", "hill", "--move", "3=30", "--pack", hunt).exit_code == 0
    assert "record: hill/30," in (hunt / "pack.yaml").read_text()
    assert list(check_pack(hunt).linker.index.records["adventures"]) == ["hill"]


@pytest.mark.parametrize(
    "arguments", [("rename", "herbs", "nettle", "stinger"), ("renumber", "marsh", "--move", "10=3")]
)
def test_a_dry_run_shows_the_lines_and_changes_nothing(run, pack, arguments):
    before = files_of(pack)
    output = run(*arguments, "--pack", pack, "--dry-run").output
    assert "+++ pack/tales.yaml" in output
    assert "Would change" in output
    assert files_of(pack) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("rename", "hrebs", "nettle", "x"), 'Did you mean "herbs"?'),
        (("rename", "herbs", "netle", "x"), 'Did you mean "nettle"?'),
        (("rename", "herbs", "nettle", "moonwort"), "already has the id"),
        (("rename", "herbs", "nettle", "Big Nettle"), "must be lower-case"),
        (("renumber", "mars", "--compact"), 'Did you mean "marsh"?'),
        (("renumber", "marsh", "--move", "9=10"), "also move 10=9"),
        (("renumber", "marsh", "--move", "8=2"), "no entry 8"),
        (("renumber", "marsh", "--move", "9-2"), "is not a move"),
        (("renumber", "marsh", "--move", "9=2", "9=3"), "moved twice"),
        (("renumber", "marsh", "--compact", "--shuffle"), "give one of"),
    ],
)
def test_a_wrong_call_says_why_and_changes_nothing(run, pack, arguments, message):
    before = files_of(pack)
    result = run(*arguments, "--pack", pack)
    assert result.exit_code
    assert message in result.output
    assert files_of(pack) == before


def test_an_unreadable_file_stops_a_rename(run, pack):
    (pack / "more.yaml").write_text("spells: [{id: x, needs: [nettle")
    assert "references may be missed" in run("rename", "herbs", "nettle", "x", "--pack", pack).output


def test_a_record_of_an_extended_pack_is_not_renamed(run, hunt):
    output = run("rename", "resources", "ancient-bone", "bone", "--pack", hunt).output
    assert "comes from the pack monster-hunter-core" in output


def test_a_reference_in_a_workbook_stops_a_rename(run, pack):
    with xlsxwriter.Workbook(pack / "more.xlsx") as book:
        sheet = book.add_worksheet("spells")
        sheet.write_row(0, 0, ["id", "name", "needs"])
        sheet.write_row(1, 0, ["zap", "Zap", "nettle"])
    before = files_of(pack)
    assert 'worksheet "spells", cell C2' in run("rename", "herbs", "nettle", "x", "--pack", pack).output
    assert files_of(pack) == before


def test_rename_reaches_into_the_cells_of_a_csv_file(run, pack):
    table = 'id;name;needs\r\nzap;Zäp;"moonwort, nettle"\r\n'
    (pack / "spells.csv").write_bytes(table.encode("cp1252"))
    run("rename", "herbs", "nettle", "dock", "--pack", pack)
    assert (pack / "spells.csv").read_bytes() == table.replace("nettle", "dock").encode("cp1252")


def test_an_adopted_pack_keeps_its_ids_in_any_field_and_its_file_names(run, copy_pack):
    mapped = copy_pack("mapped")
    run("rename", "boxes", "thaw", "melt", "--pack", mapped)
    run("rename", "cards", "willow", "sallow", "--pack", mapped)
    assert '"box_code": "melt"' in (mapped / "cards" / "sallow.json").read_text()
    assert not (mapped / "cards" / "willow.json").exists()
    assert check_pack(mapped).diagnostics == []


def test_entries_swap_and_prose_with_an_old_number_is_listed(run, pack):
    tales = pack / "tales.yaml"
    tales.write_text(before := tales.read_text().replace("at a willow", "as entry 12 told, 120 years ago"))
    output = run("renumber", "marsh", "--move", "10=12", "12=10", "--pack", pack).output
    assert output.count("means entry") == 1
    assert "pack/tales.yaml:6:40" in output
    assert "{prompt: Wade in, do: [goto: 12]}" in tales.read_text()
    run("renumber", "marsh", "--move", "10=12", "--move", "12=10", "--pack", pack)
    assert tales.read_text() == before


def numbers_in(pack):
    return [entry["number"] for entry in check_pack(pack).linker.records()["tales"][0]["entries"]]


def test_compact_closes_the_gaps_and_shuffle_keeps_the_start(run, pack):
    run("renumber", "marsh", "--compact", "--pack", pack)
    assert numbers_in(pack) == [1, 2, 3, 4]
    run("renumber", "marsh", "--shuffle", "--pack", pack)
    first, *others = numbers_in(pack)
    assert (first, sorted(others)) == (1, [2, 3, 4])
    assert others != [2, 3, 4]
    assert check_pack(pack).diagnostics == []


def test_renumber_follows_the_starts_of_a_quest(run, hunt):
    run("renumber", "mossback", "--move", "1=20", "--pack", hunt)
    assert "starts: [20]" in (hunt / "quest.yaml").read_text()
