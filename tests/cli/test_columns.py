"""Cards of columns, and games that are learned, as a person at the terminal meets them."""

import unittest

from harness import SANITIZED, CommandTest

SMALL = """extends = "yamb"
remove = ["twos", "threes", "fours", "fives", "sixes", "trips", "straight", "full-house", "poker", "yamb"]
remove_columns = ["free", "up"]
bonus = { threshold = 4, points = 5 }
"""

PAD = """,Red,,Blue,
,Down,Announced,Down,Announced
Ones,3,4,2,1
Bonus,0,5,0,0
Sum,3,9,2,1
Max,25,20,22,9
Min,10,12,8,20
Sum,45,32,28,0
Total,89,,31,
"""

RECORD = """rules: yamb
players: Red, Blue

Red: 11235 keep 11 > 11146 down.ones
Blue: 55561 announce fives keep 555 > 55552 announced.fives
Red: down.twos 6
"""


class ColumnsTest(CommandTest):
    def test_an_announcement_is_advised_explained_and_reviewed(self):
        advice = self.json("advise", 55556, "--rules", "yamb", "--why")
        self.assertFalse(advice["exact"])
        self.assertTrue(all("reason" in option for option in advice["options"]))
        bound = self.json("advise", 55556, "--rules", "yamb", "--announced", "sixes", "--rolls-left", 0)
        self.assertEqual([option["box"] for option in bound["options"]], ["announced.sixes"])
        silly = self.write("silly.txt", "rules: yamb\n66666 announce ones keep - > 23456 announced.ones\n")
        self.assertRegex(self.output("review", silly), r"announce ones.* loses [\d.]+ \(blunder\)")

    def test_a_spread_that_is_completed_counts_in_this_turn(self):
        card = ("--card", "free.min=8,free.ones=4", "--rolls-left", 0)
        advice = " ".join(self.output("advise", 155566, "--rules", "jamb", *card).split())
        self.assertRegex(advice, r"Max box pays only through the spread.* -9\.0 this turn")

    def test_every_form_of_an_estimate_says_so(self):
        games = [self.write("one.txt", RECORD), self.write("two.txt", RECORD.replace("Red", "Green"))]
        for words in (["advise", 55556, "--rules", "yamb"], ["review", games[0]], ["review", *games]):
            with self.subTest(words):
                self.assertIn("estimate", self.output(*words).lower())
                self.assertIn('"exact":false', self.output(*words, "--json"))
                rows = self.output(*words, "--csv").splitlines()
                self.assertEqual([row.split(",")[-1] for row in rows[:2]], ["exact", "no"])

    def test_a_misplaced_announcement_is_shown_its_place(self):
        for turn in ("55561 keep 555 announce fives", "announce fives 55561", "55561 announced fives keep 5"):
            record = self.write("slip.txt", f"rules: yamb\n{turn}\n")
            self.assertRegex(
                self.error("review", record), "slip.txt:2: .*straight after the turn's first throw"
            )

    def test_a_slip_against_the_order_is_refused_and_can_be_mended(self):
        game = self.write("game.txt", RECORD)
        self.assertIn("down.ones is next", self.error("play", game, stdin="down.twos 4\n"))
        self.output("play", game, stdin="move 3 free.twos\n")
        self.assertIn("Red: free.twos 6", (self.folder / game).read_text())

    def test_a_pad_is_read_with_its_spreads(self):
        rules = self.write("small.toml", SMALL)
        group = self.json("stats", self.write("pad.csv", PAD), "--rules", rules)
        self.assertEqual({one["name"]: one["best"] for one in group["players"]}, {"Red": 89, "Blue": 31})
        wrong = self.write("wrong.csv", PAD.replace("89", "90"))
        self.assertRegex(self.error("stats", wrong, "--rules", rules), r"wrong.csv:\d.*89")
        misspelt = self.write("misspelt.csv", PAD.replace("Announced", "Anounced"))
        self.assertIn("down and announced", self.error("stats", misspelt, "--rules", rules))

    def test_what_cannot_be_exact_is_refused_by_name(self):
        rolls = self.output("generate", "--rules", "yamb", "--games", 1, "--seed", 1)
        self.assertIn("best card in hindsight cannot", self.error("best", "--rules", "yamb", stdin=rolls))
        self.assertIn("of memory", self.error("advise", 12345, "--rules", "yamb", "--exact"))
        self.assertIn("of memory", self.error("solve", "--rules", "yamb", "--distribution"))

    @unittest.skipIf(SANITIZED, "it plays whole games")
    def test_simulated_games_are_records_that_add_up(self):
        played = self.json("simulate", "--rules", "jamb", "--games", 3, "--seed", 1, "--records", "games")
        self.assertFalse(played["exact"])
        group = self.json("stats", *sorted((self.folder / "games").iterdir()))
        self.assertAlmostEqual(group["players"][0]["mean"], played["mean"])

    @unittest.skipIf(SANITIZED, "it plays whole games")
    def test_a_house_rule_is_learned_once_and_a_damaged_cache_is_not_trusted(self):
        house = ("--rules", "triple-yahtzee", "--set", "bonus.points=40")
        self.assertTrue(self.json("train", *house, "--games", 30, "--output", "first")["in_use"])
        self.output("train", *house, "--games", 30, "--threads", 1, "--no-cache", "--output", "second")
        self.assertEqual((self.folder / "first").read_bytes(), (self.folder / "second").read_bytes())
        question = '{"op": "estimate", "rules": {"toml": "extends = \'triple-yahtzee\'\\nbonus.points = 40"}}'
        self.assertIn('"seconds":0,', self.output("engine", stdin=question))
        [stored] = (self.folder / "cache/rollwise").iterdir()
        stored.write_bytes(stored.read_bytes()[:-900] + bytes(range(100)) * 9)
        self.assertNotIn('"seconds":0,', self.output("engine", stdin=question))
