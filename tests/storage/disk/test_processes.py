"""Real processes that save at the same time, or are killed while they save."""

import random
import subprocess
import sys
import time

import pytest

from game.storage.disk.database import Database
from game.storage.profile import Profile
from tests.support.files import abandon
from tests.support.killing import CAN_FORK, keep_saving, killed_during, launch, save_score
from tests.support.saves import (
    NORMAL,
    copy_released,
    everything_in,
    run_sql,
    write_version_1_records,
)

# Without fork each child has to start Python, and Wine is slow to save.
KILLS, LONGEST_LIFE_SECONDS = (200, 0.01) if CAN_FORK else (50, 0.1)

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


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_kills_in_mid_save_each_leave_the_old_or_the_new_data_whole(home):
    save_score(Profile(home), 0)
    delays, torn = random.Random(1), 0
    for _ in range(KILLS):
        newest = killed_during(keep_saving, home, delays.random() * LONGEST_LIFE_SECONDS)[-1]
        torn += any(home.glob("*-journal")) or any(home.glob(".*.tmp"))
        abandon(home.glob(".*.tmp"))
        profile = Profile(home)
        scorecard = profile.saved_games.all()[0].scorecard
        assert scorecard.score in (newest - 1, newest)
        assert (scorecard.run, profile.high_scores.last_initials()) == (
            str(scorecard.score % 10) * 5000,
            str(scorecard.score % 1000),
        )
        assert (profile.take_notices(), list(home.glob(".*.tmp"))) == ([], [])
    assert torn, "no kill landed inside a write"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_point_of_the_migration_leaves_all_of_it_or_none(tmp_path):
    homes = [copy_released("v1/home", tmp_path / str(number)) for number in range(21)]
    for home in homes:
        write_version_1_records(home, 1000)
    for home in homes[1::2]:  # the others get their file only when it is complete
        Database(home / "saves.db", pytest.fail).change(lambda connection: None)
    started = time.perf_counter()
    profile = Profile(homes.pop())
    seconds, whole, interrupted = time.perf_counter() - started, everything_in(profile), 0
    for number, home in enumerate(homes):
        said = killed_during(launch, home, seconds * number / len(homes))
        if (path := home / "saves.db").exists():
            interrupted += said == [0]
            counts = run_sql(path, "SELECT (SELECT count(*) FROM bests), (SELECT count(*) FROM saved_games)")
            assert counts in ([(0, 0)], [(1000, 1)])
        profile = Profile(home)
        assert (everything_in(profile), profile.take_notices()) == (whole, [])
    assert interrupted, "no kill landed inside the migration"
    assert len(profile.high_scores.table(NORMAL)) == 10
