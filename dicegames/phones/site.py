"""What is served over plain HTTP: the page's files and its words. None of it tells of a game."""

import html
import json
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Response

from dicegames.i18n import text
from dicegames.phones.words import page_words, too_old

PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Looks(NamedTuple):
    """What the page takes from the window, so that the two always match."""

    colours: str
    """This is a style sheet of variables."""
    emblems: Sequence[str]
    """Each emblem is an SVG path, in hundredths of its radius."""


class Site:
    def __init__(self, host: str, looks: Looks) -> None:
        self._policy = _POLICY.format(host=host)
        self._language = text.language()
        """This is the window's language, for a phone whose own languages the app lacks."""
        self._files = {
            f"/{path.name}": (_TYPES[path.suffix], path.read_bytes())
            for path in PAGE.iterdir()
            if path.suffix in _TYPES
        }
        self._index = Template(self._files.pop("/index.html")[1].decode())
        self._files["/colours.css"] = "text/css", looks.colours.encode()
        self._files["/emblems"] = "application/json", json.dumps(looks.emblems).encode()

    def get(self, path: str, accept_language: str) -> Response | None:
        path = path.partition("?")[0]
        if path in self._files:
            return self._response(*self._files[path])
        language = self._language_for(accept_language)
        with text.speaking(language):
            if path == "/":
                words = {"language": language.replace("_", "-"), "too_old": html.escape(too_old())}
                return self._response("text/html", self._index.substitute(words).encode())
            if path == "/words":
                words = {"language": language, **page_words()}
                return self._response("application/json", json.dumps(words).encode())
        return None

    def _language_for(self, accept_language: str) -> str:
        """Browsers list their languages with the most wanted first."""
        known = text.languages()
        tags = (part.partition(";")[0].strip() for part in accept_language.split(","))
        codes = (code for tag in tags for code in (tag.replace("-", "_"), tag.partition("-")[0]))
        return next((code for code in codes if code in known), self._language)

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
