"""Every catalogue has every phrase, and the terminal speaks the language asked for."""

import re
import tomllib

from harness import ROOT, CommandTest

# A place that only picks a singular or a plural shows no term, and a language without plurals needs none.
PLACES = re.compile(r"(?<!\{)\{(\d+)(?!:[^#}]*\|[^#}]*\})")
# These offer a language a choice of terms.
CHOOSING = {"list.label", "list.both-names", "cli.rules.about"}


def flattened(table, prefix=""):
    for key, value in table.items():
        yield from flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def catalogue(tag):
    return dict(flattened(tomllib.loads((ROOT / f"locales/{tag}.toml").read_text(encoding="utf-8"))))


ENGLISH = catalogue("en")
OTHERS = {path.stem: catalogue(path.stem) for path in ROOT.glob("locales/*.toml") if path.stem != "en"}
SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for pattern in (
        "src/**/*pp",
        "cli/**/*pp",
        "server/*pp",
        "mpi/*pp",
        "npm/engine/*pp",
        "python/rollwise/*.py",
    )
    for path in ROOT.glob(pattern)
)
SECTIONS = {code.split(".")[0] for code in ENGLISH} - {"app", "language"}
CODE = re.compile(rf"\b(?:{'|'.join(SECTIONS)})\.[a-z0-9.-]*")
NAMED = {
    text
    for text in re.findall(r'"([a-z0-9.-]+)"', SOURCE)
    if CODE.fullmatch(text) and not text.endswith("pp")
}


class CatalogueTest(CommandTest):
    def test_every_language_has_every_phrase_with_the_same_places(self):
        self.assertIn("zh", OTHERS)
        for tag, phrases in OTHERS.items():
            # English titles are in the rule files.
            self.assertEqual({code for code in phrases if not code.startswith("title.")}, set(ENGLISH), tag)
            for code in set(ENGLISH) - CHOOSING:
                self.assertEqual(set(PLACES.findall(phrases[code])), set(PLACES.findall(ENGLISH[code])), code)

    def test_the_source_and_the_catalogue_name_the_same_phrases(self):
        starts = tuple(text for text in NAMED if text.endswith((".", "-")))
        self.assertEqual(NAMED - set(starts) - set(ENGLISH), set())
        unused = {
            code
            for code in ENGLISH
            if code not in NAMED and not code.startswith((*starts, "app.", "language."))
        }
        self.assertEqual(unused, set())

    def test_every_command_and_flag_has_help(self):
        for command in re.findall(r"^  rollwise (\w+)", self.output("--help"), re.M):
            self.assertNotIn("cli.", self.output(command, "--help"))


class TerminalTest(CommandTest):
    RECORD = "rules: crag\nplayers: Red, Blue\nRed: 123 keep 1 > 112 ones\n"

    def test_the_flag_or_else_the_locale_chooses(self):
        self.assertIn("没有 7 点", self.error("score", 12347, "--lang", "zh"))
        self.assertIn("没有 7 点", self.error("--lang=zh", "score", 12347))
        self.assertIn("there is no language 'xx'", self.error("score", "--lang", "xx", status=2))
        self.env["LC_ALL"] = "zh_CN.UTF-8"
        self.assertIn("a.txt:1: “yatzee”不是内置规则", self.error("review", self.write("a.txt", "rules: yatzee")))
        self.assertIn("is not a face", self.error("score", 12347, "--lang", "en"))

    def test_only_the_flag_changes_what_programs_read(self):
        self.env["LC_ALL"] = "zh_CN.UTF-8"
        self.write("a.txt", self.RECORD)
        self.assertTrue(self.output("review", "a.txt", "--csv").startswith("\ufeffplayer,round,throw,"))
        self.assertTrue(self.output("review", "a.txt", "--csv", "--lang", "zh").startswith("\ufeff玩家,轮次,"))
        self.assertIn(
            'is not a face: the dice show 1 to 6","code":"dice.not-a-roll"',
            self.output("advise", stdin='{"roll": 12347}', status=1),
        )

    def test_chinese_output_has_no_english_sentence_and_no_bare_code(self):
        self.write("a.txt", self.RECORD)
        table = ROOT / "examples/party/table-1.txt"
        for words, typed in (
            (["rules", "yahtzee"], ""),
            (["review", "a.txt"], ""),
            (["review", table], ""),
            (["odds", "--rules", "bobing"], ""),
            (["advise", "--rules", "crag", 123], ""),
            (["plan", "--games", 100], ""),
            (["rank", "--compare", 111116, 666665], ""),
            (["play", "--rules", "bobing", "--players", 2], "444412\nundo\nredo\nout\nend\n"),
        ):
            text = self.output(*words, "--lang", "zh", stdin=typed)
            self.assertNotRegex(text, CODE)
            self.assertLessEqual(
                len(re.findall(r"(?m)^.*\b(?:the|with|and|of) [a-z]", text)), words[0] == "rules", text
            )  # its `about`
