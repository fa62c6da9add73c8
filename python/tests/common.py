"""What the tests share. They run against the installed package and its command."""

import json
import subprocess
import sysconfig
import tempfile
import unittest
from pathlib import Path

import numpy as np

import rollwise

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(sysconfig.get_path("scripts")) / "rollwise"

BOXES = """
[[box]]
id = "twos"
face = 2
[[box]]
id = "threes"
face = 3
[[box]]
id = "alike"
match = "AAA"
points = 20
[[box]]
id = "run"
match = "123"
points = "sum + 3"
"""
# Small games that between them use every mechanism.
SMALL = {
    name: rollwise.Rules.parse(f'name = "{name}"\ndice = 3\nsides = 4\n{top}\n{BOXES}{rest}')
    for name, top, rest in [
        ("bonus", "", "[bonus]\nthreshold = 10\npoints = 7\nsteps = [{ threshold = 13, points = 12 }]"),
        ("joker", "", '[joker]\nbox = "alike"\nrule = "forced"\nextra = 30'),
        ("down", 'order = "down"', ""),
        ("up", 'order = "up"\nrolls = 1', ""),
        ("saved", "saved_throws = true\nrolls = 2", ""),
        ("spare", "bonus_throws = 2\nrolls = 2", 'throw_bonus = [5, 2]\nneeds = "alike"'),
    ]
}


def command(*words, stdin=""):
    done = subprocess.run(
        [PROGRAM, *map(str, words)], input=stdin, text=True, capture_output=True, check=True
    )
    return done.stdout


def simulated(rules, strategy, games, seed):
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        file.write(rules._native.flattened())
        file.flush()
        flags = ["--strategy", strategy, "--games", games, "--seed", seed, "--no-cache", "--json"]
        return json.loads(command("simulate", "--rules", file.name, *flags))


def any_legal(seed):
    random = np.random.default_rng(seed)
    return lambda positions, legal: (random.random(legal.shape) * legal).argmax(axis=1)


def move_of(game, position, action):
    if action >= game.masks:
        return rollwise.Move(box=game.rules.boxes[action - game.masks])
    dice = position[game.columns.dice].tolist()
    return rollwise.Move(keep=[face for die, face in enumerate(dice) if action >> die & 1])


class Test(unittest.TestCase):
    def assert_error(self, code, call, *args, **keywords):
        with self.assertRaises(rollwise.Error) as raised:
            call(*args, **keywords)
        self.assertEqual(raised.exception.code, code, raised.exception)
        self.assertNotIn(code, str(raised.exception))
        return raised.exception
