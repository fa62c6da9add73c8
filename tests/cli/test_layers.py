"""The build keeps the library's layers apart. What it cannot see is checked here."""

import re
import unittest

from harness import ROOT

LAYERS = ["platform", "core", "solve", "analysis", "formats", "engine"]


def sources(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.[ch]pp")]
    return {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in paths}


def layers_included(folders):
    """By file and header. An include may be in quotes or brackets, and may climb out of its folder."""
    return {
        (str(path), header): layer
        for path, text in sources(*folders).items()
        for header in re.findall(r'#\s*include\s*["<]([^">]+)', text)
        for layer in re.findall(rf"^(?:\.\./)*(?:src/)?({'|'.join(LAYERS)})/", header)
    }


def seen_by_the_terminal():
    """Every header of the library that the terminal includes, directly or through another."""
    seen, waiting = set(), [header for _, header in layers_included(["cli"])]
    while waiting:
        header = waiting.pop()
        if header not in seen:
            seen.add(header)
            waiting += re.findall(r'#include "(?!rollwise/)([^"]+)"', (ROOT / "src" / header).read_text())
    return seen


class LayerTest(unittest.TestCase):
    def assert_includes_only(self, folders, allowed):
        included = layers_included(folders)
        self.assertEqual([where for where, layer in included.items() if layer not in allowed], [])
        self.assertIn(allowed[-1], included.values())

    def test_front_ends_include_only_the_engine_and_the_platform(self):
        for folder in "cli", "server", "npm/engine", "python":
            self.assert_includes_only([folder], ["platform", "engine"])

    def test_the_terminal_sees_no_table_and_no_turn_solver_even_through_the_engine(self):
        seen = seen_by_the_terminal()
        self.assertIn("solve/goal.hpp", seen)
        self.assertEqual(
            [one for one in seen if re.search("^solve/(turn|duel|win|solver)|_table|^core/model", one)], []
        )

    def test_the_solvers_of_play_know_the_model_and_not_the_rules(self):
        # An outlook reports on boxes, and so is given the rules.
        for path, text in sources(*(f"src/solve/{part}" for part in ("turn", "play", "duel", "win"))).items():
            if not path.name.startswith(("outlook", "turn_model")):
                self.assertEqual(re.findall(r"CardRules|\brules\(\)", text), [], path)

    def test_the_terminal_includes_only_the_engines_operations(self):
        engine = {header for (_, header), layer in layers_included(["cli"]).items() if layer == "engine"}
        operations = "engine", "best_cards", "protocol", "stress/stress", "stress/trial"
        self.assertEqual(engine, {f"engine/{name}.hpp" for name in operations})

    def test_the_terminal_can_word_an_answer_but_can_neither_read_a_request_nor_write_an_answer_itself(self):
        allowed = (
            "json/json_value",  # its flags, as the keys of a request
            "json/json_writer",
            "rules/rule_file",  # only the terminal opens files
            "scores/",  # the types in which an answer tells how a sheet was read
            "words/",
            "dice/card_lines",
            "records/name_text",
            "records/turn_text",
            "sheet/rule_sheet",
        )
        formats = {
            one.removeprefix("formats/") for one in seen_by_the_terminal() if one.startswith("formats/")
        }
        self.assertIn("words/card_words.hpp", formats)
        self.assertEqual([one for one in formats if not one.startswith(allowed)], [])

    def test_no_layer_reaches_above_itself(self):
        for height, layer in enumerate(LAYERS):
            self.assert_includes_only([f"src/{layer}"], LAYERS[: height + 1])

    def test_no_engine_code_names_a_game(self):
        games = "|".join(path.stem for path in (ROOT / "rules").glob("*.toml"))
        for path, text in sources("src", "server").items():
            self.assertEqual(re.findall(rf'(?m)^[^/\n]*"({games})"', text), [], path)
