"""Which records an event counts, the rules of its final, and the endings that wait for a champion."""

import shlex

from harness import CommandTest

FACE_FIRST = 'rank = [{id = "five-alike", tie_breaks = ["face", "spare-sum"]}]'


def record(table, moves, settings="", id=None):
    header = f'rules: begin\nextends = "bobing"\n{settings}\nrules: end\nnoted: champions\ntable: {table}\n'
    return (f"id: {id}\n" if id else "") + header + "\n".join(moves)


class FinalTest(CommandTest):
    def tables(self, settings):
        return [
            self.write(f"{name}.txt", record(name, [f"{name}: 444412", "end"], settings))
            for name in ("Red", "Blue")
        ]

    def test_the_printed_command_keeps_the_tie_breaks(self):
        files = self.tables(FACE_FIRST)
        command = shlex.split(self.output("review", *files).split(": rollwise ")[1])
        self.output(*command, stdin="666665\n111116\n")
        final = self.json("review", "final.txt")
        self.assertEqual((final["over"], final["champion"]["name"]), (True, "Red"))
        self.output(*command)  # resumes

        event = self.json("review", *files, "final.txt")
        self.assertEqual([table["name"] for table in event["tables"]], ["Red", "Blue"])
        self.assertEqual(event["finals"][0]["champion"]["name"], "Red")
        self.assertIn("Champion of champions (王中王): Red", self.output("review", *files, "final.txt"))
        rows = self.output("review", *files, "final.txt", "--csv").splitlines()
        self.assertEqual([row.split(",")[-1] for row in rows], ["won the final", "yes", "no"])

    def test_it_orders_rolls_as_the_party_does(self):
        for number, (settings, better, worse) in enumerate(
            [
                ('rank = [{id = "golden-flowers", before = "five-reds"}]', 222222, 444411),
                ('remove = ["six-ones"]', 222222, 111111),
                ('rank = [{id = "four-reds", tie_breaks = ["spare-high"]}]', 444461, 444455),
                ('rank = [{id = "straight", prize = "champion", before = "four-reds"}]', 123456, 444466),
                ('rank = [{id = "six-reds", sweeps = true, ends_game = true}]', 444411, 444444),
            ]
        ):
            with self.subTest(settings):
                file = f"final-{number}.txt"
                self.output("play", file, "--final", *self.tables(settings), stdin=f"{worse}\n{better}\n")
                final = self.json("review", file)
                self.assertEqual((final["over"], final["champion"]["name"]), (True, "Blue"))
                self.assertEqual([prize["id"] for prize in final["prizes"]], ["champion"])

    def test_it_needs_two_champions(self):
        files = [self.tables("")[0], self.write("none.txt", record("Empty", ["end"]))]
        errors = self.error("play", "final.txt", "--final", *files)
        self.assertIn("table 'Empty' has no champion", errors)
        self.assertIn("needs two champions", errors)
        self.assertFalse((self.folder / "final.txt").exists())

    def test_a_record_sent_twice_is_one_table(self):
        early = self.write("early.txt", record("East", ["Red: 444412"], id="abc"))
        late = self.write("late.txt", record("East", ["Red: 444412", "Blue: 444466"], id="abc"))
        for files in (early, late), (late, early):
            event = self.json("review", *files)
            self.assertEqual([player["name"] for player in event["final"]], ["Blue"])
            self.assertEqual(event["prizes"][0]["stock"], 1)
            self.assertIn("early.txt: late.txt holds a later copy", self.call("review", *files)[1])

    def test_other_rules_are_pointed_out(self):
        for settings, differs in [
            (FACE_FIRST, ["ranking"]),
            ('rank = [{id = "four-alike", also = ["one-red"]}]', ["prizes"]),
            ('play.champion_roll = "latest"\nend.rounds = 9', ["play", "end"]),
            ('prize = [{id = "straight", names.en = "Tea", cost = 3}]', None),
            ('rank = [{id = "five-reds", tie_breaks = ["spare-high"]}]', None),  # it has one spare die
        ]:
            with self.subTest(settings):
                files = [self.write("odd.txt", record("Odd", [], settings)), *self.tables("")]
                tables = self.json("review", *files)["tables"]
                self.assertEqual([table.get("differs") for table in tables], [differs, None, None])
                self.assertEqual(
                    "'Odd' played under other rules" in self.call("review", *files)[1], bool(differs)
                )


class EndingTest(CommandTest):
    def rules(self, settings):
        return self.write("house.toml", f'extends = "bobing"\n{settings}\n')

    def test_the_sheet_states_each_in_both_languages(self):
        for until, english, chinese in [
            (
                "prizes-and-champion",
                "are gone and someone holds the Champion prize, everyone",
                "并且有人博得状元后，每人再博一次",
            ),
            ("champion", "whatever prizes are left, everyone throws once more", "不论奖品还剩多少，每人再博一次"),
        ]:
            sheet = self.output(
                "rules", self.rules(f'end = {{until = "{until}", then = "one-more-lap"}}'), "--sheet"
            )
            self.assertIn(english, sheet)
            self.assertIn(chinese, sheet)
            self.assertNotIn("vacant", sheet)

    def test_settings_that_contradict_it_are_refused(self):
        for settings, cause in [
            ("end.rounds = 3", "house.toml:2: until = \"champion\" and 'rounds'"),
            (
                'end.no_champion = "keep-throwing"\nend.challenge_lap = true',
                "leaves nothing to 'challenge_lap'",
            ),
            ('prize = [{id = "champion", champion = false}]', '"champion" would never end'),
        ]:
            self.assertIn(cause, self.error("rules", self.rules(f'end.until = "champion"\n{settings}')))

    def test_the_planner_names_the_setting_that_fits(self):
        rules = self.rules('end.no_champion = "keep-throwing"')
        text = self.output("plan", "--rules", rules, "--tables", 12, "--minutes", 75, "--games", 100)
        self.assertTrue(text.endswith('[end]\n  no_champion = "vacant"\n'), text)

    def test_a_prize_with_one_name_for_both_languages_is_printed_once(self):
        rules = self.rules('prize = [{id = "one-red", names = {en = "Tea cake", zh = "Tea cake"}}]')
        self.assertEqual(self.output("rules", rules, "--sheet").count("Tea cake"), 1)
