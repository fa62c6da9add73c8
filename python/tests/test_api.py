"""What the C++ API has, and what makes it feel like Python."""

import copy
import os
import pickle
import signal
import tempfile
import threading
from pathlib import Path

import numpy as np
from common import ROOT, SMALL, Test, command

import rollwise
from rollwise import Move, Position


class CardTest(Test):
    def test_the_sample_has_its_published_totals(self):
        games = np.loadtxt(ROOT / "examples/sample.txt", dtype=int).reshape(2, 13, 5)
        self.assertEqual([rollwise.best_card(game).total for game in games], [90, 327])
        self.assertEqual(rollwise.best_card(games[1].tolist()).bonus, 35)

    def test_arrays_of_best_cards_agree_with_single_calls_and_the_command(self):
        games = np.random.default_rng(1).integers(1, 7, (3, 100, 13, 5))
        cards = rollwise.best_cards(games)
        text = "".join(" ".join(map(str, roll)) + "\n" for roll in games.reshape(-1, 5))
        printed = np.loadtxt(command("best", stdin=text).splitlines()).reshape(3, 100, 15)
        np.testing.assert_array_equal(np.dstack([cards.points, cards.bonus, cards.total]), printed)
        self.assertEqual(
            [box.round for box in rollwise.best_card(games[2, 99]).boxes], list(cards.rounds[2, 99])
        )
        self.assertEqual(rollwise.best_cards(games[0, :0]).points.shape, (0, 13))

    def test_ranks_of_every_throw_agree_with_the_command(self):
        rolls = np.indices([6] * 6).reshape(6, -1).T + 1
        printed = command("rank", stdin="".join("".join(map(str, roll)) + "\n" for roll in rolls))
        self.assertEqual(rollwise.ranks(rolls).tolist(), list(map(int, printed.split())))
        self.assertEqual(rollwise.rank((1, 4, 4, 4, 1, 4)), 0)

    def test_scores_and_the_published_value(self):
        self.assertIn(rollwise.BoxScore("full-house", 25), rollwise.score([1, 1, 6, 6, 6]))
        self.assertAlmostEqual(rollwise.expected_score(), 254.5877287345, 9)
        self.assertIn(rollwise.__version__, command("--version"))

    def test_rules_come_from_names_paths_and_text_and_can_be_pickled(self):
        house = rollwise.Rules.load(ROOT / "examples/two-pairs.toml")
        for rules in (house, rollwise.Rules.load("crag"), SMALL["joker"]):
            again = pickle.loads(pickle.dumps(rules))
            self.assertEqual((again.name, again.boxes, again.dice), (rules.name, rules.boxes, rules.dice))


class PlayTest(Test):
    def test_advice_ranks_the_legal_moves(self):
        position = Position({"chance": 20}, [1, 1, 6, 6, 6], rolls_left=2)
        options = rollwise.Engine().advise(position)
        self.assertCountEqual([option.move for option in options], rollwise.legal_moves(position))
        self.assertAlmostEqual(options[-1].loss, options[0].expected - options[-1].expected)

    def test_a_match_is_played_saved_corrected_and_reviewed(self):
        engine = rollwise.Engine()
        match = engine.start("crag", players=["Red"], bots=["Blue"], seed=5)
        while not match.is_over:
            if not match.position(0).roll:
                match.throw_dice()
            match.apply(rollwise.legal_moves(match.position(0), "crag")[0])
            match.advance_bots()
        red, blue = engine.open(match.record()).review()
        self.assertAlmostEqual(red.par + red.luck - red.errors + red.other, match.total(0))
        self.assertAlmostEqual(sum(decision.loss for decision in red.decisions), red.errors)
        self.assertEqual((blue.name, blue.errors), ("Blue", 0))

        other = copy.deepcopy(match)
        self.assertTrue(other.undo())
        self.assertEqual((other.is_over, match.is_over, other.id), (False, True, match.id))
        other.redo()
        self.assertEqual(other.record(), match.record())

        real = engine.start("crag")
        real.throw_dice([1, 2, 3])
        real.apply(Move(box="ones"))
        real.correct(0, "sixes", [6, 6, 1])
        self.assertEqual(real.position(0), Position({"sixes": 12}))

    def test_a_game_of_columns_is_estimated_and_has_announcements(self):
        engine = rollwise.Engine()
        options = engine.advise(Position(roll=[5, 5, 5, 5, 6]), "yamb")
        self.assertFalse(options[0].exact)
        move = next(option.move for option in options if option.move.announce == "announced.fives")
        self.assertEqual(list(move.keep), [5, 5, 5, 5])
        bound = Position(roll=[5, 5, 5, 5, 6], rolls_left=0, announced="fives")
        self.assertEqual([move.box for move in rollwise.legal_moves(bound, "yamb")], ["announced.fives"])
        self.assert_error("columns.no-arrays", rollwise.Game, "yamb")

    def test_bots_have_levels_and_duels_have_chances(self):
        engine, rules = rollwise.Engine(), SMALL["bonus"]
        match = engine.start("crag", bots=["Red", "Blue"], seed=2, level="beginner")
        match.advance_bots()
        self.assertGreater(sum(player.errors for player in match.review()), 0)

        first = engine.duel_chance(Position(), Position(), rules)
        self.assertAlmostEqual(engine.start(rules, players=["Red", "Blue"]).chances()[0], first)
        rolls = np.indices([4] * 3).reshape(3, -1).T + 1
        best = [engine.advise_duel(Position({}, roll, 2), Position(), rules)[0].chance for roll in rolls]
        self.assertAlmostEqual(np.mean(best), first, 6)


