"""Mends slips in the terminal's `play`, and compares the record with one that was typed without them."""

from harness import CommandTest


class MendTest(CommandTest):
    def played(self, header, lines, status=0):
        """Gives what `play` said, and the moves that it saved."""
        self.write("game.txt", header)
        said = "".join(self.call("play", "game.txt", stdin="\n".join(lines) + "\n", status=status))
        saved = (self.folder / "game.txt").read_text(encoding="utf-8")
        return " ".join(said.split()), saved.split("\n\n")[1].splitlines()


class ScorecardTest(MendTest):
    HEADER = "rules: yahtzee\nplayers: Red, Blue\n"
    TURNS = ["ones 3", "twos 6", "threes 9", "fours 12"]
    SAVED = ["Red: ones 3", "Blue: twos 6", "Red: threes 9", "Blue: fours 12"]

    def test_each_mend_says_what_it_changed_and_is_one_step_of_undo(self):
        for mend, said, saved in (
            ("correct 2 twos 8", "Twos goes from 6 to 8", ["Red: ones 3", "Blue: twos 8", *self.SAVED[2:]]),
            (
                "move 3 chance",
                "Chance goes from empty to 9",
                [*self.SAVED[:2], "Red: chance 9", "Blue: fours 12"],
            ),
            ("clear 2", "Twos goes from 6 to empty", ["Red: ones 3", "Blue: skip", *self.SAVED[2:]]),
            ("remove 2", "for a total of 15", ["Red: ones 3", "Blue: threes 9", "Red: fours 12"]),
            (
                "rename Red, Rose",
                "Red is now called Rose",
                [line.replace("Red", "Rose") for line in self.SAVED],
            ),
            ("order Blue, Red", "The order is now Blue, Red", [self.SAVED[place] for place in (1, 0, 3, 2)]),
            ("Blue leaves", "Blue leaves the game", [*self.SAVED, "Blue: leaves"]),
            ("end", "ended early", [*self.SAVED, "end"]),
        ):
            with self.subTest(mend):
                text, lines = self.played(self.HEADER, [*self.TURNS, mend])
                self.assertIn(said, text)
                self.assertEqual(lines, saved)
                self.assertEqual(self.played(self.HEADER, [*self.TURNS, mend, "undo"])[1], self.SAVED)

    def test_a_missed_entry_puts_the_later_ones_back_in_step(self):
        lines = ["ones 3", "threes 9", "fours 12", "insert 2 twos 6"]
        self.assertEqual(self.played(self.HEADER, lines)[1], self.SAVED)

    def test_a_turn_that_a_correction_would_break_is_shown_and_mended_with_it(self):
        lines = ["yahtzee 50", "ones 1", "sixes 30", "correct 1 yahtzee 0"]
        said, saved = self.played(self.HEADER, lines, status=1)
        self.assertIn("That is entry 3", said)
        self.assertEqual(saved, ["Red: yahtzee 50", "Blue: ones 1", "Red: sixes 30 extra 100"])
        self.assertEqual(self.played(self.HEADER, [*lines, "undo"])[1], saved)
        saved = self.played(self.HEADER, [*lines, "correct 3 sixes 30"])[1]
        self.assertEqual(saved, ["Red: yahtzee 0", "Blue: ones 1", "Red: sixes 30"])

    def test_an_unfinished_card_counts_in_no_mean(self):
        self.played(self.HEADER, [*self.TURNS, "end"])
        self.assertFalse(self.json("review", "game.txt")["match"]["winners"])
        self.assertEqual(
            [
                player
                for player in self.json("stats", "game.txt", "--max-memory", "1M")["players"]
                if player["games"]
            ],
            [],
        )

    def test_the_throw_decides_what_final_dice_are_worth(self):
        generala = "rules: generala\nplayers: Red, Blue\n"
        self.played(generala, ["... > 33322 full-house throw 1", "... > 66666 generala throw 3"])
        review = self.json("review", "game.txt")
        self.assertEqual(
            ([player["total"] for player in review["players"]], review["finished"]), ([35, 50], False)
        )


class TableTest(MendTest):
    HEADER = "rules: bobing\nplayers: Red, Blue, Green\n"
    THROWS = ["123356", "412355", "444412", "442356"]

    def test_a_missed_or_doubled_throw_is_mended_and_the_prizes_follow(self):
        right = self.played(self.HEADER, self.THROWS)[1]
        said, saved = self.played(self.HEADER, [*self.THROWS[:1], *self.THROWS[2:], "insert 2 412355"])
        self.assertEqual(saved, right)
        self.assertIn("Green gains 1 × Champion", said)
        self.assertIn("Blue loses 1 × Champion", said)
        self.assertEqual(self.played(self.HEADER, [self.THROWS[0], *self.THROWS, "remove 2"])[1], right)

    def test_a_new_order_of_seats_moves_no_prize(self):
        for throws in (["123356", "444412", "444412"], ["123456", "123456", "123456"]):
            said, _ = self.played(self.HEADER, [*throws, "order Red, Green, Blue"])
            self.assertIn("The order is now", said)
            self.assertNotIn("gains", said)

    def test_a_skip_that_a_mend_makes_needless_is_named(self):
        said, saved = self.played(self.HEADER, ["123356", "skip", "444412", "insert 2 412355"])
        self.assertIn("No longer part of the game: Blue: skip", said)
        self.assertEqual(saved, ["Red: 123356", "Blue: 412355", "Green: 444412"])

    def test_a_latecomer_can_be_seated_anywhere(self):
        self.played(
            self.HEADER, [*self.THROWS[:3], "add Gold", "order Red, Gold, Blue, Green", "123356", "444456"]
        )
        table = self.json("review", "game.txt")
        self.assertEqual(
            ([one["name"] for one in table["players"]][1], table["champion"]["name"]), ("Gold", "Gold")
        )

    def test_a_typed_result_settles_its_table_and_adds_none(self):
        self.write("east.txt", f"{self.HEADER}table: East\nRed: 412355\nend\n")
        self.write("west.txt", "rules: bobing\nnoted: champions\ntable: West\nTeal: 444412\nend\n")
        self.write("typed.txt", "rules: bobing\nnoted: result\ntable: East\nBlue: 444456\n")
        event = self.json("review", "typed.txt", "east.txt", "west.txt")
        self.assertEqual(
            [(one["table"], one["name"]) for one in event["final"]], [("East", "Blue"), ("West", "Teal")]
        )
        champion, *_, one_red = event["prizes"]
        self.assertEqual((champion["stock"], champion["won"], one_red["won"]), (2, 2, 1))
