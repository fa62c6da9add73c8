"""--set gives what a house rule with the same keys gives."""

import unittest

from harness import ROOT, SANITIZED, CommandTest

HOUSE = 'extends = "crag"\nrolls = 3\nremove = ["ones", "twos"]\n[[box]]\nid = "crag"\npoints = 60\n'
CHANGES = ["--set", "rolls=3", "--set", "remove=ones,twos", "--set", "box.crag.points=60"]


class SetTest(CommandTest):
    def test_it_is_the_house_rule_in_every_command(self):
        house = self.write("house.toml", HOUSE)
        rolls = self.output("generate", "--rules", house, "--seed", 1)
        self.assertEqual(self.output("generate", "--rules", "crag", *CHANGES, "--seed", 1), rolls)
        for command in (
            ["score", 166],
            ["odds"],
            ["solve"],
            ["advise", 156],
            ["best"],
            ["simulate", "--games", 50, "--seed", 1],
        ):
            changed = self.json(*command, "--rules", "crag", *CHANGES, stdin=rolls)
            written = self.json(*command, "--rules", house, stdin=rolls)
            for answer in (changed, written):
                answer.pop("rules", None)
            self.assertEqual(changed, written, command)

    def test_it_changes_a_ladder_and_takes_text_without_quotes(self):
        self.assertEqual(
            self.output("rank", "--set", "remove=golden-flowers", 444411),
            self.output("rank", "--set", "remove=golden-flowers", 444412),
        )
        rules = self.json(
            "rules", "bobing", "--set", "prize.champion.count=1", "--set", "play.champion_roll=latest"
        )
        self.assertEqual(rules["play"]["champion_roll"], "latest")
        boxes = self.json("score", "--set", "box.small-straight.match=123", 12366)["boxes"]
        self.assertIn({"id": "small-straight", "points": 30}, boxes)

    def test_a_review_changes_the_records_own_rules(self):
        record = self.write("game.txt", "rules: crag\nplayers: Red\nRed: 166 crag\n")
        self.assertEqual(
            self.json("review", record, "--set", "box.crag.points=60")["players"][0]["total"], 60
        )

    def test_a_game_played_so_keeps_its_rules(self):
        self.call(
            "play",
            "game.txt",
            "--rules",
            "crag",
            *CHANGES,
            "--players",
            "Red",
            "--real-dice",
            stdin="166\ncrag\n",
        )
        self.assertEqual(self.json("review", "game.txt")["players"][0]["total"], 60)

    def test_slips_are_named(self):
        for change, cause in [
            ("rolls", "should read key=value"),
            ("box.points=3", "should read key=value"),
            ("bonus.treshold=66", "did you mean 'threshold'?"),
            ("box.chanse.points=5", "did you mean 'chance'?"),
            ("rolls=99", "from 1 to 10"),
            ("sides=4", "from 1 to 4"),
            ("extends=crag", "--rules chooses"),
        ]:
            error = self.error("solve", "--set", change)
            self.assertIn("--set: ", error)
            self.assertIn(cause, error)
        self.assertIn("given twice", self.error("solve", "--set", "rolls=2", "--set", "rolls=3"))

    @unittest.skipIf(SANITIZED, "it solves Yahtzee")
    def test_compare_shows_how_often_the_bonus_is_earned(self):
        flags = ["solve", "--rules", "yahtzee-free-joker", "--compare", ROOT / "rules/yacht.toml"]
        # 68.12% is the published figure for the free joker, and Yacht has no bonus.
        self.assertRegex(self.output(*flags), r"bonus earned +68\.12% +0")
        self.assertAlmostEqual(self.json(*flags)["bonus_chance"], 0.6812, places=4)


class CountedDiceTest(CommandTest):
    SIX = ["--rules", "kniffel", "--set", "dice=6", "--set", "counted_dice=5"]
    PRICED = ["--set", "box.large-straight.points=[35,45]"]

    def points(self, roll, *flags):
        return {box["id"]: box["points"] for box in self.json("score", roll, *flags)["boxes"]}

    def test_each_box_takes_the_dice_that_score_most_in_it(self):
        points = self.points(666666, *self.SIX)
        self.assertEqual((points["sixes"], points["chance"], points["yahtzee"]), (30, 30, 50))
        points = self.points(111566, *self.SIX)
        self.assertEqual((points["three-of-a-kind"], points["full-house"], points["chance"]), (15, 25, 19))
        self.assertIn("only the 5 dice that score", self.output("rules", *self.SIX[1:]))

    def test_the_best_pattern_that_matches_is_paid(self):
        for roll, paid in ((112345, 35), (234566, 45), (123456, 45), (112346, 0)):
            self.assertEqual(self.points(roll, *self.SIX, *self.PRICED)["large-straight"], paid)
        self.assertIn("35 for 12345, 45 for 23456", self.output("rules", "kniffel", *self.PRICED))

    def test_what_cannot_be_meant_is_refused_by_name(self):
        for changes, complaint in (
            (["counted_dice=4"], "more than the 4 dice"),
            (["counted_dice=6"], "counted_dice"),
            (
                ["dice=6", "counted_dice=5", "joker.box=yahtzee", "joker.rule=free"],
                "cannot be used with a joker",
            ),
            (["box.large-straight.points=[35]"], "lists 1 figure, but 'match' has 2 patterns"),
            (["box.chance.points=[1,2]"], "needs a 'match'"),
        ):
            flags = [word for change in changes for word in ("--set", change)]
            self.assertIn(complaint, self.error("solve", "--rules", "kniffel", *flags))
