import os
import pty
import subprocess
import csv
import io
import random
import resource
import time
import unittest

from harness import PROGRAM, ROOT, SANITIZED, CommandTest

SHORT = """name = "Short"
extends = "yahtzee"
remove = ["ones", "twos", "threes", "fours", "three-of-a-kind", "four-of-a-kind",
  "small-straight", "full-house"]
bonus.threshold = 33
"""
TURNS = [
    f"{roll} {box}" for box in ("fives", "sixes", "large", "yahtzee", "chance") for roll in ("12356", "22456")
]


class PlayTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.rules = ("--rules", self.write("short.toml", SHORT))

    def record(self, name="game.txt"):
        return (self.folder / name).read_text()

    def test_a_whole_game_against_a_bot(self):
        typed = "help\nhint\nkeep -\nundo\n-\nlarge\nyah\nfives\ncards\nsix\nchance\n\n"
        words = ("--players", "Red", "--bots", "Blue", "--seed", 4, "--coach")
        self.assert_golden("card_play.txt", self.output("play", "game.txt", *self.rules, *words, stdin=typed))
        self.assertEqual(self.json("review", "game.txt")["players"][1]["errors"], 0)

    def test_at_a_keyboard_tab_completes_and_the_coach_asks_first(self):
        self.env["TERM"] = "xterm"
        for words, lines, saved in (
            ((*self.rules, "--real-dice", "--lang", "zh"), ("12345 大\t", "22222 ya\t"), "22222 yahtzee"),
            ((*self.rules, "--real-dice", "--coach"), ("66666", "fives", "n", "chance", "y"), "66666 chance"),
            (("--rules", "bobing", "--players", "Gold Leaf,Red"), ("Gold L\t123456",), "Gold Leaf: 123456"),
        ):
            screen, terminal = pty.openpty()
            command = [PROGRAM, "play", "game.txt", *words]
            with subprocess.Popen(command, stdin=terminal, stdout=terminal, cwd=self.folder, env=self.env):
                os.close(terminal)
                for line in (*lines, "quit"):
                    shown = b""
                    while not shown.endswith(b"> "):
                        shown += os.read(screen, 4096)
                    os.write(screen, f"{line}\n".encode())
            os.close(screen)
            self.assertTrue(self.record().endswith(f"{saved}\n"), self.record())
            (self.folder / "game.txt").unlink()

    def test_real_dice_points_and_refusals(self):
        typed = "13356\n99\n56\n666\nkeep 6666\n2\nkeep 6\nsix\nchance 22\nchance 9\n"
        errors = self.error("play", "game.txt", *self.rules, "--real-dice", stdin=typed)
        self.assertEqual([line.split(":")[2] for line in errors.splitlines()], ["2", "7", "10"])
        self.assertTrue(
            self.record().endswith("\n13356 keep 56 > 56666 keep 6666 > 26666 sixes\nchance 22\n")
        )

    def test_resuming_gives_the_same_game_and_never_overwrites_another(self):
        self.call("play", "whole.txt", *self.rules, "--seed", 2, stdin="-\nfives\nsixes\n")
        for typed in ("-\n", "fives\n", "sixes\n"):
            self.call("play", "game.txt", *self.rules, "--seed", 2, stdin=typed)
        resumed, whole = self.record(), self.record("whole.txt")
        self.assertEqual(resumed.splitlines()[1:], whole.splitlines()[1:])  # each has its own id
        self.assertIn("does not agree with --seed", self.error("play", "game.txt", "--seed", 3, status=2))
        self.assertIn("short.toml:1", self.error("play", "short.toml"))
        self.assertEqual((self.record(), self.record("short.toml")), (resumed, SHORT))

    def test_a_full_disk_loses_no_move_that_was_shown(self):
        words = ("play", "game.txt", *self.rules, "--players", "Red,Blue", "--real-dice")
        self.call(*words)
        room = len(self.record().encode()) + 60

        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        out, err = self.call(*words, stdin="\n".join(TURNS), status=1, preexec_fn=fill_disk)
        self.assertIn("that was not entered, because saving failed", err)
        self.assertEqual((out.count(" points\n"), len(self.json("review", "game.txt")["steps"])), (3, 3))
        self.call(*words, stdin="\n".join(TURNS[3:]))
        self.assertTrue(self.json("review", "game.txt")["finished"])

    def test_a_kill_loses_no_move_that_was_shown(self):
        chance = random.Random(1)
        words = (*self.rules, "--players", "Red,Blue", "--real-dice")
        self.call("play", "whole.txt", *words, stdin="\n".join(TURNS))
        for kill in range(10 if SANITIZED else 200):
            name = f"game-{kill}.txt"
            with self.start("play", name, *words) as process:
                process.stdin.write("\n".join(TURNS + [""]).encode())
                process.stdin.flush()
                # Wait for some of the output, so that kills fall within the game on a machine of any speed.
                shown = b"".join(process.stdout.readline() for _ in range(chance.randrange(1, 100)))
                time.sleep(chance.random() / 1000)
                process.kill()
                shown += process.stdout.read()
            saved = self.record(name).count("\nRed: ") + self.record(name).count("\nBlue: ")
            self.assertGreaterEqual(saved, shown.count(b" points\n"))
            self.call("play", name, stdin="\n".join(TURNS[saved:]))
            self.assertEqual(
                self.record(name).split("\nRed: ")[1:], self.record("whole.txt").split("\nRed: ")[1:]
            )
        self.assertEqual(list(self.folder.glob("*draft")), [])


