"""The build keeps the library's layers apart. The front ends see them all, so they are checked here."""

import re
import unittest

from harness import ROOT


class LayerTest(unittest.TestCase):
    def test_front_ends_include_only_the_engine_and_the_platform(self):
        included = {
            layer
            for folder in ("cli", "npm/engine", "python")
            for path in (ROOT / folder).rglob("*pp")
            for layer in re.findall(r'#include "(\w+)/', path.read_text(encoding="utf-8"))
        }
        layers = {path.name for path in (ROOT / "src").iterdir()}
        self.assertEqual(included & layers, {"engine", "platform"})
