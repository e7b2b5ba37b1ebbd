import pytest

from tests.tables import Room


@pytest.fixture
def restart():
    """Starts the app afresh, once all that the last run wrote is on disk."""
    rooms = []

    def start():
        for room in rooms:
            assert room.saves.wait()
        rooms.append(Room())
        return rooms[-1]

    yield start
    for room in rooms:
        room.close()


@pytest.fixture
def room(restart):
    return restart()
