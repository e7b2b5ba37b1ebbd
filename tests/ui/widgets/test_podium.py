"""Who stands on the podium."""

import pytest
from PySide6.QtGui import QColor

from dicegames.core.players import Player, marks_of
from dicegames.core.view import Standing
from dicegames.ui.widgets.podium import PodiumSteps

NAMES = "Ana", "Cy", "Ben"


def is_bronze(colour: QColor) -> bool:
    return 24 <= colour.hue() <= 32 and 110 <= colour.saturation() <= 130 and colour.value() > 170


@pytest.mark.parametrize(("absence", "has_step"), [("", True), ("left early", False)])
def test_somebody_who_has_left_gets_no_step(app, absence, has_step):
    marks = marks_of([Player(name) for name in NAMES])
    *ahead, ben = (Standing(n + 1, name, marks[n], "2") for n, name in enumerate(NAMES))
    steps = PodiumSteps()
    steps.resize(600, 400)
    steps.show_standings([*ahead, ben._replace(absence=absence)])
    picture = steps.grab().toImage()
    grid = ((x, y) for x in range(0, 600, 10) for y in range(0, 400, 10))
    assert (sum(is_bronze(picture.pixelColor(*point)) for point in grid) > 50) == has_step
