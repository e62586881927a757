"""Draws everyone in a level, in the mood that the state calls for."""

import math

from pygame import Surface

from game.maze.grid import LEFT, RIGHT
from game.rules.level import Level
from game.rules.state import Hunter, Mode, Outcome, Player, State
from game.ui.draw import text, theme
from game.ui.draw.sprites import sprite
from game.ui.level.actors import Mood, actor, ghostly, rimmed, shine, stamp
from game.ui.level.camera import Camera, Spot
from game.ui.level.looks import HUNTER_LOOKS

_FLAME_SHARE = 0.86  # of a cell
_HUNTER_SHARE = 0.86
_FLAME_LIGHT = theme.dimmed(theme.EMBER, 0.42)
_DROWSY = (("body", 'transform="translate(0 30) scale(1 .4)"'),)
_OVERLAP_CELLS = 0.7


def draw_flame(
    surface: Surface, camera: Camera, state: State, player: Player, spot: Spot, seconds: float, size: float
) -> None:
    """`size` shrinks the flame as it is put out or slips through the exit."""
    runner, at = player.runner, camera.to_screen(spot)
    mood = Mood.HURT if player.is_out else Mood.HAPPY if state.outcome is Outcome.WON else None
    running = runner.moving and not mood
    mood = mood or (Mood.ALARMED if player.score.in_peril else Mood.CALM)
    size = round(size * 8) / 8
    shine(surface, _FLAME_LIGHT, round(camera.cell * 1.5 * size) + 1, at)
    pixels = round(camera.cell * _FLAME_SHARE * size)
    image = actor("flame", pixels, runner.heading if state.clock else None, running, mood, seconds)
    stamp(surface, rimmed(image), at)


def draw_ghost(surface: Surface, camera: Camera, state: State, spot: Spot, seconds: float) -> None:
    runner, pixels = state.players[0].runner, round(camera.cell * _FLAME_SHARE)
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
    for hunter, spot in reversed(list(zip(state.hunters, _side_by_side(state, spots), strict=True))):
        if not (top < spot[0] < bottom and left < spot[1] < right):
            continue
        at, apart = camera.to_screen(spot), math.dist(spot, flame)
        mood, look = _mood(level, state, hunter, apart), HUNTER_LOOKS[hunter.kind]
        shine(surface, theme.dimmed(look.colour, 0.4), camera.cell, at)
        if level.light_cells and apart > level.light_cells:
            lids = _DROWSY if mood is Mood.ASLEEP else ()
            stamp(surface, sprite("glare", camera.cell, lids, look.colour), at)
            continue
        running = hunter.is_awake and not frozen and state.outcome is Outcome.UNFINISHED
        image = actor(look.sprite, pixels, hunter.heading, running, mood, 0 if frozen else seconds)
        stamp(surface, rimmed(image), at)
        if frozen:
            stamp(surface, sprite("ice", camera.cell), at)
        elif mood is Mood.ASLEEP:
            rise = seconds % 1.6 / 1.6
            snore = text.render_line("z", camera.cell * (3 + int(rise * 3)) // 14, theme.INK, True)
            stamp(
                surface, snore, camera.to_screen((spot[0] - 0.35 - 0.35 * rise, spot[1] + 0.35 + 0.1 * rise))
            )
        elif not hunter.is_awake:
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
    if hunter.mode is Mode.ASLEEP or state.clock < hunter.until - level.tuning.sentry_rouse_ticks:
        return Mood.ASLEEP
    return Mood.ALARMED if not hunter.is_awake or cells_from_flame < 2.5 else Mood.CALM
