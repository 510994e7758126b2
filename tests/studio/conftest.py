"""A studio on a free port of this machine, and a page that shows it."""

import http.client
import json
import queue
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from questwright.studio.open_pack import Printing
from questwright.studio.server import serve
from questwright.studio.session import Session

PATIENCE_MS = 60_000
OWN_ADDRESSES = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:")


class Studio:
    def __init__(self, folder, home, read_only=False, port=0):
        self.session = Session(folder, Printing(), read_only, lambda checked: None, home)
        ready = queue.Queue()
        self._thread = threading.Thread(target=serve, args=(self.session, port, ready.put), daemon=True)
        self._thread.start()
        self.url = ready.get(timeout=PATIENCE_MS / 1000)
        self.host = self.url.split("/")[2]
        self.port = int(self.host.partition(":")[2])

    def stop(self):
        self.session.closed.set()
        self._thread.join()

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE_MS / 1000)
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            result = response.status, response.read()
        connection.close()
        return result

    def get(self, path):
        return json.loads(self.request("GET", path)[1])

    def checked(self):
        """Return the state once the slow checks have ended."""
        state = self.get("/state.json")
        while state["busy"]:
            state = self.get(f"/state.json?{state['version']}")
        return state

    def post(self, action, /, **fields):
        token = {"X-Questwright-Token": self.session.token}
        status, body = self.request("POST", f"/api/{action}", json.dumps(fields), **token)
        return status, json.loads(body)

    def change(self, kind, record_id, /, **fields):
        """Save a record with some other values. None removes one."""
        shown = self.get(f"/api/record?kind={kind}&id={record_id.replace(' ', '+')}")["value"]
        value = {key: each for key, each in (shown | fields).items() if each is not None}
        return self.post("save", kind=kind, id=record_id, shown=shown, value=value)


@pytest.fixture
def studio(tmp_path):
    started = []

    def start(folder, **options):
        started.append(Studio(folder, tmp_path, **options))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """An error in the page's scripts fails the test, and so does a request that would need a network."""
    page, errors = browser.new_page(viewport={"width": 1400, "height": 850}), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", errors.append)
    page.on("request", lambda request: request.url.startswith(OWN_ADDRESSES) or errors.append(request.url))
    page.button = lambda name: page.get_by_role("button", name=name, exact=True)
    page.field = lambda name: page.get_by_label(name, exact=True)
    page.tab = lambda name: page.get_by_role("navigation", name="Views").get_by_role("link", name=name)
    page.saved = lambda: expect(page.locator("#saved")).to_have_text("Saved")
    yield page
    page.close()
    assert not errors
