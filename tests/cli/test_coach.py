"""Reasons, grades, habits, puzzles and the designer's figures, as the terminal gives them."""

import itertools
import json
import math
import re
import unittest

from harness import ROOT, SANITIZED, CommandTest

DUEL = "rules: begin\ndice = 1\nsides = 9\nrolls = 2\n{}rules: end\nplayers: Red, Blue\n"


def flowing(text):
    return " ".join(text.split())


class ReasonTest(CommandTest):
    def options(self, *flags, **position):
        return json.loads(self.output("advise", "--why", *flags, stdin=json.dumps(position)))["options"]

    def test_aims_and_the_bonus_have_their_closed_forms(self):
        best = self.options("--rules", "kniffel", roll="22345", open=["large-straight"])[0]
        self.assertEqual((best["keep"], len(best["aims"]), best["bonus_chance"]), ("2345", 1, 0))
        self.assertAlmostEqual(best["aims"][0]["chance"], 1, 12)
        self.assertAlmostEqual(best["aims"][0]["points"], 40 * 5 / 9, 12)

        # With the small straight open too, the throws that miss go there.
        best = self.options("--rules", "kniffel", roll="22345", open=["small-straight", "large-straight"])[0]
        self.assertEqual([aim["box"] for aim in best["aims"]], ["large-straight", "small-straight"])
        self.assertAlmostEqual(best["aims"][0]["chance"], 5 / 9, 12)

        # One more six earns the bonus, and three dice have two throws each to show it.
        best = self.options("--rules", "kniffel", roll="12366", open=["sixes"], upper=45, banked=45)[0]
        self.assertAlmostEqual(best["bonus_chance"], 1 - (5 / 6) ** 6, 12)

    def test_aims_add_up_to_one_and_the_parts_to_the_gap(self):
        boxes = ["twos", "fives", "sixes", "full-house", "yahtzee", "chance"]
        sums = 0
        for roll, left in itertools.product(["11666", "23455", "55555", "12446"], [0, 1, 2]):
            options = self.options(roll=roll, open=boxes, upper=24, banked=24, rolls_left=left)
            for option in options[1:]:
                self.assertAlmostEqual(sum(aim["chance"] for aim in option["aims"]), 1, 12)
                reason = option["reason"]
                self.assertLessEqual(len(re.findall(r"\.(?: |$)", reason)), 2, reason)
                if option["loss"] < 0.5:
                    self.assertRegex(reason, "near tie|equally good")
                    continue
                gap, parts = re.search(r"is ([\d.]+) points better(.*)", reason).groups()
                self.assertAlmostEqual(float(gap), option["loss"], delta=0.0501)
                if named := re.findall(r"[-+]\d+\.\d", parts):
                    self.assertAlmostEqual(sum(map(float, named)), float(gap), 9, reason)
                    sums += 1
        self.assertGreater(sums, 100)

    def test_the_score_makes_the_wilder_or_the_safer_move_right(self):
        def reason(roll, **goal):
            return self.options("--rules", "kniffel", roll=roll, open=["chance"], rolls_left=1, **goal)[0][
                "reason"
            ]

        self.assertRegex(
            reason("56666", target=30), "wilder move is right: keeping 6666 reaches 30 points 17%"
        )
        self.assertRegex(
            reason("26666", target=26), "safer move is right: taking 26 in Chance reaches 26 points 100%"
        )
        self.assertRegex(reason("36666", target=27), "score about the same on average, but taking 27")
        self.assertRegex(reason("46666", opponent=29), "When behind, the wilder move is right")
        self.assertRegex(reason("26666", opponent=25), "When ahead, the safer move is right")

    def test_a_sliver_is_no_reason_and_stopping_is_never_called_wilder(self):
        late = {"open": ["sixes", "yahtzee", "chance"], "upper": 45, "banked": 180}
        sliver = self.options(roll="33456", target=200, **late)[0]["reason"]
        self.assertRegex(sliver, r"near tie: .* less than 1 in 100,000\. It gives up 8\.8 points")
        stop = self.options(roll="44456", target=262, rolls_left=1, **late)[0]["reason"]
        self.assertIn("The score makes this move right: taking 23 in Chance", stop)

    def test_people_get_the_reason_unasked_and_programs_only_when_they_ask(self):
        words = ["advise", "--rules", "crag", 166]
        self.assertIn("Taking 50 in Crag scores more right now", flowing(self.output(*words)))
        self.assertNotIn("reason", self.json(*words)["options"][0])
        self.assertIn("After keep 6 6, the turn ends in", self.output(*words, "--why"))
        self.assertIn("--why", self.error(*words, "--why", "--csv", status=2))


