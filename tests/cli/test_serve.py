"""The server as a whole: what it lets in, its limits, and that it loses nothing."""

import gzip
import http.client
import random
import re
import resource
import socket
import sqlite3
import threading
import time
from contextlib import closing, suppress

import websocket

from harness import ROOT, SANITIZED
from live import SHORT, Phone, Refused, ServerTest

ONES = {"box": "ones", "points": 2}
# A table with real dice goes on for as long as nobody wins a prize.
ENDLESS = "rules: bobing\nplayers: Red, Blue\n"
NOTHING = {"kind": "roll", "roll": "112235"}


class DoorTest(ServerTest):
    def get(self, path, method="GET", **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(
                method, path, headers={name.replace("_", "-"): text for name, text in headers.items()}
            )
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def assert_turned_away(self, status, *args, **options):
        with self.assertRaises(websocket.WebSocketBadStatusException) as caught:
            self.connect(*args, **options)
        self.assertEqual(caught.exception.status_code, status)

    def test_it_serves_the_app_and_no_other_file(self):
        self.serve()
        self.write("secret.txt", "x")
        for path in (
            "/secret.txt",
            "/../secret.txt",
            "/%2e%2e/secret.txt",
            "//etc/passwd",
            "/data/live.db",
            "/live/",
        ):
            self.assertEqual(self.get(path)[0], 404, path)
        self.assertEqual(self.get("/", "DELETE")[0], 405)
        status, headers, page = self.get("/?from=chat")
        if status == 404:
            self.assertIn("built without the browser app", self.stop(self.server))
            return
        self.assertIn(b'name="live-games" content="yes"', page)
        self.assertIn(b"default-src 'none'", page)
        self.assertEqual(headers["Referrer-Policy"], "no-referrer")
        self.assertEqual(self.get("/", "HEAD")[2], b"")
        script = re.search(r'src="\.(/assets/[^"]+)', page.decode())[1]
        self.assertEqual(
            gzip.decompress(self.get(script, Accept_Encoding="br, gzip")[2]), self.get(script)[2]
        )
        self.assertEqual(self.get(script)[2], (ROOT / f"web/dist{script}").read_bytes())

    def test_it_listens_on_this_machine_only_unless_told(self):
        self.serve()
        with self.assertRaises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", self.port))
        self.assertIn("cannot listen", self.error("serve", "--port", self.port, "--data", "other"))
        self.assertIn("another server is using", self.error("serve", "--port", 0, "--data", "data"))
        self.stop(self.server)
        self.serve("--lan")
        socket.create_connection(("127.0.0.2", self.port)).close()

    def test_it_answers_only_to_its_own_names_and_pages(self):
        self.serve("--name", "Dice.Example.org")
        for host in "dice.example.org", "localhost:1", "192.168.1.5:8466", "[::1]:80", "laptop.local":
            self.connect(host=host, origin=f"http://{host}")
        for host in "evil.example.org", "localhost.example.org", "127.0.0.1.example.org":
            self.assertEqual(self.get("/", Host=host)[0], 403)
            self.assert_turned_away(403, host=host)
        for origin in "https://evil.example.org", "null", "http://127.0.0.1:1":
            self.assert_turned_away(403, origin=origin)
        self.assert_turned_away(404, "../../etc")

    def test_tokens_are_in_no_file_no_log_and_no_message(self):
        self.serve()
        host, blue = self.seated(SHORT)
        watcher = self.join(host.code)
        host.play(ONES)
        watcher.game()
        self.assert_refused("live.bad-token", self.connect().ask, "create", token="guessable", record=SHORT)
        written = self.stop(self.server) + "".join(watcher.heard + blue.heard)
        written += (self.folder / "data/live.db").read_bytes().decode("latin-1")
        self.assertIn("Red: ones 2", written)
        for phone in host, blue:
            self.assertNotIn(phone.token, written)
        self.assertEqual((self.folder / "data/live.db").stat().st_mode & 0o077, 0)
        self.assertEqual([path.name for path in (self.folder / "data").iterdir()], ["live.db"])

    def guess_until_refused(self, **options):
        for _ in range(200):
            with self.assertRaises(Refused) as caught:
                self.connect(**options).ask("open")
            if caught.exception.code != "live.no-such-game":
                return self.assertEqual(caught.exception.code, "live.too-many-codes")
        self.fail("any number of codes may be tried")

    def test_wrong_codes_are_limited_but_lock_no_player_out(self):
        self.serve()
        host, blue = self.seated(SHORT)
        for _ in range(80):
            self.join(host.code)
        self.guess_until_refused()
        forged = self.connect(host.code, header=["X-Forwarded-For: 192.0.2.1"])
        self.assert_refused("live.too-many-codes", forged.ask, "open")
        self.assert_refused("live.too-many-codes", forged.ask, "create", token=forged.token, record=SHORT)
        self.assertEqual(self.join(host.code, blue.token).game()["seats"][1]["holder"], "you")

    def test_behind_a_proxy_each_client_has_its_own_limit(self):
        self.serve("--name", "dice.example.org")
        code = self.create(SHORT).code
        self.guess_until_refused(header=["X-Forwarded-For: 192.0.2.2, 2001:db8::1"])
        neighbour = self.connect(code, header=["X-Forwarded-For: 2001:db8::2"])
        self.assert_refused("live.too-many-codes", neighbour.ask, "open")
        self.connect(code, header=["X-Forwarded-For: 192.0.2.2"]).ask("open")

    def test_too_much_is_refused(self):
        self.serve()
        host = self.create(SHORT)
        self.assert_refused("live.record-too-large", self.create, SHORT + "# remark\n" * 12_000)
        self.assert_refused("plan.tables", self.create, rules="bobing", tables=[str(n) for n in range(101)])
        flood = self.join(host.code)
        with self.assertRaises(Refused) as caught:
            for _ in range(100):
                list(map(flood.answer, [flood.send("ping") for _ in range(200)]))
        self.assertEqual(caught.exception.code, "live.too-fast")
        large = self.join(host.code)
        large.socket.send("x" * (129 << 10))
        self.assertEqual(large.socket.recv_frame().opcode, websocket.ABNF.OPCODE_CLOSE)
        with self.assertRaises(Refused) as caught:
            for _ in range(400):
                self.create(SHORT)
        self.assertEqual(caught.exception.code, "live.too-many-games")
        host.play(ONES)

    def test_a_client_that_reads_nothing_is_dropped_and_its_table_plays_on(self):
        self.serve()
        host = self.create(ENDLESS + "# remark\n" * 9000)
        asleep = self.connect(host.code, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
        asleep.ask("open")
        for _ in range(150):
            host.play(NOTHING)
        with self.assertRaises((websocket.WebSocketException, ConnectionError)):
            asleep.game()


class DiskTest(ServerTest):
    def database(self, name="data/live.db"):
        return closing(sqlite3.connect(self.folder / name))

    def assert_holds(self, acknowledged):
        """Each game has all its acknowledged moves, and at most the one more that was on its way."""
        for (code, token), count in acknowledged.items():
            phone = self.join(code, token)
            self.assertIn(len(phone.lines()) - count, (0, 1))
            acknowledged[code, token] = len(phone.lines())
            phone.socket.shutdown()

    def assert_sound(self, name="data/live.db"):
        with self.database(name) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchall(), [("ok",)])

    def play_on(self, door, acknowledged):
        with suppress(OSError, websocket.WebSocketException, ValueError):
            phone = Phone(self.port, *door)
            with closing(phone.socket):
                phone.ask("open", token=phone.token)
                for _ in range(100):
                    phone.ask("apply", revision=phone.games[0]["revision"], moves=[NOTHING])
                    acknowledged[door] += 1

    def test_no_acknowledged_move_is_lost_however_often_the_server_is_killed(self):
        moments, acknowledged, playing = random.Random(1), {}, []
        self.serve()
        for kill in range(10 if SANITIZED else 200):
            if kill % 20 == 0:
                playing = [(host.code, host.token) for host in map(self.create, [ENDLESS] * 4)]
                acknowledged.update(dict.fromkeys(playing, 0))
            players = [threading.Thread(target=self.play_on, args=(door, acknowledged)) for door in playing]
            before = sum(acknowledged.values())
            for player in players:
                player.start()
            while sum(acknowledged.values()) == before and players[0].is_alive():
                time.sleep(0.001)
            time.sleep(moments.uniform(0, 0.02))
            self.kill()
            for player in players:
                player.join()
            self.serve()
            latest = {door: acknowledged[door] for door in playing}
            self.assert_holds(latest)
            acknowledged.update(latest)
        self.assertGreater(sum(acknowledged.values()), kill)
        self.assert_holds(acknowledged)
        self.assert_sound()

    def test_a_full_disk_refuses_moves_loses_none_and_mends_itself(self):
        self.serve()
        host = self.create(ENDLESS)
        watcher = self.join(host.code)
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (200_000, resource.RLIM_INFINITY))
        count = 0
        with self.assertRaises(Refused) as caught:
            for count in range(150):
                host.play(NOTHING)
        self.assertEqual(caught.exception.code, "live.not-saved")
        self.assertEqual(len(watcher.lines()), count)
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        host.play(NOTHING)
        self.kill()
        self.serve()
        self.assertEqual(len(self.join(host.code).lines()), count + 1)
        self.assert_sound()

    def test_the_manuals_backup_is_whole_while_the_server_runs(self):
        self.serve()
        host = self.create(ENDLESS)
        acknowledged = {(host.code, host.token): 0}
        player = threading.Thread(target=self.play_on, args=((host.code, host.token), acknowledged))
        player.start()
        while (before := sum(acknowledged.values())) < 10:
            time.sleep(0.001)
        with self.database() as database:
            database.execute("VACUUM INTO ?", [str(self.folder / "backup.db")])
        player.join()
        self.stop(self.server)
        self.assert_sound("backup.db")
        (self.folder / "backup.db").rename(self.folder / "data/live.db")
        self.serve()
        self.assertGreaterEqual(len(self.join(host.code).lines()), before)

    def test_a_database_of_the_first_version_opens_whole(self):
        (self.folder / "data").mkdir()
        with self.database() as database:
            database.executescript((ROOT / "tests/fixtures/server-1.sql").read_text(encoding="utf-8"))
        self.serve()
        blue = self.join("BCDFGHJK", "b" * 32)
        blue.play({"roll": True})
        self.assertEqual(blue.lines(), ["Red: 226 ones", "Blue: 225"])
        self.assertEqual(blue.notes, ["Red has sat down", "Blue has sat down"])
        host = self.join("BCDFGHJM", "a" * 32)
        self.assertEqual((host.lines(0), host.lines(2)), (["Red: 444423"], ["Green: 444456"]))

    def test_a_newer_or_foreign_database_is_refused_untouched(self):
        (self.folder / "data").mkdir()
        path = self.folder / "data/live.db"
        for version, cause in (2, "a newer Rollwise"), (0, "this is another program's database"):
            with self.database() as database:
                database.executescript(
                    f"CREATE TABLE IF NOT EXISTS other (a); PRAGMA user_version = {version}"
                )
            before = path.read_bytes()
            self.assertIn("live.db: " + cause, self.error("serve", "--port", 0, "--data", "data"))
            self.assertEqual(path.read_bytes(), before)
        path.write_text("This is no database, though it is long enough to be taken for one.")
        self.assertIn("live.db: file is not a database", self.error("serve", "--port", 0, "--data", "data"))

    def test_the_games_are_in_the_users_data_folder_unless_told(self):
        self.env["XDG_DATA_HOME"] = str(self.folder / "share")
        with self.start("serve", "--port", 0) as server:
            self.assertIn("share/rollwise", server.stdout.readline().decode())
            self.stop(server)
        self.assert_sound("share/rollwise/live.db")
