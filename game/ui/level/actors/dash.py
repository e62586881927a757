"""The dash: wings while a flame can, a stretch and a streak while it does, and empty wings when it cannot."""

import math

from pygame import BLEND_ADD, Surface, transform

from game.maze.grid import DELTA, Direction
from game.rules import events
from game.rules.replay import Run
from game.rules.state import Player
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, sprite
from game.ui.draw.timeline import Timeline
from game.ui.level.camera import Spot, between, spot_of
from game.ui.level.frame import Frame

_LONG, _THIN = 1.4, 0.78  # a dashing flame, along and across its way
_COMET_SIZE, _WINGS_SIZE = 2.2, 1.45  # of the flame's sprite
_STREAK_SECONDS = 0.4
_STREAK_SHADES = 8
_LIGHTS_PER_TICK = 2
_REFUSAL_SECONDS = 0.4
_FLAPS = (0, 5, 9, 5)  # degrees


class Dashes:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._streak, self._refusals = Timeline[Spot](), Timeline[int]()

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        for before, after in zip(self._run.previous.players, self._run.state.players, strict=True):
            for light in range(_LIGHTS_PER_TICK if after.dash_ticks_left else 0):
                start, end = spot_of(before.runner.at), spot_of(after.runner.at)
                self._streak.add(between(start, end, light / _LIGHTS_PER_TICK), _STREAK_SECONDS)
        for event in happened:
            if isinstance(event, events.DashRefused):
                self._refusals.add(event.seat, _REFUSAL_SECONDS)

    def update(self, seconds: float) -> None:
        self._streak.update(seconds)
        self._refusals.update(seconds)

    def draw(self, frame: Frame) -> None:
        """Call just before the flames are drawn."""
        shades = _streak_lights(frame.body)
        lights = [(shades[int(_STREAK_SHADES * age / _STREAK_SECONDS)], spot) for spot, age in self._streak]
        frame.camera.stamp_all(frame.surface, lights, BLEND_ADD)
        for player, spot in zip(frame.state.players, frame.flames, strict=True):
            if player.dash_ticks_left and not frame.run.is_over:
                frame.stamp(*comet(frame, player, spot))
            elif player.can_dash and not player.item:
                flap = _FLAPS[int(frame.seconds * 8) % len(_FLAPS)] * player.runner.moving
                frame.stamp(_wings(frame.body, flap, theme.DASH), spot)
        for seat, age in self._refusals:
            (row, col), droop = frame.flames[seat], -12 * min(3, 1 + int(age * 20))
            shiver = 0.08 * math.sin(age * 60) * frame.lively
            frame.stamp(_wings(frame.body, droop, theme.FAINT), (row, col + shiver))


def comet(frame: Frame, player: Player, spot: Spot) -> tuple[Surface, Spot]:
    """A dashing flame's tail, and where it goes. It is whole from the dash's first frame."""
    (down, right), behind = DELTA[player.runner.heading], 0.3 * _COMET_SIZE * frame.sizes.actor
    pose = (("body", f'transform="rotate({math.degrees(math.atan2(down, right))} 50 50)"'),)
    image = sprite("dash", round(frame.body * _COMET_SIZE), pose)
    return image, (spot[0] - down * behind, spot[1] - right * behind)


def stretched(image: Surface, player: Player) -> Surface:
    """The flame's picture, drawn out along its way while it dashes."""
    return _stretched(image, player.runner.heading) if player.dash_ticks_left else image


@cached
def _stretched(image: Surface, heading: Direction) -> Surface:
    return transform.smoothscale_by(image, (_LONG, _THIN) if DELTA[heading][1] else (_THIN, _LONG))


def _wings(body: int, lift_degrees: int, colour: theme.Colour) -> Surface:
    left, right = f'transform="rotate({lift_degrees} 40 57)"', f'transform="rotate({-lift_degrees} 60 57)"'
    pose = ("left-wing", left), ("right-wing", right), ("body", f'fill="{theme.css(colour)}"')
    return sprite("dash_wings", round(body * _WINGS_SIZE), pose)


@cached
def _streak_lights(body: int) -> list[Surface]:
    """By age. They overlap, and add up to a white core."""
    shares = (1 - shade / (_STREAK_SHADES + 1) for shade in range(_STREAK_SHADES + 1))
    return [
        halo(theme.dimmed(theme.DASH, 0.42 * share), round(body * (0.1 + 0.3 * share))) for share in shares
    ]
