"""Every catalogue has every phrase, and the terminal speaks the language asked for."""

import re
import tomllib
import unittest

from harness import ROOT, SANITIZED, CommandTest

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
    if CODE.fullmatch(text) and not text.endswith((".hpp", ".db"))
}


class CatalogueTest(CommandTest):
    def test_every_language_has_every_phrase_with_the_same_places(self):
        self.assertLessEqual({"zh", "de", "es", "sv", "hr"}, set(OTHERS))
        for tag, phrases in OTHERS.items():
            # English titles are in the rule files.
            self.assertEqual({code for code in phrases if not code.startswith("title.")}, set(ENGLISH), tag)
            for code in set(ENGLISH) - CHOOSING:
                self.assertEqual(set(PLACES.findall(phrases[code])), set(PLACES.findall(ENGLISH[code])), code)

    def test_no_language_changes_the_style_of_a_place_or_has_too_many_plural_forms(self):
        # How a list is joined is each language's own choice.
        styled = re.compile(r"\{\d+:(?!commas|and|or|then)[^#|}]*\}")
        for tag, phrases in OTHERS.items():
            for code in set(ENGLISH) - CHOOSING:
                # A language without plurals may leave such a word out, or write the number alone.
                self.assertLessEqual(
                    set(styled.findall(phrases[code])), set(styled.findall(ENGLISH[code])), (tag, code)
                )
                for forms in re.findall(r"\{\d+:([^}]*)\}", phrases[code]):
                    self.assertLessEqual(forms.count("|"), phrases["language.plural"].count("|"), (tag, code))

    def test_a_heading_has_one_meaning_in_all_languages(self):
        meanings = {}
        for phrases in ENGLISH, *OTHERS.values():
            for code in (code for code in phrases if code.startswith("column.")):
                for word in phrases[code].split("|"):
                    meanings.setdefault(re.sub("[ ._:#-]", "", word), set()).add(code)
        self.assertEqual({word: codes for word, codes in meanings.items() if len(codes) > 1}, {})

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
    RECORD = "rules: crag\nplayers: Red\nRed: 123 keep 1 > 112 ones\n"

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

    @unittest.skipIf(SANITIZED, "it solves the whole game")
    def test_a_box_has_its_name_in_every_line_and_a_sheet_its_dates(self):
        card = "Einser=2,Dreierpasch=20"
        shown = self.output("advise", 22556, "--rules", "kniffel", "--lang", "de", "--card", card)
        self.assertIn("Zweier", shown)
        self.assertNotIn("twos", shown)
        self.assertIn("wirf einen Würfel", self.output("advise", 66661, "--rules", "kniffel", "--lang", "de"))
        self.write("s.csv", "Datum;Rot;Blau\n2026-01-03;200;210\n2026-02-07;190;180\n")
        shown = self.call("stats", "s.csv", "--rules", "kniffel", "--lang", "de")
        self.assertIn("vom 03.01.2026 bis 07.02.2026", " ".join(" ".join(shown).split()))

    def test_each_language_has_its_own_numbers_dates_and_plurals(self):
        self.write("a.txt", "date: 2026-09-25\n" + self.RECORD)
        for tag, mean, count, day in (
            ("de", "149,8475", "46.656", "25.09.2026"),
            ("es", "149,8475", "46.656", "25/09/2026"),
            ("sv", "149,8475", "46\u00a0656", "2026-09-25"),
            ("hr", "149,8475", "46.656", "25. 09. 2026."),
        ):
            self.assertIn(mean, self.output("solve", "--rules", "crag", "--lang", tag))
            self.assertIn(count, self.output("rank", 444411, "--explain", "--lang", tag))
            review = self.output("review", "a.txt", "--lang", tag)
            self.assertIn(day, review)
            self.assertNotRegex(review.replace(day, ""), r"\d\.\d")
        for games, form in (21, "21 partija"), (22, "22 partije"), (12, "12 partija"):
            self.assertIn(form, self.output("simulate", "--rules", "crag", "--games", games, "--lang", "hr"))

    def test_what_programs_read_is_the_same_in_every_language(self):
        sample = ROOT / "examples/sample.txt"
        for words in (
            ["best", sample],
            ["solve", "--rules", "crag", "--json"],
            ["advise", 123, "--rules", "crag", "--json"],
        ):
            self.assertEqual(len({self.output(*words, "--lang", tag) for tag in ["en", *OTHERS]}), 1, words)
        self.call(
            "play", "a.txt", "--rules", "kniffel", "--real-dice", "--lang", "de", stdin="23456 Große Straße\n"
        )
        self.assertIn("23456 large-straight", (self.folder / "a.txt").read_text())

    @unittest.skipIf(SANITIZED, "it solves whole games")
    def test_a_pad_of_each_country_is_read_by_its_own_words(self):
        for rules, total, pad in (
            (
                "kniffel",
                250,
                ";Rot|Nur Einser zählen;3|Zweier;6|Dreier;9|Vierer;12|Fünfer;15|Sechser;18|Bonus;35|"
                "Dreierpasch;20|Viererpasch;17|Full-House;25|Kleine Straße;30|"
                "Grosse Strasse;40|Kniffel;0|Chance;20|Endsumme;250",
            ),
            (
                "yatzy",
                234,
                ";Röd|Ettor;3|Tvåor;6|Treor;9|Fyror;12|Femmor;15|Sexor;18|Summa;63|Bonus;50|"
                "Ett par;12|Två par;22|Triss;15|Fyrtal;0|Liten stege;15|Stor stege;20|Kåk;19|"
                "Chans;18|Yatzy;0|Totalt;234",
            ),
            (
                "generala",
                153,
                ";Rojo|Unos;3|Doses;6|Treses;9|Cuatros;12|Cincos;15|Seises;18|Escalera;20|Full;30|Póquer;40|"
                "Generala;0|Doble generala;0|Total;153",
            ),
        ):
            report = self.json("stats", self.write("pad.csv", pad.replace("|", "\n")), "--rules", rules)
            self.assertEqual([player["best"] for player in report["players"]], [total], rules)
        self.assertEqual(
            self.json("advise", 123456, "--rules", "jamb", "--card", "dolje jedinice=3, Slobodno Šestice=18"),
            self.json("advise", 123456, "--rules", "jamb", "--card", "down.ones=3,free.sixes=18"),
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
