"""The HUD, the side panel and the prompts are copied to the window only where they change."""

from pathlib import Path

import pygame
import pytest

from game.formats.replay_file import read_replay
from game.ui.draw.canvas import Canvas
from game.ui.level.rota import Chore
from tests.support.driver import Driver, custom

BOSS = read_replay(Path(__file__).parents[2] / "released" / "v2" / "last-boss.replay")


def round_the_maze(driver):
    picture = driver.app.window.surface.copy()
    picture.fill(0, driver.scene.view.camera.viewport)
    return pygame.image.tobytes(picture, "RGB")


def is_as_if_drawn_afresh(driver):
    shown = round_the_maze(driver)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Chore, "is_due", lambda *_: False)  # so that the minimap does not move on
        driver.scene.draw(Canvas(driver.app.window.surface))
    return shown == round_the_maze(driver)


def test_nothing_is_left_behind_by_a_card_a_notice_a_pause_or_the_changes_of_play():
    with Driver(custom(BOSS.level)) as driver:
        driver.until("level")
        driver.frames(80)
        driver.tap("pause", "back")
        driver.app.notices.add("Hello")
        driver.frames(20)
        driver.app.notices.update(60)
        for start in range(0, 480, 40):
            driver.steer(BOSS.seats[0][start : start + 40])
            driver.frames(2)
            assert is_as_if_drawn_afresh(driver), start


@pytest.mark.parametrize("is_covered", [False, True])
def test_a_pane_is_copied_again_only_where_it_changed_or_once_it_has_been_covered(is_covered):
    window, picture, panes = pygame.Surface((40, 40)), pygame.Surface((20, 20)), {}
    canvas = Canvas(window, 1, panes)
    canvas.pane(picture, (10, 10))
    picture.fill("red")
    canvas.put(pygame.Surface((2, 2)), (11, 11) if is_covered else (2, 2))
    canvas.pane(picture, (10, 10), [pygame.Rect(0, 0, 5, 5)])
    assert (window.get_at((12, 12)), window.get_at((25, 25)) == pygame.Color("red")) == (
        pygame.Color("red"),
        is_covered,
    )
