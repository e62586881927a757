"""`api.start`, as docs/bots.md gives it."""

import json
import subprocess
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from game import api
from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.curve import plan_for
from game.campaigns.descent.deal import next_candidate
from game.campaigns.descent.stages import STAGES
from game.formats.trace import EVENT_NAMES
from game.maze.grid import DOWN
from game.rules import events
from game.rules.tuning import Tuning
from game.work import finish
from tests.support.cli import labyrun
from tests.support.drawn import drawn

DOCS = Path(__file__).parents[1] / "docs"
MANUAL = (DOCS / "bots.md").read_text(encoding="utf-8")
BOT = (Path(__file__).parent / "matches" / "released_bot.py").read_text(encoding="utf-8")
BOT_FUNCTIONS = {}
exec(BOT.split("match = ")[0], BOT_FUNCTIONS)


def test_the_released_bot_wins_without_pygame_and_its_replay_checks(tmp_path):
    (tmp_path / "bot.py").write_text(BOT)
    (tmp_path / "pygame.py").write_text("raise SystemExit('imported')")
    outcome, score = subprocess.check_output([sys.executable, "bot.py"], cwd=tmp_path, text=True).split()
    checked = json.loads(labyrun("replay", tmp_path / "mine.replay", "--check").stdout)
    assert (outcome, checked["outcome"], checked["score"]) == ("won", "won", int(score))


def test_a_match_is_the_level_that_the_command_line_prints():
    printed = json.loads(
        labyrun("level", 3, "--campaign", "descent", "--seed", 7, "--difficulty", "hard").stdout
    )
    seen = api.start("descent", level=3, seed=7, difficulty="hard").observe()
    for name in ("tiles", "moths", "sparks", "exit", "par_ticks", "star_train"):
        assert seen[name] == printed[name]
    assert seen["lanterns"] == [lantern | {"lit": False} for lantern in printed["lanterns"]]
    assert (seen["player"], seen["goals"]) == (printed["start"], printed["moths"])
    assert (printed["campaign"], printed["edition"], printed["goal"]) == ("descent", 2, "lanterns")


def wander(match):
    while match.outcome == "unfinished":
        for way in ("up", "left", "down", "right"):
            yield from (match.step(way) for _ in range(12) if match.outcome == "unfinished")


@pytest.mark.parametrize(("campaign", "catches"), [("descent", 3), ("classic", 1)])
def test_what_a_bot_sees_is_what_its_replay_traces(campaign, catches, tmp_path):
    match = api.start(campaign, level=3, seed=7)
    seen = [(happened, match.observe()) for happened in wander(match)]
    match.save(tmp_path / "run")
    trace = [json.loads(line) for line in labyrun("replay", tmp_path / "run", "--trace").stdout.splitlines()]
    for line, (happened, observed) in zip(trace, seen, strict=True):
        assert (observed | line, happened) == (observed, line["events"])
    assert sum("caught" in line["events"] for line in trace) == catches
    assert (match.outcome, match.stars, match.step("up")) == ("caught", 0, [])


def without_hunters(number):
    """Thieves stay, for their keys."""
    origin = DESCENT.origin(number, 7)
    level = finish(next_candidate(plan_for(origin), origin, count()))
    return replace(level, hunters=tuple(each for each in level.hunters if not each.kind.catches))


def way_to_goal(seen):
    """By `tiles` alone."""
    here = tuple(map(round, seen["player"]))
    found = BOT_FUNCTIONS["spread"](seen["tiles"], [here])
    return next((way for cell, (_, way) in found.items() if way and list(cell) in seen["goals"]), None)


@pytest.mark.parametrize("goal", ["lanterns", "thief", "flood", "queen", "beacon", "vigil"])
def test_following_the_goals_wins(goal):
    level = without_hunters(next(n for n, stage in enumerate(STAGES, 1) if stage.goal.value == goal))
    match = api.Match(replace(level, cracks=()), lives=1)
    while match.outcome == "unfinished" and (seen := match.observe())["tick"] < 9000:
        way = way_to_goal(seen)
        for _ in range(12):
            match.step(way, blaze=goal == "thief")
    assert (seen["goal"], match.outcome) == (goal, "won")


def in_a_corridor(picture, **tuning):
    return api.Match(drawn(picture, has_corridors=True, speed=20, tuning=Tuning(**tuning)), lives=3)


def run_right(match, ticks):
    return [name for _ in range(ticks) for name in match.step("right")]


