"""Talks to `rollwise engine`, and holds every request and answer to the schema."""

import json

import jsonschema
import yaml

from harness import ROOT, CommandTest

SCHEMA = yaml.safe_load((ROOT / "protocol/schema.yaml").read_text(encoding="utf-8"))
SMALL = {
    "toml": "extends = 'yahtzee'\n"
    "remove = ['twos', 'threes', 'fours', 'fives', 'three-of-a-kind', 'four-of-a-kind']"
}


def resolved(part):
    return SCHEMA["definitions"][part["$ref"].split("/")[-1]] if "$ref" in part else part


def validator(part):
    return jsonschema.Draft7Validator({**part, "definitions": SCHEMA["definitions"]})


def branches(part, value):
    """The part, and every part within it that applies to the value."""
    part = resolved(part)
    inner = part.get("allOf", []) + [
        one for one in part.get("oneOf", []) + part.get("anyOf", []) if validator(one).is_valid(value)
    ]
    return [part] + [branch for one in inner for branch in branches(one, value)]


def undescribed(parts, value, path=""):
    """The schema lets later releases add keys, so validation alone would not notice one that it lacks."""
    parts = [branch for part in parts for branch in branches(part, value)]
    if isinstance(value, list):
        items = [part["items"] for part in parts if "items" in part]
        return [key for item in value[:20] for key in undescribed(items, item, path)]
    if not isinstance(value, dict) or any("additionalProperties" in part for part in parts):
        return []
    missing = []
    for key, member in value.items():
        own = [part["properties"][key] for part in parts if key in part.get("properties", {})]
        missing += undescribed(own, member, f"{path}.{key}") if own else [f"{path}.{key}"]
    return missing


class ProtocolTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.engine = self.enterContext(self.start("engine"))
        self.asked = set()

    def send(self, line):
        self.engine.stdin.write(line.encode() + b"\n")
        self.engine.stdin.flush()
        reply = json.loads(self.engine.stdout.readline())
        validator({"$ref": "#/definitions/Reply"}).validate(reply)
        return reply

    def ask(self, op, lang="en", **request):
        reply = self.send(json.dumps({"op": op, "lang": lang, **request}))
        self.assertIn("answer", reply, reply)
        for side, value in ("request", request), ("answer", reply["answer"]):
            part = SCHEMA["properties"][op]["properties"][side]
            validator(part).validate(value)
            self.assertEqual(undescribed([part], value), [], f"{op}'s {side}")
        self.asked.add(op)
        return reply["answer"]

    def move(self, view, op, **request):
        return self.ask(op, record=view["record"], history=view["history"], **request)

    def test_every_operation_keeps_to_the_schema(self):
        for part in (
            self.ask_about_rules,
            self.ask_about_rolls,
            self.ask_about_play,
            self.play_a_match,
            self.host_a_table,
        ):
            part()
        self.ask_about_throws()
        self.ask_about_columns()
        self.ask_about_winning()
        self.mend_a_match()
        self.ask_the_coach()
        self.assertEqual(self.asked, set(SCHEMA["properties"]))

    def ask_the_coach(self):
        record = "rules: crag\n\n126 keep 1 > 123 ones\n166"
        [mistake] = self.ask("coach", record=record, moves=[{"box": "twos"}])["mistakes"]
        self.assertEqual((mistake["verdict"], mistake["best"]["box"]), ("blunder", "crag"))
        self.assertEqual(self.ask("coach", record=record, moves=[{"box": "crag"}])["mistakes"], [])
        options = self.ask("hint", record=record, reasons=True)["options"]
        self.assertIn(mistake["reason"], [option["reason"] for option in options])
        self.ask("review", record=record + " twos", chances="ending")
        hasty = [
            f"rules: crag\nseed: {seed}\n\n126 keep - > 123 ones\n166 twos\n456 threes" for seed in range(3)
        ]
        self.ask("trends", games=[text.replace("seed:", "id:") for text in hasty])
        puzzle = self.ask("puzzles", rules="crag", level="casual", seed=1)["puzzles"][0]
        asked = {key: puzzle[key] for key in ("roll", "rolls_left")}
        self.ask("advise", rules="crag", why=True, **asked, **puzzle["position"])

    def ask_about_rules(self):
        for rules in self.ask("shipped")["rules"]:
            self.ask("rules", rules=rules["id"])
        self.assertEqual(self.ask("rules", rules=SMALL)["extends"], "yahtzee")
        self.assertEqual(self.ask("rules", rules="bobing", lang="zh")["title"], "博饼")
        self.assertIn("<table", self.ask("sheet", rules="crag")["html"])
        saved = "状元\r\n".encode("utf-16").decode("latin-1")
        self.assertEqual(self.ask("decode", text={"name": "a.txt", "bytes": saved})["text"], "状元\n")

    def ask_about_rolls(self):
        self.assertEqual(self.ask("score", rules="yahtzee", roll="33345"), self.json("score", 33345))
        self.assertEqual(self.ask("rank", rules="bobing", roll="144414")["rank"], 0)
        self.assertEqual(
            self.ask("compare", rules="bobing", first="666665", second="111116")["winner"], "second"
        )
        odds = self.ask("odds", rules="yahtzee", throws=3, match=["AAAAA"])["outcomes"]
        self.assertAlmostEqual(odds[0]["chance"], 0.046029, 6)
        self.ask("odds", rules="yahtzee", throws=1, **{"from": "12246"})
        games = self.ask("generate", rules="uva10149", seed=1, games=2, kind="edge")["text"]
        self.assertEqual(games, self.output("generate", "--seed", 1, "--games", 2, "--kind", "edge"))
        sample = "Rolls\n" + (ROOT / "examples/sample.txt").read_text()
        best = self.ask("best", rules="uva10149", rolls=sample)
        self.assertEqual([game["best"]["total"] for game in best["shown"]], [90, 327])
        self.assertEqual(best["notes"][0]["code"], "rolls.skipped-heading")
        checked = self.ask("best", rules="uva10149", rolls=sample, answers="90\n320\n1\n", only_wrong=True)
        self.assertEqual((checked["wrong"], checked["surplus_line"]), (1, 3))
        listed = self.ask("best", rules="uva10149", rolls=sample, count=0, lines=True)
        self.assertEqual((listed["totals"], listed["lines"]), ([90, 327], self.output("best", stdin=sample)))
        joker = {"box": "sixes", "points": 30, "extra": 100}
        card = self.ask("card", rules="yahtzee", card="yahtzee=50,fives=25,fours=8", fill=joker)
        self.assertEqual(self.ask("card", rules="crag", card={"ones": 2, "crag": 50})["total"], 52)
        self.assertEqual((card["bonus"], card["total"]), (35, 63 + 35 + 50 + 100))
        pair = {"box": "pair", "points": 12}
        self.assertEqual(self.ask("card", rules="maxi-yatzy", card="", fill=pair, throws_made=1)["saved"], 2)

    def ask_about_play(self):
        solution = self.ask(
            "solve", rules=SMALL, card={"ones": 3, "yahtzee": 0}, distribution=True, target=90
        )
        self.assertAlmostEqual(
            sum(one["score"] * one["chance"] for one in solution["distribution"]), solution["expected"]
        )
        advice = self.ask("advise", rules="yahtzee", roll="23356", open=["chance"], rolls_left=1, target=20)
        self.assertEqual(advice["options"][0]["keep"], "56")
        self.ask(
            "plan",
            rules="bobing-final",
            players=4,
            tables=2,
            minutes=60,
            confidence=0.9,
            seconds_per_throw=7.5,
        )

    def ask_about_throws(self):
        self.assertFalse(self.ask("estimate", rules="jamb", exact=True)["within_reach"])
        self.assertEqual(self.ask("rules", rules="kismet")["boxes"][-1]["points"], "sum + 50")
        self.assertEqual(
            self.ask("score", rules="generala", roll="12345")["boxes"][6]["by_throw"], [25, 20, 20]
        )
        house = {"toml": "extends = 'generala'\norder = 'down'\nbonus_throws = 2\nrolls = 1"}
        self.assertEqual(self.ask("rules", rules=house)["order"], "down")
        view = self.ask("start", rules=house, players=["Red", "Blue"])
        view = self.move(view, "apply", moves=[{"roll": "23456"}])
        self.assertIn("bonus throw", self.ask("hint", record=view["record"])["remark"])
        view = self.move(view, "apply", moves=[{"keep": ""}, {"roll": "11123"}])
        self.assertEqual((view["state"]["rerolls"], view["state"]["players"][0]["saved"]), (0, 1))
        view = self.move(view, "apply", moves=[{"box": "ones"}, {"roll": "44444"}])
        self.assertEqual([player["next_box"] for player in view["state"]["players"]], ["twos", "ones"])
        self.assertEqual((view["state"]["won_at_once"], view["state"]["winners"]), ("generala", [1]))
        last = self.ask("review", record=view["record"])["steps"][1]
        again = self.ask(
            "advise", rules=house, roll=last["roll"], rolls_left=last["rolls_left"], **last["position"]
        )
        self.assertEqual([option["expected"] for option in again["options"]], [last["expected"]])

    def ask_about_columns(self):
        self.assertEqual(len(self.ask("rules", rules="jamb")["boxes"]), 52)
        self.assertFalse(self.ask("estimate", rules="yamb")["exact"])
        view = self.ask("start", rules="yamb", players=["Red"], bots=["Blue"])
        view = self.move(view, "apply", moves=[{"roll": "55556"}])
        hint = self.ask("hint", record=view["record"], reasons=True)
        self.assertEqual(
            (hint["exact"], len([one for one in hint["options"] if "announce" in one])), (False, 13)
        )
        view = self.move(view, "apply", moves=[{"announce": "fives"}, {"keep": "5555"}, {"roll": "55555"}])
        self.assertEqual(view["state"]["restriction"], {"rule": "announced", "box": "announced.fives"})
        view = self.move(view, "apply", moves=[{"box": "announced.fives"}])
        self.assertEqual(self.move(view, "advance-bots")["state"]["players"][0]["total"], 25)
        self.assertFalse(self.ask("review", record=view["record"])["exact"])
        learned = self.ask("train", rules=SMALL, games=1)
        self.assertGreater(learned["optimum"], learned["interval"][0] - 1)

    def ask_about_winning(self):
        rules = {
            "toml": "extends = 'crag'\nremove = ['ones', 'twos', 'threes', 'fours', 'fives', 'low-straight']"
        }
        view = self.ask("start", rules=rules, players=["Red"], bots=["Blue"], level="champion", seed="1")
        standing = self.ask("chances", record=view["record"])
        self.assertEqual((standing["basis"], view["state"]["level"]), ("exact", "champion"))
        self.assertAlmostEqual(standing["chances"][0], self.ask("duel", rules=rules)["chance"], 12)
        view = self.move(view, "apply", moves=[{"roll": True}])
        advice = self.ask("advise", rules=rules, roll=view["state"]["roll"], opponent={}, duel=True)
        self.assertEqual(self.ask("hint", record=view["record"], to_win=True)["options"], advice["options"])

    def mend_a_match(self):
        def gains(**request):
            ways = self.ask("ways", **request)["ways"]
            return [(way["points"], way.get("extra", 0)) for way in ways if way["box"] == "sixes"]

        view = self.ask("open", record="rules: yahtzee\nyahtzee 50\n")
        self.assertEqual(gains(record=view["record"])[-2:], [(24, 0), (30, 100)])
        view = self.move(view, "apply", moves=[{"box": "sixes", "points": 30}])
        mends = [{"kind": "correct", "entry": 0, "moves": [{"box": "yahtzee", "points": 0}]}]
        refused = self.move(view, "mend", mends=mends)
        self.assertEqual((refused["conflict"]["entry"], refused["record"]), (1, view["record"]))
        self.assertEqual(gains(record=view["record"], entry=1, mends=mends)[-1], (30, 0))
        mends.append({"kind": "correct", "entry": 1, "moves": [{"box": "sixes", "points": 30}]})
        self.assertEqual(self.move(view, "mend", mends=mends)["state"]["players"][0]["total"], 30)

        hint = self.ask("hint", record="rules: crag", roll="124", throw=2)
        self.assertEqual(
            hint["options"], self.ask("advise", rules="crag", roll="124", rolls_left=0)["options"]
        )
        twice = {
            "op": "apply",
            "record": "rules: crag\nlow-straight 0",
            "moves": [{"box": "low-straight", "points": 0}],
        }
        for by_name, box in (False, "low-straight"), (True, "Low straight"):
            self.assertIn(box, self.send(json.dumps({**twice, "by_name": by_name}))["error"]["message"])

    def play_a_match(self):
        view = self.ask(
            "start",
            rules=SMALL,
            players=["Red"],
            bots=["Blue"],
            seed="18446744073709551615",
            date="2026-09-25",
        )
        first = view["id"]
        while not view["state"]["over"]:
            view = self.move(view, "apply", moves=[{"roll": True}])
            view = self.move(view, "apply", moves=[{"keep": ""}, {"roll": True}])
            box = next(
                option["box"]
                for option in self.ask("hint", record=view["record"])["options"]
                if "box" in option
            )
            view = self.move(view, "apply", moves=[{"box": box}])
            view = self.move(self.move(view, "advance-bots", one_step=True), "advance-bots")
        undone = self.move(view, "undo")
        self.assertEqual((undone["state"]["player"], undone["change"]["text"]), (0, view["undo"]["text"]))
        self.assertEqual(self.move(undone, "redo")["record"], view["record"])
        self.assertEqual(self.ask("open", record=view["record"], default_id="other")["id"], first)
        review = self.ask("review", record=view["record"], percentiles=True)
        self.assertEqual([player["errors"] > 0 for player in review["players"]], [True, False])
        trends = self.ask("trends", games=[{"name": "a", "text": view["record"]}])
        self.assertEqual(trends["players"][0]["luck"], review["players"][0]["luck"])
        copies = self.ask("identify", batches=[[{"record": one["record"]}] for one in (undone, view)])
        self.assertEqual(copies["copies"], [{"is": "new"}, {"is": "later", "beside": 0}])
        totals = "date,player,total,notes\n2026-09-26,Red,99,late\n"
        files = [{"text": view["record"]}, {"text": "photo\0"}, {"text": totals, "rules": SMALL}]
        stats = self.ask("stats", files=files, optimal=True)
        self.assertEqual((len(stats["players"]), len(stats["problems"])), (2, 1))

    def host_a_table(self):
        company = {"toml": (ROOT / "examples/party/company.toml").read_text(encoding="utf-8")}
        view = self.ask("start", rules=company, players=["Red", "Blue"], table="3")
        for roll in "444412", "444466", "123456":
            view = self.move(view, "apply", moves=[{"kind": "roll", "roll": roll}])
        view = self.move(view, "correct", entry=1, moves=[{"kind": "out"}], lang="zh")
        self.assertEqual((view["state"]["champion"]["name"], view["undo"]["text"]), ("Red", "对第 2 步的更正"))
        self.assertEqual(self.move(view, "undo")["state"]["champion"]["name"], "Blue")
        self.assertIn("状元点数", self.ask("event", tables=[view["record"]], lang="zh")["csv"])

    def test_a_refusal_has_a_code_and_a_place_and_the_engine_goes_on(self):
        record = {"name": "a.txt", "text": "rules: crag\n123 ones 2"}
        for request, code in (
            ("{", "json.invalid"),
            ("[]", "json.not-an-object"),
            ('{"op": "opne"}', "json.unknown-operation"),
            ('{"op": "rules", "rules": "/etc/passwd"}', "rules.unknown"),
            ('{"op": "solve", "rules": "crag", "targt": 1}', "key.unknown"),
            ('{"op": "rank", "rules": "bobing"}', "json.missing"),
            ('{"op": "start", "rules": "crag", "level": "casual", "bots": []}', "key.unused"),
            ('{"op": "plan", "rules": "bobing", "confidence": 0.9}', "key.unused"),
            ('{"op": "hint", "record": "rules: crag\\n123", "to_win": true}', "duel.needs-opponent"),
            (
                '{"op": "advise", "rules": "crag", "roll": "123", "duel": true, "to_win": true}',
                "position.two-bases",
            ),
            (
                '{"op": "advise", "rules": "crag", "roll": "123", "target": 9, "level": "casual"}',
                "position.level-has-goal",
            ),
            ('{"op": "shipped", "lang": "xx"}', "key.unknown-language"),
            ('{"op": "event", "tables": ["rules: crag"]}', "rules.needs-ladder"),
        ):
            self.assertEqual(self.send(request)["error"]["code"], code)
        self.assertEqual(
            self.send(json.dumps({"id": "x", "op": "open", "record": record, "lang": "zh-CN"})),
            {
                "id": "x",
                "error": {
                    "code": "match.wrong-points",
                    "message": "123 在一点得 1 分，而不是 2 分",
                    "file": "a.txt",
                    "line": 2,
                },
            },
        )
