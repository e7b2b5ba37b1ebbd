"""For the picture of a result, until it imports from `storage`."""

from dicegames.storage.summary import time_of

__all__ = ["time_of"]
