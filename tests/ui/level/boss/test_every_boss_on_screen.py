"""What every boss must look and sound like."""

from itertools import combinations

import pygame
import pytest

from game.rules import events
from game.rules.boss import PHASES
from game.rules.bosses.kinds import BOSSES
from game.ui.level.actors.poses import Mood
from game.ui.level.boss.body import boss_picture
from game.ui.level.boss.kinds import FIGHT_LOOKS
from game.ui.level.looks.bosses import boss_look
from tests.support.bosses import boss_deal
from tests.support.flashes import FlashMeter

every_boss = pytest.mark.parametrize("name", BOSSES)
SMALL = 480, 270
FRAMES_A_SECOND = 30


def flashing_share(stage, replay, size=SMALL):
    """Of the screen, in the worst second from the first move to the end of the fall."""
    shown, meter = stage(None, replay, size), FlashMeter(FRAMES_A_SECOND)
    while not shown.view.has_ended:
        meter.add(shown.frames(1, 1 / FRAMES_A_SECOND).app.window.surface)
    return meter.worst_share


@pytest.mark.parametrize(
    ("colours", "frames", "share"),
    [
        (("black", "gray50"), 3, 0.25),
        (("black", "darkred"), 3, 0.25),
        (("black", "white"), 5, 0),
        (("black", "gray20"), 1, 0),
    ],
    ids=["five a second", "in red", "three a second", "faint"],
)
def test_the_meter_finds_a_quarter_of_the_screen_that_flashes(colours, frames, share):
    meter, screen = FlashMeter(FRAMES_A_SECOND), pygame.Surface(SMALL)
    for frame in range(60):
        screen.fill(colours[frame // frames % 2], (0, 0, SMALL[0] // 4, SMALL[1]))
        meter.add(screen)
    assert meter.worst_share == share


@every_boss
def test_nothing_flashes_more_than_three_times_a_second_over_a_fifth_of_the_screen(stage, name):
    assert flashing_share(stage, boss_deal(name).proof_replay()) < 1 / 5


@every_boss
def test_it_is_drawn_to_the_end_with_reduced_motion_and_high_contrast(stage, name):
    shown = stage(None, boss_deal(name).proof_replay(), SMALL, reduced_motion=True, high_contrast=True)
    while not shown.view.has_ended:
        shown.frames(8, 1 / 15)
    assert shown.run.state.tally.wounds == PHASES


@every_boss
def test_it_has_a_prompt_for_each_phase_and_shows_its_own_moves(name):
    look = FIGHT_LOOKS[name]
    assert len(set(look.prompts)) == PHASES
    moves = {
        event.move
        for _, happened in boss_deal(name).proof_replay().play()
        for event in happened
        if isinstance(event, events.BossMoved)
    }
    assert moves & look.moves.keys()


@every_boss
def test_its_body_is_two_or_three_cells_across_and_shows_each_wound(display, name):
    level = boss_deal(name).level
    assert 2 <= boss_look(level).cells <= 3.5  # a sprite has a margin
    bodies = [
        pygame.surfarray.array3d(boss_picture(level, wounds, 100, Mood.CALM)).astype(int)
        for wounds in range(PHASES)
    ]
    assert min((abs(one - other).sum(axis=2) > 90).sum() for one, other in combinations(bodies, 2)) > 50
