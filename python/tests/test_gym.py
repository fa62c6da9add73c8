import itertools
import pickle
import warnings

import gymnasium
import numpy as np
from common import ROOT, SMALL, Test, any_legal, move_of, simulated
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import rollwise
from rollwise.gym import Env, VectorEnv


def any_box(seen, legal):
    return legal.shape[1] - 1 - legal[:, ::-1].argmax(axis=1)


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
                opponent = any_box if rules in shipped else "casual"
                check_env(gymnasium.make("Rollwise-v0", rules=rules, opponent=opponent).unwrapped)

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

    def test_maskable_ppo_finds_the_masks_through_wrappers(self):
        env = gymnasium.make("Rollwise-v0", rules="crag")
        masks = env.get_wrapper_attr("action_masks")
        self.assert_error("batch.not-started", masks)
        position, _ = env.reset(seed=1)
        np.testing.assert_array_equal(masks(), env.unwrapped.game.legal(position), strict=True)

    def test_it_works_in_other_processes(self):
        self.assertEqual(pickle.loads(pickle.dumps(rollwise.Game(SMALL["up"]))).actions, 12)
        envs = gymnasium.make_vec("Rollwise-v0", 2, "async", rules="crag")
        self.addCleanup(envs.close)
        np.testing.assert_array_equal(envs.reset(seed=3)[0], VectorEnv(2, "crag").reset(seed=[3, 4])[0])


class OpponentTest(Test):
    def test_a_game_is_the_engines_match_with_that_seed_and_level(self):
        engine, results = rollwise.Engine(), set()
        levels = ("beginner", "casual", "strong", "perfect", "champion")
        for rules, level, is_second in itertools.product(SMALL.values(), levels, (False, True)):
            env = Env(rules, opponent=level, opponent_first=is_second)
            game, own = env.game, int(is_second)
            width = len(game.lowest)
            for seed in range(8):
                names = ["Bot", "Agent"] if is_second else ["Agent", "Bot"]
                match = engine.start(rules, players=names, bots=["Bot"], seed=seed, level=level)
                (seen, _), reward, is_over = env.reset(seed=seed), 0, False
                match.advance_bots()
                while not is_over:
                    self.assertEqual(reward, 0)
                    match.throw_dice()
                    self.assertEqual(seen[game.columns.dice].tolist(), match.position(own).roll)
                    action = game.optimal(seen[:width])
                    match.apply(move_of(game, seen, action))
                    match.advance_bots()
                    seen, reward, is_over, _, _ = env.step(action)
                    self.assertIn(seen, env.observation_space)
                    self.assertEqual(seen[-2:].tolist(), [match.total(own), match.total(1 - own)])
                    theirs = seen[width - game.columns.saved : -2][game.columns.open]
                    filled = match.position(1 - own).card
                    self.assertEqual(theirs.tolist(), [box not in filled for box in rules.boxes])
                self.assertTrue(match.is_over)
                self.assertEqual(reward, (1 + np.sign(match.total(own) - match.total(1 - own))) / 2)
                results.add(reward)
        self.assertEqual(results, {0, 0.5, 1})

    def play(self, policy, count, rules, **options):
        envs = VectorEnv(count, rules, **options)
        seen, info = envs.reset(seed=0)
        results, first_steps = np.full(count, np.nan), None
        while np.isnan(results).any():
            seen, rewards, ended, _, info = envs.step(policy(seen, envs.action_masks()))
            results = np.where(ended & np.isnan(results), rewards, results)
            first_steps = results if first_steps is None else first_steps
            self.assertFalse(info["illegal"].any())
        return results, first_steps

    def test_two_policies_that_change_sides_share_each_win(self):
        def by_all_it_sees(seen, legal):
            scores = np.sin((seen @ np.arange(seen.shape[1]))[:, None] * np.arange(legal.shape[1]))
            return np.where(legal, scores, -2).argmax(axis=1)

        for rules in (SMALL["saved"], SMALL["joker"], "generala"):
            first, _ = self.play(by_all_it_sees, 300, rules, opponent=any_box)
            second, _ = self.play(any_box, 300, rules, opponent=by_all_it_sees, opponent_first=True)
            np.testing.assert_array_equal(first + second, 1)

    def test_a_game_that_is_won_before_the_agent_moves_takes_one_step(self):
        _, results = self.play(any_box, 5000, "generala", opponent=any_box, opponent_first=True)
        self.assertEqual(set(results[~np.isnan(results)]), {0, 1})

    def test_an_illegal_action_loses_and_a_bad_opponent_is_refused(self):
        env = Env("crag", opponent=any_box)
        env.reset(seed=1)
        _, reward, is_over, _, info = env.step(env.game.masks - 1)
        self.assertEqual((reward, is_over, info["illegal"], env.action_masks().any()), (0, True, True, False))
        self.assertRaises(rollwise.Error, Env, "crag", opponent="expert")
        self.assert_error("batch.wrong-type", Env, "crag", opponent=3)
        for code, answer in (("batch.illegal", [-1]), ("batch.shape", [])):
            env = Env("crag", opponent=lambda seen, legal: answer)
            env.reset(seed=1)
            self.assert_error(code, env.step, env.game.masks)
            self.assert_error("batch.not-started", env.step, 0)


