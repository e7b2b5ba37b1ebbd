"""What a phone may send. Anything else ends its connection."""

from typing import Annotated

import msgspec

PING, PONG = "ping", "pong"

_Text = Annotated[str, msgspec.Meta(max_length=200)]


class Hello(msgspec.Struct, tag="hello", frozen=True):
    """The first message of a connection."""

    secret: _Text = ""
    """This is the invitation's secret, from the link."""
    key: _Text = ""
    """This is the key that the phone was given before."""
    language: _Text = ""


class Tap(msgspec.Struct, tag="tap", frozen=True):
    number: int
    """The number is one more than that of the phone's last tap, or else this tap is a repeat."""
    action: _Text
    revision: int = 0
    text: _Text = ""
    """This is what was typed for the action."""


Message = Hello | Tap
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read(data: str | bytes) -> Message | None:
    try:
        return _DECODER.decode(data)
    except (ValueError, RecursionError):
        return None
