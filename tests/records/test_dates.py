import time
from datetime import datetime

import pytest

from dicegames.core.errors import GameError
from dicegames.records.dates import local_time, read_time, seconds_of


@pytest.mark.parametrize("year", [1, 1901, 1969, 1970, 2025, 3002, 9999])
def test_a_time_of_any_year_comes_back_from_its_seconds(year):
    moment = datetime(year, 1, 1, 19, 30)
    assert local_time(seconds_of(moment)) == moment


def test_seconds_past_the_calendar_give_its_last_day():
    assert local_time(1e30).year == 9999


@pytest.mark.parametrize(
    "names", [("CET", "CEST"), ("W. Europe Standard Time", "W. Europe Summer Time")]
)
def test_a_time_may_name_this_computers_zone(names, monkeypatch):
    monkeypatch.setattr(time, "tzname", names)
    assert read_time("started", f"4 March 2025 19:30 {names[0]}") == datetime(2025, 3, 4, 19, 30)


def test_another_zones_name_is_refused(monkeypatch):
    monkeypatch.setattr(time, "tzname", ("CET", "CEST"))
    with pytest.raises(GameError, match="must be a date"):
        read_time("started", "4 March 2025 19:30 IST")
