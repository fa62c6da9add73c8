import pickle
import warnings

import gymnasium
import numpy as np
from common import ROOT, SMALL, Test, any_legal, simulated
from gymnasium.utils.env_checker import check_env, data_equivalence

import rollwise
from rollwise.gym import Env, VectorEnv


class EnvTest(Test):
    def test_every_plain_card_game_passes_the_checker_without_a_warning(self):
        shipped = [
            path.stem
            for path in (ROOT / "rules").glob("*.toml")
            if not path.stem.startswith(("bobing", "hspc", "jamb", "yamb", "triple"))
        ]
        for rules in [*shipped, *SMALL.values()]:
            with self.subTest(rules=rules), warnings.catch_warnings(action="error"):
                check_env(gymnasium.make("Rollwise-v0", rules=rules, losses=rules not in shipped).unwrapped)

    def test_later_games_are_those_of_simulate(self):
        env = Env("crag")
        env.reset(seed=11)
        total = 0
        for _ in range(20):
            (position, _), is_over = env.reset(), False
            while not is_over:
                position, reward, is_over, _, _ = env.step(env.game.greedy(position))
                total += reward
        self.assertAlmostEqual(total / 20, simulated(env.game.rules, "greedy", 20, 11)["mean"])

    def test_an_illegal_action_gives_up_the_game(self):
        env = Env("crag", losses=True)
        self.assert_error("batch.not-started", env.step, 0)
        position, _ = env.reset(seed=1)
        self.assert_error("batch.no-such-action", env.step, env.game.actions)
        self.assert_error("batch.not-integers", env.step, 1.5)
        _, reward, is_over, _, info = env.step(env.game.masks - 1)
        self.assertEqual(
            (reward, is_over, info["illegal"], info["action_mask"].any()), (0, True, True, False)
        )
        self.assertAlmostEqual(info["loss"], env.game.action_values(position).max())
        self.assert_error("batch.not-started", env.step, 0)

    def test_it_works_in_other_processes(self):
        self.assertEqual(pickle.loads(pickle.dumps(rollwise.Game(SMALL["up"]))).actions, 12)
        envs = gymnasium.make_vec("Rollwise-v0", 2, "async", rules="crag")
        self.addCleanup(envs.close)
        np.testing.assert_array_equal(envs.reset(seed=3)[0], VectorEnv(2, "crag").reset(seed=[3, 4])[0])


class VectorEnvTest(Test):
    def test_it_does_what_gymnasiums_own_vector_of_single_games_does(self):
        policy = any_legal(1)
        for rules in SMALL.values():
            ours = gymnasium.make_vec("Rollwise-v0", 5, rules=rules, losses=True)
            theirs = gymnasium.make_vec("Rollwise-v0", 5, "sync", rules=rules, losses=True)
            self.assertIsInstance(ours, VectorEnv)
            self.assertEqual(
                (ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space)
            )
            for seed in (9, None):
                (positions, info), expected = ours.reset(seed=seed), theirs.reset(seed=seed)
                self.assertTrue(data_equivalence((positions, info), expected, exact=True))
                for step in range(100):
                    actions = policy(positions, info["action_mask"] | (step % 30 == 29))
                    (*answer, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
                    self.assertTrue(data_equivalence(tuple(answer), tuple(expected), exact=True))
                    for key in ("action_mask", "illegal", "loss"):
                        np.testing.assert_array_equal(info[key], their_info.get(key, 0))

    def test_wrappers_take_it(self):
        envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(VectorEnv(3, SMALL["up"]))
        positions, info = envs.reset()
        for _ in range(4):
            positions, _, _, _, info = envs.step(envs.unwrapped.game.greedy(positions))
        self.assertEqual(info["episode"]["l"].tolist(), [4, 4, 4])
        self.assert_error("batch.shape", envs.step, [0, 0])
        self.assert_error("batch.shape", envs.reset, seed=[1])