def test_a_dash_spends_two_moths_and_dazes_the_hunter_that_it_passes():
    match = in_a_corridor("Smmm M  9X", dash_moths=2)
    run_right(match, 12)
    assert (match.observe()["can_dash"], match.step("right", dash=True)) == (False, ["dash_refused"])
    run_right(match, 23)
    assert match.observe()["can_dash"]
    assert "dashed" in match.step("right", dash=True)
    assert (match.observe()["dashing"], match.observe()["trains"]) == ([True], [1])
    assert "dazed" in run_right(match, 17)
    seen = match.observe()
    assert (seen["player"], seen["hunters"][0]["mode"], match.outcome) == ([0, 6], "dazed", "unfinished")


def test_a_bot_that_presses_for_an_item_never_dashes():
    match = in_a_corridor("Smmm   9X", dash_moths=2)
    happened = [name for _ in range(48) for name in match.step("right", item=True)]
    assert (set(happened), match.observe()["trains"]) == ({"gathered"}, [3])


def test_after_a_catch_the_match_waits_for_a_move():
    match = in_a_corridor("S M" + " " * 20 + "X", rekindle_ticks=45, waits_after_catch=1)
    while "rekindled" not in match.step("right"):
        pass
    clock = match.observe()["clock"]
    match.step("up")
    assert (match.observe()["waiting"], match.observe()["clock"]) == (True, clock)
    match.step("right")
    assert (match.observe()["waiting"], match.observe()["clock"]) == (False, clock + 1)


def test_the_released_bot_sets_off_again_after_each_catch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tuning = Tuning(rekindle_ticks=45, waits_after_catch=1)
    match = api.Match(drawn("S" + " " * 12 + "M X", has_corridors=True, tuning=tuning), lives=3)
    exec(BOT.replace('api.start("descent", level=3, seed=7)', "given"), {"given": match})
    assert (match.outcome, match.observe()["lives"]) == ("caught", 0)


def test_solid_ground_is_a_wall_on_its_own_tile_and_its_four_sides_whenever_tiles_are_shown(tmp_path):
    hedge = ((0, 2), DOWN), ((1, 2), DOWN)
    level = drawn("S*   \n#### \nX    ", has_corridors=True, hedges=hedge, tuning=Tuning(blaze_sparks=1))
    match = api.Match(level, lives=1)
    assert match.observe()["tiles"][2:5] == ["11111111101"] * 3
    assert "hedge_burnt" in [name for _ in range(24) for name in match.step("right", blaze=True)]
    match.save(tmp_path / "run")
    trace = map(json.loads, labyrun("replay", tmp_path / "run", "--trace").stdout.splitlines())
    assert [line["tiles"] for line in trace if "tiles" in line] == [match.observe()["tiles"]]
    assert match.observe()["tiles"][2:5] == ["11111011101"] * 3


def test_changing_an_observation_changes_nothing():
    match = api.start("descent", seed=1)
    before = json.dumps(match.observe())
    for value in match.observe().values():
        if isinstance(value, list):
            value.clear()
    assert json.dumps(match.observe()) == before


def test_the_manual_names_every_key_and_every_event():
    manual = MANUAL + (DOCS / "command-line.md").read_text(encoding="utf-8")
    names = [*api.start("descent", level=2, seed=1).observe(), *EVENT_NAMES.values()]
    assert [name for name in names if f"`{name}`" not in manual] == []
    kinds = {*events.Event.__subclasses__(), *events.PlayerEvent.__subclasses__()}
    kinds.remove(events.BossMoved)  # each is named after its move
    assert kinds - set(EVENT_NAMES) == {events.PlayerEvent, events.Searched, events.Swept}  # only for drawing


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.start("ascent", seed=1), "no campaign 'ascent'"),
        (lambda: api.start("descent", seed="7"), "whole number"),
        (lambda: api.start("descent", seed=1, level=0), "level must be"),
        (lambda: api.start("descent", seed=1, level=2.0), "level must be"),
        (lambda: api.start("descent", seed=1, lives=0), "lives must be"),
        (lambda: api.start("descent", seed=1, difficulty="brutal"), "easy, normal, hard"),
        (lambda: api.start("descent", seed=1).step("north"), "not 'north'"),
        (lambda: api.start("descent", seed=1).step([0, 1]), "a direction is"),
        (lambda: api.start("descent", seed=1).save("missing/folder/run"), "cannot write"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(api.InputError, match=cause):
        call()
