"""The figures of `stats`, against those worked out here."""

import csv
import io
import random
import shlex
import statistics
import unittest

from harness import ROOT, SANITIZED, CommandTest

HEADINGS, *ROWS = list(csv.reader((ROOT / "examples/family.csv").read_text().splitlines()))
# A short game, so that optimal play's figures are quick.
SHORT = (
    "dice = 2\nbonus = {threshold = 4, points = 10}\nbox = [{id = 'ones', face = 1,"
    " aliases = ['aces']}, {id = 'twos', face = 2}, {id = 'pair', match = 'AA', points = 20},"
    " {id = 'chance', points = 'sum'}]"
)
CARDS = "date,player,ones,twos,pair,chance\n"


def sheet(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@unittest.skipIf(SANITIZED, "it solves the whole game")
class FamilyTest(CommandTest):
    def test_every_shape_gives_the_figures_of_the_cards(self):
        report = self.json("stats", ROOT / "examples/family.csv")
        totals = {name: [int(row[-1]) for row in ROWS if row[1] == name] for name in ("Red", "Blue", "Green")}
        for player in report["players"]:
            own = totals[player["name"]]
            won = "".join(
                "w" if own[game] == max(all_[game] for all_ in totals.values()) else " " for game in range(8)
            )
            self.assertEqual(
                [player[key] for key in ("games", "wins", "mean", "best", "worst", "longest_streak")],
                [8, won.count("w"), statistics.mean(own), max(own), min(own), max(map(len, won.split(" ")))],
            )
            self.assertEqual(
                player["all_alike_rate"], sum(row[13] == "50" for row in ROWS if row[1] == player["name"]) / 8
            )
        self.assertAlmostEqual(report["optimal"]["mean"], 254.5877287345, 8)

        games = [ROWS[first : first + 3] for first in range(0, len(ROWS), 3)]
        by_box = [["Game", "Player", "Category", "Score"]] + [
            [number, row[1], heading.upper(), cell]
            for number, game in enumerate(games)
            for row in game
            for heading, cell in zip(HEADINGS[2:], row[2:])
        ]
        paper = [
            [HEADINGS[column] if column != 1 else "Box"] + [row[column] for row in game]
            for game in games
            for column in range(len(HEADINGS))
        ]
        for text in (
            sheet(by_box),
            sheet([["Our games"], []] + paper, ";"),
            sheet([HEADINGS] + sorted(ROWS, key=lambda row: row[1]), "\t").encode("utf-16"),
            sheet([HEADINGS] + ROWS[::-1]).replace(",-", ",x"),
        ):
            again = self.json("stats", self.write("a.csv", text))
            self.assertEqual((again["players"], again["problems"]), (report["players"], []))


class SheetTest(CommandTest):
    def stats(self, *texts, status=0, flags=()):
        files = [self.write(f"{number}.csv", text) for number, text in enumerate(texts)]
        return self.json("stats", "--rules", self.write("short.toml", SHORT), *files, *flags, status=status)

    def means(self, *texts, **options):
        return {player["name"]: player["mean"] for player in self.stats(*texts, **options)["players"]}

    def test_a_bad_card_is_listed_and_the_rest_count(self):
        rows = (
            "1,Red,2,2,20,7,41\n1,Blue,1,3,-,5,9\n1,Gold,1,2,/,5,8\n2,Red,1,2,x,5,9\n"
            "2,Blue,1,,0,5,6\n2,Gold,1,2,oops,5,8\n"
        )
        report = self.stats("game,player,ones,twos,pair,chance,total\n" + rows, status=1)
        self.assertEqual(
            [(one["name"], one["games"], one["wins"]) for one in report["players"]],
            [("Red", 1, 0), ("Gold", 1, 0)],
        )
        self.assertEqual(
            [(one["line"], one["code"]) for one in report["problems"]],
            [
                (3, "card.impossible-points"),
                (5, "stats.wrong-total"),
                (6, "stats.missing-boxes"),
                (7, "stats.not-points"),
            ],
        )

    def test_a_paper_card_has_its_sums_checked_and_its_titles_passed_over(self):
        paper = (
            "Box,How to score,Red,Blue,\nUpper section\nAces,add 1s,2,1\nTwos,,2,2\n"
            "Total score,,4,3\nBonus (10),,10,-\nTotal,,14,3\nPair,,20,x\nChance,,7,5\n"
            "Grand total,,41,8\nPlace,,1st,2nd\n"
        )
        self.assertEqual(self.means(paper), {"Red": 41, "Blue": 8})
        problems = self.stats(paper.replace(",10,-", ",10,10"), status=1)["problems"]
        self.assertEqual([(one["line"], one["code"]) for one in problems], [(6, "stats.wrong-bonus")])

    def test_an_unknown_heading_is_found_out_from_its_numbers(self):
        for text in (
            "date,player,ones,twos,par,chance\n1,Red,1,2,20,5\n",
            "game,player,box,score\n1,Red,ones,1\n1,Red,twos,2\n1,Red,par,20\n1,Red,chance,5\n",
            "Box,Red\nones,1\ntwos,2\npar,20\nchance,5\n",
            "Box,Red\npar,20\nones,1\ntwos,2\nchance,5\n",
        ):
            self.assertEqual(self.means(text), {"Red": 28})

    def test_a_heading_in_doubt_is_named_in_a_command_that_is_safe_to_paste(self):
        for heading in ("Red's luck", "$(touch x)", "a' ; echo 'b"):
            text = sheet([[*CARDS.strip().split(","), heading], [1, "Red", 1, 2, 20, 5, 40]])
            report = self.stats(text, status=1)
            self.assertEqual((report["players"], report["problems"][0]["headings"]), ([], [heading]))
            advice = self.error("stats", "0.csv", "--rules", "short.toml").split(" or --map ")[1]
            [word] = shlex.split(advice.split(", or give")[0])
            self.assertEqual(self.means(text, flags=["--map", word]), {"Red": 28})

    def test_a_workbook_and_a_missing_file_keep_no_other_out(self):
        report = self.stats(b"PK\x03\x04\x14\x00", CARDS + "1,Red,1,2,0,5", flags=["gone.csv"], status=1)
        self.assertEqual([one["code"] for one in report["problems"]], ["stats.workbook", "file.cannot-open"])
        self.assertEqual(report["cards"], 1)

    def test_quoted_cells_may_hold_delimiters_and_line_ends(self):
        text = CARDS.replace("\n", ",notes\n") + '1,"Red, ""R""",1,2.0,0,5,"two\nlines"\n1,Blue,1,2,0,6,\n'
        self.assertEqual(self.means(text), {'Red, "R"': 8, "Blue": 9})

    def test_streaks_follow_the_dates_or_say_that_they_cannot(self):
        def games(*dates):
            return CARDS + "".join(
                f"{date},Red,1,2,0,{own}\n,Blue,1,2,0,7\n" for date, own in zip(dates, (9, 5, 9))
            )

        for dates in (
            ("2026年10月1日", "2026年9月25日", "2026年11月2日"),
            ("20261001", "20260925", "20261102"),
            ("2026-09-25 8:15 pm", "2026-09-25 9:00 am", "2026-09-25 21:00"),
            ("20:15", "9:30", "21:00"),
            ("01/10/2026", "25/09/2026", "02/11/2026"),
            ("1.10.2026", "25.9.2026", "2.11.2026"),
        ):
            report = self.stats(games(*dates))
            self.assertEqual((report["players"][0]["longest_streak"], report["notes"]), (2, []), dates)
        report = self.stats(games("01/10/2026", "05/09/2026", "02/11/2026"))
        self.assertEqual(
            (report["players"][0]["longest_streak"], report["notes"][0]["code"]), (1, "stats.unordered-date")
        )

    def test_a_lead_is_judged_by_a_paired_t_test(self):
        # Student's own data on two sleeping drugs, in tenths of an hour: t = 4.0621 and p = 0.002833.
        leads = [12, 24, 13, 13, 0, 10, 18, 8, 46, 14]
        rows = "".join(f"{game},Red,{lead + 8}\n{game},Blue,8\n" for game, lead in enumerate(leads))
        self.write("sum.toml", "dice = 8\nsides = 7\nrolls = 1\nbox = [{id = 'any', points = 'sum'}]")
        [pair] = self.json("stats", "--rules", "sum.toml", self.write("a.csv", "game,player,any\n" + rows))[
            "head_to_head"
        ]
        self.assertEqual((pair["wins"], pair["ties"], pair["more_than_chance"]), (9, 1, True))
        self.assertAlmostEqual(pair["p_value"], 0.002833, 6)

    @unittest.skipIf(SANITIZED, "it runs the program 200 times")
    def test_equal_players_are_told_apart_in_one_trial_of_twenty_at_most(self):
        # Tested one by one, some of these 15 pairs pass in over a third of the trials.
        rules = self.write("sum.toml", "dice = 8\nsides = 7\nrolls = 1\nbox = [{id = 'any', points = 'sum'}]")
        dice, trials, false_alarms, uncorrected = random.Random(1), 200, 0, 0
        for _ in range(trials):
            rows = [
                [game, name, sum(dice.choices(range(1, 8), k=8))] for game in range(12) for name in "ABCDEF"
            ]
            text = sheet([["game", "player", "any"], *rows])
            pairs = self.json("stats", "--rules", rules, self.write("a.csv", text))["head_to_head"]
            false_alarms += any(pair["more_than_chance"] for pair in pairs)
            uncorrected += any(pair["p_value"] < 0.05 for pair in pairs)
        self.assertLessEqual(false_alarms, 0.05 * trials)
        self.assertGreater(uncorrected, 0.25 * trials)
        ordered = sorted(pairs, key=lambda pair: pair["p_value"])
        for rank, pair in enumerate(ordered):
            holm = max((15 - at) * other["p_value"] for at, other in enumerate(ordered[: rank + 1]))
            self.assertAlmostEqual(pair["corrected_p_value"], min(holm, 1))

    def test_records_join_in_once_with_a_sheet_of_the_same_rules(self):
        record = (
            f"id: a\nrules: begin\n{SHORT}\nrules: end\nnoted: cards\nRed: chance 0\nRed: ones 1\n"
            "Red: twos 2\nRed: pair 20\n"
        )
        report = self.stats(record, record, "rules: crag\nones 1\n", CARDS + "1,Red,1,2,0,5\n2,Red,1,2,0,5\n")
        self.assertEqual(([one["mean"] for one in report["players"]], report["others"]), ([13], []))
        self.assertEqual(
            {one["code"] for one in report["notes"]},
            {"card.unlikely-zero", "stats.same-game", "stats.unfinished", "stats.undated"},
        )
        self.assertEqual(report["problems"], [])
