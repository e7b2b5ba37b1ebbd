import pytest

from dicegames.core.errors import GameError
from dicegames.records.salvage import read_saved
from dicegames.records.writer import to_bytes
from tests.support.games import as_ana


@pytest.mark.parametrize("filler", [b"", b"\0" * 50])
def test_a_save_cut_at_any_byte_reads_up_to_its_last_whole_event(filler):
    game = as_ana(1, events=as_ana(1).events[:12], held=(1,))
    data = to_bytes(game)
    for cut in range(data.rindex(b"}")):
        whole = data[:cut].partition(b'"events"')[2].count(b'"') // 2
        if whole:
            record, _, cut_short = read_saved(data[:cut] + filler)
            assert record == game._replace(events=game.events[:whole], held=())
            assert cut_short
        else:
            with pytest.raises(GameError):
                read_saved(data[:cut] + filler)
