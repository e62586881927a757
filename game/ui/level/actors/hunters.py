"""Draws the hunters, in the mood that the state calls for, and the marks where burnt ones will return."""

import math
from collections.abc import Callable

from pygame import Surface

from game.rules.goals import is_enraged
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Activity, Hunter, Outcome, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.actors.hunter_signs import draw_signs, is_dazed, is_falling_back, is_rallying
from game.ui.level.actors.poses import Mood, actor, darkened, rimmed
from game.ui.level.camera import Spot, between, spot_of
from game.ui.level.frame import Frame, side_by_side
from game.ui.level.labels import outlined
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import is_guttering, is_safety_ending, longest_blaze, nearest_flame

_DROWSY = (("body", 'transform="translate(0 30) scale(1 .4)"'),)
_RECOIL_SHARE = 1.45  # of a body: clear of the ring round a blazing flame
_CLOSING_SHARE = 0.25  # of its true approach, once it is that near
_RETURN_STEPS, _RETURN_FRAMES = 4, 6


def draw_hunters(frame: Frame, is_lit: Callable[[Spot], bool]) -> None:
    level, state, body, frozen = frame.level, frame.state, frame.body, frame.state.is_frozen()
    blaze, seconds = longest_blaze(state), frame.now
    is_turning = is_guttering(blaze) if blaze else is_safety_ending(state)  # they are about to hunt again
    is_still = frozen or state.outcome is not Outcome.UNFINISHED or all(each.is_out for each in state.players)
    if state.outcome is Outcome.WON and not frozen:  # they stop in mid-stride
        is_still, seconds = False, state.tick / TICKS_PER_SECOND
    if level.minotaur_seat is not None:
        is_still = frozen or not state.players[level.minotaur_seat].runner.moving
    headings = [hunter.heading if hunter.is_present else None for hunter in state.hunters]
    spots = side_by_side(frame.hunters, headings, frame.sizes)
    for hunter, spot in reversed(list(zip(state.hunters, spots, strict=True))):
        if not hunter.is_present or hunter.kind.is_boss:  # `boss/body.py` draws that
            continue
        prey = nearest_flame(state, hunter.at)
        apart = math.dist(spot, flame := frame.flames[state.players.index(prey)])
        if prey.blaze.ticks_left:
            spot = _recoiled(spot, flame, frame.sizes.actor * _RECOIL_SHARE)
        mood, look = _mood(level, state, hunter, apart), hunter_look(level, hunter.kind)
        is_fleeing = bool(blaze and mood is not Mood.ASLEEP) or hunter.activity is Activity.FLEEING
        is_scared = (is_fleeing and not is_turning) or is_dazed(state, hunter)
        is_dark = is_scared and not hunter.kind.carries_key  # a thief is a goal, so it stays gold
        if hunter.kind.carries_key:
            mark_goal(frame.surface, frame.camera.to_screen(spot), body * 8 // 7, bool(blaze), frame.seconds)
        elif not is_dark:
            frame.shine(theme.dimmed(look.colour, 0.3), body, spot)
        if is_enraged(level, state.tally) and hunter.activity is Activity.HUNTING:
            frame.stamp(_fury(body * 3 // 2, 0 if frozen else int(seconds * 10) % 3), spot)
        running, mood = hunter.is_awake and not is_still, Mood.SCARED if is_scared else mood
        image = actor(look.sprite, body, hunter.heading, running, mood, seconds * (not frozen))
        if not is_lit(spot) and not hunter.kind.carries_key:
            lids, colour = _DROWSY if mood is Mood.ASLEEP else (), theme.FAINT if is_dark else look.colour
            frame.stamp(sprite("glare", body * 5 // 4, lids, colour), spot)
            continue
        frame.stamp(rimmed(darkened(image, look.colour) if is_dark else image), spot)
        draw_signs(frame, hunter, spot)
        is_setting_off = is_turning or not hunter.is_awake or is_rallying(level, state, hunter)
        if frozen:
            frame.stamp(sprite("ice", body * 7 // 6), spot)
        elif mood is Mood.ASLEEP:
            rise, aside = seconds % 1.6 / 1.6, frame.sizes.actor * 0.4
            snore = text.render_line("z", frame.cell * (3 + int(rise * 3)) // 14, theme.INK, True)
            frame.stamp(snore, (spot[0] - aside - 0.35 * rise, spot[1] + aside + 0.1 * rise))
        elif not is_scared and hunter.kind.catches and is_setting_off:
            above = spot[0] - frame.sizes.actor / 2 - 0.22, spot[1]
            frame.stamp(outlined("!", frame.cell * 6 // 10, theme.RED), above)


def draw_return_marks(frame: Frame) -> None:
    """Where each burnt hunter will come back. The mark grows as the time nears."""
    turning = (("ring", f'transform="rotate({int(frame.seconds * 10) % _RETURN_FRAMES * 15} 50 50)"'),)
    for hunter in frame.state.hunters:
        if hunter.activity is Activity.BURNT:
            colour, spot = hunter_look(frame.level, hunter.kind).colour, spot_of(hunter.at)
            share = 1 - (hunter.until - frame.state.clock) / frame.level.tuning.burnt_ticks
            nearness = round(_RETURN_STEPS * share) / _RETURN_STEPS
            frame.shine(theme.dimmed(colour, 0.1 + 0.25 * nearness), frame.cell, spot)
            frame.stamp(
                sprite("return_mark", round(frame.body * (0.8 + 0.3 * nearness)), turning, colour), spot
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


def _recoiled(spot: Spot, flame: Spot, clear: float) -> Spot:
    """A hunter shrinks back from a blaze that closes on it, so that the two never look like one body."""
    apart = math.dist(spot, flame)
    shown = clear - _CLOSING_SHARE * (clear - apart)
    return between(flame, spot, shown / apart) if 0 < apart < clear else spot


def _mood(level: Level, state: State, hunter: Hunter, cells_from_flame: float) -> Mood:
    is_dozing = state.clock < hunter.until - level.tuning.sentry_rouse_ticks
    if hunter.activity is Activity.ASLEEP or (is_dozing and hunter.activity is not Activity.DAZED):
        return Mood.ASLEEP
    is_pressing = hunter.activity is Activity.HUNTING and not is_falling_back(level, state, hunter)
    is_pouncing = is_pressing and cells_from_flame < 2.5
    return Mood.ALARMED if is_pouncing or not hunter.is_awake else Mood.CALM
