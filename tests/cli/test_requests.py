"""One reader serves the terminal's flags and the protocol's keys, so the two take and refuse the same."""

import json

from harness import CommandTest

# These rules have throws in hand, and are solved at once.
SMALL = "dice = 2\nbonus_throws = 2\n[[box]]\nid = 'ones'\nface = 1\n[[box]]\nid = 'twos'\nface = 2\n"


def flags_of(keys):
    words = []
    for key, value in keys.items():
        flag = [] if key == "roll" else ["--" + key.replace("_", "-")]
        words += flag if value is True else [*flag, value]
    return words


class RequestTest(CommandTest):
    def reply(self, op, **keys):
        return json.loads(self.output("engine", stdin=json.dumps({"op": op, **keys})))

    def test_keys_that_the_protocol_refuses_are_bad_usage_as_flags(self):
        roll = {"rules": "crag", "roll": "123"}
        party = {"rules": "bobing-final", "players": 3}
        for op, keys, code in (
            ("solve", {"rules": "crag", "target": 100_001}, "json.whole-number"),
            ("odds", {"rules": "crag", "throws": 101}, "position.odds-throws"),
            ("generate", {"rules": "crag", "seed": "x"}, "record.bad-seed"),
            ("generate", {"rules": "crag", "seed": 1, "kind": "openings", "games": 2}, "key.together"),
            ("advise", {**roll, "target": 9, "opponent": 9}, "position.two-goals"),
            ("advise", {**roll, "target": 9, "duel": True}, "position.two-goals"),
            ("advise", {**roll, "to_win": True, "duel": True}, "position.two-bases"),
            ("advise", {**roll, "target": 9, "level": "casual"}, "position.level-has-goal"),
            ("plan", {**party, "players": 1}, "table.seats"),
            ("plan", {**party, "tables": 0}, "plan.tables"),
            ("plan", {**party, "seconds_per_throw": 0}, "plan.pace"),
            ("plan", {**party, "minutes": "soon"}, "json.number"),
            ("plan", {**party, "minutes": 0}, "plan.minutes"),
            ("plan", {**party, "minutes": 9, "confidence": 1}, "plan.confidence"),
            ("plan", {**party, "confidence": 0.9}, "key.unused"),
        ):
            with self.subTest(op=op, keys=keys):
                self.assertEqual(self.reply(op, **keys)["error"]["code"], code)
                self.assertIn("--help", self.error(op, *flags_of(keys), status=2))

    def test_a_refusal_names_the_flag_as_it_is_typed(self):
        self.assertIn("'--rolls-left' must be", self.error("advise", 11666, "--rolls-left", "1.5", status=2))
        self.assertIn("'--target' is missing", self.error("simulate", "--strategy", "target", status=2))
        self.assertIn("--stress and FILE cannot", self.error("best", "a.txt", "--stress", "true", status=2))
        self.assertIn("--card: ", self.error("solve", "--card", "ones=7"))

    def test_the_same_fault_in_a_file_is_bad_input(self):
        record = self.write("a.txt", "rules: crag\nseed: x\n")
        self.assertIn("a.txt:2: the seed", self.error("review", record, status=1))

    def test_a_ladder_game_takes_no_level_not_even_the_usual_one(self):
        keys = {"rules": "bobing", "level": "perfect"}
        self.assertEqual(
            self.reply("start", **keys, bots=["A", "B"])["error"]["code"], "record.level-for-cards"
        )
        self.assertIn("only in scorecard games", self.error("play", *flags_of(keys), "--bots", 2, status=2))

    def test_an_opponents_throws_alone_stand_for_an_empty_card(self):
        rules = ["--rules", self.write("small.toml", "name = 'Small'\n" + SMALL)]
        toml = {"toml": (self.folder / "small.toml").read_text()}
        alone = self.reply("duel", rules=toml, opponent_saved=2)["answer"]
        self.assertEqual(alone, self.reply("duel", rules=toml, opponent={})["answer"])
        self.assertEqual(alone, self.json("solve", *rules, "--duel", "--opponent-saved", 2))
        advice = self.reply("advise", rules=toml, roll="12", opponent_saved=2)["answer"]
        self.assertEqual(advice, self.json("advise", 12, *rules, "--opponent-saved", 2))
        line = '{"roll": "12", "opponent_saved": 2}'
        refusal = self.output("advise", *rules, "--opponent", "ones=1", stdin=line, status=1)
        self.assertEqual(json.loads(refusal)["code"], "key.unused")

    def test_a_plan_may_be_as_long_by_flags_as_by_keys(self):
        keys = {"rules": "bobing-final", "players": 3, "minutes": 200_000, "seconds_per_throw": 4000}
        self.assertEqual(self.json("plan", *flags_of(keys)), self.reply("plan", **keys)["answer"])

    def test_a_page_of_best_cards_may_lie_across_batches(self):
        rolls = self.output("generate", "--seed", 1, "--games", 200)
        cards = [json.loads(line) for line in self.output("best", "--json", stdin=rolls).splitlines()]
        for first, count in (0, 1), (63, 2), (64, 70), (199, 5), (200, 1):
            page = self.reply("best", rules="uva10149", rolls=rolls, first=first, count=count)["answer"]
            shown = [{"game": index + 1, "best": card} for index, card in enumerate(cards)]
            self.assertEqual((page["games"], page["shown"]), (200, shown[first : first + count]))