class ReviewTest(CommandTest):
    def review(self, text):
        return self.json("review", self.write("game.txt", text))

    @unittest.skipIf(SANITIZED, "it solves Yahtzee")
    def test_it_opens_with_the_grade_and_the_costliest_decisions(self):
        text = flowing(self.output("review", ROOT / "examples/game.txt"))
        opening = text[: text.index("Round Dice")]
        self.assertRegex(opening, r"^\w+ played like the strong bot .* so luck mattered more\. Round 12")
        self.assertEqual(opening[: opening.index(" played ", 20)].count("In all,"), 3)

    def test_only_a_real_choice_counts_in_the_grade(self):
        boxes = "[[box]]\nid = 'a'\npoints = 'sum'\n"
        # Throwing a 1 again is a choice, and so is keeping a 9. Scoring a last throw in the one box is none.
        red, blue = self.review(DUEL.format(boxes) + "Red: 1 keep - > 4 a\nBlue: 9 keep - > 9 a\n")["players"]
        self.assertEqual((red["grade"]["choices"], red["grade"]["loss"]), (1, 0))
        self.assertEqual((blue["grade"]["choices"], round(blue["grade"]["loss"], 9)), (1, 4))
        self.assertNotIn("level", blue["grade"])

    def test_a_sliver_of_a_chance_in_a_lost_game_excuses_nothing(self):
        # Blue gives up a sure 25 to try for five sixes, which alone could tie.
        rules = DUEL.replace("dice = 1\nsides = 9", "dice = 5").format(
            "box = [{id = 'any', points = 'sum'}]\n"
        )
        step = self.review(rules + "Red: any 30\nBlue: 55556 keep 6 > 11116 any\n")["steps"][1]
        self.assertEqual(step["verdict"], "blunder")
        step = self.review(rules + "Red: any 29\nBlue: 55666 keep 666 > 11666 any\n")["steps"][1]
        self.assertEqual(step["verdict"], "for-the-win")
        self.assertIn("When behind, the wilder move is right", step["reason"])

    def test_a_turning_point_is_named_only_where_there_was_one(self):
        boxes = "".join(f"[[box]]\nid = '{name}'\npoints = 'sum'\n" for name in "abcdef")

        def match(red, blue):
            turns = zip("abcdef", red, blue)
            lines = "".join(f"Red: {box} {own}\nBlue: {box} {other}\n" for box, own, other in turns)
            return self.review(DUEL.format(boxes) + lines)["match"]

        self.assertNotIn("deciding", match("777777", "555555"))
        self.assertEqual(match("666666", "666661")["deciding"]["step"], 11)

    def test_many_games_give_a_grade_and_habits_with_examples(self):
        self.call(
            "simulate",
            "--rules",
            "crag",
            "--strategy",
            "beginner",
            "--games",
            12,
            "--seed",
            1,
            "--records",
            "g",
        )
        files = sorted(f"g/{path.name}" for path in (self.folder / "g").iterdir())
        [player] = self.json("review", *files)["players"]
        self.assertEqual(player["grade"]["level"], "beginner")
        self.assertLessEqual(sum(habit["cost"] for habit in player["habits"]), player["errors"] + 1e-9)
        habit = player["habits"][0]
        steps = self.json("review", player["history"][habit["game"]]["file"])["steps"]
        self.assertIn(habit["example"]["reason"], [step.get("reason") for step in steps])
        self.assertIn(f"Habit: {habit['text']}.", flowing(self.output("review", *files)))


