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
