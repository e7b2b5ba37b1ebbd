"""The server's thread: it guards the port, and hands each message to the table's thread."""

import asyncio
import errno
import logging
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import IntEnum
from functools import partial
from http import HTTPStatus
from typing import Any, Protocol

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr
from dicegames.phones import messages
from dicegames.phones.addresses import USUAL_PORTS, Place
from dicegames.phones.site import Looks, Site

MOST_BYTES = 1024
"""One message has at most so many bytes."""
BURST, PER_SECOND = 60, 30
"""A connection may send so many messages at once, and so many each second from then on."""
MOST_STRANGERS = 96
"""So many connections may be open without a hello. A new one pushes out the oldest."""
SILENCE = 10
"""A connection ends after so many seconds of silence. A page pings four times as often."""

Post = Callable[[Callable[[], object]], object]
"""A post has something done on the table's thread, later. Any thread may call it."""

_QUIET = logging.Logger("phones", logging.CRITICAL)
"""What strangers send must not fill the log."""


class Goodbye(IntEnum):
    """Why a connection is closed. The page has words for those from 4000 on."""

    AWAY = 1001
    REFUSED = 1008
    ENDED = 4000
    FULL = 4001


class PhoneLine:
    """One phone's connection. The table's thread calls it, and is never kept waiting."""

    def __init__(self, connection: ServerConnection, known: Callable[[], object]) -> None:
        self._connection, self._known = connection, known
        self._screen, self._due = "", asyncio.Event()
        self._goodbye: Goodbye | None = None

    def show(self, screen: str) -> None:
        """A slow phone skips the screens that it had no time for."""
        if screen != self._screen:
            self._screen = screen
            self._soon(self._due.set)

    def keep(self) -> None:
        """Stops counting the connection among the strangers."""
        self._soon(self._known)

    @property
    def closed(self) -> bool:
        return self._goodbye is not None

    def close(self, reason: Goodbye) -> None:
        self._goodbye = self._goodbye or reason
        self._soon(self._due.set)

    async def deliver(self) -> None:
        with suppress(ConnectionClosed):
            while await self._due.wait() and self._goodbye is None:
                self._due.clear()
                await self._connection.send(self._screen)
            await self._connection.close(self._goodbye or Goodbye.AWAY)

    def _soon(self, call: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._connection.loop.call_soon_threadsafe(call)


class Listener(Protocol):
    """A listener is called on the table's thread."""

    def heard(self, line: PhoneLine, message: messages.Message) -> None: ...

    def lost(self, line: PhoneLine) -> None: ...


class Server:
    """A server listens from the moment that it is made, or raises a `GameError`."""

    def __init__(self, place: Place, looks: Looks, listener: Listener, post: Post) -> None:
        self._listener, self._post = listener, post
        self._socket = _listen(place)
        port = self._socket.getsockname()[1]
        self.host = place.name if port == 80 else f"{place.name}:{port}"
        self._site = Site(self.host, looks)
        self._strangers: dict[ServerConnection, None] = {}
        self._stop: Future[Goodbye] = Future()
        self._port_closed = threading.Event()
        threading.Thread(target=asyncio.run, args=[self._run()], name="phones", daemon=True).start()

    def stop(self, reason: Goodbye = Goodbye.AWAY) -> None:
        """Returns once the port is closed. The thread takes its leave of the phones by itself."""
        self._stop.set_result(reason)
        self._port_closed.wait(SILENCE)

    async def _run(self) -> None:
        arrived = self._arrived

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                arrived(self)

        async with serve(
            self._converse,
            sock=self._socket,
            create_connection=Counted,
            process_request=self._answer,
            open_timeout=SILENCE,
            close_timeout=1,
            ping_interval=None,
            max_size=MOST_BYTES,
            compression=None,
            server_header=None,
            logger=_QUIET,
        ) as server:
            reason = await asyncio.wrap_future(self._stop)
            server.server.close()
            self._port_closed.set()
            server.close(code=reason)
            for stranger in self._strangers:
                stranger.transport.abort()

    def _arrived(self, connection: ServerConnection) -> None:
        """Refusing the newest would let idle connections keep out a phone that is coming back."""
        self._strangers[connection] = None
        connection.connection_lost_waiter.add_done_callback(partial(self._uncount, connection))
        if len(self._strangers) > MOST_STRANGERS:
            oldest = next(iter(self._strangers))
            self._uncount(oldest)
            oldest.transport.abort()

    def _uncount(self, connection: ServerConnection, *_: Any) -> None:
        self._strangers.pop(connection, None)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Returns a response over HTTP, or None to let the connection become a WebSocket."""
        headers, ours = request.headers, [f"http://{self.host}"]
        if headers.get_all("Host") != [self.host] or headers.get_all("Origin") not in ([], ours):
            return _refusal(connection, HTTPStatus.FORBIDDEN)
        if request.path == "/table":
            return None if "Origin" in headers else _refusal(connection, HTTPStatus.FORBIDDEN)
        found = self._site.get(request.path, ",".join(headers.get_all("Accept-Language")))
        return found or _refusal(connection, HTTPStatus.NOT_FOUND)

    async def _converse(self, connection: ServerConnection) -> None:
        line = PhoneLine(connection, partial(self._uncount, connection))
        delivery = asyncio.create_task(line.deliver())
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._receive(connection, line)
        finally:
            delivery.cancel()
            self._hand_over(partial(self._listener.lost, line))
        await connection.close(Goodbye.REFUSED)

    async def _receive(self, connection: ServerConnection, line: PhoneLine) -> None:
        """Hands the table the phone's messages, one at a time, until the phone breaks a limit."""
        allowance = _Allowance()
        while allowance.spend():
            async with asyncio.timeout(SILENCE):
                data = await connection.recv()
                if data == messages.PING:
                    await connection.send(messages.PONG)
                    continue
            if (message := messages.read(data)) is None:
                return
            done = self._hand_over(partial(self._listener.heard, line, message))
            either = asyncio.wrap_future(done), connection.connection_lost_waiter
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)

    def _hand_over(self, call: Callable[[], object]) -> Future[Any]:
        done: Future[None] = Future()

        def run() -> None:
            try:
                if not self._stop.done():
                    call()
            finally:
                done.set_result(None)

        if not self._stop.done():
            self._post(run)
        return done


class _Allowance:
    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._at) * PER_SECOND) - 1
        self._at = now
        return self._left >= 0


def _refusal(connection: ServerConnection, status: HTTPStatus) -> Response:
    return connection.respond(status, status.phrase)


def _listen(place: Place) -> socket.socket:
    family = socket.AF_INET6 if ":" in place.address else socket.AF_INET
    for port in USUAL_PORTS if place.port is None else [place.port]:
        try:
            return socket.create_server((place.address, port), family=family)
        except OSError as error:
            failure = error
    if failure.errno == errno.EADDRNOTAVAIL:
        raise GameError(tr("{address} is not an address of this computer.", address=place.address))
    # Windows has its own numbers for the errors of sockets, which `os.strerror` does not know.
    cause = str(failure.strerror).partition(" (")[0]
    if failure.errno == errno.EADDRINUSE:
        cause = tr("another program is using port {n}", n=port)
    raise GameError(tr("Cannot listen at {address}: {cause}.", address=place.address, cause=cause))
