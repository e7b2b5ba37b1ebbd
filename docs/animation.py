"""Films one turn in the real window, for the top of the README.

python -m docs.animation    writes docs/images/turn.gif

The film has a clock of its own, so it is as smooth on a slow machine as on a fast one.
"""

from PIL import Image
from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QApplication

from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box
from docs.screenshots import IMAGES, fresh_app
from tests.support.states import played, sit, until

SIZE = 960, 620
FRAME_MS = 40
SEED = 182
"""With these dice, the hint in Ana's fifth turn leads to a large straight on the last roll."""
TURNS_BEFORE = 8
ARROW = (0, 0), (0, 21), (5, 16), (9, 24), (12, 23), (9, 15), (15, 15)


class Film:
    def __init__(self, app):
        self.app, self.frames = app, []
        self.pointer = QPointF(SIZE[0] * 0.4, SIZE[1] * 0.7)

    def wait(self, milliseconds):
        for _ in range(milliseconds // FRAME_MS):
            self._take_frame()

    def click(self, widget, point=None):
        """Moves the pointer to the widget's middle, or to that point of it, and clicks."""
        start = self.pointer
        end = QPointF(widget.mapTo(self.app.window, point or widget.rect().center()))
        ease, steps = QEasingCurve(QEasingCurve.Type.InOutQuad), 7
        for step in range(1, steps + 1):
            self.pointer = start + (end - start) * ease.valueForProgress(step / steps)
            self._take_frame()
        self.app.click_at(end.toPoint())
        self._pause_animations()
        self.app.answers()

    def save(self, path):
        """All frames share one palette, so that each holds only the pixels that changed."""
        samples = self.frames[:: len(self.frames) // 12]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for place, frame in enumerate(samples):
            strip.paste(frame, (0, SIZE[1] * place))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)

    def _pause_animations(self):
        animations = self.app.window.findChildren(QAbstractAnimation)
        under_way = [a for a in animations if a.state() != QAbstractAnimation.State.Stopped]
        for animation in under_way:
            if animation.state() == QAbstractAnimation.State.Running:
                animation.pause()
                animation.setCurrentTime(0)
        return under_way

    def _take_frame(self):
        for animation in self._pause_animations():
            animation.setCurrentTime(animation.currentTime() + FRAME_MS)
        self.app.now += FRAME_MS / 1000
        table = self.app.page.table
        if table.deadline is not None and table.deadline <= self.app.now:
            table.tick()
        self._pause_animations()
        self.app.answers()
        picture = self.app.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Qt.GlobalColor.white, 1.5))
            painter.setBrush(Qt.GlobalColor.black)
            painter.drawPolygon(QPolygonF([self.pointer + QPointF(*corner) for corner in ARROW]))
        pixels = bytes(picture.constBits())
        self.frames.append(Image.frombytes("RGB", SIZE, pixels, "raw", "RGBX"))


def play_a_turn(app):
    film = Film(app)

    def roll():
        film.click(app.board.main)
        film.wait(1400)

    film.wait(600)
    roll()
    film.click(app.buttons("Hint")[0])
    film.wait(2200)
    for die in [die for die in app.board.tray.dice if die.hinted]:
        film.click(die)
    roll()
    roll()
    sheet = app.board.sheet
    cell = sheet.grid.visualRect(sheet.model.index_of(Box.LARGE_STRAIGHT, 0))
    film.click(sheet.grid.viewport(), cell.center())
    assert "score large_straight" in app.events[-2:], "the seed no longer gives the straight"
    film.wait(1200)
    return film


def main():
    with fresh_app(*SIZE, theme="light", sound=False, learned=(FIVE_DICE,)) as app:
        app.seconds_a_press = 0
        sit(app, until(played(FIVE_DICE, 2, SEED), lambda game: game.turns_played == TURNS_BEFORE))
        play_a_turn(app).save(IMAGES / "turn.gif")


if __name__ == "__main__":
    qt = QApplication([])
    main()
