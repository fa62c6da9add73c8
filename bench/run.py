"""Measures Rollwise beside its peers. docs/speed.md has the method and the current figures."""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path

import learning
from measure import Process, Report, race, run_once

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/release/rollwise"
NOTHING = Path("/dev/null")
PEERS = ("best", "yahtzee", "yatzy", "simulate", "maxi-yatzy-fi")
USUAL_JOBS = "best jokers check simulate waits solve learn duel rank advise review plan paths".split()
LONG_JOBS = ["maxi", "yacht", "strength", "web"]
MAXI_YATZY_VALUE = 383.305402685
MILLION = 1_000_000

# Both players are level, and on course for the bonus.
SIX_OPEN = (
    "twos=6,threes=9,fives=15,sixes=18,three-of-a-kind=27,full-house=25,small-straight=30",
    "ones=3,threes=9,fours=12,sixes=18,small-straight=30,large-straight=40,chance=18",
)
FOUR_OPEN = (SIX_OPEN[0] + ",ones=3,chance=22", SIX_OPEN[1] + ",twos=6,three-of-a-kind=19")


def rollwise(*words: object, stdin: Path = NOTHING, keep_output: bool = False, status: int = 0) -> Process:
    return Process([PROGRAM, *words], stdin, keep_output, status)


def solve(rules: str, threads: int, *words: object) -> Process:
    flags = ("--rules", rules, "--threads", threads, "--no-cache", "--json")
    return rollwise("solve", *flags, *words, keep_output=True)


def simulate(rules: str) -> Process:
    flags = ("--rules", rules, "--threads", 1, "--no-cache", "--json")
    return rollwise("simulate", *flags, "--games", MILLION, "--seed", 1, keep_output=True)


def best(games: Path, *words: object, threads: int = 1, status: int = 0) -> Process:
    return rollwise("best", "--threads", threads, *words, stdin=games, keep_output=True, status=status)


def slowest_move(rules: str, seed: int) -> float:
    """Gives the seconds of the slowest step in a game of two champions, with nothing solved yet."""
    record = f"level: champion\nrules: {rules}\nplayers: Red, Blue\nbots: Red, Blue\nseed: {seed}\n"
    command = [str(PROGRAM), "engine", "--threads", "1", "--no-cache"]
    slowest, is_over = 0.0, False
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdin and engine.stdout
        while not is_over:
            start = time.perf_counter()
            print(
                json.dumps({"op": "advance-bots", "record": record, "one_step": True}),
                file=engine.stdin,
                flush=True,
            )
            answer = json.loads(engine.stdout.readline())["answer"]
            slowest = max(slowest, time.perf_counter() - start)
            record, is_over = answer["record"], answer["state"]["over"]
    return slowest


