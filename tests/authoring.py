"""What an author does to a pack, for tests."""

import contextlib
import json
import sys
from pathlib import Path

import pytest

import questwright


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def write(file, content):
    file.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, indent=1)
    file.write_bytes(content.encode() if isinstance(content, str) else content)


def link(path, target):
    """Make a symbolic link, or skip the test: Windows refuses most accounts, and Wine does nothing."""
    with contextlib.suppress(OSError):
        path.symlink_to(target, target_is_directory=Path(target).is_dir())
    if not path.is_symlink():
        assert sys.platform == "win32", f"cannot make the link {path}"
        pytest.skip("this system makes no symbolic links")


def write_xlsx(file, **sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)


def found(pack):
    """Return each diagnostic as (check, file name, line, column)."""
    return [(d.check, Path(d.file).name, d.line, d.column) for d in questwright.check(pack).diagnostics]


def only(pack):
    [diagnostic] = questwright.check(pack).diagnostics
    return diagnostic


def records(pack, kind):
    content = json.loads(questwright.compile(pack).to_bytes())["content"]
    return {record["id"]: record for record in content[kind]}