class PracticeTest(CommandTest):
    DAY = ["practice", "--rules", "crag", "--date", "2026-09-25"]

    def test_a_day_has_the_same_puzzles_however_it_is_asked_for(self):
        puzzles = self.json(*self.DAY)
        self.assertEqual(len(puzzles["puzzles"]), 5)
        self.assertEqual(self.json(*self.DAY[:-1], "25.9.2026", "--threads", 1), puzzles)
        self.assertNotEqual(self.json(*self.DAY[:-1], "2026-09-26"), puzzles)
        for bad in ("Friday", "2026-02-31"):
            self.assertIn("is not a day", self.error(*self.DAY[:-1], bad))

    def test_each_answer_gets_its_cost_and_its_reason(self):
        def typed(move):
            return move["box"] if "box" in move else f"keep {move['keep'] or '-'}"

        first, second, *_ = self.json(*self.DAY)["puzzles"]
        asked = {**first["position"], "roll": first["roll"], "rolls_left": first["rolls_left"]}
        best = json.loads(self.output("advise", "--rules", "crag", stdin=json.dumps(asked)))["options"][0]
        out, err = self.call(
            *self.DAY, stdin=f"nonsense\n{typed(best)}\n{typed(second['tempting'])}\n", status=1
        )
        self.assertIn("nonsense", err)
        self.assertRegex(
            flowing(out), r"Right! .* In all, .* That costs [\d.]+ points\. .* In all, .* You found 1 of 2\."
        )


class DesignerTest(CommandTest):
    def test_each_box_has_its_rounds_and_an_idle_one_is_flagged(self):
        answer = self.json(
            "solve", "--distribution", "--rules", "yatzy-forced", "--set", "box.yatzy.points=1"
        )
        self.assertEqual([box["rounds"] for box in answer["boxes"]], [[round] * 3 for round in range(1, 16)])
        self.assertEqual([box["id"] for box in answer["boxes"] if box["hardly_matters"]], ["yatzy"])

    def test_skill_is_the_gap_to_the_casual_bots_simulated_mean(self):
        rules = ["--rules", "crag", "--set", "remove=ones,twos,threes,crag"]
        answer = self.json("solve", "--distribution", *rules)
        games = 500 if SANITIZED else 20000
        casual = self.json("simulate", "--strategy", "casual", "--games", games, "--seed", 1, *rules)
        error = casual["sd"] / math.sqrt(games) + 0.03 * answer["skill"]
        self.assertAlmostEqual(answer["skill"], answer["expected"] - casual["mean"], delta=3 * error)

    def test_a_change_is_new_minus_old_whichever_side_is_new(self):
        self.write("rich.toml", "extends = 'crag'\nname = 'Rich'\n[[box]]\nid = 'crag'\npoints = 90\n")
        for flags in (
            ["--rules", "crag", "--set", "box.crag.points=90", "--compare", "crag"],
            ["--rules", "rich.toml", "--compare", "crag"],
            ["--rules", "crag", "--compare", "rich.toml"],
        ):
            text = self.output("solve", *flags)
            self.assertTrue(text.startswith("Old: Crag\nNew: "), text)
            self.assertRegex(text, r"Old +New +New - old(?s:.*)expected score +149\.85 +1\d\d\.\d\d +\+")

    def test_a_pattern_may_name_a_set_of_faces_for_each_die(self):
        def count(pattern):
            return self.json("odds", "--rules", "yacht", "--match", pattern)["outcomes"][0]["count"]

        def brute_force(fits):
            rolls = itertools.product(range(1, 7), repeat=5)
            return sum(any(fits(*order) for order in set(itertools.permutations(roll))) for roll in rolls)

        self.assertEqual(count("(246)" * 5), 3**5)
        self.assertEqual(
            count("AA6(12)(236)"),
            brute_force(lambda a, b, c, d, e: a == b != 6 and c == 6 and d in (1, 2) and e in (2, 3, 6)),
        )
        self.assertIn("five dice that each show 2, 4 or 6", self.output("odds", "--match", "(246)" * 5))
        for bad in ["(246", "()", "(2A)", "((2))"]:
            self.assertIn("digits in brackets", self.error("odds", "--match", bad))
        self.assertIn("more than the 5 dice", self.error("odds", "--match", "(12)" * 6))
        matched = ["--set", "box.choice.match=(12)(1234)", "--set", "box.choice.points=matched"]
        self.assertRegex(self.output("score", 12346, "--rules", "yacht", *matched), r"choice +6\b")
