import contextlib
import json
import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest


@contextlib.contextmanager
def serving(*arguments, cwd=None):
    command = [sys.executable, "-m", "questwright", "serve", *arguments, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=cwd) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(f"{address}state.json") as response:
                yield server, address, json.load(response)
        finally:
            server.kill()


def test_serve_reports_at_the_terminal_too_and_keeps_its_port(pack, run):
    with serving(pack, "--read-only", "--paper", "letter", "--language", "fr") as (server, address, state):
        assert (state["name"], state["readOnly"]) == ("core", True)
        assert "0 errors" in server.stdout.readline()
        result = run("serve", pack, "--port", address.rstrip("/").rpartition(":")[2])
    assert result.exit_code == 2
    assert "Choose another --port" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_serve_with_no_pack_waits_for_one_and_stops_at_ctrl_c(tmp_path):
    with serving(cwd=tmp_path) as (server, _, state):
        assert not state["open"]
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 130
