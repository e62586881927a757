"""What keeps old files whole when the rules grow, and what a level file says about a slip."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import InputError
from game.formats.level_file import VERSION, dump_level, load_level
from game.formats.tuning_fields import VERSION_1_NAMES, tuning_to_fields
from game.rules.level import Origin
from game.rules.tuning import RANGES, Tuning

SAMPLE = (Path(__file__).parents[1] / "released" / "v1" / "sample.level").read_bytes()


def changed(**values):
    return json.dumps(json.loads(SAMPLE) | values).encode()


def rewritten(data):
    """A released file as this release writes it: only its version, and the name of its rules, are new."""
    return re.sub(rb'"version": \d+', b'"version": %d,\n  "rules": "classic"' % VERSION, data)


def test_a_level_of_version_1_is_written_whole_in_the_newest_version():
    assert dump_level(load_level(SAMPLE)) == rewritten(SAMPLE)


def test_another_campaigns_level_reads_back():
    level = replace(load_level(SAMPLE), origin=Origin(3, 7, campaign="other", edition=2))
    assert load_level(dump_level(level)) == level


def test_every_default_is_within_its_range():
    assert [name for name, (low, high) in RANGES.items() if not low <= getattr(Tuning, name) <= high] == []


def test_tuning_added_since_version_1_is_written_only_when_it_is_in_use():
    level = load_level(SAMPLE)
    assert tuple(tuning_to_fields(replace(level, tuning=Tuning()), "classic")) == VERSION_1_NAMES
    for name in RANGES.keys() - VERSION_1_NAMES:
        assert tuning_to_fields(replace(level, tuning=Tuning(**{name: 7777})), "classic")[name] == 7777


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (changed(enemy=[]), 'no value called "enemy"; did you mean "enemies"'),
        (changed(Loot={}), 'did you mean "loot"'),
        (changed(monsters=[]), 'no value called "monsters"'),
        (changed(enemies=[{"kind": "sentry", "cell": [0, 3], "sped": 5}]), 'an enemy .* "speed"'),
        (changed(doors=[{"cell": [0, 3], "side": "right", "phase": 5}]), 'a door .* "phase_ticks"'),
        (changed(tuning={"wake_tick": 5}), 'did you mean "wake_ticks"'),
        (changed(tuning={"clear_units": 1}), r"clear_units \(1\) must be at least catch_units \(660\)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_slip_is_named(data, cause):
    with pytest.raises(InputError, match=cause):
        load_level(data)


def test_a_persons_own_notes_are_let_through():
    assert load_level(changed(Name="Mine", comment="hard", _todo=[])) == load_level(SAMPLE)


DESCENT = (Path(__file__).parents[1] / "released" / "v2" / "descent.level").read_bytes()


def test_a_level_file_of_version_2_opens_whole():
    level = load_level(DESCENT)
    assert ([lantern.needs for lantern in level.lanterns], len(level.moths), level.star_train) == (
        [6, 7, 8, 9],
        16,
        11,
    )
    assert (level.goal.value, level.origin.campaign, level.tuning.blaze_sparks) == ("lanterns", "descent", 26)
    assert dump_level(level) == rewritten(DESCENT)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"goal": "keys"}, "cannot have lanterns"),
        ({"lanterns": []}, "needs at least one lantern"),
        ({"loot": {}, "star_train": 0}, "at least one moth"),
        ({"star_train": 17}, "star_train must be from 0 to 16"),
        ({"lanterns": [{"cell": [99, 0], "needs": 1}]}, "off the map"),
        ({"lanterns": [{"cell": [0, 0], "needs": 0}]}, "a lantern's need"),
        ({"lanterns": [{"cell": [0, 0], "need": 1}]}, 'did you mean "needs"'),
        ({"lanterns": [{"cell": [0, 0], "needs": 1}] * 2}, "two lanterns"),
        ({"lanterns": [{"cell": json.loads(DESCENT)["exit"], "needs": 1}]}, "shares its cell"),
    ],
)
def test_impossible_lanterns_are_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        load_level(json.dumps(json.loads(DESCENT) | values).encode())


LAST_BOSS = (Path(__file__).parents[1] / "released" / "v2" / "last-boss.level").read_bytes()


def test_a_boss_and_every_twist_open_whole():
    level = load_level(LAST_BOSS)
    assert (level.goal.value, len(level.boss_phases), level.hunters[0].kind.value) == ("boss", 5, "boss")
    assert all((level.hedges, level.cracks, level.turnstiles, level.light_cells))
    assert dump_level(level) == rewritten(LAST_BOSS)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"goal": "thief"}, "has a thief if its goal"),
        ({"breach": [0, 0]}, "has a breach if its goal"),
        ({"boss_phases": []}, "has boss phases if its goal"),
        ({"boss_phases": [[]] * 9}, "at most 8 boss phases"),
        ({"boss_phases": [["fly"]]}, "one of trample, quake, rebound, snuff"),
        ({"boss_phases": ["quake"]}, 'each of "boss_phases"'),
        ({"enemies": [{"kind": "boss", "cell": [0, 0]}] * 2}, "at most 1 boss"),
        ({"tuning": {}}, "blaze_sparks. must be on"),
        ({"tuning": {"blaze_sparks": 5, "paw_ticks": 35}}, "paw_ticks must be from 36"),
        ({"hedges": [{"cell": [0, 0], "side": "up"}]}, "not on an inner wall"),
        ({"hedges": [{"cell": [0, 0], "side": "north"}]}, "a hedge's side must be"),
        ({"cracks": [[99, 0]]}, "off the map"),
        ({"cracks": [json.loads(LAST_BOSS)["start"]]}, "under the start"),
        ({"cracks": [[0, 0]] * 201}, "at most 200 cracks"),
        ({"turnstiles": [{"cell": [21, 38]}]}, "no room to turn"),
        ({"turnstiles": json.loads(LAST_BOSS)["turnstiles"][:1] * 2}, "no room to turn"),
    ],
)
def test_impossible_goals_and_twists_are_refused(values, cause):
    with pytest.raises(InputError, match=cause):
        load_level(json.dumps(json.loads(LAST_BOSS) | values).encode())


def test_the_kind_of_walls_may_be_typed_in_any_case():
    assert load_level(changed(walls=" Thin ")) == load_level(SAMPLE)
