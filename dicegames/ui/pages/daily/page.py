"""The daily game and the friends who play it: a day, its week and month, and challenges."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtGui import QGuiApplication, QResizeEvent

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.words import joined
from dicegames.friends.codes import Code, code_of, find_code
from dicegames.friends.daily_view import DailyView, DiceView
from dicegames.friends.result_line import SharedResult, find_results
from dicegames.friends.rival import expert_game
from dicegames.friends.scoreboard import Namesake, Scoreboard
from dicegames.friends.sharing import text_to_share
from dicegames.friends.week import WEEK, ScoreEntry, week_of
from dicegames.i18n.text import tr
from dicegames.learning.grades import Verdicts, stored_verdicts
from dicegames.learning.verdict import Verdict
from dicegames.learning.verdict_words import awaited_view, verdict_view
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.storage import index
from dicegames.storage.settings import SettingsStore
from dicegames.ui.locale import day_text, first_weekday
from dicegames.ui.page import Page
from dicegames.ui.pages.daily.month import Month, days_in_month
from dicegames.ui.pages.daily.scores import ScoreRow, WeekTable, named
from dicegames.ui.requests import Paste, PlayCode, ShowReview, Tell
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Item, Panel, Row, Scroller, by_width
from dicegames.ui.widgets.paint import CENTRE, LEFT, RIGHT
from dicegames.ui.widgets.sender_name import with_a_name
from dicegames.ui.widgets.verdict import VerdictCard
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_AROUND_MONTH = 7
"""The heading and the margins take about this many ems of the page's height."""


