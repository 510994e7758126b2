"""`serve` and `lsp` as processes. Other programs rely on these flags and addresses."""

import contextlib
import http.client
import json
import re
import signal
import subprocess
import sys

import pytest

from tests.authoring import edit

COMMAND = [sys.executable, "-m", "questwright"]
sends_ctrl_c = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")


class Serving:
    def __init__(self, process):
        self.process = process
        self.port = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1]

    def get(self, path):
        """Return the status, the type and the body."""
        with contextlib.closing(
            http.client.HTTPConnection(f"127.0.0.1:{self.port}", timeout=60)
        ) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.getheader("Content-Type"), response.read()

    def state(self, is_reached=lambda state: True):
        state = json.loads(self.get("/state.json")[2])
        while not is_reached(state):
            state = json.loads(self.get(f"/state.json?{state['version']}")[2])
        return state


@contextlib.contextmanager
def serving(*arguments, cwd=None):
    command = [*COMMAND, "serve", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=cwd) as process:
        try:
            yield Serving(process)
        finally:
            process.kill()


def test_serve_keeps_its_flags_and_addresses(pack, run):
    with serving(pack, "--paper", "letter", "--language", "fr") as server:
        state = server.state(lambda state: not state["busy"])
        wanted = {
            "name": "core",
            "tally": "0 errors, 0 warnings",
            "diagnostics": [],
            "failure": "",
            "stale": False,
        }
        assert state.items() >= wanted.items()
        assert state["editions"].keys() == {"sheets", "cards"}
        assert "0 errors" in server.process.stdout.readline()
        for path, media_type in {
            "/": "text/html; charset=utf-8",
            "/page.js": "text/javascript; charset=utf-8",
            "/state.json?soon": "application/json",
            "/sheets/index.html?1": "text/html; charset=utf-8",
            "/cards/png/spells/ember.1.face.png?1": "image/png",
        }.items():
            assert server.get(path)[:2] == (200, media_type)
        assert server.get("/cards.html")[0] == server.get("/sheets/none.html")[0] == 404
        assert (
            b'class="face" src="png/spells/ember.1.face.png" alt="ember"'
            in server.get("/cards/index.html")[2]
        )
        sheet = server.get("/sheets/spells.html")[2]
        assert b'lang="fr"' in sheet

        edit(pack / "spells.yaml", "[nettle]", "[netle]")
        [fault] = server.state(lambda state: state["stale"])["diagnostics"]
        assert (fault["severity"], 'no herb "netle"' in fault["text"]) == ("error", True)
        assert server.get("/sheets/spells.html")[2] == sheet
        edit(pack / "spells.yaml", "[netle]", "[moonwort]")
        assert server.state(lambda state: not state["stale"])["editions"] != state["editions"]

        result = run("serve", pack, "--port", server.port)
    assert result.exit_code == 2
    assert "Choose another --port" in result.stderr


def test_serve_takes_the_pack_that_it_is_run_in_and_says_why_it_cannot_print(pack):
    with serving("--read-only", "--language", "!", cwd=pack) as server:
        state = server.state(lambda state: state["failure"])
        assert (state["name"], state["readOnly"]) == ("core", True)
        assert "not a language tag" in state["failure"]
        assert server.get("/sheets/index.html")[0] == server.get("/cards/index.html")[0] == 404


@sends_ctrl_c
@pytest.mark.parametrize("has_pack", [False, True])
def test_serve_stops_at_ctrl_c_with_a_pack_or_waiting_for_one(copy_pack, tmp_path, has_pack):
    with serving(cwd=copy_pack("core") if has_pack else tmp_path) as server:
        assert server.state()["open"] == has_pack
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 130


@sends_ctrl_c
def test_lsp_stops_at_ctrl_c():
    hello = b'{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}'
    with subprocess.Popen([*COMMAND, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(hello), hello))
        server.stdin.flush()
        assert server.stdout.readline().startswith(b"Content-Length")
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 130
