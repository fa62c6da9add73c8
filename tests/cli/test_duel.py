"""Playing to win, as people meet it."""

import json
import shutil
import signal
import time
import unittest

from harness import ROOT, SANITIZED, CommandTest

BOTH = "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,full-house=25,small-straight=30,four-of-a-kind=0"
LATE = BOTH + ",large-straight=40,yahtzee=0"
CARDS = ["--card", LATE + ",three-of-a-kind=22", "--opponent", LATE + ",chance=22"]
MATCH = ROOT / "examples/match.txt"
# Seven boxes make a game that is solved whole in a moment.
SHORT = """extends = "crag"
remove = ["ones", "twos", "threes", "low-straight", "odd-straight", "even-straight"]
"""


def as_object(card):
    return {box: int(points) for box, points in (item.split("=") for item in card.split(","))}


class AskingTest(CommandTest):
    def test_more_memory_is_suggested_only_if_the_machine_has_it(self):
        self.assertNotIn("--max-memory", self.error("solve", "--duel"))
        self.assertIn("--max-memory", self.error("solve", "--max-memory", "1K"))

    def test_a_chance_that_leaves_out_a_penalty_is_not_called_exact(self):
        card = "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,flush=0,straight=0,full-house=0"
        text = self.output(
            "advise", 11666, "--rules", "kismet", "--card", card, "--opponent", 150, "--to-win"
        )
        self.assertIn("penalty", text)
        self.assertNotIn("exact", text)

    def test_the_known_position_by_flags_and_in_a_stream(self):
        answer = self.json("advise", 44556, "--rolls-left", 0, "--duel", *CARDS)
        self.assertEqual(answer["basis"], "exact")
        self.assertAlmostEqual(answer["options"][0]["chance"], 0.662413705671, 11)
        line = {
            "roll": "44556",
            "rolls_left": 0,
            "card": as_object(CARDS[1]),
            "opponent": as_object(CARDS[3]),
        }
        lines = "".join(
            json.dumps({**line, **more}) + "\n" for more in ({"duel": True}, {}, {"for_mean": "opponent"})
        )
        exact, default, for_mean = map(json.loads, self.output("advise", stdin=lines).splitlines())
        self.assertEqual((exact, default), (answer, answer))
        self.assertEqual(self.json("advise", 44556, "--rolls-left", 0, *CARDS), answer)
        self.assertEqual(
            self.json("advise", 44556, "--rolls-left", 0, "--for-mean", "opponent", *CARDS), for_mean
        )
        self.assertAlmostEqual(for_mean["options"][0]["chance"], 0.7716, 4)

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_points_decide_where_the_game_is_as_good_as_won_or_lost(self):
        won = self.json("advise", 66666, "--opponent", 100, "--to-win")
        card = ["--card", "ones=1,yahtzee=0", "--opponent", "yahtzee=50,sixes=30,extra=100"]
        lost = self.json("advise", 22256, "--rolls-left", 0, *card, "--to-win")
        self.assertEqual(lost["basis"], "estimate")
        self.assertEqual([answer["options"][0]["box"] for answer in (won, lost)], ["yahtzee", "twos"])

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_a_finished_opponent_is_a_target_from_the_first_round(self):
        ask = ("advise", 11666, "--rules", "yacht")
        [total, *targets] = [
            self.json(*ask, *goal)["options"][0]["chance"]
            for goal in (("--opponent", 230), ("--target", 230), ("--target", 231))
        ]
        self.assertAlmostEqual(total, sum(targets) / 2, delta=0.001)

    def test_a_finished_opponent_is_a_total(self):
        card = self.json("advise", 44556, *CARDS[:3], LATE + ",chance=22,three-of-a-kind=20")
        self.assertEqual(self.json("advise", 44556, *CARDS[:3], 235), card)
        duel = self.json("advise", 44556, *CARDS[:3], 235, "--duel")
        self.assertAlmostEqual(duel["options"][0]["chance"], card["options"][0]["chance"], 12)
        early = ["advise", 44556, "--card", BOTH, "--opponent", 240]
        self.assertEqual(self.json(*early, "--duel"), self.json(*early, "--to-win"))
        self.assertEqual(self.json(*early, "--duel")["options"], self.json(*early)["options"])
        self.assertIn("no card totals 9999", self.error("advise", 44556, "--opponent", 9999))

    def test_what_cannot_be_solved_is_refused_with_the_reason(self):
        self.assertIn("as many or one fewer, not 13", self.error("solve", "--duel", *CARDS[:2]))
        self.assertIn("needs an opponent", self.error("advise", 44556, "--duel"))
        self.assertIn("without '--duel'", self.error("solve", *CARDS, status=2))
        for rules in ("yahtzee", "maxi-yatzy"):
            self.assertRegex(
                self.error("solve", "--duel", "--rules", rules), r"needs [\d.]+ [TPE]B of memory"
            )

    def test_a_record_stands_for_both_cards(self):
        state = json.loads(
            self.output("engine", stdin=json.dumps({"op": "open", "record": MATCH.read_text()}))
        )
        state = state["answer"]["state"]
        own, other = (
            ",".join(f"{box}={points}" for box, points in state["players"][seat]["card"].items())
            for seat in (state["player"], 1 - state["player"])
        )
        typed = ["advise", state["roll"], "--rolls-left", state["rolls_left"], "--card", own]
        self.assertEqual(self.json("advise", "--record", MATCH), self.json(*typed))
        for flag in ("--duel", "--to-win"):
            self.assertEqual(
                self.json("advise", "--record", MATCH, flag), self.json(*typed, "--opponent", other, "--duel")
            )
        self.assertIn("so give no roll", self.error("advise", "--record", MATCH, 12345))
        between = self.write("a.txt", "rules: crag\nplayers: Red, Blue\nRed: crag 50\n")
        self.assertIn(
            "a.txt: the record stops before a throw of Blue", self.error("advise", "--record", between)
        )
        self.assertEqual(self.json("advise", "--record", between, 166)["options"][0]["box"], "crag")

    @unittest.skipIf(SANITIZED, "it takes seconds when optimized")
    def test_a_stopped_duel_resumes_with_the_same_bits(self):
        card = "ones=2,twos=4,threes=9"
        duel = [
            "solve",
            "--duel",
            "--json",
            "--rules",
            "yacht",
            "--card",
            card,
            "--opponent",
            card + ",fours=8",
        ]
        duel += ["--max-memory", "60M"]
        whole = self.output(*duel[:-2], "--no-cache")
        # A kill may come before the first checkpoint is whole, or on a fast machine after the end.
        for delay in (0.05, 0.2, 0, 0.5, 1):
            shutil.rmtree(self.folder / "cache", ignore_errors=True)
            with self.start(*duel) as process:
                while process.poll() is None and not list(self.folder.glob("cache/rollwise/duels/*.table")):
                    time.sleep(0.005)
                time.sleep(delay)
                process.send_signal(signal.SIGKILL)
            out, err = self.call(*duel)
            self.assertEqual(out, whole)
            if "taking up the duel where it stopped" in err:
                return
        self.fail("no run took up a checkpoint")


class MatchTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.rules = ["--rules", self.write("short.toml", SHORT)]

    def play(self, name, seed, *flags, bots="Red,Blue"):
        self.output("play", name, *self.rules, "--bots", bots, "--seed", seed, *flags)
        return (self.folder / name).read_text()

    def test_a_review_accounts_for_the_result(self):
        self.play("a.txt", 1, "--level", "casual")
        review = self.json("review", "a.txt")
        match, (red, blue) = review["match"], review["match"]["players"]
        self.assertEqual([basis["basis"] for basis in match["bases"]], ["exact"])
        self.assertAlmostEqual(match["start"][0], self.json("solve", "--duel", *self.rules)["chance"], 12)
        swings = red["luck"] - red["errors"] - blue["luck"] + blue["errors"]
        self.assertAlmostEqual(match["start"][0] + swings, review["steps"][-1]["win"]["chances"][0], 9)
        totals = [player["total"] for player in review["players"]]
        self.assertEqual(match["winners"], [totals.index(max(totals))])
        self.assertRegex(self.output("review", "a.txt"), r"(?s)\n\w+ wins with .*100% \|.*decided")

    def test_a_champion_makes_no_mistake(self):
        verdicts = set()
        for seed in range(2 if SANITIZED else 8):
            self.play(f"{seed}.txt", seed, "--level", "champion")
            steps = self.json("review", f"{seed}.txt")["steps"]
            # A game that is as good as lost is judged by its points.
            verdicts |= {step["verdict"] for step in steps if step["win"]["chances"][step["player"]] > 0.011}
        self.assertEqual(verdicts - {"best", "good"}, {"for-the-win"})

    def test_three_players_share_the_chance_and_are_told_the_basis(self):
        record = self.play("a.txt", 2, bots="Red,Blue,Green")
        for step in self.json("review", "a.txt")["steps"]:
            self.assertAlmostEqual(sum(step["win"]["chances"]), 1, 9)
        begun = self.write("b.txt", "".join(record.splitlines(True)[:-5]).replace("bots:", "# bots:"))
        shown = " ".join(self.output("play", begun, "--to-win", stdin="hint\n").split())
        self.assertRegex(shown, r"beating all the others.*Green \d+% [#.]{30}.*, to win \(")

    def test_a_level_is_kept_and_plays_alike_after_a_resume(self):
        whole = self.play("a.txt", 3, "--level", "beginner")
        self.assertIn("level: beginner\n", whole)
        self.write("b.txt", "".join(whole.splitlines(True)[:-7]))
        self.output("play", "b.txt")
        self.assertEqual((self.folder / "b.txt").read_text(), whole)
        self.assertIn("--level", self.error("play", "a.txt", "--level", "strong", status=2))
        self.assertNotIn("level:", self.play("c.txt", 3))
        self.assertIn(
            "d.txt:1: there is no level", self.error("review", self.write("d.txt", "level: hard\n"))
        )

    def test_a_bot_plays_one_game_with_any_threads_and_memory_or_is_refused(self):
        def game(name, *flags, status=0):
            words = ["--bots", "Red,Blue", "--level", "champion", "--seed", 2, "--no-cache", *flags]
            self.call("play", name, *self.rules, *words, status=status)
            return status or (self.folder / name).read_text().split("\n\n")[-1]

        self.assertEqual(game("a.txt", "--threads", 1, "--max-memory", "30M"), game("b.txt", "--threads", 2))
        game("c.txt", "--max-memory", "20k", status=1)

    def test_advice_at_a_level_is_the_move_of_that_bot(self):
        differing = 0
        for level in "beginner", "champion":
            head, turns = self.play(f"{level}.txt", 4, "--level", level).rsplit("\n\n", 1)
            turns = turns.splitlines(True)
            for number, turn in enumerate(turns):
                player, roll, *move = turn.split()
                record = self.write("part.txt", f"{head}\n\n{''.join(turns[:number])}{player} {roll}\n")
                best = self.json("advise", "--record", record, "--level", level)["options"][0]
                self.assertEqual(best.get("box") or best["keep"] or "-", move[move[0] == "keep"], turn)
                differing += best["loss"] > 0
        self.assertGreater(differing, 0)

    def test_a_review_with_little_memory_keeps_its_points(self):
        self.play("a.txt", 1)
        luck = self.json("review", "a.txt")["players"][0]["luck"]
        for limit in ("10k", "30k", "100k"):
            review = self.json("review", "a.txt", "--max-memory", limit)
            self.assertEqual(review["players"][0]["luck"], luck)
            self.assertIn("chances of winning are left out", review["remarks"][0])

    def test_nobody_plays_to_win_alone(self):
        self.assertIn("two or more", self.error("play", "a.txt", *self.rules, "--to-win", status=2))

    def test_a_player_may_be_called_level(self):
        record = self.write("a.txt", "rules: crag\nplayers: Level, Blue\nLevel: crag 50\n")
        self.assertEqual(self.json("review", record)["players"][0]["total"], 50)

    @unittest.skipIf(SANITIZED, "it solves Yahtzee")
    def test_levels_have_the_means_that_are_shown(self):
        for level, mean in {"beginner": 170, "casual": 210, "strong": 240, "perfect": 255}.items():
            answer = self.json("simulate", "--strategy", level, "--games", 4000, "--seed", 1)
            self.assertAlmostEqual(answer["mean"], mean, delta=3.5)

    def test_a_champions_score_lies_between_the_exact_bounds(self):
        games = 20 if SANITIZED else 400
        answer = self.json("simulate", *self.rules, "--strategy", "champion", "--games", games, "--seed", 1)
        first = self.json("solve", "--duel", *self.rules, "--for-mean", "opponent")["chance"]
        second = 1 - self.json("solve", "--duel", *self.rules, "--for-mean", "player")["chance"]
        low, high = answer["score_interval"]
        self.assertTrue(high > 0.5 and low < (first + second) / 2, answer["score_interval"])
        self.assertLess(high - low, 0.05)


