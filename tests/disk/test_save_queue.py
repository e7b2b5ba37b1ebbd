import errno
import threading

import pytest

from dicegames.core.errors import GameError


def written_after_a_slow_write(saves):
    """Returns the value and the thread of each write that ran."""
    gate, done = threading.Event(), []
    saves.put("slow", gate.wait)
    for key, value in (("a", 1), ("b", 2), ("a", 3)):
        saves.put(key, lambda value=value: done.append((value, threading.current_thread())))
    assert not saves.wait(0)
    assert done == []
    gate.set()
    assert saves.wait()
    return done


def test_the_newest_write_of_a_key_takes_the_place_of_the_older(saves):
    done = written_after_a_slow_write(saves)
    assert [value for value, _ in done] == [3, 2]


def test_writes_run_on_one_other_thread(saves):
    done = written_after_a_slow_write(saves)
    assert len({thread for _, thread in done} - {threading.current_thread()}) == 1


def put_a_failing_write(saves, error):
    """Returns the errors that the write raises until they are cleared, and the writes done."""
    errors, done = [error], []

    def fragile():
        if errors:
            raise errors[0]
        done.append("fragile")

    saves.put("a", fragile)
    saves.put("b", lambda: done.append("sound"))
    return errors, done


for_each_error = pytest.mark.parametrize(
    "error",
    [
        OSError(errno.ENOSPC, "No space"),
        OSError("No space"),
        GameError("No space"),
        MemoryError("No space"),
    ],
)


@for_each_error
def test_a_write_that_fails_in_any_way_is_reported(saves, error):
    put_a_failing_write(saves, error)
    assert not saves.wait()
    assert saves.failure == "No space"


@for_each_error
def test_a_write_that_fails_stops_no_other(saves, error):
    _, done = put_a_failing_write(saves, error)
    saves.wait()
    assert done == ["sound"]


@for_each_error
def test_a_write_that_failed_is_tried_again(saves, error):
    errors, done = put_a_failing_write(saves, error)
    saves.wait()
    errors.clear()
    saves.retry()
    assert saves.wait()
    assert saves.failure == ""
    assert done == ["sound", "fragile"]
