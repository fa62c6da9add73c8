"""Positions as rows, against `Match` and `Engine.advise`, which know nothing of them."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from common import SMALL, Test, any_legal, move_of, simulated

import rollwise
from rollwise.gym import Env


class GameTest(Test):
    def test_every_step_agrees_with_a_match_and_its_advice(self):
        engine, policy = rollwise.Engine(), any_legal(1)
        for rules in [*SMALL.values(), rollwise.Rules.load("yahtzee")]:
            env = Env(rules, losses=True)
            for seed in range(60 if rules in SMALL.values() else 2):
                with self.subTest(rules=rules, seed=seed):
                    self.compare_game(engine, env, seed, policy)

    def compare_game(self, engine, env, seed, policy):
        game, match = env.game, engine.start(env.game.rules, seed=seed)
        row, info = env.reset(seed=seed)
        while not match.is_over:
            match.throw_dice()
            position, total = match.position(0), match.total(0)
            self.assertEqual(row[game.columns.dice].tolist(), position.roll)
            self.assertEqual(row[game.columns.rolls_left], position.rolls_left)
            self.assertEqual(row[game.columns.saved], position.saved or 0)
            self.assertEqual(
                list(row[game.columns.open]), [box not in position.card for box in game.rules.boxes]
            )
            self.assertEqual(
                list(row[game.columns.scored]), [position.card.get(box, 0) > 0 for box in game.watched]
            )
            self.assertIn(row, env.observation_space)

            options = {(o.move.box, *o.move.keep): o for o in engine.advise(position, game.rules)}
            moves = [move_of(game, row, action) for action in range(game.actions)]
            advised = [options.get((move.box, *move.keep)) for move in moves]
            values = [option.expected - total if option else -np.inf for option in advised]
            np.testing.assert_allclose(game.action_values(row), values, atol=1e-9)
            np.testing.assert_array_equal(game.legal(row), np.isfinite(values))
            np.testing.assert_array_equal(info["action_mask"], np.isfinite(values))
            self.assertIs(advised[game.optimal(row)], next(iter(options.values())))

            action = policy(None, info["action_mask"][None])[0]
            gain = game.gains(row)[action]
            match.apply(moves[action])
            row, reward, is_over, _, info = env.step(action)
            self.assertEqual((reward, gain, is_over), (match.total(0) - total, reward, match.is_over))
            self.assertAlmostEqual(info["loss"], advised[action].loss)

    def test_labels_are_the_simulated_games_with_their_values(self):
        game = rollwise.Game("crag")
        positions, values, actions = game.label(3000, seed=7)
        np.testing.assert_array_equal(values, game.action_values(positions))
        np.testing.assert_array_equal(actions, game.optimal(positions))
        end = np.flatnonzero(actions >= game.masks)[100 * 13 - 1] + 1
        points = game.gains(positions)[np.arange(end), actions[:end]].sum()
        self.assertAlmostEqual(points / 100, simulated(game.rules, "optimal", 100, 7)["mean"])

    def test_noise_is_the_chance_of_any_legal_action(self):
        game = rollwise.Game("crag")
        positions, values, actions = game.label(20_000, noise=0.3)
        self.assertTrue(np.isfinite(values[np.arange(len(actions)), actions]).all())
        strayed = 0.3 * (1 - 1 / game.legal(positions).sum(axis=1)).mean()
        self.assertAlmostEqual((actions != game.optimal(positions)).mean(), strayed, delta=0.015)

    def test_the_table_holds_what_follows_each_box(self):
        for rules in SMALL.values():
            game = rollwise.Game(rules)
            table = game.value_table()
            rows, values, actions = game.label(2000, noise=0.5)
            filled = np.flatnonzero((actions >= game.masks) & (rows[:, game.columns.open].sum(axis=1) > 1))[
                :-1
            ]
            after, columns = rows[filled + 1], game.columns
            bits = [
                after[:, part] @ (1 << np.arange(after[:, part].shape[1]))
                for part in (columns.open, columns.scored)
            ]
            to_come = table[bits[0], after[:, columns.upper], bits[1], after[:, columns.saved]]
            np.testing.assert_allclose(
                (values - game.gains(rows))[filled, actions[filled]], to_come, atol=1e-9
            )
        table = rollwise.Game().value_table()
        self.assertEqual(table.shape, (8192, 64, 2, 1))
        self.assertAlmostEqual(table[-1, 0, 0, 0], 254.5877287345, 9)
        self.assertTrue(np.isnan(table[-1, 0, 1, 0]) and np.isnan(table[-1, 5, 0, 0]))

    def test_threads_share_a_game(self):
        game = rollwise.Game("crag")
        with ThreadPoolExecutor(4) as pool:
            first, *others = pool.map(lambda _: game.label(5000, noise=0.2).values, range(4))
        for other in others:
            np.testing.assert_array_equal(first, other)

    def test_any_row_within_the_bounds_is_answered_or_refused(self):
        random = np.random.default_rng(2)
        for rules in SMALL.values():
            game = rollwise.Game(rules)
            rows = random.integers(game.lowest, game.highest + 1, (1000, len(game.lowest)))
            rows[:, game.columns.dice].sort(axis=1)
            for row in rows:
                try:
                    np.testing.assert_array_equal(np.isfinite(game.action_values(row)), game.legal(row))
                except rollwise.Error as error:
                    self.assertEqual(error.code, "batch.impossible")

    def test_bad_rows_are_named(self):
        game = rollwise.Game(SMALL["bonus"])
        for code, column, value in [
            ("out-of-range", 0, 5),
            ("unsorted", 0, 4),
            ("impossible", game.columns.upper, 3),
        ]:
            rows = np.array([[1, 2, 3, 2, 0, 0, 1, 1, 1, 1]] * 3)
            rows[2, column] = value
            self.assertIn("position 2", str(self.assert_error(f"batch.{code}", game.action_values, rows)))
        self.assert_error("batch.shape", game.legal, [1, 2, 3])
        self.assert_error("batch.noise", game.label, 1, noise=2)
        self.assert_error("batch.not-integer", game.label, -1)
        self.assert_error("job.too-large", rollwise.Game("maxi-yatzy").label, 1)
