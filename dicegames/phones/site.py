"""What is served over plain HTTP: the page's files and its words. None of it tells of a game."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Response

from dicegames.i18n import text
from dicegames.phones.words import page_words

PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Looks(NamedTuple):
    """What the page takes from the window, so that the two always match."""

    colours: str
    """A style sheet of variables."""
    emblems: Sequence[str]
    """Each as an SVG path."""


class Site:
    def __init__(self, host: str, looks: Looks) -> None:
        self._policy = _POLICY.format(host=host)
        self._language = text.language()
        """The window's, for a phone whose own languages the app lacks."""
        self._files = {
            f"/{path.name}": (_TYPES[path.suffix], path.read_bytes())
            for path in PAGE.iterdir()
            if path.suffix in _TYPES
        }
        self._files["/"] = self._files.pop("/index.html")
        self._files["/colours.css"] = "text/css", looks.colours.encode()
        self._files["/emblems"] = "application/json", json.dumps(looks.emblems).encode()

    def get(self, path: str, accept_language: str) -> Response | None:
        path = path.partition("?")[0]
        if path == "/words":
            return self._response("application/json", self._words(accept_language))
        return self._response(*self._files[path]) if path in self._files else None

    def _words(self, accept_language: str) -> bytes:
        """Browsers list their languages with the most wanted first."""
        known = text.languages()
        tags = (part.partition(";")[0].strip() for part in accept_language.split(","))
        codes = (code for tag in tags for code in (tag.replace("-", "_"), tag.partition("-")[0]))
        language = next((code for code in codes if code in known), self._language)
        with text.speaking(language):
            return json.dumps({"language": language, **page_words()}).encode()

    def _response(self, kind: str, body: bytes) -> Response:
        headers = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": self._policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(200, "OK", Headers(headers), body)