class ErrorTest(Test):
    def test_an_error_has_the_engines_code_and_place(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "house.toml"
            path.write_text('extends = "yahtzee"\ndise = 4\n')
            with self.assertRaisesRegex(rollwise.Error, "house.toml:2: .*dise") as raised:
                rollwise.Rules.load(path)
        error = pickle.loads(pickle.dumps(raised.exception))
        self.assertEqual((error.file, error.line, str(error)), (str(path), 2, f"{path}:2: {error.cause}"))

    def test_all_bad_input_raises_the_one_type(self):
        engine = rollwise.Engine()
        for code, call, *args in [
            ("dice.not-a-face", rollwise.score, [1, 2, 3, 4, 7]),
            ("dice.not-a-face", rollwise.ranks, [[1, 2, 3, 4, 5, 0]]),
            ("dice.wrong-count", rollwise.rank, [1]),
            ("rules.needs-card", rollwise.Game, "bobing"),
            ("card.unknown-box", engine.advise, Position({"sevens": 7}, [1] * 5)),
            ("game.no-such-player", engine.start().total, 3),
            ("batch.wrong-type", rollwise.rank, "144414"),
            ("batch.wrong-type", rollwise.rank, [10**30] * 6),
            ("batch.wrong-type", rollwise.score, [1] * 5, None),
            ("batch.wrong-type", engine.advise, "11666"),
            ("batch.wrong-type", engine.advise, Position("ones=3")),
            ("batch.not-integers", rollwise.ranks, [[1.5] * 6]),
            ("batch.not-integers", rollwise.ranks, [[65537] * 6]),
            ("batch.not-integers", rollwise.ranks, [[1] * 6, [1]]),
            ("batch.shape", rollwise.best_cards, np.ones((12, 5), int)),
        ]:
            with self.subTest(code=code, args=args):
                self.assert_error(code, call, *args)


class InterruptTest(Test):
    def test_long_calls_let_another_thread_run_and_stop_on_its_interrupt(self):
        """Each would take minutes or more. The timer's thread can fire only if the lock has been released."""
        large = rollwise.Rules.parse('extends = "yahtzee"\ndice = 8\nrolls = 10\nsides = 9')
        for call in (
            lambda: rollwise.expected_score(large),
            lambda: rollwise.Game(large).par,
            lambda: rollwise.Engine(exact=True).advise(Position(roll=[1] * 6), "maxi-yatzy-fi"),
        ):
            timer = threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT))
            self.addCleanup(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
            )
            with self.assertRaises(KeyboardInterrupt) as raised:
                timer.start()
                call()
            timer.join()
            self.assertIsNone(raised.exception.__context__)
