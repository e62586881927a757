"""A picture in bands shows no seams, and is never made much at a time."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaigns.catalogue import DESCENT, deal
from game.ui.draw import theme, warming
from game.ui.draw.canvas import Canvas
from game.ui.draw.mural import Mural
from game.ui.draw.sprites import tinted
from game.ui.level import boss_card
from game.ui.scenes.shaft.sky import paint_sky
from game.ui.scenes.shaft.stratum import paint_stratum
from game.ui.scenes.shaft.trail import Trail
from game.work import finish

SIDE, INK = 40, (250, 120, 30)
POINTS = st.tuples(*[st.floats(-10, SIDE + 10)] * 2)
CORNERS = st.tuples(*[st.integers(-12, SIDE + 2)] * 2)


def assert_alike(on_mural, on_surface):
    mural = Mural(SIDE, SIDE, [(pygame.Surface((SIDE, 5)), top) for top in range(0, SIDE, 5)])
    shown, whole = pygame.Surface((SIDE, SIDE)), pygame.Surface((SIDE, SIDE))
    on_mural(mural)
    on_surface(whole)
    assert mural.draw(shown, (0, 0)) == shown.get_rect()
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


@given(st.lists(POINTS, min_size=3, max_size=6))
def test_a_polygon_has_no_seams(points):
    assert_alike(lambda mural: mural.polygon(INK, points), lambda it: pygame.draw.polygon(it, INK, points))


@given(POINTS, st.integers(1, 12))
def test_a_circle_has_no_seams(centre, radius):
    assert_alike(
        lambda mural: mural.circle(INK, centre, radius),
        lambda it: pygame.draw.aacircle(it, INK, centre, radius),
    )


@given(CORNERS)
def test_an_image_has_no_seams(corner):
    image = pygame.Surface((11, 11))
    pygame.draw.line(image, INK, (0, 0), (10, 10))
    assert_alike(lambda mural: mural.blit(image, corner), lambda it: it.blit(image, corner))


@given(st.integers(0, SIDE), st.integers(0, SIDE))
def test_filled_rows_have_no_seams(top, count):
    assert_alike(
        lambda mural: mural.fill_rows(INK, range(top, top + count)),
        lambda it: it.fill(INK, (0, top, SIDE, count)),
    )


def test_a_line_that_grazes_a_band_shows_in_it():
    points = [(2, 4.5), (30, 4.5)]
    assert_alike(
        lambda mural: mural.lines(INK, points), lambda it: pygame.draw.aalines(it, INK, False, points)
    )


@pytest.mark.parametrize("height", [1, 32, 33, 100])
def test_a_tint_reaches_every_row_once(height):
    surface = pygame.Surface((3, height))
    surface.fill(theme.WHITE)
    assert pygame.image.tobytes(tinted(surface, INK), "RGB") == bytes(INK) * 3 * height


def card(canvas):
    boss_card._ground_band.cache_clear()
    return boss_card.prepare_card(canvas, boss_card.card_for(finish(deal(DESCENT.origin(6, 7))).level, 0))


def sky(canvas):
    return paint_sky(300, canvas.surface.width, canvas.unit)


def stratum(canvas):
    zone, trail = theme.theme_named(DESCENT.zones[0], False), Trail(5, 6, canvas.width / 2, 560)
    return paint_stratum(zone, 0, trail, canvas.surface.width, canvas.unit)


@pytest.mark.usefixtures("display")
@pytest.mark.parametrize("painting", [card, sky, stratum])
def test_a_wide_pictures_surfaces_are_made_under_a_megabyte_a_step(painting, monkeypatch):
    work, taken = painting(Canvas(pygame.Surface((1920, 1080)))), [0]

    def noted(size, *rest):
        taken[-1] += 4 * size[0] * size[1]
        return pygame.Surface(size, *rest)

    monkeypatch.setattr(warming, "_SLICE_SECONDS", 0)
    for module in ("draw.mural", "draw.sprites", "level.boss_card"):
        monkeypatch.setattr(f"game.ui.{module}.Surface", noted)
    for _ in work:
        taken.append(0)
    assert sum(taken) > 3 * 2**20
    assert max(taken) < 2**20


@pytest.mark.usefixtures("display")
def test_a_bosss_card_is_drawn_in_a_window_of_any_height():
    shown = boss_card.card_for(finish(deal(DESCENT.origin(6, 7))).level, 0)
    for height in range(1, 40):
        canvas = Canvas(pygame.Surface((60, height)))
        boss_card.draw_card(canvas, shown, 1, 0, 9, lively=False)
        assert pygame.surfarray.array3d(canvas.surface).any()
