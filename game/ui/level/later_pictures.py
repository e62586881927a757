"""Small pictures that a level needs only once a chase is on. The level opens without waiting for them."""

import string
from itertools import product

from game.maze.grid import DIRECTIONS
from game.rules.level import Level
from game.ui.draw.sprites import Pose
from game.ui.draw.text import load_glyphs
from game.ui.level import draw_actors, gauges
from game.ui.level.actors import IDLE_FRAME_SECONDS, RUN_FRAME_SECONDS, Mood, rimmed_actor
from game.ui.level.burns import render_burns
from game.ui.level.camera import Camera
from game.ui.level.falloff import render_masks
from game.ui.level.flame_looks import FlameLook
from game.ui.level.labels import label_pixels
from game.ui.level.lanterns import takings_sizes
from game.ui.level.lights import every_reach
from game.ui.level.looks import HUNTER_LOOKS
from game.ui.level.routes import render_flight_routes
from game.work import Work

Runner = tuple[str, float, Pose]
"""A sprite's name, its share of a cell, and its marks."""


def flames_of(looks: tuple[FlameLook, ...]) -> list[Runner]:
    return [(look.sprite, draw_actors.FLAME_SHARE * look.growth, look.marks) for look in looks]


def hunters_of(level: Level) -> list[Runner]:
    kinds = dict.fromkeys(hunter.kind for hunter in level.hunters if not hunter.kind.is_boss)
    return [(HUNTER_LOOKS[kind].sprite, draw_actors.HUNTER_SHARE, ()) for kind in kinds]


def render_runners(cast: list[Runner], cell: int, mood: Mood, *, running: bool = True) -> Work[None]:
    """Running each way, or standing and facing front."""
    headings, times = (DIRECTIONS, RUN_FRAME_SECONDS) if running else ((None,), IDLE_FRAME_SECONDS)
    for (name, share, marks), heading, seconds in product(cast, headings, times):
        yield
        rimmed_actor(name, round(cell * share), heading, running, mood, seconds, marks)


def load_train_figures(camera: Camera) -> Work[None]:
    """For its tag and its deliveries. The first figure in a font of a new size is the slowest by far."""
    worth = label_pixels(camera)
    for pixels in (worth, gauges.length_pixels(worth), *takings_sizes(camera)):
        yield from load_glyphs(pixels, True, "+/" + string.digits)


def render_later_pictures(level: Level, camera: Camera, looks: tuple[FlameLook, ...]) -> Work[None]:
    """A party has too many for the caches to hold, so it gets the hunters' alone."""
    cell, is_solo = camera.cell, len(looks) == 1
    yield from load_glyphs(label_pixels(camera), True)
    if level.moths:
        yield from load_train_figures(camera)
    yield from render_masks(every_reach(level), cell)
    yield from render_runners(hunters_of(level) + flames_of(looks) * is_solo, cell, Mood.ALARMED)
    # A win's frame is full already.
    yield from render_runners(flames_of(looks) * is_solo, cell, Mood.HAPPY, running=False)
    if level.stats.blaze_sparks:
        yield from render_runners(hunters_of(level), cell, Mood.SCARED)
        blazing: list[Runner] = [("flame_blazing", draw_actors.BLAZING_SHARE, ())] * is_solo
        for mood in (Mood.CALM, Mood.ALARMED, Mood.HAPPY):
            yield from render_runners(blazing, cell, mood, running=mood is not Mood.HAPPY)
        yield from gauges.render_blaze_rings(cell)
        yield from render_flight_routes(cell)
        yield from draw_actors.render_return_marks(level, cell)
        yield from render_burns([name for name, _, _ in hunters_of(level)], camera)
