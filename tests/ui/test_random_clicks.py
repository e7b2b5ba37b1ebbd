"""Random clicks, keys and typing on every page, in animations and computer turns too.

It knows no page and no label. It finds the controls on show by their Qt classes, and prefers those
that it has used least, so a new page needs nothing here.
"""

import random
from collections import Counter
from datetime import date
from itertools import count

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QScrollBar,
    QWidget,
)

from dicegames.friends.codes import daily_code
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import SHORT
from dicegames.games.five_dice.sheet_view import CellLook, Sum
from dicegames.records.record import Origin, Record
from dicegames.storage.folders import path_of
from dicegames.table.companion import Saver
from dicegames.ui.actions import Act
from dicegames.ui.requests import Paste, Play
from tests.support.friends import daily_line, on_day
from tests.support.games import as_ana, lead, shelve
from tests.support.promises import Promises
from tests.support.record_files import read_file

DAY = date(2026, 1, 1)
PLAY = [*"RRRRR123456H", "Up", "Down", "Down", "Return", "Return", "Ctrl+Z"]
KEYS = ["Space", "Tab", "Left", "Right", "Down", "Return", "Backspace", "Esc", "M"]
TEXTS = ["Ana", "Ben", "Cy", "Dee", "Eve", "<b>A&B", "D\u2019Arcy", "\u3164", "25", "QWZ2-R0RV"]


def check_screen_against_file(app):
    if not app.page.table or app.page.table.is_practice or not app.events:
        return
    app.services.saves.wait()
    record, board = read_file(path_of(app.page.table.companion(Saver).file.name))[0], app.board
    game = record.state()
    assert record.events == app.record.events
    if record.game == FIVE_DICE:
        for seat, sheet in enumerate(game.sheets):
            cells = {box: app.cell(box, seat) for box in game.rules.boxes}
            written = (CellLook.WRITTEN, CellLook.WRITTEN_ZERO)
            assert {b: int(c.text) for b, c in cells.items() if c.look in written} == sheet.filled
            assert app.cell(Sum.TOTAL, seat).text == str(sheet.total)
        if not game.finished and not app.record.real_dice:
            dice = board.tray.dice
            assert tuple(p for p, die in enumerate(dice) if die.isChecked()) == record.held
            assert tuple(die.face for die in dice if not die.waiting) == game.dice
    elif not game.finished:
        shown = list(record.states())[-1 - app.view.falling]
        assert (
            sum(int(seat.view.score) for seat in board.seats) + app.view.board.pot
            == sum(shown.scores) + shown.pot
        )
        for seat, name, score in zip(
            board.seats, [seat.name for seat in app.view.seats], shown.scores, strict=True
        ):
            antes = (score, score - shown.options.ante * (shown.options.mode == "chips"))
            assert seat.accessibleName().startswith(tuple(f"{name}: {n} " for n in antes))


class Monkey:
    def __init__(self, app, seed, *, patient):
        """A `patient` one sometimes waits for the workers, who may have a new sheet to solve."""
        self.app, self.choose, self._patient = app, random.Random(seed), patient
        self.used = Counter()
        """How often each control was used, by its page and its label."""

    def step(self):
        at_table = self.app.page.table is not None
        weights = {
            self.use_a_control: 40,
            self.use_the_menu: 5,
            self.click_anywhere: 4,
            self.press_a_key: 5,
            self.resize: 0.3,
            self.play: 25 * at_table,
            self.let_time_pass: 10 * (at_table or self._patient),
            self.let_computers_finish: 1 * at_table,
        }
        if isinstance(popup := QApplication.activePopupWidget(), QMenu):
            popup.close()
            self._least_used(popup.actions()).trigger()
        else:
            self.choose.choices(list(weights), list(weights.values()))[0]()
        self.app.spin()

    def _least_used(self, controls):
        keys = [(type(self.app.page).__name__, _label(control)) for control in controls]
        alike = Counter(keys)
        weights = [1 / alike[key] / (1 + self.used[key]) ** 3 for key in keys]
        [number] = self.choose.choices(range(len(keys)), weights)
        self.used[keys[number]] += 1
        print(*keys[number])  # The trail that a failure shows.
        return controls[number]

    def _point_in(self, widget):
        return QPoint(
            *(self.choose.randrange(side or 1) for side in (widget.width(), widget.height()))
        )

    def use_a_control(self):
        """A field that has just taken the focus is usually typed into, as a person would."""
        app, focused = self.app, self.app.window.focusWidget()
        controls = list(filter(_is_a_control, app.window.backdrop.findChildren(QWidget)))
        if isinstance(focused, QLineEdit) and focused in controls and self.choose.random() < 0.5:
            controls = [focused]
        control = self._least_used(controls)
        if isinstance(control, QLineEdit):
            control.setFocus()
            control.selectAll()
            control.insert(self.choose.choice(TEXTS))
            app.keys("Return")
        else:
            where = None if isinstance(control, QAbstractButton) else self._point_in(control)
            app.click_at_once(control, where, double=self.choose.random() < 0.1)

    def use_the_menu(self):
        acts = (act for act in Act if act not in (Act.QUIT, Act.FULL_SCREEN))
        actions = (self.app.window.commands[act] for act in acts)
        self._least_used([action for action in actions if action.isEnabled()]).trigger()

    def click_anywhere(self):
        stage = self.app.window.backdrop
        self.app.click_at_once(stage, self._point_in(stage))

    def press_a_key(self):
        self.app.keys(self.choose.choice(KEYS))

    def play(self):
        self.app.keys(self.choose.choice(PLAY))

    def let_computers_finish(self):
        """Clicks alone would seldom reach a result, and the pages behind it."""
        table = self.app.page.table
        for seat in table.record.people:
            table.do(f"control {seat} classic")
        for _ in range(40):
            table.do("skip")
        self.app.land()

    def resize(self):
        self.app.resize(self.choose.randrange(800, 1300), self.choose.randrange(560, 900))

    def let_time_pass(self):
        app = self.app
        if not app.page.table:
            app.answers()
        elif app.view.automatic and app.page.table.deadline is not None:
            app.tick()
            if self.choose.random() < 0.5:
                app.land()


