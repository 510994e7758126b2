import http.client
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.authoring import edit

PATIENCE_MS = 90_000


@pytest.fixture
def address(pack):
    command = [sys.executable, "-m", "questwright", "serve", pack, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http://(127\.0\.0\.1:\d+)/", server.stdout.readline())[1]
        finally:
            server.kill()


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        yield page
        browser.close()


def test_the_preview_follows_saves_and_shows_errors_above_the_last_good_version(pack, address, page):
    page.goto(f"http://{address}/")
    sheets, diagnostics = page.frame_locator("#sheets"), page.locator("#diagnostics")
    sheets.get_by_role("link", name="Spells").first.click()
    expect(sheets.locator("body")).to_contain_text("A spark leaps")

    edit(pack / "spells.yaml", "A spark leaps", "A cinder drifts")
    expect(sheets.locator("body")).to_contain_text("A cinder drifts")

    edit(pack / "spells.yaml", "[nettle]", "[<i>netle</i>]")
    expect(diagnostics).to_contain_text('no herb "<i>netle</i>"')
    expect(sheets.locator("body")).to_contain_text("A cinder drifts")
    assert diagnostics.bounding_box()["y"] < page.locator("#sheets").bounding_box()["y"]

    edit(pack / "spells.yaml", "[<i>netle</i>]", "[nettle]")
    expect(diagnostics).to_be_empty()

    page.get_by_role("button", name="Cards").click()
    expect(page.frame_locator("#cards").locator("img.face[alt=ember]")).not_to_have_js_property(
        "naturalWidth", 0
    )


def test_only_the_preview_is_served_and_only_under_a_local_name(pack, address):
    def status(path, **headers):
        connection = http.client.HTTPConnection(address, timeout=60)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert status("/") == 200
    paths = [
        "/pack.yaml",
        "/sheets/../pack.yaml",
        "/%2e%2e/pack/pack.yaml",
        "/cards.html",
        f"/{pack}/pack.yaml",
    ]
    assert {status(path) for path in paths} == {404}
    assert status("/state.json", Host="elsewhere.example") == 403


def test_a_port_in_use_is_a_wrong_call(pack, address, run):
    result = run("serve", pack, "--port", address.partition(":")[2])
    assert result.exit_code == 2
    assert "Choose another --port" in result.stderr
