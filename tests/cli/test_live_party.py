"""A party in one room: its captains' rights, and the final that follows their tables."""

from live import ServerTest

PLAYERS = {1: "Red, Blue", 2: "Green, Gold", 3: "Pink, Grey"}


def table(number, *throws, players=None):
    names = (players or PLAYERS[number]).split(", ")
    lines = "".join(f"{names[turn % 2]}: {dice}\n" for turn, dice in enumerate(throws))
    return f"id: t{number}\nrules: bobing\nplayers: {', '.join(names)}\ntable: T{number}\n\n{lines}"


class PartyTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.host = self.create(rules="bobing", tables=["T1", "T2", "T3"])
        tokens = self.host.welcome["party"]["tokens"]
        self.captains = {number: self.join(self.host.code, token) for number, token in enumerate(tokens, 1)}

    def put(self, number, record, phone=None):
        phone = phone or self.captains[number]
        phone.ask(
            "put",
            table=number,
            revision=(self.host.game(number) or {"revision": 0})["revision"],
            record=record,
        )

    def finalists(self):
        final = self.host.game()
        return final and [
            player["name"] for player in self.engine("open", record=final["record"])["state"]["players"]
        ]

    def test_a_captain_cannot_touch_another_table_and_a_watcher_none(self):
        self.put(2, table(2, "444412"))
        watcher = self.join(self.host.code)
        for phone in self.captains[1], watcher:
            self.assert_refused("live.other-table", self.put, 2, table(2), phone)
        for record in (
            table(2),
            table(1).replace("t1", "t2"),
            table(1) + "seed: 1\n",
            table(1).replace("id: t1", ""),
        ):
            self.assert_refused("live.not-this-table", self.put, 1, record)
        self.assert_refused("table.out-of-turn", self.put, 1, table(1) + "Blue: 123456\n")
        self.assertEqual((watcher.lines(2), self.captains[1].game(2)), (["Green: 444412"], None))
        for token in self.host.token, self.captains[2].token:
            self.assertNotIn(token, "".join(watcher.heard + self.captains[1].heard))
        self.put(2, table(2, "444413"), self.host)
        self.assertEqual(self.captains[2].lines(2), ["Green: 444413"])
        self.assert_refused("live.stale", self.captains[2].ask, "put", table=2, revision=1, record=table(2))

    def test_a_table_plays_by_the_partys_rules_whatever_its_record_says(self):
        self.put(1, table(1).replace("bobing", "bobing-xiamen"))
        self.assertIn("rules: bobing\n", self.host.game(1)["record"])

    def test_the_final_seats_itself_and_follows_each_correction(self):
        self.put(1, table(1, "444412"))
        self.assertIsNone(self.finalists())
        self.put(2, table(2, "444412", "444456"))
        self.assertEqual(self.finalists(), ["Red", "Gold"])
        self.assert_refused("live.only-watching", self.captains[1].ask, "apply", revision=1, moves=[])
        self.assert_refused("live.no-seats", self.captains[1].ask, "sit", seat="Red")
        self.host.play({"kind": "roll", "roll": "444423"})

        # A mended spelling and a late table leave the final's throws as they are.
        self.put(1, table(1, "444412", players="Ruby, Blue"))
        self.put(3, table(3, "555551"))
        self.assertEqual(self.finalists(), ["Ruby", "Gold", "Pink"])
        under_way = self.host.game()
        self.assertIn("Ruby: 444423", under_way["record"])

        self.put(2, table(2, "444412", "123356"))
        self.assertEqual((self.finalists(), self.host.lines()), (["Ruby", "Green", "Pink"], []))
        self.assertIn("the final starts again", self.host.notes[-1])
        self.kill()
        self.serve()
        self.host = self.join(self.host.code, self.host.token)
        self.put(2, table(2, "444412", "444456"), self.host)
        self.assertEqual(self.host.game()["record"], under_way["record"])
        self.assertGreater(self.host.game()["revision"], under_way["revision"])

        for number in 1, 2:
            self.put(number, table(number), self.host)
        self.assertIsNone(self.finalists())

    def test_the_throws_left_are_the_planners_at_the_start_and_a_closed_form_near_the_end(self):
        def left(*records):
            return self.engine("event", tables=records, forecast=True).get("throws_left")

        plan = self.engine("plan", rules="bobing", players=2, tables=2)["slowest"]
        self.assertAlmostEqual(left(table(1), table(2))["mean"] / plan["mean_rolls"], 1, delta=0.03)
        # With one prize left that any two fours take, the throws are geometric.
        prizes = [
            prize["id"]
            for prize in self.engine("rules", rules="bobing")["prizes"]
            if not prize.get("champion")
        ]
        stock = "".join(f"[[prize]]\nid = '{one}'\ncount = {2 * (one == 'two-reds')}\n" for one in prizes)
        rules = f"begin\nextends = 'bobing'\n{stock}rules: end"
        chance = self.engine("rank", rules="bobing", roll="441235")["count"] / 6**6
        self.assertAlmostEqual(
            left(table(1, "441235").replace("bobing", rules))["mean"] * chance, 1, delta=0.08
        )
        self.assertIsNone(left(table(1) + "end\n"))
