"""What users stored with a release must open, whole, in every later one. Never edit these fixtures."""

import shutil
import unittest

from harness import ROOT, SANITIZED, CommandTest


class FormatOneTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "tests/fixtures/format-1", self.folder, dirs_exist_ok=True)

    def totals(self, record):
        return [(player["name"], player["total"]) for player in self.json("review", record)["players"]]

    def test_card_rules(self):
        rules = self.json("rules", "card-rules.toml")
        self.assertEqual((rules["name"], rules["rolls"]), ("Every card setting", 2))
        self.assertEqual(rules["bonus"], {"threshold": 50, "points": 20})
        self.assertEqual(rules["joker"], {"box": "yahtzee", "rule": "free", "extra": 50})
        boxes = self.json("score", "--rules", "card-rules.toml", "33446")["boxes"]
        scored = [(box["id"], box["points"]) for box in boxes if box["points"]]
        self.assertEqual(
            scored, [("threes", 6), ("fours", 8), ("sixes", 6), ("two-pairs", 14), ("twenty", 20)]
        )

    def test_ladder_rules(self):
        self.assert_golden("format_1_ladder_rules.json", self.output("rules", "ladder-rules.toml", "--json"))

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_card_record(self):
        self.assertEqual(self.totals("card-record.txt"), [("Red", 37), ("Blue, the second", 44), ("小绿", 180)])

    def test_record_with_house_rules(self):
        self.assertEqual(self.totals("house-record.txt"), [("Player", 37)])

    def test_ladder_records(self):
        for kind in ("ladder", "champions"):
            self.assert_golden(
                f"format_1_{kind}_record.csv",
                self.output("review", f"{kind}-record.txt", "--csv").replace("\r", ""),
            )

    def test_a_seed_means_the_same_dice(self):
        self.call("play", "game.txt", "--seed", 3, stdin="keep 5\nkeep -\nchance\n")
        self.assertIn(
            "\n13456 keep 5 > 11145 keep - > 22356 chance\n11236\n", (self.folder / "game.txt").read_text()
        )
