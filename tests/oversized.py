"""Changes that each take the core fixture pack past one limit. The benchmark times them too."""

import io
import struct
import zipfile
import zlib

from questwright import limits
from tests.authoring import edit, write, write_xlsx


def alias_bomb(pack):
    levels = [f"l{i}: &l{i} [{', '.join([f'*l{i - 1}'] * 9)}]" for i in range(1, 12)]
    write(pack / "big.yaml", "\n".join(["l0: &l0 [a]", *levels]))


def aliases_in_many_files(pack):
    for part in "abc":
        write(pack / f"{part}.yaml", f"$schema: [&a [{'x, ' * 300}], {'*a, ' * 300}]")


def many_records(pack):
    for part in "ab":
        lines = (f"- {{id: {part}{n}, name: A}}\n" for n in range(limits.RECORDS // 2))
        write(pack / f"{part}.yaml", "herbs:\n" + "".join(lines))


def huge_picture(pack):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0))
    picture(pack, b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT") + chunk(b"IEND"))


def picture(pack, data):
    write(pack / "a.png", data)
    edit(pack / "spells.yaml", "numbers: 4", "numbers: 4\n    art: a.png")


def zip_bomb(pack):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", b" " * (limits.UNPACKED_BYTES + 1))
    write(pack / "big.xlsx", data.getvalue())


def far_cell(pack):
    write_xlsx(pack / "big.xlsx", herbs=[["id"], *[[]] * 200, {"XFD": "stray"}])


def doubling_schema(pack):
    steps = {f"d{i}": {"allOf": [{"$ref": f"#/definitions/d{i + 1}"}] * 2} for i in range(25)}
    write(pack / "schemas" / "_big.schema.json", {"definitions": steps | {"d25": {}}})


def doubling_recursion(pack):
    twice = {"allOf": [{"properties": {"a": {"$ref": "#"}}}] * 2}
    write(pack / "schemas" / "_big.schema.json", twice)


def many_cards(pack):
    lines = (f"- {{id: a{n}, name: A, copies: 1000}}\n" for n in range(limits.CARDS // 1000))
    write(pack / "big.yaml", "herbs:\n" + "".join(lines))


def many_packs(pack):
    for n in range(limits.PACKS + 1):
        write(
            pack / f"p{n}" / "pack.yaml",
            f"{{format: 1, id: p{n}, name: P, game: custom, extends: [../p{n + 1}]}}",
        )
    edit(pack / "pack.yaml", "game: custom", "game: custom\nextends: [p0]")


PAST = {
    "file-size": lambda pack: write(pack / "big.yaml", b"#" * (limits.FILE_BYTES + 1)),
    "yaml-nesting": lambda pack: write(pack / "big.yaml", "herbs: " + "[" * 100_000),
    "block-nesting": lambda pack: write(pack / "big.yaml", "- " * 100_000),
    "json-nesting": lambda pack: write(pack / "big.json", "[" * 100_000),
    "heading-nesting": lambda pack: write(pack / "herbs.csv", "id," + "a." * 5_000 + "a\ndock,1"),
    "cell-nesting": lambda pack: write(pack / "tales.csv", "id,starts,entries\na,[]," + "[" * 5_000),
    "json-values": lambda pack: write(pack / "big.json", "[" + "[]," * limits.VALUES + "0]"),
    "json-records": lambda pack: write(pack / "big.json", {"herbs": [{}] * (limits.RECORDS + 1)}),
    "aliases": alias_bomb,
    "aliases-in-many-files": aliases_in_many_files,
    "records": many_records,
    "card-number": lambda pack: edit(pack / "spells.yaml", "1-3", "1-999999999999999999999"),
    "set-range": lambda pack: edit(pack / "pack.yaml", "1-4", "1-999999999"),
    "run": lambda pack: edit(pack / "spells.yaml", "1-3", "5-5000"),
    "copies": lambda pack: edit(pack / "herbs.yaml", "rare: true", "copies: 999999999"),
    "cards": many_cards,
    "picture-bytes": lambda pack: picture(pack, b"\0" * (limits.ASSET_BYTES + 1)),
    "picture-pixels": huge_picture,
    "unpacked-size": zip_bomb,
    "xlsx-cells": far_cell,
    "csv-cells": lambda pack: write(pack / "herbs.csv", "id\n" + "," * (limits.CELLS + 1)),
    "schema-parts": lambda pack: write(pack / "schemas" / "_big.schema.json", {"allOf": [{}] * 5_001}),
    "schema-branches": doubling_schema,
    "schema-recursion": doubling_recursion,
    "packs": many_packs,
}
