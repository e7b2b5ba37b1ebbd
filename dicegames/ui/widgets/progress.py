"""A wait, with how far it has got."""

from PySide6.QtWidgets import QProgressBar

from dicegames.i18n.text import tr
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column


class Waiting(Column):
    """The bar is hidden until there is progress to show."""

    def __init__(self, text: str = "") -> None:
        text = text or tr("The coach is getting ready. This happens only once.")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(text)
        super().__init__(None, FitLabel(text, ink="soft"), self._bar, None, gap=0.2, pad=0.3)
        self.hide()

    def advance(self, done: float | None) -> None:
        self._bar.setValue(round(100 * (done or 0)))
        self.setVisible(done is not None)
