import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaigns.catalogue import deal
from game.rules.level import Difficulty, Origin
from game.rules.replay import Replay
from game.rules.scoring import Stars
from game.rules.state import IDLE, Outcome
from game.storage.profile import Profile
from game.storage.progress import Progress
from game.storage.records import HighScore
from game.work import finish
from tests.support.broken import broken

RELEASED = Path(__file__).parents[1] / "released" / "v1" / "home"
FILES = ("settings.json", "progress.json", "records.json")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")


def values(profile):
    return profile.settings.value, profile.progress.value, profile.records.value


@pytest.fixture
def used(home):
    """A folder that holds a player's data, with its last good copies."""
    shutil.copytree(RELEASED, home)
    for name in FILES:
        shutil.copy(home / name, home / f"{name}.bak")
    return home


def test_a_first_start_says_nothing_and_writes_nothing(home):
    assert Profile(home).take_notices() == []
    assert not home.exists()


def test_the_files_of_version_1_open_whole(used):
    profile = Profile(used)
    chosen, progress, records = values(profile)
    assert (chosen.music_percent, chosen.keep_running, chosen.buttons["item"], chosen.keys["up"]) == (
        40,
        True,
        ("rb",),
        ("I", "W"),
    )
    assert (progress.origin, progress.lives, progress.score) == (Origin(2, 7, Difficulty.HARD), 2, 2675)
    assert [(line.initials, line.score) for line in records.table(Difficulty.HARD)] == [("ADA", 2675)]
    assert (records.bests[0].stars, records.met) == (Stars.ESCAPE | Stars.PAR, {"key", "minotaur"})
    best_run = profile.best_replay(records.bests[0]).final_state()
    assert (best_run.outcome, best_run.clock) == (Outcome.WON, records.bests[0].ticks)
    assert profile.take_notices() == []


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:60], lambda data: data[::-1], lambda data: b"\0" * 99]
)
def test_a_damaged_file_falls_back_is_kept_aside_and_is_mentioned_once(used, name, damage):
    whole, damaged = values(Profile(used)), damage((used / name).read_bytes())
    (used / name).write_bytes(damaged)
    profile = Profile(used)
    assert values(profile) == whole
    assert [name in notice for notice in profile.take_notices()] == [True]
    assert (used / f"{name}.damaged-1").read_bytes() == damaged
    again = Profile(used)
    assert (values(again), again.take_notices()) == (whole, [])


def test_a_second_damaged_file_does_not_replace_the_first(used):
    for content in (b"first", b"second"):
        (used / "records.json").write_bytes(content)
        Profile(used)
    assert [path.read_bytes() for path in sorted(used.glob("*.damaged-*"))] == [b"first", b"second"]


