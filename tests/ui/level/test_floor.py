"""What stands on the floor."""

import copy

import pygame

from game.maze.grid import RIGHT
from game.rules.level import Door
from game.rules.state import Outcome
from game.rules.tuning import Tuning
from game.ui.draw import theme
from tests.ui.level.stage import hall


def test_loot_goes_in_the_very_frame_that_it_is_taken(stage):
    shown = stage(hall("XS m m  m m   9"), "130R", reduced_motion=True).frames(0)
    view, gathered = shown.view, 0
    for _ in range(130):
        moths = shown.player.train.moths
        kept = shown.frames().pixels()
        if shown.player.train.moths > moths:
            gathered += 1
            view.camera = copy.copy(view.camera)  # which is recorded afresh
            assert (shown.frames(0).pixels() == kept)[:, view.camera.viewport.top :].all()
    assert gathered == 4


def test_a_door_does_not_cover_what_a_lantern_needs(stage):
    def badge(**fields):
        shown = stage(hall("XSm  9   ", **fields), "1.", reduced_motion=True).frames(2)
        return shown.count(theme.WHITE, (2.06, 6), 0.4)

    assert badge(doors=(Door(((2, 6), RIGHT)),)) == badge() > 0


def test_hunters_stop_in_mid_stride_at_a_win(stage):
    shown = stage(hall("M           S      X", speed=20, tuning=Tuning()), "120R", enemy_routes=False)
    shown.until(lambda state: state.outcome is Outcome.WON)
    assert shown.run.state.hunters[0].is_awake
    camera, poses = shown.view.camera, set()
    for _ in range(4):
        shown.frames(5)
        body = pygame.Rect(0, 0, camera.cell // 3, camera.cell // 3).move_to(
            center=camera.to_screen(shown.hunter())
        )
        poses.add(pygame.image.tobytes(shown.app.window.surface.subsurface(body), "RGB"))
    assert len(poses) == 1
