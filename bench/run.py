"""Measures Rollwise beside its peers. docs/speed.md has the method and the current figures."""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Optional

from measure import Cost, Process, Report, race, run_once

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/release/rollwise"
PEERS = ("best", "yahtzee", "yatzy", "maxi-yatzy-fi")
MAXI_YATZY_VALUE = 383.305402685


def rollwise(*words: object, stdin: Path = Path("/dev/null")) -> Process:
    return Process([PROGRAM, *words], stdin)


def solve(rules: str, threads: int, *words: object) -> Process:
    command = [PROGRAM, "solve", "--rules", rules, "--threads", threads, "--no-cache", "--json", *words]
    return Process(command, keep_output=True)


class Benchmark:
    def __init__(self, peers: dict[str, str], folder: Path) -> None:
        self.peers = peers
        self.folder = folder
        self.report = Report()

    def peer(self, name: str, threads: int = 1, stdin: Path = Path("/dev/null")) -> list[Process]:
        """Empty when no such peer was given."""
        if name not in self.peers:
            return []
        return [Process(["sh", "-c", self.peers[name].replace("{threads}", str(threads))], stdin)]

    def generate(self, count: int, *words: str) -> Path:
        path = self.folder / "-".join([str(count), *words])
        with path.open("w") as file:
            command = [str(PROGRAM), "generate", "--seed", "1", "--games", str(count), *words]
            subprocess.run(command, stdout=file, check=True)
        return path

    def best(self) -> None:
        many, few = 2_000_000, 1_500
        for kind in ("uniform", "bonus"):
            games, sample = self.generate(many, "--kind", kind), self.generate(few, "--kind", kind)
            ours = [rollwise("best", "--threads", threads, stdin=games) for threads in (1, 2)]
            plain_solver = Process([ROOT / "build/release/bench/plain_best"], sample)
            one, two, plain, *peer = race([*ours, plain_solver, *self.peer("best", stdin=sample)], 3)
            speed = many / one.seconds
            self.report.add(f"best, {kind} games, one thread", speed, "games/s")
            self.report.add("  against the plain solver", speed * plain.seconds / few, "times")
            for cost in peer:
                self.report.add("  against the peer", speed * cost.seconds / few, "times", least=200)
            self.report.add("  two threads against one", one.seconds / two.seconds, "times", least=1.7)
            self.report.add("  memory", two.megabytes, "MB", most=64)
        [single] = race([rollwise("best", self.generate(1))], 10)
        self.report.add("best, one game, start to exit", 1000 * single.seconds, "ms", most=20)

    def rank(self) -> None:
        rolls = 10_000_000
        [cost] = race([rollwise("rank", stdin=self.generate(rolls, "--rules", "bobing"))], 3)
        self.report.add("rank", rolls / cost.seconds, "rolls/s", least=10_000_000)

    def solve_beside_peer(self, rules: str, ratio: int, megabytes: int, rounds: int) -> Optional[Cost]:
        """Returns the peer's cost on one thread."""
        peers = self.peer(rules, 1) + self.peer(rules, 2)
        costs = race([solve(rules, 1), solve(rules, 2), *peers], rounds)
        self.report.add_cost(f"solve {rules}, one thread", costs[0], megabytes=megabytes)
        self.report.add("  two threads against one", costs[0].seconds / costs[1].seconds, "times", least=1.7)
        for label, ours, peer in zip(("one thread", "two threads"), costs, costs[2:]):
            self.report.add(f"  against the peer, {label}", peer.seconds / ours.seconds, "times", least=ratio)
        return costs[2] if peers else None

    def solve(self) -> None:
        peer = self.solve_beside_peer("yahtzee", 4, 32, rounds=5)
        for flags, ratio, megabytes in (("--distribution", 12, 1024), ("--target=300", 50, 2048)):
            cost = run_once(solve("yahtzee", 1, flags))
            self.report.add_cost(f"solve yahtzee {flags}, one thread", cost, megabytes=megabytes)
            if peer:
                self.report.add("  in solves of the peer", cost.seconds / peer.seconds, "times", most=ratio)
        self.solve_beside_peer("yatzy", 5, 48, rounds=2)

    def long(self) -> None:
        rules = "maxi-yatzy-fi"
        ours, *peer = race([solve(rules, 2), *self.peer(rules, 2)], 1)
        self.report.add_cost(f"solve {rules}, two threads", ours, megabytes=1024)
        error = abs(json.loads(ours.output)["expected"] - MAXI_YATZY_VALUE)
        self.report.add("  distance from the known value", error, "points", most=1e-8)
        for cost in peer:
            self.report.add("  against the peer, two threads", cost.seconds / ours.seconds, "times", least=6)

    def advise(self) -> None:
        count = 50_000
        rules = subprocess.run([PROGRAM, "rules", "yahtzee", "--json"], capture_output=True, check=True)
        boxes = json.loads(rules.stdout)["boxes"]
        choose = random.Random(1)
        lines = []
        for _ in range(count):
            filled = choose.sample(boxes, choose.randrange(len(boxes)))
            card = {box["id"]: choose.choice(box["possible_points"]) for box in filled}
            roll = "".join(choose.choices("123456", k=5))
            lines.append(json.dumps({"roll": roll, "card": card, "rolls_left": choose.randrange(3)}) + "\n")
        positions = self.folder / "positions"
        positions.write_text("".join(lines))
        [cost] = race([rollwise("advise", "--threads", 1, "--no-cache", stdin=positions)], 2)
        self.report.add("advise, solving included", count / cost.seconds, "positions/s", least=10_000)

    def games(self) -> None:
        serial = ("--threads", 1, "--no-cache")
        folder = self.folder / "records"
        run_once(rollwise("simulate", "--strategy=greedy", "--games=1000", "--seed=1", "--records", folder))
        records = sorted(folder.iterdir())
        reviews = [rollwise("review", *serial, *chosen) for chosen in (records[:1], records)]
        solved, one, all_of_them = race([solve("yahtzee", 1), *reviews], 5)
        self.report.add("review one game, against solve", one.seconds / solved.seconds, "times", most=1.5)
        self.report.add("review 1,000 games, beyond one", all_of_them.seconds - one.seconds, "s", most=3)
        count = 60_000
        [cost] = race([rollwise("simulate", *serial, "--games", count, "--seed", 1)], 3)
        self.report.add("simulate, solving included", count / cost.seconds, "games/s", least=15_000)
        self.report.add("  memory", cost.megabytes, "MB")

    def plan(self) -> None:
        tenfold = "--stock=10,20,40,80,160,320"
        for words, seconds, megabytes in (
            (["--tables=1"], 1, 256),
            (["--tables=30", "--minutes=75"], 10, 256),
            ([tenfold], 10, 2560),
            ([tenfold, "--minutes=300"], 100, 2560),
        ):
            [cost] = race([rollwise("plan", "--threads", 1, *words)], 2)
            self.report.add_cost(" ".join(["plan", *words]), cost, seconds, megabytes)

    def web(self) -> None:
        self.report.misses += subprocess.run([ROOT / "scripts/web", "bench"]).returncode != 0


def main() -> int:
    usual = ["best", "rank", "solve", "advise", "games", "plan", "web"]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=[*usual, "long"], help="run just this part")
    parser.add_argument("--long", action="store_true", help="also solve Maxi Yatzy")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="JOB=COMMAND",
        help=f"a shell command for one of: {', '.join(PEERS)}. The peer for best reads games on standard "
        "input; the others solve their game, and {threads} in the command becomes the thread count",
    )
    arguments = parser.parse_args()
    peers = {job: command for job, _, command in (peer.partition("=") for peer in arguments.peer)}
    if not all(job in PEERS and command for job, command in peers.items()):
        parser.error(f"--peer takes JOB=COMMAND, where JOB is one of: {', '.join(PEERS)}")
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(peers, Path(folder))
        for part in (arguments.only or usual) + ["long"] * arguments.long:
            getattr(benchmark, part)()
    return 1 if benchmark.report.misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
