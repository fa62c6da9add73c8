import functools
import itertools
import os
import re
import subprocess
import sys

import numpy as np
from common import ROOT, SMALL, Test, any_legal, simulated

import rollwise


def scrambled(positions, legal):
    """A poor policy that depends on every column."""
    mixed = positions.astype(np.int64) @ (np.arange(positions.shape[1]) ** 3 + 7)
    return (((mixed[:, None] + 1) * (np.arange(legal.shape[1]) + 3) % 101 + 1) * legal).argmax(axis=1)


def by_brute_force(game, policy):
    """The expected score in the game "bonus", from its rules as written here and every ordered throw."""

    @functools.cache
    def after_keep(kept, rolls_left, upper, is_open):
        throws = list(itertools.product(range(1, 5), repeat=3 - len(kept)))
        return np.mean([holding(tuple(sorted(kept + new)), rolls_left, upper, is_open) for new in throws])

    @functools.cache
    def holding(dice, rolls_left, upper, is_open):
        legal = [rolls_left > 0] * 7 + [False, *is_open]
        action = policy(np.array([[*dice, rolls_left, 0, min(upper, 13), *is_open]]), np.array([legal]))[0]
        if action < 8:
            kept = tuple(face for die, face in enumerate(dice) if action >> die & 1)
            return after_keep(kept, rolls_left - 1, upper, is_open)
        box = action - 8
        points = [2 * dice.count(2), 3 * dice.count(3), 20 * (len(set(dice)) == 1), 9 * (dice == (1, 2, 3))][
            box
        ]
        upper += points * (box < 2)
        is_open = tuple(flag and other != box for other, flag in enumerate(is_open))
        return points + (
            after_keep((), 2, upper, is_open) if any(is_open) else 7 * (upper >= 10) + 5 * (upper >= 13)
        )

    return after_keep((), 2, 0, (True,) * 4)


class ExactTest(Test):
    def test_the_optimal_policy_gets_yahtzees_published_value(self):
        game = rollwise.Game()
        found = rollwise.evaluate(game.optimal, game)
        self.assertAlmostEqual(found.expected, 254.5877287345, 9)
        self.assertEqual((found.losses.max(), found.margin), (0, 0))

    def test_any_policy_gets_what_brute_force_gives(self):
        game = rollwise.Game(SMALL["bonus"])
        self.assertAlmostEqual(
            rollwise.evaluate(scrambled, game).expected, by_brute_force(game, scrambled), 10
        )

    def test_score_and_losses_add_up_to_par_and_sampling_agrees(self):
        for rules in SMALL.values():
            with self.subTest(rules=rules):
                exact = rollwise.evaluate(scrambled, rules)
                sampled = rollwise.evaluate(scrambled, rules, games=20_000)
                self.assertAlmostEqual(
                    exact.expected + exact.by_round.sum(), rollwise.expected_score(rules), 8
                )
                self.assertAlmostEqual(sampled.expected + sum(sampled.by_box.values()), exact.par, 8)
                self.assertAlmostEqual(sampled.expected, exact.expected, delta=2 * sampled.margin + 1e-9)
                self.assertAlmostEqual(sampled.mean_score, exact.expected, delta=2 * sampled.score_margin)
                np.testing.assert_allclose(sampled.losses, exact.losses, atol=0.2)

    def test_greedy_agrees_with_its_simulation(self):
        game = rollwise.Game("crag")
        simulation = simulated(game.rules, "greedy", 50_000, 1)
        exact = rollwise.evaluate(game.greedy, game)
        self.assertAlmostEqual(exact.expected, simulation["mean"], delta=np.ptp(simulation["interval"]))


class EstimateTest(Test):
    def test_it_plays_the_simulated_games_and_has_a_narrower_interval(self):
        game = rollwise.Game()
        found = rollwise.evaluate(game.greedy, game, games=1000, seed=4)
        self.assertAlmostEqual(found.mean_score, simulated(game.rules, "greedy", 1000, 4)["mean"])
        self.assertLess(found.margin, found.score_margin)

    def test_each_game_keeps_its_row(self):
        game, policy, seen = rollwise.Game(SMALL["saved"]), any_legal(1), []
        rollwise.evaluate(lambda rows, legal: seen.append(rows) or policy(rows, legal), game, games=50)
        self.assertTrue((np.diff(np.array(seen)[:, :, game.columns.open], axis=0) <= 0).all())
        self.assertTrue((seen[-1][:, game.columns.open].sum(axis=1) == 1).all())

    def test_a_policys_faults_are_reported(self):
        for games in (None, 10):
            evaluate = functools.partial(rollwise.evaluate, game=SMALL["up"], games=games)
            self.assert_error("batch.illegal", evaluate, lambda rows, legal: np.zeros(len(rows), int))
            self.assert_error("batch.shape", evaluate, lambda rows, legal: 0)
            self.assert_error("batch.not-integers", evaluate, lambda rows, legal: None)
            self.assertRaises(TypeError, evaluate, lambda rows: 0)
        self.assert_error("batch.not-integer", rollwise.evaluate, scrambled, games=1)

    def test_the_example_learns_to_beat_greedy(self):
        one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        printed = subprocess.check_output(
            [sys.executable, ROOT / "examples/train.py"], text=True, env=one_thread
        )
        self.assertGreater(float(re.match(r"expected ([\d.]+)", printed)[1]), 180, printed)