@pytest.mark.parametrize("bad", ["loud", 101, True, None, 4.5])
def test_one_bad_setting_costs_only_itself(used, bad):
    whole = Profile(used).settings.value
    found = json.loads((used / "settings.json").read_text())
    (used / "settings.json").write_text(json.dumps(found | {"music_percent": bad}))
    profile = Profile(used)
    assert profile.settings.value == replace(whole, music_percent=70)
    assert "music_percent" in profile.take_notices()[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_saved_by_notepad_read_the_same(used, encoding):
    whole, path = Profile(used).settings.value, used / "settings.json"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    profile = Profile(used)
    assert (profile.settings.value, profile.take_notices()) == (whole, [])


def test_settings_edited_by_hand_read_the_same(used):
    whole, path = Profile(used).settings.value, used / "settings.json"
    edited = path.read_text().replace(": 40,", ": 40.0, // softer, }").replace('["rb"]', '[" RB",]')
    assert edited.count("softer") == edited.count("RB") == 1
    path.write_text(edited)
    profile = Profile(used)
    assert (profile.settings.value, profile.take_notices()) == (whole, [])


@pytest.mark.parametrize("written_before_start", [True, False])
def test_a_file_from_a_newer_version_is_never_overwritten(used, written_before_start):
    newer, profile = b'{"format": "labyrun-progress", "version": 2, "wonders": []}', Profile(used)
    (used / "progress.json").write_bytes(newer)
    profile = Profile(used) if written_before_start else profile
    profile.progress.update(lambda _: Progress(Origin(9, 9)))
    assert (used / "progress.json").read_bytes() == newer
    assert profile.progress.value.origin.number == 9
    assert ["newer" in notice for notice in profile.take_notices()] == [True]


def test_a_folder_that_cannot_be_written_is_mentioned_once_and_caught_up_with_later(home):
    home.write_text("a file in the folder's way")
    profile = Profile(home)
    profile.settings.update(lambda old: replace(old, muted=True))
    profile.settings.update(lambda old: replace(old, calm=True))
    assert ["Cannot save" in notice for notice in profile.take_notices()] == [True]
    home.unlink()
    profile.save()
    assert (Profile(home).settings.value.muted, Profile(home).settings.value.calm) == (True, True)


@posix_only
def test_a_full_disk_leaves_the_old_data_whole(used):
    script = (
        "import resource, sys, pathlib; from game.storage.profile import Profile;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)); profile = Profile(pathlib.Path(sys.argv[1]));"
        "profile.records.update(lambda records: records.with_met(['frost'])); print(profile.take_notices())"
    )
    whole = values(Profile(used))
    assert "Cannot save" in subprocess.check_output([sys.executable, "-B", "-c", script, used], text=True)
    assert values(Profile(used)) == whole
    assert not list(used.glob(".*.tmp"))


def line(run):
    return HighScore(run, "BOT", 1, Origin(1, 1), False)


SCORER = """
import sys, pathlib
from game.storage.profile import Profile
from tests.storage.test_profile import line
profile = Profile(pathlib.Path(sys.argv[1]))
print(flush=True), input()
for number in range(40):
    profile.records.update(lambda records, number=number: records.with_score(line(f"{sys.argv[2]}{number}")))
"""


def test_two_copies_at_once_lose_no_record(home):
    options = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "text": True,
        "cwd": Path(__file__).parents[2],
    }
    copies = [subprocess.Popen([sys.executable, "-c", SCORER, home, name], **options) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [(copy.communicate(timeout=60), copy.returncode)[1] for copy in copies] == [0, 0]
    assert len(Profile(home).records.value.scores) == 80


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_200_kills_in_mid_save_each_leave_the_old_or_the_new_data_whole(home):
    Profile(home).progress.update(lambda _: Progress(Origin(1, 1), run="0" * 5000))
    delays, torn = random.Random(1), 0
    for _ in range(200):
        heard, told = os.pipe()
        if not (saver := os.fork()):
            try:
                stored = Profile(home).progress
                while True:
                    score = stored.value.score + 1
                    os.write(told, b"%d " % score)
                    stored.update(
                        lambda old, score=score: replace(old, score=score, run=str(score % 10) * 5000)
                    )
            finally:
                os._exit(1)
        os.close(told)
        announced = os.read(heard, 64)
        time.sleep(delays.random() / 200)
        os.kill(saver, 9)
        os.waitpid(saver, 0)
        newest = int((announced + os.read(heard, 65536)).split()[-1])
        os.close(heard)
        torn += any(home.glob(f".*.{saver}.tmp"))
        profile = Profile(home)
        assert profile.take_notices() == []
        assert profile.progress.value.score in (newest - 1, newest)
        assert profile.progress.value.run == str(profile.progress.value.score % 10) * 5000
    assert torn, "no kill landed inside a write"


@settings(max_examples=300)
@given(st.data(), st.sampled_from(FILES))
def test_no_broken_file_stops_the_game_or_is_lost(data, name):
    content = data.draw(broken((RELEASED / name).read_bytes()))
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).write_bytes(content)
        profile = Profile(Path(folder))
        assert content in [path.read_bytes() for path in Path(folder).glob(f"{name}*")]
        assert values(Profile(Path(folder))) == values(profile)


def test_the_quickest_run_is_the_ghost_and_only_on_its_own_level(home):
    origin, profile = Origin(1, 7), Profile(home)
    dealt = finish(deal(origin))
    level, proof = dealt.level, dealt.proof
    profile.note_win(
        origin, Replay.solo(level, (IDLE,) * 30 + proof), len(proof), Stars.ESCAPE | Stars.PAR, False
    )
    profile.note_win(
        origin, Replay.solo(level, proof + proof), 2 * len(proof), Stars.ESCAPE | Stars.CHALLENGE, False
    )
    later = Profile(home)
    assert later.ghost_for(level) == Replay.solo(level, proof)
    assert later.ghost_for(replace(level, hunters=())) is None
    assert (
        later.records.value.best(origin, False).ticks,
        len(later.records.value.best(origin, False).stars),
    ) == (len(proof), 3)
    assert later.records.value.best(origin, True) is None
