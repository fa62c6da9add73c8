"""`review` on ladder records, and `rank --compare`."""

import csv
import io
import shlex

from harness import ROOT, CommandTest

PARTY = ROOT / "examples/party"
TABLES = (PARTY / "table-1.txt", PARTY / "table-2.txt")


class LedgerTest(CommandTest):
    def test_one_table(self):
        self.assert_golden("ladder_ledger.txt", self.output("review", TABLES[0]))
        table = self.json("review", TABLES[0])
        won = {p["name"]: [id for id, count in p["prizes"].items() if count] for p in table["players"]}
        self.assertEqual(
            won,
            {
                "Red": ["straight"],
                "Blue": ["four-alike", "two-reds"],
                "Green": ["champion", "three-reds"],
                "Gold": ["two-reds", "one-red"],
            },
        )
        self.assertEqual([move["title"]["change"] for move in table["story"]], ["claimed", "taken", "passed"])

    def test_other_rules_give_another_champion(self):
        self.assertEqual(self.json("review", TABLES[0], "--rules", "bobing")["champion"]["name"], "Blue")

    def test_a_table_in_play(self):
        table = self.json("review", "-", stdin="rules: bobing\nplayers: Red, Blue\n444465\n444456\n")
        self.assertEqual((table["over"], table["turn"]["name"], table["round"]), (False, "Red", 2))
        self.assertEqual(table["last"]["title"]["comparison"]["reason"], "tie")
        self.assertEqual(table["to_beat"]["count"], 201 + 15)
        self.assertEqual(table["to_beat"]["ranks"][-1]["rolls"], ["444466"])

    def test_the_event(self):
        rules = ("--rules", PARTY / "company.toml")
        self.assert_golden("ladder_event.txt", self.output("review", *TABLES, *rules))
        event = self.json("review", *TABLES, *rules)
        for prize in event["prizes"]:
            self.assertEqual(prize["won"] + prize["by_hand"] + prize["left"], prize["stock"])
        self.assertAlmostEqual(event["won_cost"], 2 * 399 + 128 + 59.9 + 29.9 + 2 * 12.5 + 4.5)
        self.assertAlmostEqual(sum(player["cost"] for player in event["players"]), event["won_cost"])
        self.assertEqual([player["name"] for player in event["final"]], ["Green", "小绿"])

    def test_the_printed_command_plays_the_final(self):
        record = 'rules: bobing\nnoted: champions\ntable: {}\n"-O\'Red, Jr": 444412\n'
        files = [self.write(f"{table}.txt", record.format(table)) for table in (1, 2)]
        command = shlex.split(self.output("review", *files).split("To play it: rollwise ")[1])
        self.output(*command, "final.txt", stdin="123456\n444412\n444466\n")
        final = self.json("review", "final.txt")
        self.assertEqual((final["over"], final["champion"]["name"]), (True, "-O'Red, Jr (1)"))

    def test_csv_keeps_names_as_text(self):
        self.write("table.txt", 'rules: bobing\nplayers: =1+1, "小红, 二"\ntable: @A1\n123456\n444411\n')
        text = self.output("review", "table.txt", "--csv")
        self.assertEqual(text[0], "\ufeff")
        rows = list(csv.DictReader(io.StringIO(text[1:])))
        self.assertEqual(
            [(row["table"], row["player"], row["straight"], row["champion"]) for row in rows],
            [("'@A1", "'=1+1", "1", "0"), ("'@A1", "小红, 二", "0", "1")],
        )

    def test_a_bad_table_is_named_and_the_rest_are_counted(self):
        self.write("bad.txt", "rules: bobing\nplayers: Red, Blue\nRed: 123456\nRed: 123456\n")
        out, errors = self.call("review", TABLES[0], "bad.txt", status=1)
        self.assertIn("1 table\n", out)
        self.assertIn("bad.txt:4: it is Blue's turn", errors)
        self.assertIn("named twice", self.error("review", "bad.txt", "./bad.txt", status=2))


class CompareTest(CommandTest):
    def test_gives_the_reason(self):
        self.assertEqual(
            self.output("rank", "--compare", 666665, 111116),
            "111116 beats 666665: both are Five alike (五子登科), and the spare die 6 beats 5.\n",
        )
        self.assertIn("first thrown keeps", self.output("rank", "--compare", 444463, "3 6 4 4 4 4"))

    def test_follows_the_rules(self):
        self.write("face.toml", 'extends = "bobing"\nrank = [{id = "five-alike", tie_breaks = ["face"]}]')
        for arguments, expected in [
            ((111116, 666665), ("first", "spare-sum")),
            ((111116, 666665, "--rules", "face.toml"), ("second", "face")),
            ((444444, 444411), ("second", "rank")),
            ((444463, 444463), ("first", "tie")),
        ]:
            answer = self.json("rank", "--compare", *arguments)
            self.assertEqual((answer["winner"], answer["reason"]), expected)

    def test_needs_two_rolls(self):
        self.assertIn("two rolls", self.error("rank", "--compare", 111116, status=2))
        self.assertIn("not a roll", self.error("rank", "--compare", 11111, 6666656))
