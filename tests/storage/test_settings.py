import json
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.storage.profile import Profile
from tests.support.broken import broken
from tests.support.saves import RELEASED, copy_released


@pytest.fixture
def path(home):
    return copy_released("v1/played", home) / "settings.json"


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def mute(profile):
    profile.settings.update(lambda old: replace(old, muted=True))


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:60], lambda data: data[::-1], lambda data: b"\0" * 99]
)
def test_a_damaged_file_falls_back_is_kept_aside_and_is_mentioned_once(home, path, damage):
    whole, damaged = Profile(home).settings.value, damage(path.read_bytes())
    path.write_bytes(damaged)
    profile = Profile(home)
    assert profile.settings.value == whole
    assert [path.name in notice for notice in profile.take_notices()] == [True]
    assert (home / "settings.json.damaged-1").read_bytes() == damaged
    again = Profile(home)
    assert (again.settings.value, again.take_notices()) == (whole, [])


@pytest.mark.parametrize("bad", ["loud", 101, True, None, 4.5])
def test_one_bad_setting_costs_only_itself(home, path, bad):
    whole = Profile(home).settings.value
    edit(path, music_percent=bad)
    profile = Profile(home)
    assert profile.settings.value == whole  # from the last good copy
    assert "music_percent" in profile.take_notices()[0]
    edit(path, music_percent=bad, effects_percent=5)
    (home / "settings.json.bak").unlink()
    assert Profile(home).settings.value == replace(whole, music_percent=70, effects_percent=5)


def test_one_bad_binding_costs_only_itself(home, path):
    profile = Profile(home)
    profile.settings.update(lambda old: replace(old, keys={"up": ("I",), "left": ("J",), "right": ("L",)}))
    edit(path, keys={"up": 7, "left": ["H"]})
    assert Profile(home).settings.value.keys == {"up": ("I",), "left": ("H",)}


def test_a_change_that_changes_nothing_leaves_the_players_comments(home, path):
    path.write_text(edited := path.read_text().replace(": 30,", ": 30, // softer"))
    Profile(home).settings.update(lambda old: replace(old, music_percent=30))
    assert path.read_text() == edited


def test_a_newer_versions_copy_is_never_overwritten(home, path):
    edit(backup := home / "settings.json.bak", version=2)
    newer = backup.read_bytes()
    mute(Profile(home))
    assert (backup.read_bytes(), Profile(home).settings.value.muted) == (newer, True)


@pytest.mark.parametrize("value", ["1e999", "NaN", '"\\ud800"', '"迷宫"', "10" * 30, "null", "[{}, []]"])
def test_an_odd_unknown_value_survives_a_save(home, path, value):
    path.write_text(path.read_text().replace('"muted"', f'"odd": {value}, "muted"'), encoding="utf-8")
    mute(Profile(home))
    again = Profile(home).settings.value
    assert (again.muted, repr(again.unknown["odd"])) == (True, repr(json.loads(value)))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_saved_by_notepad_read_the_same(home, path, encoding):
    whole = Profile(home).settings.value
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    profile = Profile(home)
    assert (profile.settings.value, profile.take_notices()) == (whole, [])


def test_settings_edited_by_hand_read_the_same(home, path):
    whole = Profile(home).settings.value
    edited = path.read_text().replace(": 30,", ": 30.0, // softer, }").replace('["b"]', '[" B",]')
    assert edited.count("softer") == edited.count('" B"') == 1
    path.write_text(edited)
    profile = Profile(home)
    assert (profile.settings.value, profile.take_notices()) == (whole, [])


@pytest.mark.parametrize("written_before_start", [True, False])
@pytest.mark.parametrize("music_percent", [30, "bad"])
def test_an_unknown_key_survives_the_next_save(home, path, written_before_start, music_percent):
    later = {"shake": {"percent": [1, 2.5]}, "unknown": "a key may have any name", "keys": {"dance": ["Z"]}}
    profile = Profile(home)
    edit(path, music_percent=music_percent, **later)
    mute(Profile(home) if written_before_start else profile)
    assert json.loads(path.read_text()).items() >= (later | {"muted": True}).items()


def test_an_unknown_key_too_deep_to_write_back_counts_as_damage(home, path):
    path.write_text(
        path.read_text().replace('"muted"', '"deep": ' + '{"a": ' * 600 + "1" + "}" * 600 + ', "muted"')
    )
    mute(Profile(home))
    assert Profile(home).settings.value.muted
    assert '"deep"' in (home / "settings.json.damaged-1").read_text()


@pytest.mark.parametrize("written_before_start", [True, False])
def test_a_file_from_a_newer_version_is_never_overwritten(home, path, written_before_start):
    profile = Profile(home)
    edit(path, version=2)
    newer, profile = path.read_bytes(), Profile(home) if written_before_start else profile
    mute(profile)
    assert (path.read_bytes(), profile.settings.value.muted) == (newer, True)
    assert ["newer" in notice for notice in profile.take_notices()] == [True]


def test_two_copies_keep_each_others_settings(home):
    first, second = Profile(home), Profile(home)
    mute(first)
    second.settings.update(lambda old: replace(old, calm=True))
    assert (Profile(home).settings.value.muted, Profile(home).settings.value.calm) == (True, True)


@settings(max_examples=150)
@given(broken((RELEASED / "v1/home/settings.json").read_bytes()))
def test_no_broken_file_stops_the_game_or_is_lost(content):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "settings.json").write_bytes(content)
        profile = Profile(Path(folder))
        assert content in [path.read_bytes() for path in Path(folder).glob("settings.json*")]
        assert Profile(Path(folder)).settings.value == profile.settings.value


BY_HAND = """// My laptop
{
  "format": "labyrun-settings", "version": 1,
  // quiet, for the café
  "music_percent": 20,
  "muted": false, // for now
  "keys": {"up": ["i"]}, // left hand
  "Later": {"x": [1, 2]},
}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_keeps_the_players_comments_and_layout(home, path, encoding, newline):
    path.write_text(BY_HAND, encoding, newline=newline)
    mute(Profile(home))
    assert path.read_text("utf-8").startswith(BY_HAND.replace("false", "true").partition('  "keys"')[0])
    assert '// left hand\n  "Later": {"x": [1, 2]},' in path.read_text("utf-8")
    again = Profile(home)
    assert (again.settings.value.muted, again.settings.value.keys["up"]) == (True, ("I",))
    assert not again.take_notices()


@pytest.mark.parametrize("bad", ['"i"', '{"up": "i"}', '{"up": [{"cell": 5}]}'])
def test_mending_a_bad_value_keeps_the_comments(home, path, bad):
    path.write_text(BY_HAND.replace('{"up": ["i"]}', bad), "utf-8")
    assert Profile(home).take_notices()
    assert path.read_text("utf-8").count("//") == BY_HAND.count("//")
    assert not Profile(home).take_notices()


def test_a_name_that_differs_only_in_case_cannot_swallow_a_change(home, path):
    path.write_text(BY_HAND.replace("muted", "Muted"), "utf-8")
    mute(Profile(home))
    assert Profile(home).settings.value.muted
