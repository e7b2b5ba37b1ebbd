from dicegames.disk.save_queue import SaveQueue
from dicegames.storage.folders import games_folder, path_of
from dicegames.storage.games import Library
from tests.support.games import as_ana
from tests.support.record_files import read_file


def test_a_file_that_something_else_has_changed_is_never_overwritten():
    whole, saves = as_ana(1, id="game"), SaveQueue()

    def save(file, events):
        record = whole._replace(events=whole.events[:events])
        file.save(record, record.state())
        assert saves.wait()

    save(Library(saves).new("game"), 1)
    first, second = (Library(saves).open("game").file for _ in range(2))
    for file, events in ((first, 5), (second, 3), (first, 7), (second, 4)):
        save(file, events)
    saves.close()
    assert sorted(len(read_file(path)[0].events) for path in games_folder().iterdir()) == [4, 7]
    assert len(read_file(path_of("game"))[0].events) == 7
