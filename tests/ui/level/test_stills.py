"""Sprites that are recorded a few times a second must still sit on their cells in every frame."""

import copy

import pygame
import pytest

from game.maze.grid import RIGHT, Maze
from game.rules.level import Door
from game.rules.state import Outcome
from game.rules.tuning import Tuning
from game.ui.draw import theme
from game.ui.level.actors import shine, stamp
from game.ui.level.camera import Camera
from game.ui.level.floor_effects import Trail
from game.ui.level.rota import Chore, Rota
from game.ui.level.stills import Stills
from tests.ui.level.stage import hall

SIZE = (200, 120)


@pytest.fixture
def camera():
    return Camera(Maze.from_blocks(["0" * 40] * 40), pygame.Rect((0, 0), SIZE), 20, (20, 20))


@pytest.fixture
def scatter(camera, stage):
    """Draws overlapping squares and lights, and counts its calls. `stage` opens the window that they need."""
    square = pygame.Surface((14, 14))
    square.fill((200, 90, 10))

    def draw(target):
        draw.calls += 1
        for col in range(17, 24):
            shine(target, (0, 80, 160), 25, camera.to_screen((20, col)))
            stamp(target, square, camera.to_screen((20, col)))

    draw.calls = 0
    return draw


def picture(draw):
    surface = pygame.Surface(SIZE)
    draw(surface)
    return pygame.image.tobytes(surface, "RGB")


def test_a_recording_moves_with_the_camera_and_keeps_its_order(camera, scatter):
    stills = Stills(Chore(rota := Rota(), 10))
    for frame, (right, down) in enumerate([(0, 0), (0, 0), (3, 0), (-5, 4), (0, -7)]):
        camera.x, camera.y = camera.x + right, camera.y + down
        rota.begin_frame(frame / 60)
        shown = picture(lambda surface: stills.draw(surface, camera, None, scatter))
        assert shown == picture(scatter)
    assert scatter.calls == 5 + 1


@pytest.mark.parametrize(("now", "subject", "right"), [(0.11, "same", 0), (0, "other", 0), (0, "same", 11)])
def test_time_a_new_subject_or_a_long_move_records_afresh(camera, scatter, now, subject, right):
    stills, surface = Stills(Chore(rota := Rota(), 10)), pygame.Surface(SIZE)
    stills.draw(surface, camera, "same", scatter)
    camera.x += right
    rota.begin_frame(now)
    stills.draw(surface, camera, subject, scatter)
    assert scatter.calls == 2


@pytest.mark.usefixtures("display")
def test_a_trail_keeps_to_its_cells_when_their_size_changes(camera):
    trail, spot = Trail(), (21, 18)
    trail.add(spot)
    for camera.cell in (20, 30):
        camera.follow(camera.focus, 0)
        surface = pygame.Surface(SIZE)
        trail.draw(surface, camera, theme.WHITE, 0)
        lit = pygame.mask.from_threshold(surface, theme.BLACK, (1, 1, 1))
        lit.invert()
        assert lit.centroid() == pytest.approx(camera.to_screen(spot), abs=1)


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
        return shown.count(theme.INK, (2.28, 6.35), 0.2)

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
