"""The duel on several ranks of this machine."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from harness import PROGRAM, CommandTest  # noqa: E402

CARDS = [
    *("--card", "twos=6,threes=9,fives=15,sixes=18,three-of-a-kind=20,full-house=25,small-straight=30"),
    *("--opponent", "ones=3,threes=9,fours=12,sixes=18,small-straight=30,large-straight=40,chance=11"),
]


class RanksTest(CommandTest):
    def launch(self, ranks, *args):
        root = ["--allow-run-as-root"] if os.geteuid() == 0 else []
        local = ["--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo", "--oversubscribe"]
        command = ["mpirun", *root, *local, "-n", str(ranks), PROGRAM + "-mpi", *args]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=self.folder, text=True, **pipes)

    def answer(self, ranks, *args):
        with self.launch(ranks, *args) as process:
            out, err = process.communicate(timeout=600)
        self.assertEqual(process.returncode, 0, err)
        return json.loads(out)

    def test_ranks_give_the_bits_of_one_process_and_hold_only_their_shares(self):
        chance = self.json("solve", "--duel", *CARDS)["chance"]
        (whole,) = self.answer(1, *CARDS)["share_bytes"]
        for ranks in (2, 3):
            answer = self.answer(ranks, *CARDS)
            self.assertEqual(answer["chance"], chance)
            self.assertLess(max(answer["share_bytes"]), 1.2 * whole / ranks)
            self.assertGreater(min(answer["sent_bytes"]), 0)

    def test_it_resumes_after_a_rank_is_killed(self):
        with self.launch(3, *CARDS, "--checkpoints", "plies") as process:
            next(line for line in process.stderr if line.startswith("ply 3 "))
            ranks = subprocess.check_output(["pgrep", "-P", str(process.pid)]).split()
            os.kill(int(ranks[-1]), signal.SIGKILL)
            out, _ = process.communicate(timeout=600)
        self.assertEqual((process.returncode != 0, "chance" in out), (True, False))
        answer = self.answer(3, *CARDS, "--checkpoints", "plies")
        self.assertIn(answer["resumed_at"], range(3, 12))
        self.assertEqual(answer["chance"], self.json("solve", "--duel", *CARDS)["chance"])

    def test_the_plan_has_the_published_size_of_yahtzee(self):
        plan = self.answer(1, "--plan")
        self.assertTrue(10**12 < plan["values"] < 10**14, plan)
        self.assertGreater(plan["processor_hours"], 1)

    def test_a_share_that_cannot_fit_is_refused(self):
        with self.launch(2) as process:
            self.assertRegex(process.communicate(timeout=600)[1], r"solving the duel needs [\d.]+ TB")
        self.assertNotEqual(process.returncode, 0)
