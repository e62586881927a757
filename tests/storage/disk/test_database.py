"""What happens to saved games and records when files, disks and other copies misbehave."""

import errno
import os
import random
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
from game.sessions.games import new_game
from game.storage import schema
from game.storage.disk.database import Database
from game.storage.disk.lock import locked
from game.storage.profile import Profile
from tests.support.saves import (
    RELEASED,
    copy_released,
    everything_in,
    run_sql,
    upgrade_as_a_later_release,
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


def flipped(data, bit):
    data = bytearray(data)
    data[bit // 8] ^= 1 << bit % 8
    return data


def reopens_after_flipping(bit, home, data):
    """Returns all that it shows, once it has proved that it can save again."""
    for file in home.glob("saves.db*"):
        file.unlink()
    (home / "saves.db").write_bytes(flipped(data, bit))
    (home / "saves.db.bak").write_bytes(data)
    profile = Profile(home)
    found = everything_in(profile)
    profile.met.add({"kraken"})
    assert (bit, profile.why_unsaved, "kraken" in profile.met.names()) == (bit, None, True)
    assert not any("afresh" in notice for notice in profile.take_notices())
    return found


@pytest.fixture
def small(home, monkeypatch):
    """A file of today's version that is quick to open hundreds of times."""
    monkeypatch.setattr(os, "fsync", lambda _: None)
    profile = Profile(home)
    profile.saved_games.save(new_game(Origin(9, 9)))
    profile.met.add({"doors"})
    profile.close()
    return (home / "saves.db").read_bytes()


def test_no_flipped_bit_in_the_header_loses_anything_or_stops_saving(home, small):
    whole = everything_in(Profile(home))
    assert [bit for bit in range(800) if reopens_after_flipping(bit, home, small) != whole] == []


def test_no_flipped_bit_in_a_released_files_version_loses_anything_or_stops_saving(home, path):
    data, whole = path.read_bytes(), everything_in(Profile(home))
    bits = [*range(18 * 8, 20 * 8), *range(60 * 8, 64 * 8)]
    assert [bit for bit in bits if reopens_after_flipping(bit, home, data) != whole] == []


def test_a_flipped_bit_elsewhere_never_stops_saving_and_at_worst_alters_its_own_row(home, small):
    whole, used = everything_in(Profile(home)), [at for at, byte in enumerate(small) if byte and at >= 100]
    for at in random.Random(1).sample(used, 100):
        found = reopens_after_flipping(at * 8 + at % 8, home, small)
        assert (at, len(found["games"]), len(found["met"])) == (at, 1, 1)
        assert sum(found[part] != whole[part] for part in whole) <= 1


def test_damage_to_a_large_file_is_repaired_when_it_is_met_and_never_reaches_the_last_good_copy(home):
    write_version_1_records(home, 8000)
    whole, path = everything_in(Profile(home)), home / "saves.db"
    (home / "records.json").unlink()
    ((page,),) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'bests'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE_BYTES)
        file.write(bytes(PAGE_BYTES))
    profile = Profile(home)
    profile.met.add({"frost"})
    profile.close()
    assert ["damaged" in notice for notice in profile.take_notices()] == [True]
    path.unlink()
    assert everything_in(Profile(home)) == whole | {"met": {"frost"}}


UNREADABLE_ROWS = [
    "UPDATE saved_games SET journey = '{'",
    "UPDATE bests SET ticks = 'few'",
    "UPDATE level_totals SET all_stars = 99",
    "UPDATE high_scores SET score = -1",
    "ALTER TABLE rush_replays RENAME COLUMN commands TO cxmmands",
]


@pytest.mark.parametrize("damage", UNREADABLE_ROWS)
def test_damage_that_nothing_has_met_yet_never_reaches_the_last_good_copy(home, path, damage):
    profile = Profile(home)
    whole = everything_in(profile)
    profile.met.add({"kraken"})
    run_sql(path, damage)
    profile.close()
    assert ["last good" in notice for notice in profile.take_notices()] == [True]
    path.unlink()
    assert everything_in(Profile(home)) == whole | {"met": whole["met"] | {"kraken"}}


def test_a_bad_row_in_both_files_does_not_cost_the_others_on_quitting(home, path):
    profile = Profile(home)
    games = profile.saved_games.all()
    for file in (path, home / "saves.db.bak"):
        run_sql(file, "UPDATE high_scores SET score = -1")
    profile.met.add({"kraken"})
    profile.close()
    assert (Profile(home).saved_games.all(), list(home.glob("*.damaged-*"))) == (games, [])


def end_a_level(profile):
    with profile.one_save(ends_level=True):
        profile.met.add({"the exit"})


@pytest.mark.parametrize("occasion", [Profile.close, end_a_level])
@pytest.mark.parametrize("fate", [Path.touch, Path.unlink, lambda backup: backup.write_bytes(b"garbled")])
def test_the_last_good_copy_is_renewed_by_the_end_of_a_level_and_by_quitting(home, path, occasion, fate):
    profile = Profile(home)
    profile.met.add({"kraken"})
    fate(home / "saves.db.bak")
    occasion(profile)
    whole = everything_in(profile)
    path.unlink()
    again = Profile(home)
    assert (everything_in(again), again.take_notices()) == (whole, [])


def test_a_file_that_is_damaged_in_play_loses_nothing_saved_since_its_copy(home, path):
    profile = Profile(home)
    profile.met.add({"kraken"})
    whole = everything_in(profile)
    path.write_bytes(b"garbled")
    assert everything_in(profile) == whole == everything_in(Profile(home))


def test_a_read_that_repairs_the_file_saves_no_part_of_an_open_batch(home, path):
    profile = Profile(home)
    with profile.one_save():
        profile.met.add({"kraken"})
        path.write_bytes(b"garbled")
        profile.saved_games.all()
        assert "kraken" not in Profile(home).met.names()
    assert "kraken" in Profile(home).met.names()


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
@pytest.mark.parametrize("left", ["saves.db", "saves.db.bak", "both"])
@pytest.mark.parametrize("releases_later", [1, 4])
def test_a_newer_versions_data_is_never_written_to(home, path, written_before_start, left, releases_later):
    profile, game = Profile(home), new_game(Origin(9, 9))
    upgrade_as_a_later_release(home, releases_later)
    for file in home.glob("saves.db*"):
        if left not in (file.name, "both"):
            file.unlink()
    newer = {file: file.read_bytes() for file in home.glob("saves.db*")}
    profile = Profile(home) if written_before_start else profile
    profile.saved_games.save(game)
    assert profile.saved_games.all() == [game]
    profile.close()
    assert {file: file.read_bytes() for file in home.glob("saves.db*")} == newer
    assert ["newer" in notice for notice in profile.take_notices()] == [True]


@pytest.mark.parametrize("older", ["saves.db", "saves.db.bak"])
def test_a_newer_file_beside_one_of_ours_is_never_written_to(home, path, older):
    ours = (home / older).read_bytes()
    upgrade_as_a_later_release(home)
    (home / older).write_bytes(ours)
    (newer,) = [file for file in home.glob("saves.db*") if file.name != older]
    data, profile = newer.read_bytes(), Profile(home)
    profile.met.add({"kraken"})
    profile.close()
    assert newer.read_bytes() == data


def test_a_later_step_upgrades_the_file_and_its_copy_once_and_keeps_the_rows(home, path):
    steps = {
        **schema.STEPS,
        99: ("ALTER TABLE met ADD COLUMN times DEFAULT 1", "UPDATE met SET times = times + 1"),
    }
    met, told = Profile(home).met.names(), []
    for _ in range(2):
        database = Database(path, told.append, steps)
        database.change(lambda connection: None)
        database.close()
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
    assert ["Another copy" in notice for notice in profile.take_notices()] == [True]
    profile.close()
    assert "doors" in Profile(home).met.names()


def test_a_file_that_was_out_of_reach_for_a_read_is_read_again_later(home, path):
    Profile(home).met.add({"kraken"})  # which the last good copy lacks
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        profile = Profile(home)
    profile.save()
    assert "kraken" in profile.met.names()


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


@pytest.mark.skipif(os.name != "posix", reason="Windows has no flock or modes")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP])
def test_a_file_system_with_no_locks_or_modes_is_saved_to(home, path, monkeypatch, code):
    def unsupported(*_, **__):
        raise OSError(code, os.strerror(code))

    for call in ("fcntl.flock", "os.chmod", "os.fchmod"):
        monkeypatch.setattr(call, unsupported)
    (home / ".lock").touch()  # as release 1.0.0 left it
    profile = Profile(home)
    profile.settings.update(lambda old: replace(old, muted=True))
    with locked(home, 0):
        profile.met.add({"kraken"})
        assert "Another copy" in profile.why_unsaved.notice
    profile.close()
    path.unlink()
    later = Profile(home)
    assert ("kraken" in later.met.names(), later.settings.value.muted) == (True, True)
