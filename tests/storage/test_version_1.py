"""Version 1's progress.json and records.json, on their way into the database."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.level import Difficulty, Origin
from game.rules.scoring import Stars
from game.rules.state import Outcome
from game.sessions.games import last_played, resume
from game.storage import version_1
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import Scorecard
from tests.support.broken import broken
from tests.support.saves import RELEASED, copy_released, everything_in, run_sql, win, write_version_1_records

FILES = ("progress.json", "records.json")
STARS = {"escape": Stars.ESCAPE, "par": Stars.PAR, "gems": Stars.CHALLENGE}


@pytest.fixture
def played(home):
    return copy_released("v1/played", home)


@pytest.fixture
def whole(tmp_path):
    return everything_in(Profile(copy_released("v1/played", tmp_path / "untouched")))


def origin_of(entry):
    return Origin(entry["level"], entry["seed"], Difficulty(entry["difficulty"]))


def as_version_1_would(path, change):
    content = json.loads(path.read_text())
    change(content)
    later = path.stat().st_mtime + 5
    for file in (path, path.with_name(f"{path.name}.bak")):
        file.write_text(json.dumps(content))
        os.utime(file, (later, later))


@pytest.mark.parametrize("name", ["v1/home", "v1/played"])
def test_every_value_comes_across_and_the_old_files_are_left_as_they_are(home, name):
    copy_released(name, home)
    # On Windows a lock's file is removed with the lock.
    kept = [path for path in home.rglob("*") if path.is_file() and path.name != ".lock"]
    before = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in kept}
    progress, records = (json.loads((home / file).read_text()) for file in FILES)
    profile = Profile(home)
    (game,) = profile.saved_games.all()
    assert game.origin == origin_of(progress)
    assert game.scorecard == Scorecard(*(progress[key] for key in ("lives", "score", "assisted", "run")))
    for old in records["bests"]:
        best = profile.bests.get(origin_of(old), old["assisted"])
        assert (best.ticks, set(best.stars), best.score) == (
            old["ticks"],
            {STARS[s] for s in old["stars"]},
            None,
        )
        ghost = profile.ghosts.load(best.replay)
        assert (ghost.final_state().outcome, ghost.ticks) == (Outcome.WON, best.ticks)
        assert profile.ghost_for(ghost.level) == ghost
    for old in records["scores"]:
        (line,) = [
            line for line in profile.high_scores.table(Category.of(origin_of(old))) if line.run == old["run"]
        ]
        assert (line.initials, line.score, line.assisted) == (old["initials"], old["score"], old["assisted"])
        assert line.origin == origin_of(old)
    assert (profile.met.names(), profile.high_scores.last_initials()) == (
        set(records["met"]),
        records["initials"],
    )
    assert profile.take_notices() == []
    win(resume(profile, game))
    profile.close()
    assert {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in before} == before


def test_the_settings_of_version_1_open_whole(home):
    chosen = Profile(copy_released("v1/home", home)).settings.value
    assert (chosen.music_percent, chosen.keep_running) == (40, True)
    assert (chosen.buttons["item"], chosen.keys["up"]) == (("rb",), ("I", "W"))


def test_the_old_files_are_read_once(played, monkeypatch):
    Profile(played)
    database = (played / "saves.db").read_bytes()
    for loader in ("load_progress", "load_records"):
        monkeypatch.setattr(version_1, loader, lambda _: pytest.fail("read again"))
    Profile(played)
    assert (played / "saves.db").read_bytes() == database


def test_copying_the_folder_undoes_nothing_done_since(played):
    profile = Profile(played)
    game = last_played(profile)
    profile.high_scores.sign(game.scorecard.run, "NEW")
    profile.saved_games.forget(game.slot)
    since = everything_in(profile)
    for name in FILES:
        as_version_1_would(played / name, lambda content: None)
    assert everything_in(Profile(played)) == since


def test_a_folder_that_version_2_upgraded_is_not_upgraded_again(home):
    whole = everything_in(Profile(copy_released("v2/played", home)))
    run_sql(home / "saves.db", "REPLACE INTO notes VALUES ('v1 stamp of progress.json', '212 17, 212 17')")
    shutil.copy(RELEASED / "v1/played/progress.json", home)
    assert everything_in(Profile(home)) == whole


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:60], lambda data: b"\0" * 99])
def test_a_damaged_file_gives_way_to_its_last_good_copy_and_is_mentioned_once(played, whole, name, damage):
    damaged = damage((played / name).read_bytes())
    (played / name).write_bytes(damaged)
    profile = Profile(played)
    assert everything_in(profile) == whole
    assert [name in notice for notice in profile.take_notices()] == [True]
    assert ((played / name).read_bytes(), Profile(played).take_notices()) == (damaged, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", None])
def test_files_saved_by_notepad_or_missing_beside_their_copy_come_across(played, whole, encoding):
    for path in (played / name for name in FILES):
        if encoding:
            path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
        (path.with_name(f"{path.name}.bak") if encoding else path).unlink()
    profile = Profile(played)
    assert (everything_in(profile), profile.take_notices()) == (whole, [])


def test_records_past_16_mb_come_across(home):
    bests, path = write_version_1_records(home, 2000), home / "records.json"
    path.write_text(path.read_text().replace('"bests": [', '"bests": [' + " " * 2**24))
    profile = Profile(home)
    assert (profile.bests.get(origin_of(bests[-1]), False).ticks, profile.take_notices()) == (
        bests[-1]["ticks"],
        [],
    )


def test_records_that_version_1_set_aside_for_their_size_come_back(played, tmp_path):
    bests = write_version_1_records(tmp_path, 5)
    (tmp_path / "records.json").rename(played / "records.json.damaged-1")
    (played / "records.json.damaged-2").write_bytes(b"really damaged")
    profile = Profile(played)
    assert profile.bests.get(origin_of(bests[-1]), False)
    assert profile.bests.get(Origin(1, 7), False)
    assert (profile.high_scores.last_initials(), profile.take_notices()) == ("ZOË", [])


def test_a_newer_file_is_left_out_and_mentioned(played):
    as_version_1_would(played / "progress.json", lambda progress: progress.update(version=7))
    profile = Profile(played)
    assert (profile.saved_games.all(), {"newer" in each for each in profile.take_notices()}) == ([], {True})


def test_a_folder_that_cannot_be_written_opens_whole_all_the_same(played, whole):
    (played / ".lock").unlink()
    (played / ".lock").mkdir()
    assert everything_in(Profile(played)) == whole
    assert not (played / "saves.db").exists()


def test_half_a_surrogate_pair_does_not_stop_the_migration(played):
    as_version_1_would(played / "records.json", lambda records: records.update(initials="A\ud800B"))
    assert Profile(played).high_scores.last_initials() == "A?B"


@settings(max_examples=150)
@given(st.data(), st.sampled_from(FILES))
def test_no_broken_file_stops_the_game_or_is_changed(data, name):
    content = data.draw(broken((RELEASED / "v1/home" / name).read_bytes()))
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).write_bytes(content)
        found = everything_in(Profile(Path(folder)))
        again = Profile(Path(folder))
        assert (everything_in(again), again.take_notices()) == (found, [])
        assert (Path(folder) / name).read_bytes() == content
        assert not list(Path(folder).glob("*.damaged-*"))
