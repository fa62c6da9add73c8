"""Starts `rollwise serve` on a free port, and talks to it as a phone does."""

import itertools
import json
import random
import re
import secrets

import websocket

from harness import CommandTest

IDS = itertools.count()
SHORT = "rules: crag\nplayers: Red, Blue\n"


def new_code():
    return "".join(random.SystemRandom().choices("BCDFGHJKMNPQRSTVWXZ23456789", k=8))


class Refused(Exception):
    def __init__(self, fault):
        super().__init__(fault["message"])
        self.code = fault["code"]


class Phone:
    def __init__(self, port, code, token=None, **options):
        self.code, self.token = code, token or secrets.token_hex(16)
        self.games, self.notes, self.heard = {}, [], []
        options = {"suppress_origin": "origin" not in options, "skip_utf8_validation": True, **options}
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/live/{code}", timeout=120, **options
        )

    def hear(self):
        self.heard.append(self.socket.recv())
        message = json.loads(self.heard[-1])
        if "game" in message:
            self.games[message["game"]["table"]] = message["game"]
        if "gone" in message:
            self.games.pop(message["gone"]["table"], None)
        self.notes = [note["text"] for note in message["notes"]] if "notes" in message else self.notes
        return message

    def send(self, op, **keys):
        request = {"op": op, "id": next(IDS), **keys}
        self.socket.send(json.dumps(request))
        return request["id"]

    def answer(self, number):
        while (message := self.hear()).get("id") != number:
            pass
        if "error" in message:
            raise Refused(message["error"])
        return message["answer"]

    def ask(self, op, **keys):
        return self.answer(self.send(op, **keys))

    def game(self, table=0):
        """Gives the game as it is now. The answer to a ping comes after all that was sent before it."""
        self.ask("ping")
        return self.games.get(table)

    def edit(self, op, **keys):
        return self.ask(op, revision=self.game()["revision"], **keys)

    def play(self, *moves):
        return self.edit("apply", moves=moves)

    def mend(self, kind, **keys):
        return self.edit("mend", mends=[{"kind": kind, **keys}])

    def lines(self, table=0):
        return self.game(table)["record"].split("\n\n")[-1].splitlines()


class ServerTest(CommandTest):
    def serve(self, *flags, **options):
        self.server = self.start("serve", "--port", 0, "--data", "data", *flags, **options)
        self.addCleanup(self.stop, self.server)
        self.greeting = self.server.stdout.readline().decode()
        self.port = int(re.search(r"localhost:(\d+)", self.greeting)[1])

    def stop(self, server):
        """Ends the server politely, and gives all that it wrote."""
        if server.returncode is not None:
            return ""
        server.terminate()
        out, err = server.communicate(timeout=60)
        self.assertEqual(server.returncode, 0, err.decode())
        return (out + err).decode()

    def kill(self):
        self.server.kill()
        self.server.communicate()

    def connect(self, code=None, token=None, **options):
        phone = Phone(self.port, code or new_code(), token, **options)
        self.addCleanup(phone.socket.shutdown)
        return phone

    def create(self, record=None, **keys):
        host = self.connect()
        host.welcome = host.ask("create", token=host.token, **({"record": record} if record else keys))
        return host

    def join(self, code, token=None, **keys):
        phone = self.connect(code, token)
        phone.welcome = phone.ask("open", token=phone.token, **keys)
        return phone

    def seated(self, record):
        """Gives the host, who sits as Red, and Blue's phone."""
        host = self.create(record)
        blue = self.join(host.code)
        for phone, seat in (host, "Red"), (blue, "Blue"):
            phone.value = secrets.token_hex(8)
            phone.ask("sit", seat=seat, value=phone.value)
        return host, blue

    def assert_refused(self, code, call, *args, **keys):
        with self.assertRaises(Refused) as caught:
            call(*args, **keys)
        self.assertEqual(caught.exception.code, code, caught.exception)
        return str(caught.exception)

    def engine(self, op, **keys):
        reply = json.loads(self.output("engine", stdin=json.dumps({"op": op, **keys})))
        self.assertIn("answer", reply)
        return reply["answer"]
