"""What happens to saved games and records when files, disks and other copies misbehave."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.level import Origin
from game.sessions.campaign import new_game
from game.storage import schema
from game.storage.database import Database
from game.storage.lock import locked
from game.storage.profile import Profile
from tests.support.saves import (
    RELEASED,
    copy_released,
    everything_in,
    run_sql,
    write_version_1_records,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
PAGE_BYTES = 4096


@pytest.fixture
def path(home):
    return copy_released("v2/played", home) / "saves.db"


def test_a_first_start_says_nothing_and_writes_nothing(home):
    profile = Profile(home)
    assert (everything_in(profile)["games"], profile.take_notices()) == ([], [])
    profile.close()
    assert not home.exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:60],
        lambda data: data[:-1],
        lambda data: data[:-PAGE_BYTES],
        lambda data: data[::-1],
        lambda data: bytes(len(data)),
        lambda data: data[:PAGE_BYTES] + b"\xff" * (len(data) - PAGE_BYTES),
        lambda data: data.replace(b"CREATE TABLE met", b"CREATE T\xffBLE met"),
        lambda data: data.replace(b"quickest_seed", b"quickest_weed"),
        lambda data: data.replace(b"minotaur", b"minota\xff\xff"),
    ],
)
def test_a_damaged_file_falls_back_is_kept_aside_and_is_mentioned_once(home, path, damage):
    whole, damaged = everything_in(Profile(home)), damage(path.read_bytes())
    path.write_bytes(damaged)
    profile = Profile(home)
    assert everything_in(profile) == whole
    assert [
        "saves.db was damaged" in notice and "last good" in notice for notice in profile.take_notices()
    ] == [True]
    assert (home / "saves.db.damaged-1").read_bytes() == damaged
    again = Profile(home)
    assert (everything_in(again), again.take_notices()) == (whole, [])


def test_a_value_that_we_never_write_is_damage(home, path):
    whole = everything_in(Profile(home))
    run_sql(path, "UPDATE saved_games SET lives = 'many'")
    profile = Profile(home)
    assert (everything_in(profile), len(profile.take_notices())) == (whole, 1)


def test_damage_to_a_large_file_is_repaired_when_it_is_met_and_never_reaches_the_last_good_copy(home):
    write_version_1_records(home, 8000)
    whole, path = everything_in(Profile(home)), home / "saves.db"
    (home / "records.json").unlink()
    ((page,),) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'bests'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))
    run_sql(home / "saves.db.bak", "UPDATE notes SET value = 'behind' WHERE name = 'revision'")
    profile = Profile(home)
    profile.met.add({"frost"})
    assert everything_in(profile) == whole | {"met": {"frost"}}
    assert ["damaged" in notice for notice in profile.take_notices()] == [True]


def test_the_last_good_copy_holds_the_latest_save(home, path):
    Profile(home).met.add({"doors"})
    path.unlink()
    profile = Profile(home)
    assert ("doors" in profile.met.names(), profile.take_notices()) == (True, [])


@pytest.mark.parametrize("fate", [Path.unlink, lambda backup: backup.write_bytes(b"garbled")])
def test_a_lost_last_good_copy_is_made_again_by_the_next_save(home, path, fate):
    fate(home / "saves.db.bak")
    Profile(home).met.add({"doors"})
    whole = everything_in(Profile(home))
    path.unlink()
    assert everything_in(Profile(home)) == whole


@pytest.mark.parametrize("fate", [Path.unlink, lambda backup: backup.write_bytes(b"garbled")])
def test_a_last_good_copy_that_is_lost_in_play_is_made_again_by_the_next_save(home, path, fate):
    profile = Profile(home)
    profile.met.add({"hedges"})
    fate(home / "saves.db.bak")
    profile.met.add({"doors"})
    path.unlink()
    assert Profile(home).met.names() >= {"hedges", "doors"}


def test_with_both_files_damaged_both_are_kept_and_play_starts_afresh(home, path):
    for content in (b"first", b"second"):
        path.write_bytes(content)
        (home / "saves.db.bak").write_bytes(content)
        profile = Profile(home)
        assert (profile.saved_games.all(), ["afresh" in each for each in profile.take_notices()]) == (
            [],
            [True],
        )
    assert [file.read_bytes() for file in sorted(home.glob("*.damaged-*"))] == [b"first", b"second"] * 2


def test_a_mistake_in_our_own_sql_is_not_blamed_on_the_file(home, path):
    with pytest.raises(sqlite3.OperationalError):
        Database(path, print).change(lambda connection: connection.execute("SELECT * FROM nowhere"))
    assert not list(home.glob("*.damaged-*"))


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=8), st.booleans())
def test_no_garbled_file_stops_the_game(place, garbage, has_backup):
    data = bytearray((RELEASED / "v2/played/saves.db").read_bytes())
    used = [at for at, byte in enumerate(data) if byte]
    at = used[place % len(used)]
    data[at : at + len(garbage)] = garbage
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "saves.db").write_bytes(data)
        if has_backup:
            (folder / "saves.db.bak").write_bytes((RELEASED / "v2/played/saves.db.bak").read_bytes())
        profile, game = Profile(folder), new_game(Origin(9, 9))
        everything_in(profile)
        profile.saved_games.save(game)
        assert game in profile.saved_games.all()
        profile.close()


@pytest.mark.parametrize("written_before_start", [True, False])
@pytest.mark.parametrize("only_the_backup_is_left", [True, False])
def test_a_newer_versions_data_is_never_written_to(home, path, written_before_start, only_the_backup_is_left):
    profile, game = Profile(home), new_game(Origin(9, 9))
    for file in home.glob("saves.db*"):
        run_sql(file, f"PRAGMA user_version = {max(schema.STEPS) + 1}")
    if only_the_backup_is_left:
        path.unlink()
    newer = {file: file.read_bytes() for file in home.glob("saves.db*")}
    profile = Profile(home) if written_before_start else profile
    profile.saved_games.save(game)
    assert profile.saved_games.all() == [game]
    profile.close()
    assert {file: file.read_bytes() for file in home.glob("saves.db*")} == newer
    assert ["newer" in notice for notice in profile.take_notices()] == [True]


def test_a_later_step_upgrades_the_file_and_its_copy_once_and_keeps_the_rows(home, path):
    steps = {
        **schema.STEPS,
        99: ("ALTER TABLE met ADD COLUMN times DEFAULT 1", "UPDATE met SET times = times + 1"),
    }
    met, told = Profile(home).met.names(), []
    for _ in range(2):
        Database(path, told.append, steps)
    for file in (path, home / "saves.db.bak"):
        assert dict(run_sql(file, "SELECT name, times FROM met")) == dict.fromkeys(met, 2)
    assert told == []


def test_an_upgrade_that_fails_half_way_changes_nothing(home, path):
    def full_disk(connection):
        if connection.execute("PRAGMA database_list").fetchone()["file"]:
            raise OSError(28, "No space left on device")

    before = path.read_bytes()
    database = Database(home / "elsewhere.db", print, {**schema.STEPS, 99: ("DELETE FROM met",)})
    (home / "elsewhere.db").write_bytes(before)
    database.change(full_disk)
    assert (home / "elsewhere.db").read_bytes() == before


def test_a_folder_that_cannot_be_made_is_mentioned_once_and_caught_up_with_later(home):
    home.write_text("a file in the folder's way")
    profile, game = Profile(home), new_game(Origin(9, 9))
    profile.settings.update(lambda old: replace(old, muted=True))
    profile.saved_games.save(game)
    profile.met.add({"doors"})
    assert (profile.saved_games.all(), profile.met.names()) == ([game], {"doors"})
    assert ["Cannot save" in notice for notice in profile.take_notices()] == [True]
    home.unlink()
    profile.close()
    later = Profile(home)
    assert (later.settings.value.muted, later.saved_games.all(), later.met.names()) == (
        True,
        [game],
        {"doors"},
    )


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_folder_that_cannot_be_written_is_still_read_and_the_next_save_catches_up(home, path, is_damaged):
    met = Profile(home).met.names()
    (home / ".lock").unlink(missing_ok=True)
    (home / ".lock").mkdir()  # unlike a file mode, this also stops an administrator
    if is_damaged:
        path.write_bytes(b"")
    profile = Profile(home)
    profile.met.add({"doors"})
    assert profile.met.names() == met | {"doors"}
    (home / ".lock").rmdir()
    profile.met.add({"kraken"})
    assert Profile(home).met.names() == met | {"doors", "kraken"}
    assert len(profile.take_notices()) == 1 + is_damaged


@posix_only
@pytest.mark.parametrize("room_bytes", [50, 6000, 20_000])
def test_a_full_disk_leaves_the_old_data_whole(home, path, room_bytes):
    script = (
        "import resource, sys, pathlib; from game.storage.profile import Profile;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room_bytes}, {room_bytes}));"
        "profile = Profile(pathlib.Path(sys.argv[1])); profile.met.add({'x' * 30_000});"
        "print(profile.take_notices(), len(profile.met.names()))"
    )
    whole = everything_in(Profile(home))
    said = subprocess.check_output([sys.executable, "-B", "-c", script, home], text=True)
    assert "Cannot save" in said
    assert "damaged" not in said
    assert int(said.split()[-1]) == len(whole["met"]) + 1
    assert everything_in(Profile(home)) == whole
    assert not list(home.glob(".*.tmp"))


def test_a_copy_that_keeps_the_lock_does_not_stop_play(home, path):
    profile = Profile(home)
    with locked(home, 0):
        profile.met.add({"doors"})
        assert "doors" in profile.met.names()
    assert ["another copy" in notice for notice in profile.take_notices()] == [True]
    profile.close()
    assert "doors" in Profile(home).met.names()


def test_a_program_that_holds_the_database_does_not_stop_play(home, path):
    whole = everything_in(Profile(home))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        profile = Profile(home)
        assert everything_in(profile) == whole
        profile.met.add({"doors"})
    profile.close()
    assert everything_in(Profile(home)) == whole | {"met": whole["met"] | {"doors"}}
    assert not list(home.glob("*.damaged-*"))
