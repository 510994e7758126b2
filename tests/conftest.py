import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

ROOT = Path(__file__).parent.parent
PACKS = ROOT / "tests" / "fixtures" / "packs"

os.environ["QUESTWRIGHT_TRACEBACK"] = "1"
os.environ.pop("GITHUB_ACTIONS", None)
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# The tests already run side by side. Those of --jobs name it.
os.environ["QUESTWRIGHT_JOBS"] = "1"


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def text_snapshot(snapshot):
    """A snapshot kept as one readable text file."""
    return snapshot.use_extension(TextFile)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With QUESTWRIGHT_REQUIRE_TEST_DATA set, a test that would skip for want of real content fails."""
    report = yield
    required = os.environ.get("QUESTWRIGHT_REQUIRE_TEST_DATA")
    if required and report.skipped and "no real content" in str(report.longrepr):
        report.outcome, report.longrepr = "failed", "the tests on real content may not be skipped here"
    return report


@pytest.fixture(scope="session")
def real_data():
    """The folder of other people's content; the test is skipped without it."""
    folder = Path(os.environ.get("QUESTWRIGHT_TEST_DATA") or ROOT.parent / "shared" / "data")
    if not folder.is_dir():
        pytest.skip("no real content: set QUESTWRIGHT_TEST_DATA to its folder")
    return folder.resolve()


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty working directory. An exception fails the test."""
    from questwright.cli import main

    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, input=None):
        return CliRunner().invoke(main, [str(a) for a in arguments], input=input, catch_exceptions=False)

    return invoke


@pytest.fixture
def copy_pack(tmp_path):
    """Copy a pack from tests/fixtures/packs to where the test may edit it."""
    return lambda name, to="pack": Path(shutil.copytree(PACKS / name, tmp_path / to))


@pytest.fixture
def pack(copy_pack):
    """A small sound pack of the custom game, with herbs, spells and tales."""
    return copy_pack("core")
