"""Draws the hunters, in the mood that the state calls for, and the marks where burnt ones will return."""

import math
from collections.abc import Callable
from itertools import combinations, repeat, starmap

from pygame import Surface

from game.maze.grid import LEFT, RIGHT
from game.rules.goals import is_enraged
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Activity, Hunter, Outcome, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, shine, sprite, stamp
from game.ui.level.actors.poses import Mood, rimmed_actor
from game.ui.level.camera import Camera, Spot, spot_of
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.queries import is_guttering, is_safety_ending, longest_blaze, nearest_flame

HUNTER_SHARE = 0.86
_DROWSY = (("body", 'transform="translate(0 30) scale(1 .4)"'),)
_OVERLAP_CELLS = 0.7
_RETURN_STEPS, _RETURN_FRAMES = 4, 6


def draw_hunters(
    surface: Surface,
    camera: Camera,
    level: Level,
    state: State,
    spots: list[Spot],
    seconds: float,
    is_lit: Callable[[Spot], bool],
) -> None:
    top, bottom, left, right = camera.in_sight()
    pixels, frozen = round(camera.cell * HUNTER_SHARE), state.is_frozen()
    blaze, enraged = longest_blaze(state), is_enraged(level, state.tally)
    is_turning = is_guttering(blaze) if blaze else is_safety_ending(state)  # they are about to hunt again
    is_still = frozen or state.outcome is not Outcome.UNFINISHED or all(each.is_out for each in state.players)
    if state.outcome is Outcome.WON and not frozen:  # they stop in mid-stride, in pictures that are at hand
        is_still, seconds = False, state.tick / TICKS_PER_SECOND
    if level.minotaur_seat is not None:
        is_still = frozen or not state.players[level.minotaur_seat].runner.moving
    for hunter, spot in reversed(list(zip(state.hunters, _side_by_side(state, spots), strict=True))):
        if not (top < spot[0] < bottom and left < spot[1] < right):
            continue
        if not hunter.is_present or hunter.kind.is_boss:  # `boss/body.py` draws that
            continue
        at, apart = (
            camera.to_screen(spot),
            math.dist(spot, spot_of(nearest_flame(state, hunter.at).runner.at)),
        )
        mood, look = _mood(level, state, hunter, apart), HUNTER_LOOKS[hunter.kind]
        is_scared = blaze is not None and not is_turning and mood is not Mood.ASLEEP
        colour = theme.ICE if is_scared else look.colour
        shine(surface, theme.dimmed(colour, 0.4), camera.cell, at)
        if enraged and hunter.activity is Activity.HUNTING:
            stamp(surface, _fury(camera.cell * 3 // 2, 0 if frozen else int(seconds * 10) % 3), at)
        if not is_lit(spot) and not hunter.kind.carries_key:  # its key shines, as any key does
            lids = _DROWSY if mood is Mood.ASLEEP else ()
            stamp(surface, sprite("glare", camera.cell, lids, colour), at)
            continue
        running, mood = hunter.is_awake and not is_still, Mood.SCARED if is_scared else mood
        image = rimmed_actor(look.sprite, pixels, hunter.heading, running, mood, 0 if frozen else seconds)
        stamp(surface, image, at)
        if frozen:
            stamp(surface, sprite("ice", camera.cell), at)
        elif mood is Mood.ASLEEP:
            rise = seconds % 1.6 / 1.6
            snore = text.render_line("z", camera.cell * (3 + int(rise * 3)) // 14, theme.INK, True)
            stamp(
                surface, snore, camera.to_screen((spot[0] - 0.35 - 0.35 * rise, spot[1] + 0.35 + 0.1 * rise))
            )
        elif is_turning or not (hunter.is_awake or is_scared):
            stamp(
                surface,
                text.render_line("!", camera.cell * 6 // 10, theme.GOLD, True),
                camera.to_screen((spot[0] - 0.65, spot[1])),
            )


def draw_return_marks(surface: Surface, camera: Camera, level: Level, state: State, seconds: float) -> None:
    """Where each burnt hunter will come back. The mark grows as the time nears."""
    for hunter in state.hunters:
        if hunter.activity is Activity.BURNT:
            colour, at = HUNTER_LOOKS[hunter.kind].colour, camera.to_screen(spot_of(hunter.at))
            share = 1 - (hunter.until - state.clock) / level.tuning.burnt_ticks
            nearness = round(_RETURN_STEPS * share) / _RETURN_STEPS
            shine(surface, theme.dimmed(colour, 0.1 + 0.25 * nearness), camera.cell, at)
            stamp(
                surface, _return_mark(colour, camera.cell, nearness, int(seconds * 10) % _RETURN_FRAMES), at
            )


def _return_mark(colour: theme.Colour, cell: int, nearness: float, frame: int) -> Surface:
    turning = (("ring", f'transform="rotate({frame * 15} 50 50)"'),)
    return sprite("return_mark", round(cell * (0.7 + 0.3 * nearness)), turning, colour)


@cached
def _fury(pixels: int, frame: int) -> Surface:
    """Red tongues that lick round an enraged hunter."""
    tongues = "".join(
        f'<path d="M39 32Q44 22 50 {2 + 7 * ((tongue + frame) % 3)}Q56 22 61 32z" '
        f'transform="rotate({30 * tongue} 50 50)"/>'
        for tongue in range(-4, 5)
    )
    return render_tile(f'<g fill="#ff2a2a" fill-opacity=".8">{tongues}</g>', pixels)


def _side_by_side(state: State, spots: list[Spot]) -> list[Spot]:
    """One that gives way steps aside while another passes, so both stay in sight."""
    if min(starmap(math.dist, combinations(spots, 2)), default=math.inf) >= _OVERLAP_CELLS:
        return spots
    shown, earlier = [], list[Spot]()
    for index, (hunter, spot) in enumerate(zip(state.hunters, spots, strict=True)):
        row, col = spot
        if earlier and (overlap := _OVERLAP_CELLS - min(map(math.dist, repeat(spot), earlier))) > 0:
            aside = overlap * (0.5 if index % 2 else -0.5)
            row, col = (row - aside, col) if hunter.heading in (LEFT, RIGHT) else (row, col - aside)
        shown.append((row, col))
        if hunter.is_present:
            earlier.append(spot)
    return shown


def _mood(level: Level, state: State, hunter: Hunter, cells_from_flame: float) -> Mood:
    if hunter.activity is Activity.ASLEEP or state.clock < hunter.until - level.tuning.sentry_rouse_ticks:
        return Mood.ASLEEP
    is_pouncing = hunter.activity is Activity.HUNTING and cells_from_flame < 2.5
    return Mood.ALARMED if is_pouncing or not hunter.is_awake else Mood.CALM
