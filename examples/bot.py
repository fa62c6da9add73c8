#!/usr/bin/env python3
"""Plays one game of Yahtzee by asking `rollwise advise` for every move. Usage: bot.py [SEED]"""

import json
import random
import subprocess
import sys
from typing import Any

dice = random.Random(sys.argv[1] if len(sys.argv) > 1 else None)
engine = subprocess.Popen(["rollwise", "advise"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def best_option(position: dict[str, Any]) -> Any:
    assert engine.stdin and engine.stdout
    print(json.dumps(position), file=engine.stdin, flush=True)
    return json.loads(engine.stdout.readline())["options"][0]


card: dict[str, int] = {}
extra = 0
while len(card) < 13:
    option = {"keep": ""}
    rolls_left = 3
    while "keep" in option:
        rolls_left -= 1
        roll = option["keep"] + "".join(dice.choices("123456", k=5 - len(option["keep"])))
        option = best_option({"roll": roll, "card": card, "extra": extra, "rolls_left": rolls_left})
    card[option["box"]] = int(option["points"])
    extra += int(option.get("extra", 0))
    print(roll, option["box"], option["points"])
print("total", option["expected"])
engine.communicate()