class Benchmark:
    def __init__(self, peers: dict[str, str], folder: Path) -> None:
        self.peers = peers
        self.folder = folder
        self.report = Report()

    def peer(self, name: str, threads: int = 1, stdin: Path = NOTHING) -> list[Process]:
        """Empty when no such peer was given."""
        if name not in self.peers:
            return []
        command = self.peers[name].replace("{threads}", str(threads)).replace("{games}", str(MILLION))
        return [Process(["sh", "-c", command], stdin)]

    def generate(self, count: int, *words: str) -> Path:
        path = self.folder / "-".join([str(count), *words])
        with path.open("w") as file:
            command = [str(PROGRAM), "generate", "--seed", "1", "--games", str(count), *words]
            subprocess.run(command, stdout=file, check=True)
        return path

    def best(self) -> None:
        few, fewer = 1_500, 150
        for kind in ("uniform", "bonus"):
            games = self.generate(MILLION, "--kind", kind)
            ours = best(games)
            plain_solver = Process(
                [ROOT / "build/release/bench/plain_best"], self.generate(fewer, "--kind", kind)
            )
            peer = self.peer("best", stdin=self.generate(few, "--kind", kind))
            one, two, plain, *others = race([ours, best(games, threads=2), plain_solver, *peer], 3)
            speed = MILLION / one.seconds
            self.report.add(f"best, {kind} games", speed, "games/s")
            for cost in others:
                self.report.add("  against the peer", speed * cost.seconds / few, "times", least=2000)
            self.report.add("  against the plain table", speed * plain.seconds / fewer, "times")
            self.report.add("  two threads against one", one.seconds / two.seconds, "times", least=1.7)
            self.report.add("  memory", two.megabytes, "MB", most=64)
        no_upper = self.folder / "no-upper.toml"
        contest = (ROOT / "rules/uva10149.toml").read_text()
        no_upper.write_text(
            re.sub(r"face = (.)", r'match = "\1\1"\npoints = "sum"', re.sub(r"\[bonus\][^[]*", "", contest))
        )
        usual, other = race([best(games), best(games, "--rules", no_upper)], 2)
        self.report.add("best with no upper boxes, against with them", other.seconds / usual.seconds, "times")
        [single] = race([rollwise("best", self.generate(1))], 30)
        self.report.add("best, one game, start to exit", 1000 * single.seconds, "ms", most=20)

    def jokers(self) -> None:
        count = 40_000
        games = self.generate(count, "--rules", "yahtzee", "--kind", "bonus")
        [cost] = race([best(games, "--rules", "yahtzee")], 2)
        self.report.add("best --rules yahtzee, bonus games", count / cost.seconds, "games/s")

    def check(self) -> None:
        for kind in ("uniform", "bonus"):
            count = 100_000
            games, answers = self.generate(count, "--kind", kind), self.folder / "answers"
            lines = run_once(best(games)).output.splitlines(keepends=True)
            lines[1::1000] = lines[::1000]  # A wrong answer takes a search, so a few are wrong.
            answers.write_text("".join(lines))
            cost = run_once(best(games, "--check", answers, status=3))
            self.report.add(f"best --check, {kind} games", count / cost.seconds, "games/s")

    def simulate(self) -> None:
        cost = run_once(simulate("yahtzee"))
        self.report.add("simulate, a million games", MILLION / cost.seconds, "games/s")
        self.report.add("  memory", cost.megabytes, "MB", most=512)
        for peer in self.peer("simulate"):
            cost, theirs = race([simulate("yatzy"), peer], 1)
            self.report.add("simulate yatzy, a million games", MILLION / cost.seconds, "games/s")
            self.report.add("  against the peer", theirs.seconds / cost.seconds, "times")

    def waits(self) -> None:
        def cold(*words: object) -> Process:
            return rollwise(*words, "--threads", 1, "--no-cache", keep_output=True)

        jobs = {
            "review of a game of two": (cold("review", ROOT / "examples/match.txt"), 6, 256),
            "advise 11666 --target 300": (cold("advise", 11666, "--target", 300), 40, 2048),
            "advise 11666 --opponent ''": (cold("advise", 11666, "--opponent", ""), 10, 256),
            "solve --distribution": (cold("solve", "--distribution"), 6, 1024),
        }
        unit, *costs = race([solve("yahtzee", 1), *(job for job, _, _ in jobs.values())], 2)
        for (name, (_, most, megabytes)), cost in zip(jobs.items(), costs):
            self.report.add(name, cost.seconds / unit.seconds, "solves", most=most)
            self.report.add("  memory", cost.megabytes, "MB", most=megabytes)
        for rules in ("yatzy", "kismet"):
            slowest = max(slowest_move(rules, seed) for seed in range(3))
            self.report.add(f"a champion's slowest move in {rules}", slowest / unit.seconds, "solves", most=5)

    def solve(self) -> None:
        one, two, *others = race([solve("yahtzee", 1), solve("yahtzee", 2), *self.peer("yahtzee")], 5)
        self.report.add_cost("solve", one, megabytes=32)
        for cost in others:
            self.report.add("  against the peer", cost.seconds / one.seconds, "times", 9, aim=12)
        self.report.add("  two threads against one", one.seconds / two.seconds, "times", least=1.7)

        one, two, *others = race([solve("yatzy", 1), solve("yatzy", 2), *self.peer("yatzy")], 2)
        self.report.add_cost("solve yatzy", one, megabytes=48)
        for cost in others:
            self.report.add("  against the peer", cost.seconds / one.seconds, "times", least=5)
        self.report.add("  two threads against one", one.seconds / two.seconds, "times", least=1.7)

    def learn(self) -> None:
        games, turns = 2_000, 52

        def jamb(command: str, threads: int, count: int = games) -> Process:
            output = ("--output", self.folder / "weights") if command == "train" else ()
            flags = ("--rules", "jamb", "--threads", threads, "--no-cache", *output)
            return rollwise(command, *flags, "--games", count, "--seed", 1, keep_output=True)

        house = self.folder / "house.toml"
        house.write_text('extends = "jamb"\nbonus.points = 40\n')
        first = rollwise("advise", "123466", "--rules", house, "--threads", 2, "--no-cache", keep_output=True)
        runs = [
            solve("yahtzee", 1),
            jamb("train", 1),
            jamb("train", 2),
            jamb("simulate", 1, games // 4),
            first,
        ]
        unit, one, two, played, waited = race(runs, 1)
        self.report.add("train jamb", games * turns / one.seconds, "turns/s")
        self.report.add(
            "  in the time of one solve of yahtzee", games * turns * unit.seconds / one.seconds, "turns"
        )
        self.report.add("  two threads against one", one.seconds / two.seconds, "times", least=1.5)
        self.report.add(
            "simulate jamb, exact endings included", games // 4 * turns / played.seconds, "turns/s"
        )
        self.report.add("first advice under a house rule of jamb, two threads", waited.seconds, "s", most=10)

    def duel(self) -> None:
        for threads in (1, 2):
            duels = [
                solve("yahtzee", threads, "--duel", "--card", card, "--opponent", opponent)
                for card, opponent in (SIX_OPEN, FOUR_OPEN)
            ]
            unit, six, four = race([solve("yahtzee", threads), *duels], 2)
            job = f"solve --duel --threads {threads}"
            self.report.add(f"{job}, six boxes each", six.seconds / unit.seconds, "solves", most=40, aim=15)
            self.report.add("  memory", six.megabytes, "MB")
            self.report.add(f"{job}, four boxes each", four.seconds / unit.seconds, "solves", most=1)

    def yacht(self) -> None:
        [unit] = race([solve("yahtzee", 2)], 5)
        cost = run_once(solve("yacht", 2, "--duel"))
        self.report.add_cost("solve --duel --threads 2, all of yacht", cost, megabytes=4096)
        self.report.add("  in solves of yahtzee", cost.seconds / unit.seconds, "solves", most=4000, aim=2000)

    def maxi(self) -> None:
        rules = "maxi-yatzy-fi"
        ours, *peer = race([solve(rules, 2), *self.peer(rules, 2)], 1)
        self.report.add_cost(f"solve {rules}, two threads", ours, megabytes=1024)
        error = abs(json.loads(ours.output)["expected"] - MAXI_YATZY_VALUE)
        self.report.add("  distance from the known value", error, "points", most=1e-8)
        for cost in peer:
            self.report.add("  against the peer, two threads", cost.seconds / ours.seconds, "times", least=6)

    def rank(self) -> None:
        rolls = 10 * MILLION
        [cost] = race([rollwise("rank", stdin=self.generate(rolls, "--rules", "bobing"))], 3)
        self.report.add("rank", rolls / cost.seconds, "rolls/s", least=10 * MILLION)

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

    def review(self) -> None:
        serial = ("--threads", 1, "--no-cache")
        folder = self.folder / "records"
        run_once(rollwise("simulate", "--strategy=greedy", "--games=1000", "--seed=1", "--records", folder))
        records = sorted(folder.iterdir())
        reviews = [rollwise("review", *serial, *chosen) for chosen in (records[:1], records)]
        solved, one, all_of_them = race([solve("yahtzee", 1), *reviews], 5)
        self.report.add("review one game, against solve", one.seconds / solved.seconds, "times", most=1.5)
        self.report.add("review 1,000 games, beyond one", all_of_them.seconds - one.seconds, "s", most=3)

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

    def paths(self) -> None:
        for line in run_once(
            Process([ROOT / "build/release/bench/paths"], keep_output=True)
        ).output.splitlines():
            ratio, name = line.split(" ", 1)
            self.report.add(name, float(ratio), "times", least=1.5)

    def strength(self) -> None:
        learning.main()

    def web(self) -> None:
        self.report.misses += subprocess.run([ROOT / "scripts/web", "bench"]).returncode != 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=USUAL_JOBS + LONG_JOBS, help="run just this job")
    parser.add_argument("--long", action="store_true", help=f"also run {', '.join(LONG_JOBS)}")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help=f"a command for one of: {', '.join(PEERS)}. docs/speed.md says what each must do",
    )
    arguments = parser.parse_args()
    peers = {name: command for name, _, command in (peer.partition("=") for peer in arguments.peer)}
    if not all(name in PEERS and command for name, command in peers.items()):
        parser.error(f"--peer takes NAME=COMMAND, where NAME is one of: {', '.join(PEERS)}")
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(peers, Path(folder))
        for job in (arguments.only or USUAL_JOBS) + LONG_JOBS * arguments.long:
            getattr(benchmark, job)()
    return 1 if benchmark.report.misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
