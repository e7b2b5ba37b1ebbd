"""An invitation with no window, on the loopback address, and a phone with no browser."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from websockets.sync.client import connect

from dicegames.phones.addresses import Place
from dicegames.phones.invitation import Invitation
from dicegames.ui.pages.players.looks import looks
from tests.support.tables import Room, answer

LOOPBACK = "127.0.0.1"
GIVE_UP_AFTER = 60


class Host:
    """The table has a thread of its own, where it takes no time: computers move at once."""

    def __init__(self, name=LOOPBACK):
        self._thread, self._calls, self._name = ThreadPoolExecutor(1), [], name
        self._clients = ExitStack()
        self.room = self.do(Room)
        self.do(self.room.settings.change, speed="instant")
        self.table, self.moves_by_itself = None, True
        self.do(self._invite, 0)
        for listeners in (self.room.settings.listeners, self.room.roster.file.listeners):
            listeners.append(lambda: self.invitation and self.invitation.refresh())

    def _invite(self, port):
        party = self.room.party(self.show)
        self.invitation = Invitation(party, Place(LOOPBACK, self._name, port), looks(), self._post)
        self.invitation.show(self.table)
        self.port = int(self.invitation.host.rpartition(":")[2])
        self.secret = self.invitation.link.partition("#")[2]

    def do(self, call, *values, **named):
        return self._thread.submit(call, *values, **named).result(GIVE_UP_AFTER)

    def _post(self, call):
        self._calls.append(self._thread.submit(self._run, call))

    def _run(self, call):
        self.room.now += 2
        call()
        if self.table and self.moves_by_itself:
            answer(self.table)
            if self.table.deadline is not None:
                self._post(self.table.tick)

    def show(self, table):
        if self.table:
            self.room.games.tables.close(self.table)
        self.table = table
        self.invitation.show(table)
        table.resume()

    def start(self, *players, **choices):
        """A player is a name, or else a `Player`."""

        def start():
            seats = tuple(self.room.roster.named(p) if isinstance(p, str) else p for p in players)
            self.show(self.room.start(seats, **choices))

        self.do(start)

    def play(self, *actions):
        """At the computer."""
        self.do(self.room.play, self.table, *actions)

    def finish(self):
        """Computers stand in for everybody."""

        def play_out():
            for seat in self.table.record.people:
                self.table.do(f"control {seat} classic")
            while not self.table.state.finished:
                self.room.play(self.table, "skip")
            # A match of Doubles shows its last dice before its result.
            self.table.do("skip")

        self.do(play_out)

    def until(self, condition):
        """Waits for something that the server's thread brings about."""
        met = threading.Event()

        def look():
            if condition():
                met.set()

        self.do(lambda: (self.invitation.listeners.append(look), look()))
        assert met.wait(GIVE_UP_AFTER)

    @property
    def events(self):
        return self.do(lambda: [str(event) for event in self.table.record.events])

    def restart(self, meanwhile=lambda: None):
        """As the app does when it is quit and opened again."""
        self.do(self.invitation.close, for_good=False)
        self.room.saves.wait()
        meanwhile()
        self.do(self._invite, self.port)

    def end(self):
        self.do(self.invitation.close, for_good=True)
        self.invitation = None

    def close(self):
        self.moves_by_itself = False
        if self.invitation:
            self.end()
        self._clients.close()
        self._thread.shutdown()
        self.room.close()
        for call in self._calls:
            call.result()

    def phone(self, name="", **hello):
        """One that has scanned the code, and with a name has taken that seat."""
        phone = self._clients.enter_context(Client(self.port))
        phone.greet(**{"secret": self.secret} | hello)
        if name:
            phone.sit(name)
        return phone

    def line(self):
        """A connection that has said nothing yet."""
        return self._clients.enter_context(Client(self.port))


class Client:
    def __init__(self, port, wait=None):
        """`wait` runs the table until a condition holds, where that is this thread's job."""
        here, self._wait = f"{LOOPBACK}:{port}", wait
        self._opening = connect(
            f"ws://{here}/table", origin=f"http://{here}", proxy=None, ping_interval=None
        )
        self.screen, self.heard = None, []

    def __enter__(self):
        self.socket = self._opening.__enter__()
        return self

    def __exit__(self, *_):
        self.socket.close_timeout = 0
        self._opening.__exit__(None, None, None)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def greet(self, **hello):
        self.send(type="hello", **hello)
        return self.until(lambda screen: True)

    def until(self, wanted):
        while not (self.screen and wanted(self.screen)):
            if self._wait:
                self._wait(lambda: self._hears(0))
            else:
                assert self._hears(GIVE_UP_AFTER), "the phone never got there"
        return self.screen

    def _hears(self, seconds):
        try:
            self.heard.append(self.socket.recv(seconds))
        except TimeoutError:
            return False
        self.screen = json.loads(self.heard[-1])
        return True

    def next_tap(self, action, **fields):
        revision = (self.screen["view"] or {}).get("revision", 0)
        usual = {"type": "tap", "number": self.screen["taps"] + 1, "revision": revision}
        return usual | {"action": action} | fields

    def tap(self, action, **fields):
        """Gives the screen that answers it."""
        self.send(**(tap := self.next_tap(action, **fields)))
        return self.until(lambda screen: screen["taps"] >= tap["number"])

    def look(self):
        """The present screen."""
        return self.tap("")

    def sit(self, name):
        people = self.look()["people"]
        return self.tap(next(person["action"] for person in people if person["name"] == name))
