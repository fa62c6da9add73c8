import json
import os
import pty
import select
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, SANITIZED, CommandTest

FILLED = {
    "ones": 3,
    "twos": 6,
    "threes": 9,
    "fours": 12,
    "fives": 15,
    "three-of-a-kind": 20,
    "full-house": 25,
    "four-of-a-kind": 0,
    "small-straight": 30,
    "yahtzee": 50,
}
CARD = ",".join(f"{box}={points}" for box, points in FILLED.items())
SHORT = "extends = 'crag'\nremove = ['ones', 'twos', 'threes', 'fours', 'fives']\n"


class AdviseTest(CommandTest):
    def test_every_way_of_giving_a_position_agrees(self):
        expected = self.json("advise", "12666", "--card", CARD, "--rolls-left", 1)
        summary = {"open": ["sixes", "large", "Chance"], "upper": 45, "joker_scored": True, "banked": 170}
        lines = [{"roll": "12666", "card": FILLED}, {"roll": [6, 6, 6, 2, 1], **summary}]
        stdin = "".join(json.dumps({**line, "rolls_left": 1}) + "\n" for line in lines)
        answers = [json.loads(line) for line in self.output("advise", stdin=stdin).splitlines()]
        self.assertEqual(answers, [expected, expected])
        self.assertEqual(len(expected["options"]), 3 + 2 * 2 * 4 - 1)

    def test_a_bad_line_gets_an_error_and_the_run_goes_on(self):
        bad = {
            "{": "not valid JSON",
            '{"roll": "12666", "rols_left": 1}': "did you mean 'rolls_left'",
            '{"roll": "12666", "card": {"ones": 1, "ones": 2}}': "'ones' is given twice",
            '{"roll": "12666", "card": {"threes": 7}}': "threes cannot hold 7",
            '{"roll": "12666", "open": ["ones"], "upper": 1}': "cannot add up to 1",
            '{"roll": "12666", "rolls_left": 4}': "rolls left must be",
            "x" * 100_000: "longer than the limit",
        }
        stdin = "\n".join([*bad, json.dumps({"roll": "12666", "card": FILLED})])
        answers = [json.loads(line) for line in self.output("advise", stdin=stdin, status=1).splitlines()]
        for number, (answer, cause) in enumerate(zip(answers, bad.values()), 1):
            self.assertRegex(answer["error"], f"^<stdin>:{number}: .*{cause}")
        self.assertIn("options", answers[len(bad)])

    def test_a_goal_sorts_by_chance_and_states_its_assumption(self):
        ahead = CARD + ",sixes=24,chance=25"
        options = self.json("advise", "12666", "--card", CARD, "--opponent", ahead)["options"]
        chances = [round(option["chance"], 8) for option in options]
        self.assertEqual(chances, sorted(chances, reverse=True))
        self.assertIn(
            "who plays for the most", self.output("advise", "12666", "--card", CARD, "--opponent", ahead)
        )

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_the_example_bot_plays_a_whole_game(self):
        env = {**self.env, "PATH": str(Path(PROGRAM).parent)}
        played = subprocess.check_output([sys.executable, ROOT / "examples/bot.py", "1"], env=env, text=True)
        *turns, total = played.splitlines()
        record = self.write("bot.txt", "rules: yahtzee\n" + "\n".join(turns))
        self.assertEqual(self.json("review", record)["players"][0]["total"], float(total.split()[1]))


class SolveTest(CommandTest):
    def test_distribution_target_and_comparison_fit_together(self):
        rules = self.write("short.toml", SHORT)
        result = self.json("solve", "--rules", rules, "--distribution", "--target", 100)
        scores = result["distribution"]
        self.assertAlmostEqual(sum(s["score"] * s["chance"] for s in scores), result["expected"], 9)
        self.assertAlmostEqual(
            sum(s["chance"] for s in scores if s["score"] >= 100), result["chance_for_mean"], 12
        )
        self.assertGreater(result["chance"], result["chance_for_mean"])
        more = self.write("more.toml", "extends = 'short.toml'\nrolls = 3")
        compared = self.json("solve", "--rules", rules, "--compare", more)
        self.assertEqual(compared["expected"], result["expected"])
        other = compared["compare"]
        self.assertAlmostEqual(sum(box["mean"] for box in other["boxes"]), other["expected"], 9)

    def test_the_cache_never_changes_an_answer(self):
        words = ("solve", "--rules", self.write("short.toml", SHORT), "--distribution", "--json")
        expected = self.output(*words, "--no-cache")
        self.assertFalse((self.folder / "cache").exists())
        for process in [self.start(*words) for _ in range(4)]:
            self.assertEqual(process.communicate()[0].decode(), expected)
        [table] = (self.folder / "cache/rollwise").iterdir()
        self.assertEqual(self.output(*words), expected)
        intact = table.read_bytes()
        for damaged in (intact[:100], b"\x01" + intact[1:]):
            table.write_bytes(damaged)
            self.assertEqual(self.output(*words), expected)
            self.assertEqual(table.read_bytes(), intact)
        self.env["XDG_CACHE_HOME"] = str(table)
        self.assertEqual(self.output(*words), expected)

    def test_a_job_that_cannot_fit_says_what_it_needs(self):
        self.assertRegex(
            self.error("solve", "--rules", "yatzy", "--max-memory", "2M"), r"needs \d+ MB of memory"
        )
        self.assertIn("--max-memory takes a size", self.error("solve", "--max-memory", "lots", status=2))

    def test_long_work_shows_progress_on_a_terminal_and_stops_at_ctrl_c(self):
        screen, terminal = pty.openpty()

        def allow_interrupts():
            signal.signal(signal.SIGINT, signal.SIG_DFL)

        words = ("solve", "--rules", "maxi-yatzy-fi", "--threads", 1)
        with self.start(*words, stderr=terminal, preexec_fn=allow_interrupts) as process:
            shown = os.read(screen, 4096) if select.select([screen], [], [], 120)[0] else b""
            process.send_signal(signal.SIGINT)
        os.close(screen)
        os.close(terminal)
        self.assertIn(b"solving the game", shown)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertFalse((self.folder / "cache").exists())


class OddsTest(CommandTest):
    def test_counts_an_ad_hoc_pattern(self):
        [outcome] = self.json("odds", "--match", "12345,23456")["outcomes"]
        self.assertEqual((outcome["count"], outcome["of"]), (240, 7776))
        self.assertIn("impossible", self.error("odds", "--match", "AAABBB"))
        self.assertIn("one pattern or several", self.error("odds", "--match", "1,2,3,4,5"))
        self.assertEqual(self.json("odds", "--from", *"12246"), self.json("odds", "--from", "12246"))
