"""`python -m benchmarks [--short | MEASURE...]` prints the table of docs/speed.md."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks import keystroke, measures, release, studio
from benchmarks.bench import Bench
from benchmarks.processes import cost_of, questwright

_SHORT = [measures.peer, measures.explore, measures.cards, release.rebuild, release.engines]
_ALL = [
    *_SHORT,
    measures.gamebooks,
    measures.adopted,
    measures.watch,
    keystroke.keystroke,
    studio.studio,
    measures.start,
    measures.simulate,
    measures.limits,
    measures.long_sheets,
    measures.growth,
]
MEASURES = {each.__name__: each for each in _ALL}


def main(names: list[str]) -> int:
    short = names == ["--short"]
    if short:
        names = [each.__name__ for each in _SHORT]
    data = Path(os.environ.get("QUESTWRIGHT_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not (data / "monster-hunter").is_dir():
        sys.exit("The benchmarks need the real box: set QUESTWRIGHT_TEST_DATA to the folder of real content.")
    if not MEASURES.keys() >= set(names):
        sys.exit(f"The measures are: {', '.join(MEASURES)}.")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(data, Path(folder), short)
        cost_of(questwright("build", bench.box, "--out", bench.out))  # This writes the bytecode.
        print("| Measure | Result | Target |\n|---|---|---|")
        for name in names or MEASURES:
            for measure, result, target, met in MEASURES[name](bench):
                print(f"| {measure} | {result} | {target}{'' if met else ': **missed**'} |", flush=True)
                missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
