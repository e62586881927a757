"""`api.start`, as docs/bots.md gives it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game import api
from game.formats.trace import EVENT_NAMES
from game.rules import events
from tests.support.cli import labyrun

DOCS = Path(__file__).parents[1] / "docs"
MANUAL = (DOCS / "bots.md").read_text(encoding="utf-8")


def test_the_manuals_bot_wins_without_pygame_and_its_replay_checks(tmp_path):
    bot = MANUAL.split("```python\n")[1].split("```")[0]
    (tmp_path / "bot.py").write_text(bot)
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


def test_changing_an_observation_changes_nothing():
    match = api.start("descent", seed=1)
    before = json.dumps(match.observe())
    for value in match.observe().values():
        if isinstance(value, list):
            value.clear()
    assert json.dumps(match.observe()) == before


def test_the_manual_names_every_key_and_every_event():
    manual = MANUAL + (DOCS / "command-line.md").read_text(encoding="utf-8")
    names = [*api.start("descent", seed=1).observe(), *EVENT_NAMES.values()]
    assert [name for name in names if f"`{name}`" not in manual] == []
    kinds = {*events.Event.__subclasses__(), *events.PlayerEvent.__subclasses__()}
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
