"""One game on several phones: its seats and rights, its mends, and the server's dice."""

import hashlib
import re
import secrets

from harness import ROOT, SANITIZED
from live import SHORT, ServerTest

ONES, TWOS = {"box": "ones", "points": 2}, {"box": "twos", "points": 4}
THROW = {"roll": True}


class RealDiceTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.host, self.blue = self.seated(SHORT)

    def test_everybody_sees_a_move_and_the_record_is_the_engines(self):
        watcher = self.join(self.host.code)
        before = self.host.game()["record"]
        self.assertEqual(self.host.play(ONES)["change"]["text"], "Red: 2 in Ones")
        expected = self.engine("apply", record=before, moves=[ONES])["record"]
        self.assertEqual([phone.game()["record"] for phone in (self.blue, watcher)], [expected] * 2)

    def test_a_watcher_cannot_move_and_a_player_cannot_move_for_another(self):
        watcher, stranger = self.join(self.host.code), self.connect(self.host.code)
        self.assert_refused("live.not-open", stranger.ask, "undo", revision=1)
        self.assert_refused("live.only-watching", watcher.play, ONES)
        self.assert_refused("live.seat-taken", watcher.ask, "sit", seat="Blue")
        self.assert_refused("live.not-yours", watcher.ask, "free", seat="Blue")
        self.assert_refused("live.only-watching", watcher.ask, "agree", hints=True)
        self.assert_refused("live.not-your-turn", self.blue.play, ONES)
        self.host.play(ONES)
        self.assert_refused("live.not-your-turn", self.host.play, ONES)
        self.assert_refused("live.not-your-turn", self.blue.play, ONES, TWOS)
        self.assert_refused("live.not-yours", self.blue.edit, "undo")
        self.assert_refused("live.only-host", self.blue.ask, "agree", host_keeps_score=True)
        self.blue.play(TWOS)
        self.assert_refused("live.not-yours", self.blue.play, {"kind": "skip"})
        for kind, keys in (
            ("correct", {"entry": 0, "moves": [TWOS]}),
            ("remove", {"entry": 0}),
            ("move", {"entry": 0, "box": "twos"}),
            ("give", {"entry": 0, "player": "Blue"}),
            ("give", {"entry": 1, "player": "Red"}),
            ("insert", {"player": "Red", "moves": [TWOS]}),
            ("insert", {"player": "Blue", "moves": [ONES]}),
            ("rename", {"player": "Red", "name": "Pink"}),
            ("reorder", {"players": ["Blue", "Red"]}),
            ("add", {"player": "Green"}),
            ("leave", {"player": "Red"}),
            ("end", {}),
        ):
            self.assert_refused("live.not-yours", self.blue.mend, kind, **keys)
        self.assertEqual(watcher.lines(), ["Red: ones 2", "Blue: twos 4"])

    def test_the_host_makes_every_mend_as_the_engine_does_and_all_are_told(self):
        self.host.ask("agree", host_keeps_score=True)
        self.host.play(ONES, TWOS, {"box": "threes", "points": 6})
        for kind, keys in (
            ("correct", {"entry": 0, "moves": [{"box": "ones", "points": 3}]}),
            ("give", {"entry": 2, "player": "Blue"}),
            ("move", {"entry": 2, "box": "sixes"}),
            ("insert", {"player": "Red", "moves": [TWOS]}),
            ("remove", {"entry": 0}),
            ("add", {"player": "Green"}),
            ("reorder", {"players": ["Blue", "Green", "Red"]}),
            ("rename", {"player": "Blue", "name": "Navy"}),
            ("leave", {"player": "Green"}),
            ("end", {}),
            ("resume", {}),
        ):
            expected = self.engine(
                "mend", record=self.host.game()["record"], mends=[{"kind": kind, **keys}], by_name=True
            )
            self.host.mend(kind, **keys)
            self.assertEqual(self.blue.game()["record"], expected["record"], kind)
            self.assertIn("Red changed: " + expected["change"]["details"][0], self.blue.notes[-1])
        # The seats have followed their players through the new order and the new name.
        self.assertEqual([seat["holder"] for seat in self.blue.game()["seats"]], ["you", "none", "other"])
        self.assertIn("Red修改了", self.join(self.host.code, lang="zh").notes[-1])

    def test_a_player_mends_and_undoes_their_own_entries(self):
        self.host.play(ONES)
        self.blue.play(TWOS)
        self.blue.mend("correct", entry=1, moves=[{"box": "twos", "points": 6}])
        self.blue.edit("undo")
        self.assertEqual(self.host.lines()[1], "Blue: twos 4")
        self.assertRegex(self.host.notes[-1], "^Blue undid")
        self.blue.edit("redo")
        self.assertEqual(self.host.lines()[1], "Blue: twos 6")

    def test_of_two_edits_at_once_one_is_made_and_the_other_is_refused(self):
        self.host.play(ONES)
        revision = self.blue.game()["revision"]
        asked = [
            (self.host, self.host.send("undo", revision=revision)),
            (self.blue, self.blue.send("apply", revision=revision, moves=[TWOS])),
        ]
        replies = []
        for phone, number in asked:
            while (message := phone.hear()).get("id") != number:
                pass
            replies.append(message.get("error", {}).get("code"))
        self.assertCountEqual(replies, [None, "live.stale"])
        self.assertEqual(self.host.lines(), ["Red: ones 2", "Blue: twos 4"] if replies[0] else [])

    def test_a_request_sent_twice_counts_once_even_after_a_restart(self):
        request = {"id": "once", "revision": self.host.game()["revision"], "moves": [ONES]}
        self.host.ask("apply", **request)
        self.assertEqual(self.host.ask("apply", **request), {"repeated": True})
        self.kill()
        self.serve()
        host = self.join(self.host.code, self.host.token)
        self.assertEqual(host.ask("apply", **request), {"repeated": True})
        self.assertTrue(host.ask("create", token=host.token, record=SHORT)["host"])
        self.assertEqual(host.lines(), ["Red: ones 2"])

    def test_the_host_moves_a_seat_to_a_new_phone_once(self):
        key = secrets.token_hex(16)
        self.host.ask("free", seat="Blue", key=key)
        self.assertEqual(self.host.game()["seats"][1]["holder"], "moving")
        self.host.play(ONES)
        self.assert_refused("live.only-watching", self.blue.play, TWOS)
        new, late = self.join(self.host.code), self.join(self.host.code)
        self.assert_refused("live.seat-taken", late.ask, "sit", seat="Blue")
        new.ask("sit", seat="Blue", key=key)
        self.assert_refused("live.seat-taken", late.ask, "sit", seat="Blue", key=key)
        new.play(TWOS)
        self.assertEqual(self.host.game()["seats"][1]["holder"], "other")

    def test_a_guest_adds_a_seat_only_before_the_game_and_one_phone_may_hold_several(self):
        self.blue.ask("sit", name="Green")
        self.host.play(ONES)
        self.assert_refused("live.has-begun", self.blue.ask, "sit", name="Gold")
        self.blue.play(ONES, TWOS)
        self.assertEqual(self.host.lines(), ["Red: ones 2", "Blue: ones 2", "Green: twos 4"])

    def test_an_undo_takes_back_a_move_and_not_a_guests_arrival(self):
        self.host.play(ONES)
        self.blue.ask("sit", seat="Blue", name="Navy")
        self.host.edit("undo")
        self.assertEqual(self.host.lines(), [])
        self.assertIn("players: Red, Navy", self.host.game()["record"])

    def test_hints_need_every_phone(self):
        self.host.ask("agree", hints=True)
        self.assertFalse(self.host.game()["hints"])
        self.blue.ask("agree", hints=True)
        self.assertTrue(self.host.game()["hints"])
        self.host.ask("agree", hints=False)
        self.assertFalse(self.blue.game()["hints"])

    def test_every_kind_of_rule_file_plays(self):
        house = (ROOT / "examples/two-pairs.toml").read_text()
        for rules, moves, line in (
            ("jamb", [{"box": "down.ones", "points": 3}], "Red: down.ones 3"),
            (f"begin\n{house}rules: end", [ONES], "Red: ones 2"),
            ("bobing", [{"kind": "roll", "roll": "444412"}], "Red: 444412"),
        ):
            host, blue = self.seated(f"rules: {rules}\nplayers: Red, Blue\n")
            self.assert_refused("live.not-your-turn", blue.play, *moves)
            host.play(*moves)
            self.assertEqual(blue.lines(), [line])

    def test_a_bot_plays_its_turn_as_it_does_anywhere(self):
        host = self.create("id: a\nrules: crag\nplayers: Red, Blue\nbots: Blue\n")
        self.assert_refused("live.bots-seat", host.ask, "sit", seat="Blue")
        host.play(ONES)
        expected = self.engine("advance-bots", record=host.games[0]["record"])["record"]
        while host.games[0]["record"] != expected:
            self.assertIn("game", host.hear())


