"""Qt reads the system's region once, so each of these runs in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

ASK = """
import json
from dicegames.storage.people import Person
from dicegames.ui import locale
locale.follow_language("{language}")
people = [Person(name, name, 0, 0) for name in ("Zoe", "Émile", "bo", "Álvaro")]
names = [person.name for person in locale.by_name(people)]
print(json.dumps([locale.csv_separator(), locale.first_weekday(), names]))
"""
MONDAY, SUNDAY = 0, 6


def asked(system, language):
    others = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))}
    call = [sys.executable, "-c", ASK.format(language=language)]
    return json.loads(subprocess.check_output(call, env=others | {"LANG": system}))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere LANG does not set the region")
@pytest.mark.parametrize(
    ("system", "language", "separator", "first_day"),
    [
        ("fi_FI.UTF-8", "en", ";", MONDAY),
        ("it_IT.UTF-8", "en", ";", MONDAY),
        ("en_US.UTF-8", "de", ",", SUNDAY),
        ("C", "en", ",", MONDAY),
    ],
)
def test_the_regions_conventions_are_followed(system, language, separator, first_day):
    found_separator, found_first_day, names = asked(system, language)
    assert found_separator == separator
    assert found_first_day == first_day
    assert names == ["Álvaro", "bo", "Émile", "Zoe"]