class DailyPage(Page):
    def __init__(
        self, board: Scoreboard, roster: Roster, settings: SettingsStore, workers: Workers
    ) -> None:
        super().__init__(tr("Daily game"))
        self._board, self._roster, self._settings, self._workers = board, roster, settings, workers
        self._day = self._today = date.today()
        self._grading: Task | None = None
        self._graded: dict[str, Verdict | None] = {}
        """These files have been to the coach. One that the coach failed on has no verdict."""
        self._experts_games: dict[Code, Record] = {}
        self._just_answered = ""
        """This is the key of the sender whom the last answer on this page was about."""
        self.month, self.week = Month(), WeekTable()
        self.month.picked.connect(self._show_day)
        self._streak = FitLabel("", "heading", "accent", RIGHT, lines=1)
        self._questions, self._details = Column(gap=0.7), Card(gap=0.4)
        self._week_title = Label(role="heading")
        self._week = Panel(self._week_title, (self.week, 1), gap=0.2)
        self._records, self._challenges = Panel(gap=0.3), Column(gap=0.3)
        self._answers = Column(gap=0)
        self._standings = Row(by_width(self._week, 2), by_width(self._records), gap=0.7, needs=62)
        month = Column((self.month, 1000), None, gap=0)
        body = Column(
            self._questions,
            (Row(by_width(self._details, 5), by_width(month, 6), gap=0.7, needs=48), 1),
            self._standings,
            self._challenge_panel(),
            self._answers,
            gap=0.7,
        )
        paste = Button(tr("Paste a result"), self._paste)
        self._scroller = Scroller(body)
        self.lay_out(self.heading((self._streak, 1), paste), self._scroller)

    def _challenge_panel(self) -> Panel:
        self.code = TextField(tr("A friend's result or code"))
        self.code.returnPressed.connect(self._play_typed)
        self.problem, self._rules = Label(role="small", ink="bad"), Label(role="small", ink="soft")
        self.problem.hide()
        self.code.textEdited.connect(self.problem.hide)
        new = Button(tr("Challenge a friend"), self._challenge, "bright")
        typed = Row((self.code, 1), Button(tr("Play this code"), self._play_typed))
        fresh = Row(new, (self._rules, 1), gap=0.7)
        ways = Row(by_width(fresh), by_width(typed), gap=0.7, needs=62)
        return Panel(ways, self.problem, self._challenges)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A long list of friends beside the month does not stretch the month out of sight."""
        room = self.height() - look.px(_AROUND_MONTH)
        self.month.setMaximumHeight(max(self.month.minimumSizeHint().height(), room))

    # Showing

    def entered(self) -> None:
        super().entered()
        if index.is_stale():
            job = Job(Worker.GAMES, index.refresh)
            self._workers.run(self, job, lambda _: self.refresh(), failed=lambda: None)
        self.refresh()

    def refresh(self) -> None:
        if self._day == self._today:
            self._day = date.today()
        self._today = date.today()
        self._view = view = DailyView(self._board, self._roster.playing, self._today)
        self._streak.say(view.streak)
        now = self._settings.current
        about = tr("Play fresh dice, then send your result.")
        self._rules.say(joined(about, now.sheets.title(now.five_dice_options), by="\n"))
        records = [
            Row((named(record.player), 4), (FitLabel(record.text, "small", "", RIGHT, 1), 5))
            for record in view.records
        ]
        title = Label(tr("Your record against friends"), "heading")
        self._refill(self._records, *([title, *records, None] if records else []))
        self._refill(self._challenges, *map(self._challenge_card, view.challenges))
        self._show_namesakes(view.namesakes)
        self._show_day(self._day)

    def _refill(self, box: Column, *items: Item) -> None:
        if box.isAncestorOf(self.focusWidget() or self):
            self.first.setFocus()
        box.refill(*items)
        box.setVisible(bool(items))

    def _show_day(self, day: date) -> None:
        self._day, view = day, self._view
        month, week = days_in_month(day), week_of(day, first_weekday())
        self.month.show_month(day, {each: view.calendar_day(each) for each in month}, view.totals)
        self.week.show_week(week, rows := view.week(week))
        earlier = tr("The week from {date}", date=day_text(week[0]))
        self._week_title.say(tr("This week") if self._today in week else earlier)
        self._week.setVisible(bool(rows))
        self._standings.setHidden(self._week.isHidden() and self._records.isHidden())
        self._show_details(view.day(day))
        days = (month[0] + timedelta(n) for n in range(-WEEK, len(month) + WEEK))
        challenges = (line.entry for dice in view.challenges for line in dice.lines)
        self._grade([*(entry for each in days for entry in view.on(each)), *challenges])

    def _show_details(self, dice: DiceView) -> None:
        """In a week without friends, the verdict has the room that their table would take."""
        title = tr("Today") if self._day == self._today else day_text(self._day)
        heading = Row((FitLabel(title, "title", align=LEFT, lines=1), 1))
        if not dice.own:
            heading.add((FitLabel(self._roster.playing.label, ink="soft", align=RIGHT, lines=1), 1))
        items: list[Item] = [heading]
        items += [ScoreRow(line, self._meet, self._forget) for line in dice.lines]
        if dice.own and dice.own.file and self._week.isHidden():
            items += [self._experts_line(dice.code), (self._verdict(dice.own), 1)]
        else:
            items.append(None if dice.lines else (TrayPicture((2, 3, 4, 5, 6), 0, 0), 1))
        if dice.own:
            main, *others = self._own_buttons(dice.own, "main")
            items += [main, Row(*((button, 1) for button in others))]
        else:
            main = FitButton(dice.offer, partial(self.ask, PlayCode(dice.code, over=True)), "main")
            items += [Label(dice.about, ink="soft", align=CENTRE), main]
        main.setProperty("large", True)
        self._refill(self._details, *items)
        if self.focusWidget() in (self.first, None) and self._questions.isHidden():
            main.setFocus()

    def _verdict(self, own: ScoreEntry) -> Column:
        card, turns = VerdictCard(pad=0), own.result.code.rules.turns
        if verdict := own.verdict or self._graded.get(own.file):
            card.show_verdict(verdict_view(verdict, 0, turns))
        else:
            has_failed = own.file in self._graded
            card.show_verdict(awaited_view(0, turns, is_slow=False, has_failed=has_failed))
        card.squares.picked.connect(partial(self._review, own))
        return Column(None, (card, 4), None, gap=0)

    def _experts_line(self, code: Code) -> FitLabel:
        """The line keeps its room until the expert has played these dice."""
        line = FitLabel(ink="soft", align=LEFT, lines=1)

        def show(game: Record) -> None:
            self._experts_games[code] = game
            line.say(tr("The expert scored {n} with the same dice.", n=game.state().scores[0]))

        if code in self._experts_games:
            show(self._experts_games[code])
        else:
            self._workers.run(line, Job(Worker.POINTS, expert_game, code), show, lambda: None)
        return line

    def _own_buttons(self, own: ScoreEntry, kind: str = "") -> list[Button]:
        """Returns the buttons for the player's own game. The first has this `kind`."""
        buttons: list[Button] = [
            FitButton(tr("Review"), partial(self._review, own)),
            FitButton(
                tr("Play it again"),
                partial(self.ask, PlayCode(own.result.code, again=True, over=True)),
            ),
        ]
        if own.file:
            share = FitButton(tr("Share"))
            share.clicked.connect(lambda: self._share(own, share))
            share.setEnabled(bool(own.verdict) or own.file in self._graded)
            buttons.insert(0, share)
        buttons[0].setProperty("kind", kind)
        return buttons

    def _challenge_card(self, dice: DiceView) -> Card:
        sheet = self._settings.current.sheets.title(dice.code.rules)
        title = joined(tr("Code {code}", code=code_of(*dice.code)), sheet)
        heading = Row((FitLabel(title, "strong", align=LEFT, lines=1), 3))
        if dice.own:
            heading.add(*((button, 1) for button in self._own_buttons(dice.own)))
        rows = (ScoreRow(line, self._meet, self._forget) for line in dice.lines)
        return Card(heading, *rows, gap=0.3, pad=0.7)

    def _grade(self, entries: list[ScoreEntry]) -> None:
        """Has the coach work out the medals that are missing."""
        games = self._board.ungraded(e for e in entries if e.file not in self._graded)

        def graded(found: Verdicts) -> None:
            self._grading = None
            self._graded |= {game.name: found.get((game.name, 0)) for game in games}
            self.refresh()

        if games and not self._grading:
            job = Job(Worker.GRADES, stored_verdicts, games)
            self._grading = self._workers.run(self, job, graded, failed=lambda: graded({}))

    # Whose a line is

    def _show_namesakes(self, namesakes: list[Namesake]) -> None:
        """The last answer stays where its question stood. Earlier ones are at the page's foot."""
        asking = [each for each in namesakes if each.is_theirs is None]
        answered = [each for each in namesakes if each not in asking]
        last = [each for each in answered if each.sender.key == self._just_answered]
        confirmations = (Card(self._answered(each, "strong")) for each in last)
        self._refill(self._questions, *confirmations, *map(self._question, asking[:1]))
        if asking:
            self._scroller.verticalScrollBar().setValue(0)
        earlier = (self._answered(each, "small", "soft") for each in answered if each not in last)
        self._refill(self._answers, *earlier)

    def _question(self, namesake: Namesake) -> Card:
        name, result = namesake.person.label, namesake.result
        question = tr(
            "This {n} was sent by somebody called {name}. Is that the {name} who plays here?",
            name=name,
            n=result.score,
        )
        dice = Label(_dice_text(result), "small", "soft")
        yes = Button(tr("Count it as {name}'s", name=name), partial(self._say, namesake, True))
        no = Button(tr("Keep it as a friend's"), partial(self._say, namesake, False))
        return Card(dice, Label(question, "strong"), Row(yes, no, None, needs=48), gap=0.3)

    def _say(self, namesake: Namesake, is_theirs: bool) -> None:
        self._board.senders.answer(namesake.sender, namesake.person if is_theirs else None)
        self._just_answered = namesake.sender.key
        self.refresh()
        announce(self, _answer_text(namesake._replace(is_theirs=is_theirs)))

    def _answered(self, namesake: Namesake, role: str, ink: str = "") -> Row:
        said = _answer_text(namesake)
        back = Button(tr("Change this answer"), partial(self._ask_again, namesake), "flat")
        back.setAccessibleDescription(said)
        return Row((Label(said, role, ink), 1), back)

    def _ask_again(self, namesake: Namesake) -> None:
        self._board.senders.take_answer_back(namesake.sender)
        self.refresh()

    # What its buttons do

    def _meet(self, entry: ScoreEntry) -> None:
        self._board.choose(entry.result)
        self.ask(PlayCode(entry.result.code))

    def _forget(self, entry: ScoreEntry) -> None:
        self._board.forget(entry.result)
        self.refresh()
        self.ask(Tell(tr("The result is forgotten. Pasting its line brings it back.")))

    def _review(self, own: ScoreEntry, turn: int | None = None) -> None:
        if record := self._board.game_of(own):
            self.ask(ShowReview(record, turn=turn))

    def _share(self, own: ScoreEntry, button: Button) -> None:
        def copy() -> None:
            if record := self._board.game_of(own):
                verdict = own.verdict or self._graded.get(own.file)
                verdicts = [verdict] if verdict else []
                button.copy_text(text_to_share(record, verdicts, self._roster.people))
            if self._roster.playing.name != own.player.name:
                self.refresh()
                self.ask(Tell(button.text()))

        with_a_name(button, own.player, self._roster.file, copy)

    def _paste(self) -> None:
        self.ask(Paste(QGuiApplication.clipboard().text()))

    def _challenge(self) -> None:
        seed = seeds.fresh_seed() % seeds.CODE_SEEDS
        self.ask(PlayCode(Code(seed, self._settings.current.five_dice_options)))

    def _play_typed(self) -> None:
        try:
            found = find_results(text := self.code.text())
            request = (
                Paste(text)
                if found.results or found.problems
                else PlayCode(find_code(text), again=True)
            )
        except GameError as error:
            self.problem.say(str(error))
            self.problem.show()
            announce(self, str(error))
        else:
            self.code.clear()
            self.ask(request)


def _dice_text(result: SharedResult) -> str:
    if result.daily:
        return joined(tr("Daily game"), day_text(date.fromisoformat(result.daily)))
    return tr("Code {code}", code=code_of(*result.code))


def _answer_text(namesake: Namesake) -> str:
    names = {"sender": namesake.sender.label, "name": namesake.person.label}
    if namesake.is_theirs:
        return tr("Results sent as {sender} count for {name}, who plays here.", **names)
    return tr("Results sent as {sender} are a friend's, and not {name}'s.", **names)