class WinAtOnceTest(CommandTest):
    def test_it_is_a_win_with_no_totals(self):
        house = "extends = 'generala'\nremove = ['ones', 'twos', 'threes', 'fours']\n"
        self.output(
            "play", "b.txt", "--rules", self.write("r.toml", house), "--bots", "Red,Green", "--seed", 1
        )
        played = (self.folder / "b.txt").read_text()
        rules = played[played.index("rules: begin") : played.index("players:")]
        self.write("a.txt", rules + "players: Red, Blue\nRed: 12356 sixes\nBlue: 66666\n")
        whole = {player["name"]: player for player in self.json("stats", "b.txt")["players"]}
        both = {player["name"]: player for player in self.json("stats", "a.txt", "b.txt")["players"]}
        self.assertEqual([both["Blue"][key] for key in ("games", "wins", "mean")], [1, 1, None])
        self.assertEqual([both["Red"][key] for key in ("games", "mean")], [2, whole["Red"]["mean"]])
        self.assertIn("a.txt (ended at once)", self.output("review", "a.txt", "b.txt"))

    def test_it_is_certain_however_one_plays(self):
        card = "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6"
        shown = self.output(
            "advise",
            66666,
            "--rules",
            "generala",
            "--card",
            card,
            "--opponent",
            card,
            "--for-mean",
            "opponent",
        )
        self.assertRegex(" ".join(shown.split()), r"100.00% playing for it, and 100.00% playing for the most")
