"""A connection that is kept between saves must notice all that a fresh one would."""

import gc
import os
import shutil
import sqlite3

import pytest

from game.formats.document import NewerVersionError
from game.storage import kept_open, schema
from game.storage.kept_open import KeptOpen
from game.storage.profile import Profile
from game.storage.rows import read_note, write_note
from game.storage.sqlite_file import DamagedError, check_whole
from tests.support.saves import copy_released, run_sql

keeps = pytest.mark.skipif(not kept_open.MAY_KEEP, reason="no connection is kept here")


@pytest.fixture
def path(home):
    return copy_released("v2/played", home) / "saves.db"


@pytest.fixture
def file(path):
    file = KeptOpen(path, schema.STEPS)
    with file.opened() as connection:
        write_note(connection, "note", "ours")
        check_whole(connection)
    yield file
    file.close()


@pytest.fixture
def connections(monkeypatch):
    made, connect = [], sqlite3.connect

    def noted(*given, **named):
        made.append(connect(*given, **named))
        return made[-1]

    monkeypatch.setattr(sqlite3, "connect", noted)
    return made


def note_in(file):
    with file.opened() as connection:
        return read_note(connection, "note")


def is_open(connection):
    try:
        return connection.total_changes >= 0
    except sqlite3.ProgrammingError:
        return False


def replace_with_their_copy(path):
    theirs = shutil.copy(path, path.with_name("theirs"))
    run_sql(theirs, "REPLACE INTO notes VALUES ('note', 'theirs')")
    theirs.replace(path)


@keeps
def test_saves_and_reads_share_one_connection_to_each_file(home, path, connections):
    profile = Profile(home)
    profile.met.add({"first"})
    profile.met.add({"second"})
    connections.clear()
    profile.met.add({"third"})
    assert "third" in profile.met.names()
    assert not connections


def test_it_holds_no_lock_and_sees_what_another_copy_wrote(path, file):
    assert note_in(file) == "ours"
    run_sql(path, "REPLACE INTO notes VALUES ('note', 'theirs')")
    assert note_in(file) == "theirs"


def test_it_follows_a_file_that_was_replaced(path, file):
    replace_with_their_copy(path)
    assert note_in(file) == "theirs"


@keeps
def test_it_follows_a_file_that_was_replaced_during_a_read(path, file):
    with file.opened():
        replace_with_their_copy(path)
    assert note_in(file) == "theirs"


def test_a_file_that_was_cut_off_is_damaged(path, file):
    os.truncate(path, path.stat().st_size - 1)
    with pytest.raises(DamagedError):
        note_in(file)


@pytest.mark.parametrize(
    ("start", "data", "error"),
    [(4096, b"\xff" * 4096, DamagedError), (60, (99).to_bytes(4), NewerVersionError)],
    ids=["a page", "the version"],
)
def test_a_change_that_leaves_no_trace_in_size_or_time_is_seen(path, monkeypatch, start, data, error):
    stamp, file = kept_open._stamp(path), KeptOpen(path, schema.STEPS)
    monkeypatch.setattr(kept_open, "_stamp", lambda _: stamp)
    note_in(file)
    with path.open("r+b") as raw:
        raw.seek(start)
        raw.write(data)
    with pytest.raises(error):
        note_in(file)


def test_a_change_that_fails_half_way_is_undone_and_leaves_no_lock(path, file):
    def fail_half_way():
        with file.opened() as connection:
            connection.execute("BEGIN EXCLUSIVE")
            write_note(connection, "note", "half")
            raise KeyError

    with pytest.raises(KeyError):
        fail_half_way()
    assert run_sql(path, "SELECT value FROM notes WHERE name = 'note'") == [("ours",)]


@keeps
@pytest.mark.parametrize("is_closed", [True, False], ids=["closed", "dropped"])
def test_a_profile_lets_go_of_its_files(home, path, connections, is_closed):
    profile = Profile(home)
    profile.met.add({"something"})
    assert any(map(is_open, connections))
    if is_closed:
        profile.close()
    else:
        del profile
        gc.collect()
    assert not any(map(is_open, connections))


def test_where_an_open_file_cannot_be_replaced_none_is_kept_open(home, path, connections, monkeypatch):
    monkeypatch.setattr(kept_open, "MAY_KEEP", False)
    profile = Profile(home)
    profile.met.add({"something"})
    assert "something" in profile.met.names()
    assert not any(map(is_open, connections))
