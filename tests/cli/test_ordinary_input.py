"""Input as people write it reads as the clean form does, or is refused for its real cause."""

import csv
import json
import os
import stat
import unittest

from harness import ROOT, SANITIZED, CommandTest

SAMPLE = (ROOT / "examples/sample.txt").read_text().splitlines()
# Yahtzee's names, in a game short enough to solve at once.
SHORT = """rules: begin
name = 'Short'
extends = 'yahtzee'
remove = ['twos', 'threes', 'fours', 'fives', 'four-of-a-kind', 'full-house']
rules: end
"""


class RollsTest(CommandTest):
    def test_rolls_read_the_same_however_they_are_laid_out(self):
        def rows(form):
            return "".join(
                form.format(n=index % 13 + 1, roll=roll, csv=roll.replace(" ", ",")) + "\n"
                for index, roll in enumerate(SAMPLE)
            )

        first, second = ("\n".join(game) + "\n" for game in (SAMPLE[:13], SAMPLE[13:]))
        for text in (
            rows("{n}. {roll}"),
            rows("{n}) {roll}"),
            rows("Round {n}: {roll}"),
            rows("第{n}轮：{roll}"),
            rows("{roll}").replace(" ", "-"),
            f"Game 1\n{first}Game #2:\n{second}",
            f"2026-09-25\n{first}-----\n{second}",
            "Round,d1,d2,d3,d4,d5,Sum,Notes\n" + rows('{n},{csv},15,"good, I think"'),
            "roll\tDie 1\tDie 2\tDie 3\tDie 4\tDie 5\n" + rows("{n},{csv}").replace(",", "\t"),
            "round;dice\n" + rows("{n};{roll}"),
        ):
            self.assertEqual(self.output("best", "--totals", stdin=text), "90\n327\n", text)

    def test_what_would_shift_the_answers_is_refused(self):
        for command, text, cause in (
            ("rank", "144414 golden flowers\n123456\n", "<stdin>:1: 'g' is neither"),
            ("rank", "my roll was 1 4 4 4 1 4 today\n123456\n", "<stdin>:1:"),
            ("best", "12345\nGame 2\n12345\n", "<stdin>:2: the game above this line has 1 of its 13"),
            ("best", "round,a,b,c,d,e\n1,1,2,3,4,5\n2,1,2,3,4\n", "<stdin>:3: the row does not fit"),
            ("best", "1. 1 2 3 4 7\n", "7 is not a face"),
        ):
            self.assertIn(cause, self.error(command, stdin=text))

    def test_answers_may_have_labels_or_be_our_own_json(self):
        sample = ROOT / "examples/sample.txt"
        for text in (
            "Game 1: 90\nGame 2: 327\n",
            "Total: 90\nTotal: 327\n",
            self.output("best", sample, "--json"),
        ):
            self.assertEqual(
                self.output("best", sample, "--check", self.write("a", text)), "2 of 2 answers right.\n"
            )
        self.assertIn(
            "a:1: 'mine' is not a score",
            self.error("best", sample, "--check", self.write("a", "mine 90\n327\n")),
        )


