"""Draws the hunters, in the mood that the state calls for, and the marks where burnt ones will return."""

import math
from collections.abc import Callable

from pygame import Surface

from game.maze.grid import LEFT, RIGHT
from game.rules.goals import is_enraged
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Activity, Hunter, Outcome, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.actors.poses import Mood, actor, blanched, rimmed
from game.ui.level.camera import Spot, spot_of
from game.ui.level.frame import Frame
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.queries import is_guttering, is_safety_ending, longest_blaze, nearest_flame

HUNTER_SHARE = 0.86
_DROWSY = (("body", 'transform="translate(0 30) scale(1 .4)"'),)
_OVERLAP_CELLS = 0.7
_RETURN_STEPS, _RETURN_FRAMES = 4, 6


def draw_hunters(frame: Frame, is_lit: Callable[[Spot], bool]) -> None:
    level, state, cell, seconds, frozen = (
        frame.level,
        frame.state,
        frame.cell,
        frame.now,
        frame.state.is_frozen(),
    )
    blaze, enraged = longest_blaze(state), is_enraged(level, state.tally)
    is_turning = is_guttering(blaze) if blaze else is_safety_ending(state)  # they are about to hunt again
    is_still = frozen or state.outcome is not Outcome.UNFINISHED or all(each.is_out for each in state.players)
    if state.outcome is Outcome.WON and not frozen:  # they stop in mid-stride
        is_still, seconds = False, state.tick / TICKS_PER_SECOND
    if level.minotaur_seat is not None:
        is_still = frozen or not state.players[level.minotaur_seat].runner.moving
    for hunter, spot in reversed(list(zip(state.hunters, _side_by_side(state, frame.hunters), strict=True))):
        if not hunter.is_present or hunter.kind.is_boss:  # `boss/body.py` draws that
            continue
        apart = math.dist(spot, spot_of(nearest_flame(state, hunter.at).runner.at))
        mood, look = _mood(level, state, hunter, apart), HUNTER_LOOKS[hunter.kind]
        is_scared = blaze is not None and not is_turning and mood is not Mood.ASLEEP
        colour = theme.ICE if is_scared else look.colour
        frame.shine(theme.dimmed(colour, 0.4), cell, spot)
        if enraged and hunter.activity is Activity.HUNTING:
            frame.stamp(_fury(cell * 3 // 2, 0 if frozen else int(seconds * 10) % 3), spot)
        if not is_lit(spot) and not hunter.kind.carries_key:  # its key shines, as any key does
            lids = _DROWSY if mood is Mood.ASLEEP else ()
            frame.stamp(sprite("glare", cell, lids, colour), spot)
            continue
        running, mood = hunter.is_awake and not is_still, Mood.SCARED if is_scared else mood
        image = actor(
            look.sprite, round(cell * HUNTER_SHARE), hunter.heading, running, mood, seconds * (not frozen)
        )
        frame.stamp(rimmed(blanched(image) if is_scared else image), spot)
        if frozen:
            frame.stamp(sprite("ice", cell), spot)
        elif mood is Mood.ASLEEP:
            rise = seconds % 1.6 / 1.6
            snore = text.render_line("z", cell * (3 + int(rise * 3)) // 14, theme.INK, True)
            frame.stamp(snore, (spot[0] - 0.35 - 0.35 * rise, spot[1] + 0.35 + 0.1 * rise))
        elif is_turning or not (hunter.is_awake or is_scared):
            frame.stamp(text.render_line("!", cell * 6 // 10, theme.GOLD, True), (spot[0] - 0.65, spot[1]))


def draw_return_marks(frame: Frame) -> None:
    """Where each burnt hunter will come back. The mark grows as the time nears."""
    turning = (("ring", f'transform="rotate({int(frame.seconds * 10) % _RETURN_FRAMES * 15} 50 50)"'),)
    for hunter in frame.state.hunters:
        if hunter.activity is Activity.BURNT:
            colour, spot = HUNTER_LOOKS[hunter.kind].colour, spot_of(hunter.at)
            share = 1 - (hunter.until - frame.state.clock) / frame.level.tuning.burnt_ticks
            nearness = round(_RETURN_STEPS * share) / _RETURN_STEPS
            frame.shine(theme.dimmed(colour, 0.1 + 0.25 * nearness), frame.cell, spot)
            frame.stamp(
                sprite("return_mark", round(frame.cell * (0.7 + 0.3 * nearness)), turning, colour), spot
            )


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
    shown, earlier = [], list[Spot]()
    for index, (hunter, spot) in enumerate(zip(state.hunters, spots, strict=True)):
        row, col = spot
        if earlier and (overlap := _OVERLAP_CELLS - min(math.dist(spot, other) for other in earlier)) > 0:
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
