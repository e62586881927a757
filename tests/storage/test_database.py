"""What happens to saved games and records when files, disks and other copies misbehave."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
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
from game.storage.saved_games import SavedGame, Scorecard
from tests.support.saves import NORMAL, RELEASED, copy_released, everything_in, write_version_1_records

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")
PAGE_BYTES = 4096


@pytest.fixture
def path(home):
    return copy_released("v2/played", home) / "saves.db"


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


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
    data = path.read_bytes()
    path.write_bytes(data[: 20 * PAGE_BYTES] + bytes(len(data) - 20 * PAGE_BYTES))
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
    profile.met.add({"moth"})
    assert Profile(home).met.names() == met | {"doors", "moth"}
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


SAVER = """
import sys, pathlib
from game.storage.profile import Profile
print(flush=True), input()
profile = Profile(pathlib.Path(sys.argv[1]))
for number in range(40):
    profile.met.add({f"{sys.argv[2]}{number}"})
profile.close()
"""


@pytest.mark.parametrize("migrating", [False, True])
def test_two_copies_that_start_together_lose_nothing_and_double_nothing(home, tmp_path, migrating):
    if migrating:
        copy_released("v1/played", home)
    expected = everything_in(Profile(copy_released("v1/played", tmp_path / "alone") if migrating else home))
    expected["met"] |= {f"{name}{number}" for name in "ab" for number in range(40)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen([sys.executable, "-c", SAVER, home, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [(copy.communicate(timeout=60), copy.returncode)[1] for copy in copies] == [0, 0]
    assert everything_in(Profile(home)) == expected
    (home / "saves.db").unlink()
    assert everything_in(Profile(home)) == expected


def killed_during(work, seconds):
    """Runs `work(announce)` in a child, and kills it some time after it first speaks. Returns all it said."""
    heard, told = os.pipe()
    if not (child := os.fork()):
        try:
            work(lambda number: os.write(told, b"%d " % number))
        finally:
            os._exit(1)
    os.close(told)
    announced = os.read(heard, 64)
    time.sleep(seconds)
    os.kill(child, 9)
    os.waitpid(child, 0)
    announced += os.read(heard, 65536)
    os.close(heard)
    return [int(word) for word in announced.split()]


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_200_kills_in_mid_save_each_leave_the_old_or_the_new_data_whole(home):
    def save(profile, score):
        with profile.one_save():
            profile.saved_games.save(
                SavedGame(Origin(1, 1), Scorecard(3, score, run=str(score % 10) * 5000), "slot")
            )
            profile.high_scores.sign("", str(score % 1000))
        profile.settings.update(lambda old: replace(old, window_width=score % 1000))

    def keep_saving(announce):
        profile = Profile(home)
        while True:
            score = profile.saved_games.all()[0].scorecard.score + 1
            announce(score)
            save(profile, score)

    save(Profile(home), 0)
    delays, torn = random.Random(1), 0
    for _ in range(200):
        newest = killed_during(keep_saving, delays.random() / 100)[-1]
        torn += any(home.glob("*-journal")) or any(home.glob(".*.tmp"))
        profile = Profile(home)
        scorecard = profile.saved_games.all()[0].scorecard
        assert scorecard.score in (newest - 1, newest)
        assert (scorecard.run, profile.high_scores.last_initials()) == (
            str(scorecard.score % 10) * 5000,
            str(scorecard.score % 1000),
        )
        assert (profile.take_notices(), list(home.glob(".*.tmp"))) == ([], [])
    assert torn, "no kill landed inside a write"


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_point_of_the_migration_leaves_all_of_it_or_none(tmp_path):
    def start(announce, home):
        announce(0)
        Profile(home)
        announce(1)

    homes = [copy_released("v1/home", tmp_path / str(number)) for number in range(21)]
    for home in homes:
        write_version_1_records(home, 1000)
    started = time.perf_counter()
    profile = Profile(homes.pop())
    seconds, whole, interrupted = time.perf_counter() - started, everything_in(profile), 0
    for number, home in enumerate(homes):
        said = killed_during(lambda announce, home=home: start(announce, home), seconds * number / len(homes))
        if (path := home / "saves.db").exists():
            interrupted += said == [0]
            counts = run_sql(path, "SELECT (SELECT count(*) FROM bests), (SELECT count(*) FROM saved_games)")
            assert counts in ([(0, 0)], [(1000, 1)])
        profile = Profile(home)
        assert (everything_in(profile), profile.take_notices()) == (whole, [])
    assert interrupted, "no kill landed inside the migration"
    assert len(profile.high_scores.table(NORMAL)) == 10