def faces_by_the_manual(secret, values, number, count):
    """Follows docs/live.md and docs/architecture.md, and shares no code with the engine."""

    def mix(z):
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return z ^ z >> 31

    text = " ".join([secret, *(value for value, first in values if first <= number), str(number)])
    state = mix(mix(int(hashlib.sha256(text.encode()).hexdigest()[:16], 16)))
    return [1 + mix((state + die * 0x9E3779B97F4A7C15) % 2**64) % 6 for die in range(1, count + 1)]


class ServerDiceTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.host, self.blue = self.seated(SHORT + "seed: 1\n")

    def test_the_dice_follow_from_the_sealed_secret_and_every_players_value(self):
        seal = re.search(r"sealed (\w+) at 1,", self.blue.game()["record"])[1]
        boxes = [box["id"] for box in self.engine("rules", rules="crag")["boxes"]]
        late = self.join(self.host.code)
        values = [(self.host.value, 1), (self.blue.value, 1), (secrets.token_hex(8), 9)]
        for box in boxes:
            if box == boxes[2]:
                self.blue.ask("free", seat="Blue")
                late.ask("sit", seat="Blue", value=values[2][0])
            for phone in self.host, self.blue if box in boxes[:2] else late:
                phone.play(THROW)
                phone.play({"keep": re.search(r": (\d)", phone.lines()[-1])[1]}, THROW)
                self.assertNotIn("secret", "".join(phone.heard))
                phone.play({"box": box})
        record = self.blue.game()["record"]
        secret = re.search(r"secret (\w+)", record)[1]
        self.assertEqual(hashlib.sha256(secret.encode()).hexdigest(), seal)
        turns = re.findall(r": (\d+) keep (\d) > (\d+)", record)
        self.assertEqual(len(turns), 26)
        for turn, (first, kept, second) in enumerate(turns):
            self.assertEqual(
                list(map(int, first)), sorted(faces_by_the_manual(secret, values, 2 * turn + 1, 3))
            )
            thrown = faces_by_the_manual(secret, values, 2 * turn + 2, 2)
            self.assertEqual(list(map(int, second)), sorted([int(kept), *thrown]))

        def verdict(text):
            return self.engine("review", record=text, chances="ending", reasons=False)["fair_dice"]["verdict"]

        def assert_terminal_says(words, text):
            # The terminal also finds the chances of winning, which takes minutes under a sanitizer.
            if not SANITIZED:
                self.assertIn(words, self.output("review", self.write("game.txt", text)))

        self.assertEqual(verdict(record), "fair")
        assert_terminal_says("all 52 throws match", record)
        first, kept, second = turns[0]
        other = kept + ("11" if second != "".join(sorted(kept + "11")) else "22")
        for forged in (
            record.replace(secret, secret[::-1]),
            record.replace(self.blue.value, "0" * 16),
            record.replace(f"keep {kept} > {second}", f"keep {kept} > {other}", 1),
            re.sub(r"Red: .* ones", "Red: ones 3", record),
        ):
            self.assertEqual(verdict(forged), "unfair")
            assert_terminal_says("do not pass their check", forged)
        self.assert_refused("fair.stays-over", self.host.edit, "undo")

    def test_nothing_takes_a_throw_back_or_shows_the_next(self):
        self.assert_refused("match.program-throws", self.host.play, {"roll": "666"})
        self.assert_refused("fair.throw-last", self.host.play, THROW, {"keep": ""}, THROW)
        self.host.play(THROW)
        self.host.play({"keep": ""}, THROW)
        self.assert_refused("fair.throws-stand", self.host.edit, "undo")
        self.assert_refused("fair.throws-stand", self.host.mend, "remove", entry=0)
        self.host.play({"box": "ones"})
        self.host.edit("undo")
        self.host.play({"box": "twos"})
        for moves in [THROW, {"box": "ones"}], [{"roll": "123"}, {"box": "ones"}]:
            self.assert_refused("fair.throws-stand", self.blue.mend, "insert", player="Blue", moves=moves)
        self.blue.play(THROW)
        self.assert_refused("fair.throws-stand", self.host.edit, "undo")
        self.host.mend("move", entry=0, box="threes")
        self.blue.play({"box": "ones"})
        self.assert_refused("fair.throws-stand", self.host.mend, "give", entry=1, player="Red")
        self.host.play(THROW)
        self.assert_refused("fair.throws-stand", self.host.mend, "move", entry=0, box="fours")
        self.host.mend("end")
        self.assertIn("secret", self.host.game()["record"])
        self.assert_refused("fair.stays-over", self.host.mend, "resume")

    def test_a_running_game_is_checked_from_where_it_went_live_and_its_seed_tells_nothing(self):
        record = self.engine(
            "apply", record="rules: bobing\nplayers: Red, Blue\nseed: 1", moves=[{"kind": "roll"}] * 2
        )["record"]
        host, blue = self.seated(record)
        for phone in host, blue, host:
            phone.play({"kind": "roll"})
        by_seed = self.engine("apply", record=record, moves=[{"kind": "roll"}] * 3)["record"]
        self.assertNotEqual(host.lines(), by_seed.split("\n\n")[1].splitlines())
        self.assert_refused("fair.throws-stand", host.edit, "undo")
        host.play({"kind": "end"})
        shown = " ".join(self.output("review", self.write("table.txt", blue.game()["record"])).split())
        self.assertRegex(shown, "all 3 throws match.* The 2 throws before")
