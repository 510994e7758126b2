"""Seeds for the tests that damage their input."""

import itertools
import os
import time


def seeds(count):
    """Yield this many, or with `QUESTWRIGHT_FUZZ_SECONDS` go on for that long. A failure shows the last."""
    end = time.monotonic() + float(os.environ.get("QUESTWRIGHT_FUZZ_SECONDS", "0"))
    for seed in itertools.count():
        if seed >= count and time.monotonic() >= end:
            return
        print("seed", seed)
        yield seed
