"""How the loop shares out time. The clock here gives half a millisecond to each step of a job."""

from itertools import count, repeat

import pygame
import pytest

from game.jobs import Job
from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import push
from tests.support.driver import FRAME_SECONDS, Driver, level, without_proof

STEP_SECONDS = 0.0005


@pytest.mark.parametrize(("is_awaited", "frames"), [(False, 0.7), (True, 2.8)])
def test_a_job_has_part_of_a_frame_and_several_frames_while_the_player_waits(is_awaited, frames):
    steps = count()
    job = Job(next(steps) for _ in repeat(None))
    job.is_awaited = is_awaited
    with Driver() as driver:
        driver.scene.job = lambda: job
        driver.frames()
    assert next(steps) * STEP_SECONDS / FRAME_SECONDS == pytest.approx(frames, abs=0.12)


def test_a_slow_first_picture_does_not_use_up_the_fade():
    with Driver() as driver:
        driver.scene.update = lambda seconds: push(Page.SETTINGS)
        driver.frames()
        driver.game.frame(0.24)
        assert driver.game.stack.is_fading
        driver.frames(12)
        assert not driver.game.stack.is_fading


def test_a_score_is_shown_fully_counted_however_slow_the_frames():
    with Driver(level()) as driver:
        driver.win()
        pictures = set()
        for frame_seconds in (0.05, 0.21, 0.22, 0.23, 0.24):
            driver.scene.seconds = 0
            while driver.game.frame(frame_seconds):
                pass
            pictures.add(hash(pygame.image.tobytes(driver.app.window.surface, "RGB")))
        assert len(pictures) == 1


def test_a_levels_large_pictures_are_rendered_in_its_first_moments():
    with Driver(without_proof(6)) as driver:
        driver.until("level")
        assert not driver.scene.view.preload.is_done
        driver.frames(10)
        assert driver.scene.view.preload.is_done
