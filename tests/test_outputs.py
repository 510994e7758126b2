"""A failed, killed or concurrent build leaves the last good output whole."""

import contextlib
import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest
from filelock import FileLock

import questwright
from questwright import outputs
from tests.authoring import edit, link, write

GOOD = {"a.txt": b"old a", "deep/b.txt": b"old b"}


def visible(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def command(*arguments, **options):
    return subprocess.Popen([sys.executable, "-m", "questwright", *map(str, arguments)], **options)


def test_a_full_disk_leaves_the_last_output_and_no_litter(tmp_path, monkeypatch):
    outputs.write_folder(tmp_path, GOOD)
    before, room = sorted(tmp_path.rglob("*")), iter([True, True, False])

    def fsync(descriptor):
        if not next(room):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(questwright.QuestwrightError, match=r"b\.txt: No space left"):
        outputs.write_folder(tmp_path, dict.fromkeys(GOOD, b"new"))
    assert visible(tmp_path) == GOOD
    assert sorted(tmp_path.rglob("*")) == before


def test_a_killed_build_leaves_the_last_output_and_the_next_tidies_up(tmp_path):
    outputs.write_folder(tmp_path, GOOD)
    dies = (
        "import os, pathlib, sys; from questwright import outputs; os.fsync = lambda _: os._exit(9);"
        "outputs.write_folder(pathlib.Path(sys.argv[1]), {'a.txt': b'new'})"
    )
    assert subprocess.run([sys.executable, "-c", dies, tmp_path]).returncode == 9
    assert visible(tmp_path) == GOOD
    outputs.write_folder(tmp_path, {"a.txt": b"new"})
    assert visible(tmp_path) == {"a.txt": b"new"}
    assert not list(tmp_path.glob("*tmp"))


def test_builds_side_by_side_do_not_mix_their_files(tmp_path):
    versions = [{f"{name}.txt": bytes([n]) for name in (*range(8), f"own-{n}")} for n in range(4)]
    with ThreadPoolExecutor(len(versions)) as threads:
        for _ in range(5):
            list(threads.map(outputs.write_folder, [tmp_path] * len(versions), versions))
            assert visible(tmp_path) in versions


def test_a_second_build_waits_for_the_first(tmp_path):
    with ThreadPoolExecutor(1) as threads:
        with FileLock(tmp_path / ".questwright-lock"):
            second = threads.submit(outputs.write_folder, tmp_path, GOOD)
            assert (wait([second], timeout=0.3).done, visible(tmp_path)) == (set(), {})
        second.result()
    assert visible(tmp_path) == GOOD


@pytest.fixture
def open_in_a_viewer(monkeypatch):
    """Hold a file as a viewer on Windows does, where it can then be neither replaced nor removed."""
    with contextlib.ExitStack() as held:

        def hold(file):
            held.enter_context(file.open("rb"))
            for name in ("replace", "unlink") if sys.platform != "win32" else ():

                def refusing(*paths, usual=getattr(Path, name), **options):  # noqa: B008
                    if file.resolve() in (path.resolve() for path in paths):
                        raise PermissionError(errno.EACCES, "Access is denied")
                    return usual(*paths, **options)

                monkeypatch.setattr(Path, name, refusing)

        yield hold


def test_a_pdf_open_in_a_viewer_stops_the_whole_build_and_is_named(pack, run, tmp_path, open_in_a_viewer):
    run("build", pack, "--no-cache")
    before = visible(tmp_path / "build")
    open_in_a_viewer(next((tmp_path / "build").glob("*/cards/cards.pdf")))
    assert run("build", pack, "--no-cache").exit_code == 0, "a file that does not change is not touched"
    edit(pack / "spells.yaml", "Ember", "Amber")
    result = run("build", pack, "--no-cache")
    assert (result.exit_code, "cards.pdf" in result.stderr, "close it" in result.stderr) == (2, True, True)
    assert visible(tmp_path / "build") == before
    assert not list(tmp_path.rglob("*tmp"))


def test_a_stale_file_that_cannot_be_removed_undoes_the_rest(tmp_path, open_in_a_viewer):
    outputs.write_folder(tmp_path, GOOD)
    open_in_a_viewer(tmp_path / "deep" / "b.txt")
    with pytest.raises(questwright.QuestwrightError, match=r"b\.txt"):
        outputs.write_folder(tmp_path, {"a.txt": b"new", "c.txt": b"new"})
    assert visible(tmp_path) == GOOD


def test_a_build_removes_its_own_stale_files_and_nothing_else(tmp_path):
    outputs.write_folder(tmp_path, GOOD)
    write(tmp_path / "deep" / "mine.txt", "mine")
    outputs.write_folder(tmp_path, {"c.txt": b"c"})
    assert visible(tmp_path) == {"c.txt": b"c", "deep/mine.txt": b"mine"}


def test_nothing_is_written_or_removed_through_a_link(tmp_path):
    write(tmp_path / "other" / "b.txt", "theirs")
    write(tmp_path / "out" / ".questwright-files", ["deep/b.txt", "../other/b.txt"])
    link(tmp_path / "out" / "deep", tmp_path / "other")
    outputs.write_folder(tmp_path / "out", {})
    with pytest.raises(questwright.QuestwrightError, match="not a name inside"):
        outputs.write_folder(tmp_path / "out", GOOD)
    assert visible(tmp_path / "other") == {"b.txt": b"theirs"}


def test_a_pack_with_errors_keeps_its_last_bundle(pack, run, tmp_path):
    run("compile", pack)
    good = visible(tmp_path / "build")
    edit(pack / "spells.yaml", "[nettle]", "[netle]")
    assert run("compile", pack).exit_code == 1
    assert visible(tmp_path / "build") == good != {}


def test_output_inside_the_pack_is_not_read_as_a_source(pack, run):
    for name in ("compile", "export"):
        assert run(name, pack, "--out", pack / "build").exit_code == 0
    assert questwright.check(pack).diagnostics == ()


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data[:-40], "truncated"),
        (lambda data: data.replace(b"Ember", b"Amber"), "edited"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer"),
    ],
)
def test_a_damaged_bundle_is_refused_by_name(pack, run, tmp_path, damage, words):
    write(tmp_path / "mine.json", damage(questwright.compile(pack).to_bytes()))
    result = run("render", "mine.json")
    assert result.exit_code == 1
    assert "mine.json" in result.stderr
    assert words in result.stderr


def test_output_into_a_closed_pipe_ends_quietly(pack):
    with command("check", pack, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
