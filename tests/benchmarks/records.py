"""A player with 50,000 records, against one with none."""

import os
import time
from statistics import median

from game.campaigns.catalogue import CLASSIC
from game.sessions.games import new_game, session_of
from game.storage.folder import data_folder
from game.storage.profile import Profile
from tests.benchmarks.live import seconds_until
from tests.benchmarks.measure import Row, best_seconds
from tests.support.cli import COMMAND
from tests.support.saves import NORMAL, begin, play_proof, write_version_1_records

MANY = 50_000


def used_folder(name, count):
    """With a file in replays/ for each record, and version 1's records.json still lying there."""
    folder = data_folder() / name
    (folder / "replays").mkdir(parents=True)
    for best in write_version_1_records(folder, count):
        (folder / "replays" / best["replay"]).touch()
    started = time.perf_counter()
    Profile(folder)
    return folder, time.perf_counter() - started


def win_seconds(profile, seed):
    session = session_of(profile, CLASSIC, new_game(CLASSIC.origin(3, seed)))
    play_proof(session, begin(session))
    started = time.perf_counter()
    session.settle([])
    return time.perf_counter() - started


def launch_seconds(folder):
    os.environ["LABYRUN_HOME"] = str(folder)
    return seconds_until([*COMMAND, "--verbose"], "first frame")


def compared(what, turns):
    none, many = (median(times) for times in zip(*turns, strict=True))
    return Row(
        f"{what} with {MANY:,} records ({many * 1000:.1f} ms), against none",
        many / none,
        "times",
        at_most=1.5,
    )


def records():
    (empty, _), (few, _), (full, migration_seconds) = (
        used_folder(str(count), count) for count in (0, 99, MANY)
    )
    yield Row(f"Bringing in {MANY:,} records of version 1, once", migration_seconds, "s")
    yield compared("A launch", [[launch_seconds(folder) for folder in (empty, full)] for _ in range(11)])
    profiles = Profile(empty), Profile(full)
    yield compared("A win", [[win_seconds(profile, seed) for profile in profiles] for seed in range(41)])
    level = begin(session_of(profiles[0], CLASSIC, new_game(CLASSIC.origin(3, 0)))).level
    yield compared("Finding a ghost", [best_seconds(*(lambda p=p: p.ghost_for(level) for p in profiles))])
    # These two fill a screen, so they are set against just enough records to fill it too.
    profiles = Profile(few), Profile(full)
    for what, read in (
        ("Levels", lambda profile: profile.bests.by_level(NORMAL, 7)),
        ("High scores", lambda profile: profile.high_scores.table(NORMAL)),
    ):
        some, many = best_seconds(*(lambda p=p, read=read: read(p) for p in profiles))
        yield Row(
            f"Reading {what} ({many * 1000:.1f} ms), against 99 records", many / some, "times", at_most=1.5
        )
