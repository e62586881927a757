"""Sleepers, a burning queue and the fever, as they are seen and heard."""

from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import pytest

from game.formats.replay_file import parse_commands
from game.rules.loot import Loot
from game.rules.replay import Replay, Run
from game.rules.sleepers.trail import queue_points
from game.rules.state import Command
from game.ui.draw import theme
from game.ui.level.arena.sleepers import perch_of
from game.ui.level.camera import spot_of
from game.ui.level.hud.arena_fields import pace
from game.ui.level.hud.fields import Facts
from game.ui.level.hud.lesson_picker import Teacher
from game.ui.level.hud.lessons import ARENA_LESSONS
from game.ui.sound.effects import SLEEPER_BURNS, Effect
from tests.support.arenas import arena
from tests.support.flashes import FlashMeter

ASLEEP, DEADLY, HARMLESS = (176, 44, 82), (244, 44, 84), (72, 20, 46)
ROUND_THE_RIM = "72U 168L 144D 60R"
TURN_TICK = 445


@cache
def thirty(**tuning):
    """Round the Cistern's rim, which is lined with sleepers, and then a blaze."""
    rim = [(0, col) for col in range(13, 0, -1)] + [(row, 0) for row in range(13)]
    rim += [(12, col) for col in range(1, 5)]
    level = arena(calm=True, blaze_sparks=1, fever_pace=0, **tuning)
    level = replace(level, sleepers=tuple(rim), loot={(0, 14): Loot.SPARK, (0, 28): Loot.MOTH})
    commands = (*parse_commands(ROUND_THE_RIM), Command(blaze=True), *parse_commands("900."))
    return Replay(level, (commands,), lives=None)


def spots(show):
    return list(map(spot_of, queue_points(show.run.previous.rush.queue)))


def test_a_sleeper_leaves_its_perch_dark_and_is_red_once_it_can_catch(stage):
    show = stage(None, thirty(), reduced_motion=True).frames()
    perch = perch_of(show.level.maze, (0, 13))
    assert show.count(ASLEEP, perch, 0.6) > 20
    show.until(lambda state: state.tick == 180)
    assert show.count(ASLEEP, perch, 0.6) == 0
    assert show.count(DEADLY, spots(show)[0], 0.5) > 20
    assert show.count(DEADLY, spots(show)[-2], 0.5) < 5 < show.count(HARMLESS, spots(show)[-2], 0.5)
    assert show.figure(len(spots(show)), theme.DANGER)


def test_thirty_burn_on_thirty_rising_notes_ever_quicker_and_end_on_a_fanfare(stage):
    show = stage(None, thirty()).until(lambda state: state.rush.burnt == 30 and not state.rush.queue.trail)
    notes = [
        12 * SLEEPER_BURNS.index(each) + up for each, up in show.speaker.pitches if each in SLEEPER_BURNS
    ]
    assert len(notes) == 30
    assert all(0 < higher - lower <= 2 for lower, higher in pairwise(notes))
    frames = [frame for frame, effect in show.speaker.heard if effect in SLEEPER_BURNS]
    assert len(set(frames)) == 30
    assert frames[-1] - frames[-9] < 0.7 * (frames[13] - frames[5])
    assert show.speaker.frames_of(Effect.QUEUE_BURNT)[0] >= frames[-1]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_burning_thirty_in_the_fever_leaves_a_line_of_fire_then_a_total_and_never_flashes(
    stage, reduced_motion
):
    show = stage(None, thirty(rush_ticks=1500), (640, 360), reduced_motion=reduced_motion)
    show.until(lambda state: state.tick == TURN_TICK - 5)
    meter, queue, whitest = FlashMeter(30), spots(show), 0
    for _ in range(140):
        meter.add(show.frames(2).app.window.surface)
        if show.run.state.rush.burnt in (24, 25):
            assert all(show.count(theme.FIRE, spot, 0.8, 110) > 10 for spot in queue[15:20])
        whitest = max(whitest, show.count(theme.WHITE, (7, 8), 6))
    assert meter.worst_share < 0.15  # the limit is a fifth
    assert show.run.state.rush.burnt == 30
    assert whitest > 500


def test_the_fever_sets_the_rim_alight_and_has_its_own_music(stage):
    show = stage(None, thirty(rush_ticks=1860)).until(lambda state: state.clock == 50)
    rim = (show.level.maze.height, 20)
    assert (show.count(theme.FIRE, rim, 3), show.speaker.interlude) == (0, None)
    show.until(lambda state: state.clock == 130)
    assert show.count(theme.FIRE, rim, 3) > 50
    assert (show.speaker.interlude, len(show.speaker.frames_of(Effect.FEVER_BEGINS))) == ("fever", 1)
    assert pace(Facts(show.level, show.run.state, None, None)).label == "FEVER ×2"


def test_the_first_queue_brings_a_warning_and_then_a_prompt_to_burn_it():
    run, wanted = Run(thirty().level), ["lesson-queue", "lesson-burning-queue"]
    teacher, shown = Teacher(run, {lesson.name for lesson in ARENA_LESSONS}.difference(wanted)), []
    for command in thirty().seats[0][: TURN_TICK + 10]:
        teacher.react(run.advance(command))
        shown.append(teacher.showing and teacher.showing.name)
    assert [name for name, _ in groupby(shown) if name] == wanted
    assert shown[-1] is None
