"""Playing a bundle, and what its game can prove of it."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from pathlib import Path

from questwright import work
from questwright.cache import digest
from questwright.diagnostics import Diagnostic, Finding, Stage
from questwright.diagnostics.reports import counted, one_line, tally
from questwright.game import Proof, Witness, engine_for
from questwright.outputs import write_folder
from questwright.records import Json
from questwright.sources.folder import shown
from questwright.steps.target import Target
from questwright.stored_findings import restored_finding, stored_finding
from questwright.table.log import GameLog
from questwright.table.simulation.wording import manual_rules
from questwright.table.smoke import Trial, prepare_smoke

_UNSEEN_NAMED = 12


@dataclass(frozen=True, slots=True)
class Smoked:
    diagnostics: list[Diagnostic]
    summary: list[str]
    brief: list[str]
    """The summary without the tables of the proof."""
    figures: Mapping[str, Json]


def smoke(target: Target, out: Path | None, seed: int = 0, rounds: int | None = None) -> Smoked:
    """Logs of failures go under `out`, if there is one."""
    jobs = work.current().jobs
    with playing(target, jobs if jobs > 1 else 0, seed, rounds) as result:
        proof = proof_of(target)
        return judged(target, proof, result(), out, seed)


def proof_of(target: Target) -> Proof:
    bundle, game, cache = target.bundle, target.game, work.current().cache
    if not cache:
        return game.prove(bundle)

    def prove() -> Json:
        proof = game.prove(bundle)
        return [list(map(stored_finding, proof.findings)), proof.summary, dict(proof.figures)]

    findings, summary, figures = cache.json_for(digest("proof", bundle.sha256), prove)
    return Proof(list(map(restored_finding, findings)), summary, figures)


@contextlib.contextmanager
def playing(
    target: Target, workers: int, seed: int = 0, rounds: int | None = None
) -> Iterator[Callable[[], Trial]]:
    """Give the function that returns what came of the games. With workers, they are played meanwhile."""
    if not (engine := target.game.engine(target.bundle)):
        yield lambda: Trial(unplayed=["This game has no engine."])
        return
    # The workers are stopped first, so that Ctrl-C does not wait for the thread that feeds them.
    with ThreadPoolExecutor(1) as thread, prepare_smoke(engine, engine_for, seed, rounds, workers) as play:
        yield thread.submit(copy_context().run, play).result if workers else play


def judged(target: Target, proof: Proof, trial: Trial, out: Path | None, seed: int = 0) -> Smoked:
    bundle, engine = target.bundle, target.game.engine(target.bundle)
    findings = [found for found in proof.findings if isinstance(found, Finding)]
    witnesses = [found for found in proof.findings if isinstance(found, Witness)]
    explained = {witness.finding.at for witness in witnesses}
    witnesses += [
        Witness(f.finding(), f.setup, f.seed, f.keys) for f in trial.failures if f.at not in explained
    ]
    rules_version = engine.rules_version if engine else 1
    folder = target.folder_in(out) / "logs" if out else None
    logs: dict[str, bytes] = {}
    for witness in witnesses:
        finding = witness.finding
        if folder and finding.check and target.diagnose([finding]):
            name = f"{finding.check.name}-{len(logs) + 1}.json"
            log = GameLog.of(bundle, rules_version, witness.setup, witness.seed, witness.keys)
            logs[name] = log.to_bytes()
            how = f"To watch it: {replay_command(target, folder / name)}"
            finding = replace(finding, hint=f"{finding.hint or ''} {how}".strip())
        findings.append(finding)
    if folder and (logs or folder.exists()):
        write_folder(folder, logs)
    diagnostics = target.diagnose(findings, Stage.SMOKE)
    first = f"{bundle.pack.id}: played {counted(trial.games.total(), 'game')}; {tally(diagnostics)}."
    summary = [first, *(f"  {one_line(line)}" for line in [*_described(trial), *proof.summary])]
    figures = {"id": bundle.pack.id, "seed": seed, **_figures(trial), **proof.figures}
    return Smoked(diagnostics, summary, [line for line in summary if not line.startswith(" " * 4)], figures)


def replay_command(target: Target, log: Path) -> str:
    words = (f'"{word}"' if " " in word else word for word in (target.name, shown(log)))
    return f"questwright replay {' '.join(words)}"


def _described(trial: Trial) -> Iterator[str]:
    yield from trial.unplayed
    if not trial.games:
        return
    if whole := trial.whole_games.items():
        yield " ".join(
            f"The {bot} bot won {trial.wins[bot]:,} of {count:,} whole games." for bot, count in whole
        )
    names = list(trial.unseen.values())
    unnamed = len(names) - _UNSEEN_NAMED
    more = f" and {unnamed:,} more (--format json lists all)" if unnamed > 0 else ""
    yield (
        f"Never seen: {'; '.join(names[:_UNSEEN_NAMED])}{more}." if names else "Everything was seen in play."
    )
    yield manual_rules(len(trial.skipped), trial.skipped.total())


def _figures(trial: Trial) -> dict[str, Json]:
    return {
        "games": trial.games.total(),
        "bots": {bot: {"games": count, "wins": trial.wins[bot]} for bot, count in trial.whole_games.items()},
        "never-seen": [{"kind": at[0], "id": at[1], "name": str(name)} for at, name in trial.unseen.items()],
        "manual-rules-skipped": {"rules": len(trial.skipped), "times": trial.skipped.total()},
        "not-played": trial.unplayed,
    }