class VectorEnvTest(Test):
    def pair(self, mode, **options):
        ours = gymnasium.make_vec("Rollwise-v0", 5, autoreset_mode=mode, **options)
        self.assertIsInstance(ours, VectorEnv)
        return ours, gymnasium.make_vec("Rollwise-v0", 5, "sync", {"autoreset_mode": mode}, **options)

    def assert_same(self, ours, theirs):
        """Ours may have a key that no game has in this step."""
        self.assertTrue(data_equivalence(ours[:-1], theirs[:-1], exact=True))
        self.assert_same_info(ours[-1], theirs[-1])

    def assert_same_info(self, ours, theirs):
        for key in {key.lstrip("_") for key in (*ours, *theirs)}:
            which = theirs.get(f"_{key}", np.zeros(5, bool))
            np.testing.assert_array_equal(ours[f"_{key}"], which, key)
            if key == "final_info":
                self.assert_same_info(ours[key], theirs[key])
            elif key == "episode":
                np.testing.assert_equal(
                    [ours[key][part] for part in "rl"], [theirs[key][part] for part in "rl"]
                )
            else:
                for seat in np.flatnonzero(which):
                    np.testing.assert_array_equal(ours[key][seat], theirs[key][seat], key, strict=True)

    def assert_play_alike(self, mode, ours, theirs):
        policy = any_legal(1)
        self.assertEqual(
            (ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space)
        )
        for seed in (9, None):
            self.assert_same(ours.reset(seed=seed), theirs.reset(seed=seed))
            for step in range(35):
                actions = policy(None, ours.unwrapped.action_masks() | (step == 29))
                answer = ours.step(actions)
                self.assert_same(answer, theirs.step(actions))
                if mode == AutoresetMode.DISABLED and answer[2].any():
                    self.assert_same(
                        *(one.reset(options={"reset_mask": answer[2]}) for one in (ours, theirs))
                    )

    def test_it_does_what_gymnasiums_own_vector_of_single_games_does(self):
        for mode, rules, opponent in itertools.product(AutoresetMode, SMALL.values(), (None, "casual")):
            with self.subTest(mode=mode, rules=rules, opponent=opponent):
                self.assert_play_alike(mode, *self.pair(mode, rules=rules, losses=True, opponent=opponent))

    def test_a_mask_resets_only_its_games_with_their_seeds(self):
        for mode in AutoresetMode:
            ours, theirs = self.pair(mode, rules="crag", opponent=any_box, opponent_first=True)
            self.assert_same(ours.reset(seed=np.arange(5) * 3), theirs.reset(seed=[0, 3, 6, 9, 12]))
            for seed in (None, 7, [1, None, None, 2, 2**64 - 1]):
                mask = np.array([True, False, True, False, True])
                self.assert_same(
                    *(one.reset(seed=seed, options={"reset_mask": mask}) for one in (ours, theirs))
                )
                actions = any_box(None, ours.action_masks())
                self.assert_same(ours.step(actions), theirs.step(actions))

    def test_wrappers_take_it(self):
        for mode, wrap in [
            *((mode, wrappers.NormalizeReward) for mode in AutoresetMode),
            (AutoresetMode.NEXT_STEP, wrappers.FlattenObservation),
            (AutoresetMode.DISABLED, wrappers.FlattenObservation),
            (AutoresetMode.NEXT_STEP, wrappers.NormalizeObservation),
            (AutoresetMode.NEXT_STEP, wrappers.RecordEpisodeStatistics),
            (AutoresetMode.SAME_STEP, wrappers.RecordEpisodeStatistics),
        ]:
            with self.subTest(mode=mode, wrap=wrap):
                self.assert_play_alike(mode, *map(wrap, self.pair(mode, rules=SMALL["bonus"])))
        envs = wrappers.RecordEpisodeStatistics(VectorEnv(3, SMALL["up"], autoreset_mode="Disabled"))
        envs = wrappers.DictInfoToList(envs)
        for options in (None, {"reset_mask": np.ones(3, bool)}):
            positions, _ = envs.reset(options=options)
            for _ in range(4):
                positions, _, _, _, infos = envs.step(envs.unwrapped.game.greedy(positions))
            self.assertEqual([info["episode"]["l"] for info in infos], [4, 4, 4])

    def test_bad_input_is_refused(self):
        self.assert_error("batch.wrong-type", VectorEnv, 2, autoreset_mode="soon")
        envs = VectorEnv(2, "crag", autoreset_mode=AutoresetMode.DISABLED)
        self.assert_error("batch.not-started", envs.reset, options={"reset_mask": [True, False]})
        self.assert_error("batch.shape", envs.reset, options={"reset_mask": [True]})
        self.assert_error("batch.wrong-type", envs.reset, options={"reset_mask": [0, 1]})
        self.assert_error("batch.shape", envs.reset, seed=[1])
        self.assert_error("batch.not-integer", envs.reset, seed=np.ones(2))
        envs.reset(seed=[None, 1])
        self.assert_error("batch.shape", envs.step, [0])
        envs.step([0, envs.game.masks - 1])
        self.assert_error("batch.not-started", envs.step, [0, 0])
