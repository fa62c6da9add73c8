"""Times whole processes, and prints each figure beside what it should reach."""

import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence


@dataclass(frozen=True)
class Process:
    words: Sequence[object]
    stdin: Path = Path("/dev/null")
    keep_output: bool = False
    status: int = 0


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float
    output: str


def run_once(process: Process) -> Cost:
    # GNU time reports the peak memory of the program alone; a child of Python would start with Python's.
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as output:
        words = [str(word) for word in process.words]
        command = ["time", "--quiet", "--format=%M", f"--output={memory.name}", *words]
        stdout = output.fileno() if process.keep_output else subprocess.DEVNULL
        with process.stdin.open("rb") as stdin:
            start = time.perf_counter()
            done = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, text=True)
            seconds = time.perf_counter() - start
        if done.returncode != process.status:
            raise SystemExit(f"{' '.join(words)} ended with status {done.returncode}: {done.stderr}")
        output.seek(0)
        return Cost(seconds, int(memory.read()) / 1024, output.read())


def race(processes: Sequence[Process], rounds: int) -> list[Cost]:
    """The fastest run of each. They take turns, so that a slow spell of the machine hits all alike."""
    runs = [[run_once(process) for process in processes] for _ in range(rounds)]
    return [min(costs) for costs in zip(*runs)]


def holds(ours: object, theirs: object) -> bool:
    """Whether our JSON has all of theirs. A release may add keys, and round differently."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return all(key in ours and holds(ours[key], value) for key, value in theirs.items())
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(holds, ours, theirs))
    if isinstance(ours, (int, float)) and isinstance(theirs, (int, float)):
        return abs(ours - theirs) <= 1e-9
    return ours == theirs


def same_answers(ours: Cost, theirs: Cost) -> bool:
    if theirs.output.startswith("{"):
        return holds(json.loads(ours.output), json.loads(theirs.output))
    return ours.output == theirs.output != ""


class Report:
    def __init__(self) -> None:
        self.misses = 0
        self.summary: list[str] = []

    def add(
        self,
        what: str,
        value: float,
        unit: str,
        least: Optional[float] = None,
        most: Optional[float] = None,
        aim: Optional[float] = None,
        summary: Optional[str] = None,
    ) -> None:
        """Only `least` and `most` can be missed. With `summary`, the figure is repeated under that name."""
        missed = (least is not None and value < least) or (most is not None and value > most)
        self.misses += missed
        bounds = (("at least", least), ("at most", most), ("aim", aim))
        goal = ", ".join(f"{word} {bound:,}" for word, bound in bounds if bound is not None)
        figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        rest = f"{figure:>11} {unit:<12} {goal}{'  MISSED' if missed else ''}".rstrip()
        print(f"{what:<50} {rest}", flush=True)
        if summary:
            self.summary.append(f"{summary:<50} {rest}")

    def add_release(
        self, job: str, ours: Cost, release: Sequence[Cost], least: float, aim: Optional[float] = None
    ) -> None:
        """`release` is empty when none was given."""
        for cost in release:
            self.add(
                "  against the release", cost.seconds / ours.seconds, "times", least, aim=aim, summary=job
            )
            if not same_answers(ours, cost):
                self.misses += 1
                self.summary.append("  THE ANSWERS DIFFER")
                print(self.summary[-1], flush=True)

    def add_cost(
        self, what: str, cost: Cost, seconds: Optional[float] = None, megabytes: Optional[float] = None
    ) -> None:
        self.add(what, cost.seconds, "s", most=seconds)
        self.add("  memory", cost.megabytes, "MB", most=megabytes)
