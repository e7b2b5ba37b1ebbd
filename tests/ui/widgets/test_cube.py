import wave
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from dicegames.core import tumble
from dicegames.core.dice import FACES
from dicegames.disk.resources import resource
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.cube import Pose, paint_cube


def pips(pose):
    """The dark spots in a picture of the cube, by the Euler number of its dark pixels."""
    image = QImage(300, 300, QImage.Format.Format_Grayscale8)
    image.fill("white")
    with paint.Painter(image) as painter:
        paint_cube(painter, QPointF(150, 170), 140, pose)
    dark = np.frombuffer(image.constBits(), np.uint8).reshape(300, 300) < 85
    across, down = dark[:, 1:] & dark[:, :-1], dark[1:] & dark[:-1]
    return dark.sum() - across.sum() - down.sum() + (across[1:] & across[:-1]).sum()


@pytest.mark.parametrize("face", FACES)
def test_a_cube_lands_on_its_own_face(qapp, face):
    assert {pips(Pose(face, yaw)) for yaw in (-11, 3, 11)} == {face}


@pytest.mark.parametrize("face", FACES)
def test_a_cube_tumbles_through_other_faces(qapp, face):
    assert len({pips(Pose(face, 5, done / 10)) for done in range(10)}) > 2


def test_the_clatter_knocks_when_the_die_strikes_the_felt():
    with wave.open(str(resource("sounds/throw-1.wav"))) as file:
        loud = np.abs(np.frombuffer(file.readframes(file.getnframes()), np.int16)) > 300
        times = np.flatnonzero(loud) * 1000 / file.getframerate()
    knocks = [now for before, now in pairwise([-99, *times]) if now - before > 15]
    heights = [tumble.height(ms / tumble.FLIGHT) for ms in range(tumble.FLIGHT + 2)]
    strikes = [
        n for n in range(1, tumble.FLIGHT + 1) if heights[n - 1] > heights[n] <= heights[n + 1]
    ]
    assert knocks == pytest.approx(strikes, abs=3)