class ReviewTest(CommandTest):
    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_the_example_record(self):
        self.assert_golden(
            "card_review.txt", self.output("review", ROOT / "examples/game.txt", "--percentile")
        )

    def test_simulated_records_review_as_faultless_on_any_thread_count(self):
        words = (
            "simulate",
            "--rules",
            self.write("short.toml", SHORT),
            "--games",
            150,
            "--seed",
            1,
            "--records",
        )
        result = self.json(*words, "one", "--threads", 1)
        self.assertEqual(self.json(*words, "three", "--threads", 3), result)
        games = [sorted((self.folder / name).iterdir()) for name in ("one", "three")]
        self.assertEqual(*([path.read_text() for path in paths] for paths in games))
        [player] = self.json("review", *games[0])["players"]
        self.assertEqual((player["errors"], len(player["history"])), (0, 150))
        self.assertAlmostEqual(player["total"], result["mean"], 9)
        self.assertIn("File exists", self.error(*words, "one"))

    def test_csv_keeps_names_as_text_and_games_in_order_of_date(self):
        for name, date in (("a.txt", "2026-10-1"), ("b.txt", "2026-9-30")):
            self.write(name, f"rules: begin\n{SHORT}rules: end\ndate: {date}\n=1+1: 12356 chance\n")
        rows = list(csv.reader(io.StringIO(self.output("review", "--csv", "a.txt", "b.txt"))))
        self.assertEqual(
            [row[:2] for row in rows], [["\ufeffplayer", "file"], ["'=1+1", "b.txt"], ["'=1+1", "a.txt"]]
        )

    def test_the_percentile_waits_for_the_distribution_only_when_asked(self):
        record = self.write("game.txt", f"rules: begin\n{SHORT}rules: end\n" + "\n".join(TURNS[::2]))
        self.assertIn("--percentile", self.json("review", record)["percentile_left_out"])
        percentile = self.json("review", record, "--percentile")["players"][0]["percentile"]
        self.assertEqual(self.json("review", record)["players"][0]["percentile"], percentile)

    def test_an_abandoned_game_is_left_out_of_the_means(self):
        for name, turns in (("whole.txt", TURNS[::2]), ("abandoned.txt", TURNS[1:2])):
            self.write(name, f"rules: begin\n{SHORT}rules: end\n" + "\n".join(turns))
        [player] = self.json("review", "whole.txt", "abandoned.txt")["players"]
        self.assertEqual([game["finished"] for game in player["history"]], [True, False])
        self.assertEqual(player["errors"], player["history"][0]["errors"])
