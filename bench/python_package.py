"""Measures the installed Python package, in processor time on one thread. docs/python.md has the figures."""

import json
import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from measure import Report

import rollwise
from rollwise.gym import VectorEnv

Result = TypeVar("Result")
report = Report()
game = rollwise.Game("yahtzee")


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.thread_time()
    result = work()
    return time.thread_time() - start, result


def steps_per_second(losses: bool, steps: int, opponent: str | None = None) -> float:
    """Of random legal play. Choosing the actions is not timed."""
    envs, random = VectorEnv(1024, game, losses=losses, opponent=opponent), np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    spent = 0.0
    for _ in range(steps):
        actions = (random.random((envs.num_envs, game.actions)) * info["action_mask"]).argmax(axis=1)
        seconds, (_, _, _, _, info) = timed(lambda: envs.step(actions))
        spent += seconds
    return steps * envs.num_envs / spent


def batches() -> None:
    faces = np.random.default_rng(1).integers(1, 7, (1_000_000, 13, 5), np.int16)
    report.add("best_cards", len(faces) / timed(lambda: rollwise.best_cards(faces))[0], "games/s")
    rolls = faces.reshape(-1)[:60_000_000].reshape(-1, 6)
    report.add("ranks", len(rolls) / timed(lambda: rollwise.ranks(rolls))[0], "rolls/s")
    report.add("par", game.par, "points")
    for noise in (0, 0.1):
        seconds, _ = timed(lambda: game.label(1_000_000, noise=noise))
        report.add(f"a million labelled positions, noise {noise}", seconds, "s", most=10)
    report.add("VectorEnv of 1,024", steps_per_second(False, 2000), "steps/s", least=2_000_000)
    report.add("  with losses", steps_per_second(True, 300), "steps/s")
    report.add("  against the perfect bot", steps_per_second(False, 100, "perfect"), "steps/s")


def estimates() -> None:
    random = np.random.default_rng(1)

    def erring_by(points: float) -> rollwise.Policy:
        """Takes the action that looks best through normal errors of that size."""
        return lambda rows, legal: random.normal(game.action_values(rows), points).argmax(axis=1)

    for name, policy in [("greedy", game.greedy), *((f"errors of {n}", erring_by(n)) for n in (3, 1, 0.3))]:
        found = rollwise.evaluate(policy, game, games=10_000)
        print(f"{name}: {found.expected:.2f} ± {found.margin:.3f}")
        print(f"  by the mean score: {found.mean_score:.2f} ± {found.score_margin:.3f}")
        report.add("  the interval is narrower by", found.score_margin / found.margin, "times")


def exact_scores() -> None:
    flags = ["--strategy", "greedy", "--games", "1000000", "--seed", "1", "--json"]
    print(
        "greedy, simulated:",
        json.loads(subprocess.check_output(["rollwise", "simulate", *flags]))["interval"],
    )
    for policy in (game.greedy, game.optimal):
        seconds, found = timed(lambda: rollwise.evaluate(policy, game))
        report.add(f"{policy.__name__}, exactly: {found.expected:.10f}", seconds, "s")


batches()
estimates()
exact_scores()
raise SystemExit(report.misses > 0)
