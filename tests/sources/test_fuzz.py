"""Damaged files of each format. `QUESTWRIGHT_FUZZ_SECONDS=600` makes each test a fuzzing run."""

import contextlib
import io
import json
import random
import shutil
import zipfile

import pytest

import questwright
from questwright.diagnostics import reports
from questwright.steps.importing import import_files
from tests.authoring import write, write_xlsx
from tests.fuzzing import seeds
from tests.games.gloomhaven.test_storyline import ACHIEVEMENTS, BOOK
from tests.games.monster_hunter.test_importer import small_box
from tests.test_properties import mutated

NOISE = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'#&*,-.:;<>?@[\\]`{|}~!%=\x85\xa0\xe9\xff"),
    *(text.encode() for text in ("\ufeff", "\u2028", "\U0001f409", "e\u0301", "\u0663", "\u00b2")),
    *b"&a |*a |<<: |---\n|? |!!int |\\ud800|\\u0000|1e999|-0|NaN|null|[[|.1|(yaml)|id|sep=;\n".split(b"|"),
    b"9" * 30,
    b"9" * 5000,
]
ROWS = [
    ["id", "name.en", "numbers", "gem", "do"],
    ["gust", "A gust; wet, too", "61, 62", "red", "roll: {1-3: [damage-hunter: 1], 4-6: []}"],
    ["lull", "Lull", 63, "blue", None],
]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        pieces = (b"", chance.choice(NOISE), chance.choice(NOISE), data[source:][: chance.randint(1, 60)])
        data[at : at + chance.choice([0, 0, 1, 3, 40])] = chance.choice(pieces)
    return bytes(data)


def damaged_inside(workbook, chance):
    archive, written = zipfile.ZipFile(io.BytesIO(workbook)), io.BytesIO()
    hit = chance.choice(
        [name for name in archive.namelist() if name.startswith("xl/") and "theme" not in name]
    )
    with zipfile.ZipFile(written, "w") as copy:
        for name in archive.namelist():
            copy.writestr(name, damaged(archive.read(name), chance) if name == hit else archive.read(name))
    return written.getvalue()


def assert_checked(pack):
    for each in questwright.check(pack).diagnostics:
        assert min(each.line, each.column) >= 1
        assert reports.as_text(each, lambda words, look: words).encode()


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "xlsx"])
def test_a_damaged_source_gives_diagnostics_or_a_bundle(copy_pack, suffix):
    pack = copy_pack("monster-hunter")
    file = pack / ("quest.yaml" if suffix == "yaml" else f"time-cards.{suffix}")
    if suffix == "json":
        write(
            file, {"time-cards": [{"id": "gust", "name": {"en": "Gust"}, "gem": "red", "do": [{"dull": 1}]}]}
        )
    elif suffix == "csv":
        write(file, "\n".join(",".join(json.dumps(cell or "") for cell in row) for row in ROWS))
    elif suffix == "xlsx":
        write_xlsx(file, **{"time-cards": ROWS})
    assert questwright.check(pack).ok
    sound = file.read_bytes()
    for seed in seeds(15):
        write(
            file, (damaged_inside if suffix == "xlsx" and seed % 5 else damaged)(sound, random.Random(seed))
        )
        assert_checked(pack)


@pytest.mark.parametrize(
    ("form", "documents"),
    [("datatool", [small_box()]), ("storyline", [BOOK, ACHIEVEMENTS])],
    ids=["mh", "gh"],
)
def test_a_damaged_import_gives_a_message_or_a_pack(tmp_path, form, documents):
    files, pack = [tmp_path / f"{index}.json" for index in range(len(documents))], tmp_path / "pack"
    for seed in seeds(8):
        chance = random.Random(seed)
        hit = chance.choice(files)
        for file, document in zip(files, documents, strict=True):
            if file == hit:
                whole = json.dumps(document).encode()
                document = mutated(document, chance) if seed % 2 else damaged(whole, chance)
            write(file, document)
        shutil.rmtree(pack, ignore_errors=True)
        with contextlib.suppress(questwright.QuestwrightError):
            import_files(form, files, pack)
        if pack.exists():
            assert_checked(pack)


@pytest.mark.parametrize("rows", ['"": [dul: 1]', "+5: [dul: 1]", "5: [], 05: [dull: 1, dul: 1]"])
def test_a_fault_under_an_empty_key_or_one_like_a_number_keeps_its_place(copy_pack, rows):
    pack = copy_pack("monster-hunter")
    line = f"time-cards: [{{id: gust, name: Gust, gem: red, do: [roll: {{{rows}}}]}}]"
    write(pack / "more.yaml", line)
    found = [(each.message, each.column) for each in questwright.check(pack).diagnostics]
    assert ('there is no effect "dul"', line.index("dul:") + 1) in found
