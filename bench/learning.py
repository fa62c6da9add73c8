"""Measures how near the learned player comes to exact play. docs/results.md has the figures."""

import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parent.parent / "build/release/rollwise"
LONGEST_SOLVE = 20


def run(*words: object) -> Any:
    command = [str(word) for word in (PROGRAM, *words, "--json")]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def ask(requests: list[dict[str, Any]]) -> list[Any]:
    lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
    replies = subprocess.run([PROGRAM, "engine", "--no-cache"], input=lines, capture_output=True, check=True)
    return [json.loads(line)["answer"] for line in replies.stdout.splitlines()]


def loss_in_endings(rules: str, folder: Path) -> tuple[float, int]:
    """Gives what a turn by estimates loses, and how many were judged: those that two seconds can solve."""
    run("simulate", "--rules", rules, "--games", 20, "--seed", 1, "--records", folder / rules)
    lost, turns = 0.0, 0
    for record in (folder / rules).iterdir():
        steps = run("review", record)["steps"]
        starts = [step for step in steps if step["throw"] == 1]
        costs = ask(
            [{"op": "estimate", "rules": rules, "exact": True, **step["position"]} for step in starts]
        )
        first = next(step["round"] for step, cost in zip(starts, costs) if cost["seconds"] < 2)
        judged = [step for step in steps if step["round"] >= first]
        questions = [
            {
                "op": "advise",
                "rules": rules,
                "roll": step["roll"],
                "rolls_left": step["rolls_left"],
                **step["position"],
            }
            for step in judged
        ]
        for step, learned, exact in zip(
            judged, ask(questions), ask([{**one, "exact": True} for one in questions])
        ):
            chosen = learned["options"][0]
            # An announcement is listed once, with its best keep.
            keys = ["announce"] if "announce" in chosen else ["announce", "keep", "box"]
            lost += next(
                one["loss"]
                for one in exact["options"]
                if all(one.get(key) == chosen.get(key) for key in keys)
            )
            turns += step["throw"] == 1 and not learned["exact"]
    return lost / turns, turns


def random_rules(seed: int) -> str:
    """Some of a shipped game's boxes, on some columns. Every second game is kept small."""
    choose = random.Random(seed)
    base = choose.choice(["kniffel", "yatzy", "yacht", "crag", "yatzy-forced", "yacht-nintendo"])
    boxes = [box["id"] for box in run("rules", base)["boxes"]]
    count = choose.randint(2, 3 if seed % 2 else 6)
    kept = choose.sample(boxes, 15 // count if seed % 2 else choose.randint(8, len(boxes)))
    text = f"extends = '{base}'\nrolls = {choose.randint(2, 4)}\n"
    text += f"remove = {[box for box in boxes if box not in kept]}\n"
    faces = sum(boxes.index(box) + 1 for box in kept if boxes.index(box) < 6)
    text += (
        f"bonus = {{ threshold = {max(3 * faces, 1)}, points = {choose.randint(10, 60) if faces else 0} }}\n"
    )
    for column in range(count):
        text += f"[[column]]\nid = 'c{column}'\norder = '{choose.choice(['free', 'free', 'down', 'up'])}'\n"
        text += f"times = {choose.randint(1, 3)}\n"
    return text + choose.choice(["", "announce = true\n", "announce = true\nby_hand = true\n"])


def compare(name: str, toml: str, folder: Path) -> None:
    path = folder / "rules.toml"
    path.write_text(toml)
    learned = run("train", "--rules", path, "--no-cache", "--output", folder / "weights")
    greedy = run("simulate", "--rules", path, "--strategy", "greedy", "--games", 500, "--seed", 1)
    [cost] = ask([{"op": "estimate", "rules": {"toml": toml}, "exact": True}])
    fits = cost["within_reach"] and cost["seconds"] < LONGEST_SOLVE
    best = f"{run('solve', '--rules', path, '--no-cache')['expected']:9.2f}" if fits else ""
    margin = learned["interval"][1] - learned["expected"]
    boxes = run("rules", path)["rounds"]
    print(
        f"{name:10}{boxes:6}{greedy['mean']:9.1f}{learned['expected']:9.2f} ± {margin:.2f}{best}", flush=True
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("Rules      Boxes   Greedy  Learned         Optimum")
        for seed in range(1, 11):
            compare(f"random {seed}", random_rules(seed), Path(folder))
        for rules in ("jamb", "yamb", "triple-yahtzee"):
            lost, turns = loss_in_endings(rules, Path(folder))
            print(f"{rules}: {turns} late turns by estimates lose {lost:.4f} points each", flush=True)
