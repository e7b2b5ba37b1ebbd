"""Two games on the same dice: who won, where they parted, and the coach's word on both choices."""

from collections.abc import Callable
from functools import partial

from dicegames.core.advice import Advice
from dicegames.core.dice import places_of
from dicegames.core.events import Keep
from dicegames.core.words import joined
from dicegames.friends.packed_game import code_in
from dicegames.friends.result_line import SharedResult
from dicegames.friends.rival import EXPERT, Rival, expert_game
from dicegames.friends.week import Entry
from dicegames.games.five_dice.parting import Parting
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.words import parting as words
from dicegames.games.five_dice.words.talk import rolls_left
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.records.record import Record
from dicegames.ui.five_dice.sheet import ScoreSheet, paper_share
from dicegames.ui.page import Page
from dicegames.ui.requests import ShowReview
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import CENTRE
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Outcome, Worker


class ComparisonPage(Page):
    def __init__(
        self, own: Record, against: SharedResult | None, lobby: Lobby, workers: Workers
    ) -> None:
        """Without a result to go against, it is the expert."""
        super().__init__(tr("Comparison"))
        code, state = code_in(own), own.state()
        assert code and isinstance(state, FiveDice)
        self._own, self._code, self._state, self._against = own, code, state, against
        self._scoreboard, self._workers = lobby.scoreboard, workers
        self._task: Task | None = None
        self.rivals, self.sheet = MenuButton(tr("Compare with")), ScoreSheet()
        self.headline = FitLabel(role="giant", lines=1, least=0.4)
        self._scores, self._waiting = Label(ink="soft", align=CENTRE), Waiting()
        self._story, self._links = Column(), Row(gap=0.3, needs=50)
        story = Column(self.headline, self._scores, self._waiting, self._story, None)
        left = Column(self.heading(self.rivals), (Scroller(story), 1), self._links)
        share = paper_share(2)
        self.fill(Row(by_share(left, 100 - share), by_share(self.sheet, share), gap=1.1, pad=0.8))
        self.refresh()

    def refresh(self) -> None:
        others = self._scoreboard.others(self._code, self._own.players[0])
        entry = next((entry for entry in others if entry.result == self._against), None)
        picks = [
            (f"{other.player.label}: {other.result.score}", partial(self._pick, other.result))
            for other in others
        ]
        player = entry.player if entry else EXPERT
        self.rivals.offer(player.label, [*picks, (EXPERT.label, partial(self._pick, None))])
        if entry:
            self._show(Rival(player, self._scoreboard.game_of(entry), entry.result), entry)
        else:
            self._show(Rival(EXPERT, None))
            job = Job(Worker.POINTS, expert_game, self._code)
            self._run(job, lambda game: self._show(Rival(EXPERT, game)))

    def _pick(self, result: SharedResult | None) -> None:
        self._against = result
        self.first.setFocus()
        self.refresh()

    def _run(self, job: Job[Outcome], done: Callable[[Outcome], object]) -> None:
        def failed() -> None:
            self._waiting.advance(None)
            self._story.add(Label(tr("The coach could not work this out just now."), ink="soft"))

        self._task = self._workers.run(self, job, done, failed, self._waiting.advance)

    def _show(self, rival: Rival, entry: Entry | None = None) -> None:
        if self._task:
            self._task.cancel()
        self._waiting.advance(None)
        self.sheet.show_sheet(rival.sheet(self._own, self._state))
        self._links.refill(*((button, 1) for button in self._buttons(rival, entry)))
        self._story.refill()
        if rival.score is None:
            self.headline.say("")
            self._scores.say("")
            return
        result = rival.result(self._own, self._state)
        self.headline.say(*result.headline)
        scores = (joined(f"{s.name}: {s.score}", s.note, by=", ") for s in result.standings)
        self._scores.say(joined(*scores, by="  ·  "))
        announce(self, f"{self.headline.text()}. {self._scores.text()}")
        if not rival.game:
            self._tell(tr("This line has no moves, so only the scores can be compared."))
        elif parting := rival.parting(self._own):
            show = partial(self._show_parting, rival, parting)
            show(None)
            self._run(Job(Worker.POINTS, late.explain_for_points, parting.game), show)
        else:
            self._tell(words.when_text(None))

    def _tell(self, text: str) -> None:
        self._story.refill(Card(Label(text, align=CENTRE)))

    def _show_parting(self, rival: Rival, parting: Parting, advice: Advice | None) -> None:
        self._waiting.advance(None)
        game = parting.game
        card = Card(
            Label(words.when_text(parting), "heading"),
            Label(rolls_left(game), "small", "soft"),
            gap=0.3,
        )
        for name, move in zip((self._own.names[0], rival.player.label), parting.moves, strict=True):
            held = places_of(move.faces, game.dice) if isinstance(move, Keep) else None
            said = Column(Label(words.choice_text(name, move, parting, advice), "strong"), gap=0)
            if advice and isinstance(move, Keep):
                said.add(Label(words.plan_text(move, parting, advice), ink="soft"))
            card.add(Row(DicePicture(game.dice, 2.8, held), None), said)
        self._story.refill(card)
        if advice:
            self._story.add(Card(Label(words.verdict(parting, advice)), pad=0.8))

    def _buttons(self, rival: Rival, entry: Entry | None) -> list[Button]:
        buttons: list[Button] = []
        if rival.game:
            review = partial(self.ask, ShowReview(rival.game))
            buttons.append(FitButton(tr("Review their game"), review))
        return buttons