class RecordsTest(CommandTest):
    def review(self, text):
        return self.json("review", self.write("a.txt", text))

    def review_in_points(self, text):
        # Chances of winning would take far longer than the reading that is under test.
        request = {"op": "review", "record": text, "chances": "ending"}
        return json.loads(self.output("engine", stdin=json.dumps(request)))["answer"]

    def test_a_record_reads_the_same_however_it_is_written(self):
        clean = self.review_in_points(
            SHORT
            + "players: Red, Blue\nRed: 11246 keep 11 > 11123 ones\n"
            + "Blue: 33345 three-of-a-kind\nRed: sixes 18\n"
        )
        for text in (
            f"Friday night, game 3\n{SHORT}players: Red; Blue\nRed: 11246 keep 11 -> 11123 aces\n"
            "Blue: 33345 3 of a kind\nRed: sixes: 18\n",
            f"{SHORT}player: Red；Blue\n1. Red: 11246 keep 11 → 1 1 1 2 3 1s\n2. Blue: 33345 3k 18\n"
            "3. Red: 6s 18\n",
        ):
            self.assertEqual(self.review_in_points(text), clean)
        self.assertEqual(
            self.review(SHORT + "ones: 3\n2. 3 of a kind: 18\n"),
            self.review(SHORT + "ones 3\nthree-of-a-kind 18\n"),
        )
        self.assertIn(
            "a.txt:1: this move must stand below",
            self.error("review", self.write("a.txt", "ones 3\n" + SHORT)),
        )

    def test_names_of_format_one_keep_their_meaning(self):
        for name in "Red;Blue", "1. Red", "Player":
            self.assertEqual(
                [one["name"] for one in self.review(f"{SHORT}players: {name}\n{name}: ones 3\n")["players"]],
                [name],
            )
        self.assertEqual(self.review(SHORT + "Player: 12345 keep -> 11111 ones\n")["players"][0]["total"], 5)

    def test_numbered_rows_are_not_new_champions(self):
        table = self.review(
            "rules: bobing-xiamen\nnoted: champions\n1. Red: 444466\n2. Blue: 444455\n3. Red: 444412\n"
        )
        self.assertEqual((len(table["players"]), table["champion"]["name"]), (2, "Blue"))

    def test_a_made_box_on_a_first_throw_is_taken_as_written(self):
        review = self.review(SHORT + "11111 yahtzee\n")
        self.assertEqual(review["remarks"], [])
        self.assertGreater(review["players"][0]["luck"], 0)

    def test_final_dice_are_judged_for_the_box_alone(self):
        unmarked = self.review(SHORT + "12366 sixes\n")
        self.assertIn("no turn shows a reroll", unmarked["remarks"][0])
        marked = self.review(SHORT + "noted: final\n12366 sixes\n")
        self.assertEqual(marked, self.review(SHORT + "... > 12366 sixes\n"))
        self.write("short.toml", SHORT.removeprefix("rules: begin").removesuffix("rules: end\n"))
        options = self.json("advise", 12366, "--rules", "short.toml", "--rolls-left", 0)["options"]
        [player] = marked["players"]
        self.assertEqual((player["luck"], marked["remarks"]), (None, []))
        self.assertAlmostEqual(
            player["errors"], next(one["loss"] for one in options if one["box"] == "sixes")
        )
        self.assertEqual(unmarked["players"], marked["players"])
        [rerolled] = self.review(SHORT + "12366 sixes\n11112 keep 1111 > 11111 yahtzee\n")["players"]
        self.assertGreater(rerolled["errors"], player["errors"])

    def test_a_paper_card_keeps_no_order(self):
        card = (
            "noted: cards\nones 3\nsixes 18\nthree-of-a-kind 20\nsmall 30\nlarge 40\nyahtzee 50\nchance 0\n"
        )
        review = self.review(SHORT + card + "extra 100\n")
        self.assertEqual(
            [review["players"][0][key] for key in ("total", "luck", "errors")], [261, None, None]
        )
        self.assertIn("chance 0 cannot happen", review["remarks"][0])
        self.assertIn("luck and errors are unknown", self.output("review", "a.txt"))
        self.assertIn(
            "extra points need a score",
            self.error("review", self.write("b.txt", SHORT + card.replace("50", "0") + "extra 100\n")),
        )

    def test_trends_leave_out_the_unknown_keep_rules_apart_and_go_on_after_a_bad_record(self):
        texts = (
            SHORT + "ones 3\n",
            SHORT + "12366 keep 66 > 12366 ones\n",
            "rules: crag\n123 ones\n",
            "rules: crag\nones 9\n",
        )
        report = self.json(
            "review", *(self.write(f"{n}.txt", text) for n, text in enumerate(texts)), status=1
        )
        short, crag = report["players"]
        self.assertEqual([game["errors"] for game in short["history"]], [None, short["errors"]])
        self.assertEqual(
            (crag["rules"], [(one["file"], one["line"]) for one in report["problems"]]),
            ("Crag", [("3.txt", 2)]),
        )

    def test_csv_keeps_names_as_text(self):
        self.write("a.txt", "rules: bobing\nplayers: 3-1, 007, 12, May 4, Red\n")
        names = [row[1] for row in csv.reader(self.output("review", "a.txt", "--csv").splitlines()[1:])]
        self.assertEqual(names, ["'3-1", "'007", "12", "'May 4", "Red"])


