"""Draws everyone in a level, in the mood that the state calls for."""

import math

from pygame import Surface

from game.maze.grid import LEFT, RIGHT
from game.rules.level import Level
from game.rules.state import Hunter, Outcome, State
from game.ui.draw import text, theme
from game.ui.draw.sprites import sprite
from game.ui.level.actors import Mood, actor, ghostly, rimmed, shine, stamp
from game.ui.level.camera import Camera, Spot

_FLAME_SHARE = 0.86  # of a cell
_HUNTER_SHARE = 0.86
_FLAME_LIGHT = theme.dimmed(theme.EMBER, 0.42)
_DROWSY = (("body", 'transform="translate(0 30) scale(1 .4)"'),)
_OVERLAP_CELLS = 0.7
_HUNTER_LIGHTS = {kind: theme.dimmed(colour, 0.4) for kind, colour in theme.HUNTER_COLOURS.items()}


def draw_flame(
    surface: Surface, camera: Camera, state: State, spot: Spot, seconds: float, size: float
) -> None:
    """`size` shrinks the flame as it is put out or slips through the exit."""
    runner, at = state.runner, camera.to_screen(spot)
    mood = {Outcome.WON: Mood.HAPPY, Outcome.CAUGHT: Mood.HURT}.get(state.outcome)
    mood = mood or (Mood.ALARMED if state.score.in_peril else Mood.CALM)
    running = runner.moving and state.outcome is Outcome.UNFINISHED
    size = round(size * 8) / 8
    shine(surface, _FLAME_LIGHT, round(camera.cell * 1.5 * size) + 1, at)
    pixels = round(camera.cell * _FLAME_SHARE * size)
    image = actor("flame", pixels, runner.heading if state.clock else None, running, mood, seconds)
    stamp(surface, rimmed(image), at)


def draw_ghost(surface: Surface, camera: Camera, state: State, spot: Spot, seconds: float) -> None:
    runner, pixels = state.runner, round(camera.cell * _FLAME_SHARE)
    stamp(
        surface,
        ghostly(actor("flame", pixels, runner.heading, runner.moving, Mood.CALM, seconds)),
        camera.to_screen(spot),
    )


def draw_hunters(
    surface: Surface,
    camera: Camera,
    level: Level,
    state: State,
    spots: list[Spot],
    flame: Spot,
    seconds: float,
) -> None:
    top, bottom, left, right = camera.in_sight()
    pixels, frozen = round(camera.cell * _HUNTER_SHARE), state.is_frozen()
    for enemy, hunter, spot in reversed(
        list(zip(level.hunters, state.hunters, _side_by_side(state, spots), strict=True))
    ):
        if not (top < spot[0] < bottom and left < spot[1] < right):
            continue
        at, apart = camera.to_screen(spot), math.dist(spot, flame)
        mood = _mood(level, state, hunter, apart)
        shine(surface, _HUNTER_LIGHTS[enemy.kind], camera.cell, at)
        if level.light_cells and apart > level.light_cells:
            lids = _DROWSY if mood is Mood.ASLEEP else ()
            stamp(surface, sprite("glare", camera.cell, lids, theme.HUNTER_COLOURS[enemy.kind]), at)
            continue
        running = state.is_awake(hunter) and not frozen and state.outcome is Outcome.UNFINISHED
        image = actor(enemy.kind.value, pixels, hunter.heading, running, mood, 0 if frozen else seconds)
        stamp(surface, rimmed(image), at)
        if frozen:
            stamp(surface, sprite("ice", camera.cell), at)
        elif mood is Mood.ASLEEP:
            rise = seconds % 1.6 / 1.6
            snore = text.render_line("z", camera.cell * (3 + int(rise * 3)) // 14, theme.INK, True)
            stamp(
                surface, snore, camera.to_screen((spot[0] - 0.35 - 0.35 * rise, spot[1] + 0.35 + 0.1 * rise))
            )
        elif not state.is_awake(hunter):
            stamp(
                surface,
                text.render_line("!", camera.cell * 6 // 10, theme.GOLD, True),
                camera.to_screen((spot[0] - 0.65, spot[1])),
            )


def _side_by_side(state: State, spots: list[Spot]) -> list[Spot]:
    """One that gives way steps aside while another passes, so both stay in sight."""
    shown = []
    for index, (hunter, (row, col)) in enumerate(zip(state.hunters, spots, strict=True)):
        nearest = min((math.dist((row, col), other) for other in spots[:index]), default=_OVERLAP_CELLS)
        aside = max(0.0, _OVERLAP_CELLS - nearest) * (0.5 if index % 2 else -0.5)
        shown.append((row - aside, col) if hunter.heading in (LEFT, RIGHT) else (row, col - aside))
    return shown


def _mood(level: Level, state: State, hunter: Hunter, cells_from_flame: float) -> Mood:
    if hunter.wakes_after is None or state.clock < hunter.wakes_after - level.tuning.sentry_rouse_ticks:
        return Mood.ASLEEP
    return Mood.ALARMED if not state.is_awake(hunter) or cells_from_flame < 2.5 else Mood.CALM
