"""Runs the built program in a scratch folder, with a cache of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("ROLLWISE", str(ROOT / "build/release/rollwise"))
# Sanitizers reserve terabytes of address space and slow long solves many times over.
SANITIZED = Path(PROGRAM).parent.name in ("address", "thread")


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = {**os.environ, "LC_ALL": "C.UTF-8", "XDG_CACHE_HOME": str(self.folder / "cache")}

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def start(self, *args, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [PROGRAM, *map(str, args)]
        return subprocess.Popen(command, cwd=self.folder, env=self.env, **{**pipes, **options})

    def call(self, *args, stdin="", status=0, **options):
        """Returns standard output and standard error, having checked the exit status."""
        with self.start(*args, **options) as process:
            out, err = process.communicate(stdin.encode() if isinstance(stdin, str) else stdin, timeout=600)
        self.assertEqual(process.returncode, status, err.decode())
        return (out or b"").decode(), err.decode()

    def output(self, *args, **options):
        return self.call(*args, **options)[0]

    def json(self, *args, **options):
        return json.loads(self.output(*args, "--json", **options))

    def error(self, *args, status=1, **options):
        return self.call(*args, status=status, **options)[1]

    def assert_golden(self, name, text):
        """Compares with tests/golden/NAME; UPDATE_GOLDEN=1 rewrites the file first."""
        path = ROOT / "tests/golden" / name
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(text, encoding="utf-8")
        self.assertEqual(text, path.read_text(encoding="utf-8"))