class PlayTest(CommandTest):
    def test_other_words_for_the_moves(self):
        for name, typed in ("a.txt", "keep 1 3\nkeep -\nchance\nthree-of-a-kind\nquit\n"), (
            "b.txt",
            "hold 1 3\nroll\nscore chance\n3k\nq\nones\n",
        ):
            self.call("play", name, "--seed", 3, stdin=typed)
        self.assertEqual(*((self.folder / name).read_text().split("\n\n")[1] for name in ("a.txt", "b.txt")))
        error = self.error("play", "a.txt", stdin="keep all\ndance\nexit\n")
        self.assertRegex(error, "to keep every die, name a box\n.*'help' lists")

    def test_names_that_the_shell_or_a_semicolon_parts(self):
        self.assertIn("a space has cut the names", self.error("play", "--players", "Red,", "Blue", status=2))
        self.call("play", "a.txt", "--players", "Red;Blue")
        self.assertIn("players: Red, Blue\n", (self.folder / "a.txt").read_text())

    def test_an_edit_of_the_same_length_and_time_is_not_overwritten(self):
        path = self.folder / self.write("a.txt", "rules: yahtzee\nones 3\n")
        with self.start("play", "a.txt") as game:
            game.stdout.readline()
            before = path.stat()
            path.write_text("rules: yahtzee\nones 4\n")
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
            self.assertIn(b"another program changed", game.communicate(b"twos 6\n")[1])
        self.assertEqual(path.read_text(), "rules: yahtzee\nones 4\n")

    def test_saving_keeps_a_dangling_link_and_the_owner(self):
        (self.folder / "link.txt").symlink_to("real.txt")
        self.call("play", "link.txt", "--real-dice")
        owner = 1234 if os.geteuid() == 0 else os.geteuid()
        os.chown(self.folder / "real.txt", owner, -1)
        self.call("play", "link.txt", stdin="ones 3\n")
        self.assertEqual((self.folder / "real.txt").stat().st_uid, owner)
        self.assertIn("ones 3", (self.folder / "real.txt").read_text())

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_help_and_reviews_fit_80_columns(self):
        texts = [
            self.output("review", ROOT / "examples/game.txt"),
            self.output("play", "a.txt", "--real-dice", stdin="help\n"),
        ]
        texts += [
            self.output("play", "b.txt", "--rules", "bobing", "--players", 2, stdin="help\n"),
            self.output("play", "--help"),
        ]
        self.assertEqual([line for text in texts for line in text.splitlines() if len(line) > 80], [])


class FiltersTest(CommandTest):
    def test_an_opening_book_is_one_line(self):
        rolls = self.output("generate", "--rules", "crag", "--kind", "openings")
        book = list(
            csv.DictReader(
                self.output("advise", "--rules", "crag", "--best", "--csv", stdin=rolls)[1:].splitlines()
            )
        )
        self.assertEqual(len({row["roll"] for row in book}), 56)
        self.assertEqual(next(row["move"] for row in book if row["roll"] == "166"), "crag 50")

    def test_advise_echoes_an_id_even_for_a_bad_line(self):
        lines = self.output(
            "advise", "--rules", "crag", stdin='{"id": "a", "roll": 123}\n{"id": 7, "roll": 1}\n', status=1
        )
        self.assertEqual([json.loads(line)["id"] for line in lines.splitlines()], ["a", 7])

    def test_solve_and_odds_give_csv(self):
        def rows(*words):
            return list(csv.DictReader(self.output(*words, "--csv")[1:].splitlines()))

        self.assertEqual(rows("solve", "--rules", "crag")[0]["expected"], "149.847593")
        late = ["--rules", "crag", "--card", "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,crag=0"]
        self.assertAlmostEqual(sum(float(row["chance"]) for row in rows("solve", *late, "--distribution")), 1)
        self.assertEqual(rows("odds", "--rules", "bobing")[0]["count"], "15")

    def test_a_large_seed_is_also_text_and_records_need_a_folder(self):
        words = ["simulate", "--strategy", "random", "--games", 1]
        self.assertEqual(self.json(*words, "--seed", 2**53 + 1)["seed_text"], str(2**53 + 1))
        self.assertIn("--records needs", self.error(*words, "--records", "-", status=2))

    def test_a_relative_cache_folder_is_ignored_and_the_cache_is_private(self):
        self.env.update(XDG_CACHE_HOME="relative", HOME=str(self.folder / "home"))
        self.call(
            "solve",
            "--rules",
            self.write("a.toml", "dice = 1\nbox = [{id = 'any', points = 'sum'}]"),
            "--distribution",
        )
        self.assertFalse((self.folder / "relative").exists())
        self.assertEqual(stat.S_IMODE((self.folder / "home/.cache/rollwise").stat().st_mode), 0o700)
