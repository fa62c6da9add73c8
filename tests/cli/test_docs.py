"""Runs the commands that the README, the docs and --help show.

In a `console` block each `$` line is run, and the lines under it are compared with its output; `...` stands
for any lines. A `toml` block must be a valid rule file. An `sh` block holds only steps of the build.
"""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import PROGRAM, ROOT, SANITIZED, CommandTest

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)
    return [text for tag, text in found if tag == language]


@unittest.skipIf(SANITIZED, "the examples solve whole games")
class DocsTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        self.env["PATH"] = f"{Path(PROGRAM).parent}{os.pathsep}{self.env['PATH']}"

    def check(self, command, shown=""):
        command = command.replace("./dev run", "rollwise")
        if command.startswith("rollwise serve"):
            # It runs until it is stopped, and must take neither a port in use nor a folder of the machine's.
            command = re.sub(r" --data \S+", "", command) + " --port 0 --data games"
            command = f"timeout --preserve-status 2 {command}"
        done = subprocess.run(
            command,
            shell=True,
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        with self.subTest(command=command):
            if not shown:
                self.assertEqual(done.returncode, 0, done.stdout)
                return
            lines = ["(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in shown.splitlines()]
            self.assertTrue(
                re.fullmatch("".join(lines), done.stdout), f"shown:\n{shown}\nprinted:\n{done.stdout}"
            )

    def test_commands_print_what_is_shown(self):
        for page in PAGES:
            for block in blocks(page, "console"):
                for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                    self.check(command, shown)

    def test_no_command_hides_in_another_kind_of_block(self):
        chores = set(
            re.findall(r"^\./dev \w+", subprocess.check_output([ROOT / "dev", "help"], text=True), re.M)
        )
        for page in PAGES:
            self.assertNotRegex("".join(blocks(page, "")), r"(?m)^(\$ |rollwise )", page)
            for line in "".join(blocks(page, "sh")).splitlines():
                self.assertTrue(
                    line.startswith((*chores, "git clone ", "micromamba ", "pip install ", "sudo ")),
                    line,
                )

    def test_rule_files_are_valid(self):
        for page in PAGES:
            for block in blocks(page, "toml"):
                self.check("rollwise rules " + self.write("shown.toml", block))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_every_command_has_examples_that_run(self):
        commands = re.findall(r"^  rollwise (\w+)", self.output("--help"), re.M)
        self.assertGreaterEqual(len(commands), 12)
        for command in commands:
            for example in re.findall(r"^  (rollwise .*)", self.output(command, "--help"), re.M):
                self.check(example if "--check" not in example else f"{example}; test $? = 3")
