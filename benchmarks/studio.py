"""How soon the studio shows the card that a save has changed."""

import json
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.bench import Bench, Row
from benchmarks.processes import ENVIRONMENT, questwright
from questwright.shipped import shipped_packs

_TARGET_SECONDS = 1
_CARD = "kind=behaviours&id=gulp&record=gulp"
_PAUSES = (0.2, 1.0, 1.6)
"""After the longer ones, the slower checks are under way when the next save comes."""


class _Page:
    """Asks what the page asks."""

    def __init__(self, address: str) -> None:
        self._address, self._opener = address, build_opener(ProxyHandler({}))
        self._token = self.get("api/token")["token"]

    def fetch(self, path: str, body: Any = None) -> bytes:
        headers = {"X-Questwright-Token": self._token} if body else {}
        request = Request(self._address + path, body and json.dumps(body).encode(), headers)
        with self._opener.open(request) as response:
            return bytes(response.read())

    def get(self, path: str) -> Any:
        return json.loads(self.fetch(path))

    def card_after(self, state: Any) -> bytes:
        edition = state["edition"]
        while state["edition"] == edition:
            state = self.get(f"state.json?{state['version']}")
        self.fetch("api/kinds")
        self.fetch(f"api/record?{_CARD}")
        self.fetch(f"api/preview?{_CARD}")
        return self.fetch(f"api/card.png?{_CARD}")


def studio(bench: Bench) -> Iterator[Row]:
    box = bench.folder / "studio"
    shutil.copytree(shipped_packs()["ancient-forest"], box)
    file = box / "monsters" / "great-jagras" / "behaviours.yaml"
    command = questwright("serve", box, "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=ENVIRONMENT, text=True) as server:
        assert server.stdout
        try:
            page = _Page(re.findall(r"http://\S+/", server.stdout.readline())[0])
            cards = {page.fetch(f"api/card.png?{_CARD}")}
            for where in ("the form", "another program"):
                delays = []
                for save in range(bench.runs(9)):
                    time.sleep(_PAUSES[save % len(_PAUSES)])
                    state, shown = page.get("state.json"), page.get(f"api/record?{_CARD}")["value"]
                    name, started = f"Gulp {len(cards)}", time.perf_counter()
                    if where == "the form":
                        fields = {"shown": shown, "value": shown | {"name": name}}
                        page.fetch("api/save", {"kind": "behaviours", "id": "gulp", **fields})
                    else:
                        file.write_bytes(file.read_bytes().replace(shown["name"].encode(), name.encode()))
                    card = page.card_after(state)
                    delays.append(time.perf_counter() - started)
                    assert card not in cards
                    cards.add(card)
                median = statistics.median(delays)
                yield (
                    f"`serve`, from a save in {where} to the changed card, shipped box",
                    f"{median:.2f} s (slowest {max(delays):.2f})",
                    f"{_TARGET_SECONDS} s",
                    median <= _TARGET_SECONDS,
                )
        finally:
            server.terminate()
