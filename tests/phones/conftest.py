import pytest

from dicegames.phones import server
from tests.phones.host import GIVE_UP_AFTER, Host


@pytest.fixture
def host(monkeypatch):
    """Its phones send no pings, so the server is told to be patient."""
    monkeypatch.setattr(server, "SILENCE", 2 * GIVE_UP_AFTER)
    yield (host := Host())
    host.close()
