"""What a game's own part of the set-up page is."""

from collections.abc import Callable

from dicegames.storage.settings import SettingsStore
from dicegames.ui.requests import Request
from dicegames.ui.widgets.layout import Card


class OptionsCard(Card):
    """Whatever is chosen on it is remembered at once."""

    def __init__(self, settings: SettingsStore, ask: Callable[[Request], None]) -> None:
        super().__init__()
        self._settings, self._ask = settings, ask
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Follows the settings."""
        raise NotImplementedError
