"""How every command starts and stops, on any system."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.authoring import edit


@pytest.mark.parametrize("command", ["build", "check", "compile", "smoke", "render", "cards", "simulate"])
def test_ctrl_c_exits_with_130(pack, run, monkeypatch, command):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("questwright.steps.check.read_lineage", interrupt)
    result = run(command, pack)
    assert (result.exit_code, result.output) == (130, "")


def test_ctrl_c_at_the_table_says_how_to_go_on(copy_pack, run, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("questwright.cli.play._Terminal.read", interrupt)
    result = run("play", copy_pack("monster-hunter"))
    assert (result.exit_code, "To go on: questwright play" in result.stdout) == (130, True)


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_redirected_output_is_utf_8_whatever_the_code_page(pack, code_page):
    edit(pack / "spells.yaml", "[nettle]", "[Dragón Żmij]")
    command, environment = (
        [sys.executable, "-m", "questwright", "check", pack],
        {"PYTHONIOENCODING": code_page},
    )
    result = subprocess.run(command, env=os.environ | environment, capture_output=True)
    assert ("Dragón Żmij".encode() in result.stdout, result.returncode) == (True, 1)


def test_a_schema_into_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "questwright", "schema", "monster-hunter"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


@pytest.mark.parametrize("name", ["con", "aux"])
def test_a_pack_named_as_a_device_of_windows_gets_a_folder_that_windows_allows(pack, run, tmp_path, name):
    text = (pack / "pack.yaml").read_text(encoding="utf-8")
    edit(
        pack / "pack.yaml", next(line for line in text.splitlines() if line.startswith("id:")), f"id: {name}"
    )
    assert run("compile", pack).exit_code == 0
    assert (tmp_path / "build" / f"{name}_" / "bundle.json").exists()


def test_a_full_disk_while_printing_names_the_file_being_written(pack, run, monkeypatch):
    def no_room(path, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", no_room)
    message = run("render", pack, "--no-cache").stderr
    assert ("cannot write" in message, "questwright-" in message, "No space left" in message) == (
        True,
        True,
        True,
    )