def _is_a_control(widget):
    if not (widget.isVisible() and widget.isEnabled()) or isinstance(widget, QScrollBar):
        return False
    return isinstance(widget, QAbstractButton | QLineEdit | QAbstractItemView | QAbstractSlider)


def _label(control):
    """A control that is painted is known by its class, as its spoken name changes with the game."""
    if isinstance(control, QAction):
        return control.text()
    if isinstance(control, QAbstractButton) and control.text():
        return control.accessibleName() or control.text()
    return type(control).__name__


@pytest.fixture
def files(record):
    """Games to open: both kinds, with computers and on the pad, new and nearly over."""
    late = [str(event) for event in as_ana(1).events[:-12]]
    chips, points = {"mode": "chips"}, {"mode": "points"}
    return [
        record(name="a.json", players=["Ana", "Bot:classic", "Ace:champion"]),
        record(*late, name="b.json", players=["Ana", "Bot:expert"]),
        record(name="c.json", game="doubles", players=["Ana", "Bot:classic", "Cy"], options=chips),
        record(
            *lead(), name="d.json", game="doubles", players=["Ana", "Bot:expert"], options=points
        ),
        record(*late, name="e.json", origin="real"),
        record(*lead(), name="f.json", game="doubles", options=points, origin="real"),
    ]


@pytest.fixture
def dialogs(files, tmp_path, monkeypatch):
    """The system's file dialogs answer at once, and only with the test's own files."""
    choose, numbers = random.Random(0), count()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(choose.choice(files)), ""))
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / f"saved {next(numbers)}"), "")
    )


def on_a_new_install(app, files):
    app.change(learned=(), ask_before_zero=True)


def with_a_latecomer(app, files):
    app.click("Five Dice against a friend")
    app.keys("R")
    app.games.joining.add(app.page.table, app.games.roster.named("Cy"))
    app.click(app.board.seats.cards[0])
    app.type(app.window.focusWidget(), "Ana")
    app.keys("Return")


def in_the_daily_game(app, files):
    shelve("old", as_ana(2))
    app.games.roster.play_as(ana := app.games.roster.named("Ana"))
    app.ask(Play(app.games.tries.play_code(ana, daily_code(DAY))))


def near_a_games_end(app, files):
    app.change(tutor=True, win_chances=True)
    app.open(files[1])


def in_doubles(app, files):
    app.open(files[2])


def on_the_pad(app, files):
    app.open(files[4])


def at_a_served_five(app, files):
    players = tuple(map(app.games.roster.named, ("Ana", "Ben")))
    app.start(Record(FIVE_DICE, players, SHORT.changed("served_five_wins", True)), Origin.REAL)
    app.keys(*"44444")


def among_friends(app, files):
    shelve("own", on_day("Player 1"))
    app.games.roster.named("Ana")
    lines = daily_line("Ana", mark="00000000aa"), daily_line("Ben", DAY), daily_line("Ben")
    app.ask(Paste("\n".join(lines)))


BEGINNINGS = [
    on_a_new_install,
    with_a_latecomer,
    in_the_daily_game,
    near_a_games_end,
    in_doubles,
    on_the_pad,
    among_friends,
    at_a_served_five,
]


def pytest_generate_tests(metafunc):
    """Many short runs find more than a long one, which soon wanders away from its beginning."""
    metafunc.parametrize("run", range(8 if metafunc.config.getoption("--long") else 1))


# Off screen, Qt warns of this whenever a menu pops up.
@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)
@pytest.mark.usefixtures("tables", "dialogs")
@pytest.mark.parametrize("begin", BEGINNINGS)
def test_random_clicks_lose_nothing(launch, files, monkeypatch, caplog, qtbot, long, begin, run):
    # A stray click in Settings must not change the words that are checked.
    monkeypatch.setenv("DICEGAMES_LANGUAGE", "en")
    seed = run * len(BEGINNINGS) + BEGINNINGS.index(begin)
    app = launch(seed, speed="slow")
    app.resize(900, 600)
    QGuiApplication.clipboard().setText(daily_line("Ben", DAY))
    begin(app, files)
    monkey, promises = Monkey(app, seed, patient=long), Promises(caplog)
    with qtbot.captureExceptions() as raised:
        for _ in range(300 if long else 100):
            tables = [page.table for page in app.window.stack.pages if page.table]
            monkey.step()
            if raised:
                raise raised[0][1]
            for table in (*tables, *filter(None, [app.page.table])):
                promises.note(table)
            promises.check(app.services.saves, app.games)
            check_screen_against_file(app)
    assert len({page for page, _ in monkey.used}) > 2, "the clicks led nowhere"
