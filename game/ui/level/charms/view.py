"""Shows each charm as it fires, and what its marks light up. All of it is drawn under the hunters."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.language import _
from game.maze.grid import DOWN
from game.rules.charm import Charm, Marks
from game.rules.events import Event
from game.rules.player.held_charm import held_charms
from game.rules.replay import Run
from game.rules.tick import Tick
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.text import score_text
from game.ui.draw.theme import Colour
from game.ui.draw.timeline import Timeline
from game.ui.level.camera import Spot, spot_of
from game.ui.level.charms.firings import Firing, Firings
from game.ui.level.charms.marks import mark_cells, mark_moths, tag
from game.ui.level.effects.particles import Particles
from game.ui.level.frame import Frame
from game.ui.level.labels import in_a_row, label_pixels, outlined, popped, put_tag, room_beside, scaled
from game.ui.level.moths.train_motion import TrainView
from game.ui.widgets.charms import charm_colour, charm_icon

_ICON_SECONDS, _QUIET_ICON_SECONDS, _NAMED_ICON_SECONDS = 0.9, 0.5, 1.4
_SHRINK_SECONDS = 0.12
_ICON_SIZE, _QUIET_ICON_SIZE = 2.0, 1.25  # in labels' heights
_TOGETHER_CELLS = 2  # charms that fire this close on one tick share a row
_RING_SECONDS, _RING_SPREAD_SECONDS = 0.55, 0.2
_STREAK_SECONDS = 0.35


class _Icons(NamedTuple):
    spot: Spot
    firings: list[Firing]
    is_below: bool  # where a burn's points are not, unless the flame is running that way
    may_be_named: bool  # one name at a time is all that can be read

    @property
    def is_named(self) -> bool:
        """A charm that fires alone is named, the first time."""
        first = self.firings[0]
        return self.may_be_named and len(self.firings) == 1 and first.is_first and not first.event.points

    @property
    def seconds(self) -> float:
        if self.is_named or any(each.event.points for each in self.firings):
            return _NAMED_ICON_SECONDS
        return _QUIET_ICON_SECONDS if all(each.is_quiet for each in self.firings) else _ICON_SECONDS


class _Streak(NamedTuple):
    start: Spot
    end: Spot
    colour: Colour
    cells_wide: float


class CharmsView:
    def __init__(self, run: Run, particles: Particles, trains: Sequence[TrainView]) -> None:
        self._run, self._particles, self._trains = run, particles, trains
        self._firings = Firings(run)
        self._icons, self._streaks = Timeline[_Icons](), Timeline[_Streak]()
        self._rings = Timeline[Firing]()
        self._marks = self._read_marks()
        # A number that a charm opens the level with is not shown until it changes.
        self._unchanged = {key: marks.number for key, marks in self._marks.items() if not run.state.clock}

    def react(self, happened: list[Event]) -> None:
        """Call after every tick."""
        if not self._run.level.charms:
            return
        if self._marks:
            self._marks = self._read_marks()
            self._unchanged = {
                key: was for key, was in self._unchanged.items() if self._marks[key].number == was
            }
        rows: list[_Icons] = []
        for firing in self._firings.among(happened):
            self._strike(firing)
            if firing.is_announced:
                spot = spot_of(firing.event.at)
                if row := next((each for each in rows if math.dist(each.spot, spot) < _TOGETHER_CELLS), None):
                    row.firings.append(firing)
                else:
                    heading = self._run.state.players[firing.event.seat].runner.heading
                    may_be_named = not (rows or any(each.is_named for each, _age in self._icons))
                    rows.append(_Icons(spot, [firing], heading is not DOWN, may_be_named))
        for row in rows:
            self._icons.add(row, row.seconds)

    def update(self, seconds: float) -> None:
        for timeline in self._icons, self._streaks, self._rings:
            timeline.update(seconds)

    def draw_effects(self, frame: Frame) -> None:
        """Call once the trains are drawn."""
        places = 0
        for (seat, charm), marks in self._marks.items():
            if marks.moths:
                mark_moths(frame, charm, marks, self._trains[seat].spots)
            if marks.cells and not frame.run.is_over:
                mark_cells(frame, charm, marks, places)
                places += 1
        for firing, age in self._rings:
            _draw_ring(frame, firing, age)
        for streak, age in self._streaks:
            _draw_streak(frame, streak, 1 - age / _STREAK_SECONDS)

    def draw_icons(self, frame: Frame) -> list[Rect]:
        """Returns what they cover."""
        covered = []
        for row, age in self._icons:
            image = _row_of(tuple(row.firings), row.is_named, label_pixels(frame.camera))
            box = room_beside(frame, image.size, row.spot, frame.sizes.actor / 2, row.is_below)
            frame.labels.append(box)
            if frame.lively:
                image = scaled(
                    popped(frame, image, age, 0.6), min(1.0, (row.seconds - age) / _SHRINK_SECONDS)
                )
            covered.append(frame.surface.blit(image, image.get_rect(center=box.center)))
        return covered

    def draw_tags(self, frame: Frame) -> None:
        for seat, player in enumerate(frame.state.players if self._marks else ()):
            numbers = tuple(
                (charm, marks.number)
                for (owner, charm), marks in self._marks.items()
                if owner == seat and (marks.flame or (marks.number and (seat, charm) not in self._unchanged))
            )
            if numbers and not player.is_out:
                put_tag(frame, tag(numbers, label_pixels(frame.camera)), frame.flames[seat])

    def _read_marks(self) -> dict[tuple[int, Charm], Marks]:
        tick = Tick(self._run.level, self._run.state)
        return {
            (seat, held.charm): held.charm.marks(held)
            for seat in tick.seats
            for held in held_charms(tick, seat)
            if held.charm.marks
        }

    def _strike(self, firing: Firing) -> None:
        """A streak starts from where it fired, or from a nearer moth that its marks have lit."""
        event, colour, spot = firing.event, charm_colour(firing.charm), spot_of(firing.event.at)
        if firing.is_announced:
            self._particles.burst(spot, colour, 4 if firing.is_quiet else 14, 5)
        if event.reach_cells and (firing.is_announced or event.targets):
            self._rings.add(firing, _RING_SECONDS)
        lit = self._marks.get((event.seat, firing.charm), Marks()).moths
        sources = [spot, *(each for place, each in enumerate(self._trains[event.seat].spots) if place in lit)]
        for target in map(spot_of, event.targets):
            start = min(sources, key=partial(math.dist, target))
            self._streaks.add(
                _Streak(start, target, colour, 0.1 if firing.is_quiet else 0.2), _STREAK_SECONDS
            )


@cached
def _row_of(firings: tuple[Firing, ...], is_named: bool, pixels: int) -> Surface:
    """The icons, and then what they paid."""
    first, points = firings[0], sum(each.event.points for each in firings)
    parts = [
        charm_icon(each.charm, round(pixels * (_QUIET_ICON_SIZE if each.is_quiet else _ICON_SIZE)))
        for each in firings
    ]
    if points:
        parts.append(outlined("+" + score_text(points), pixels * 5 // 4, theme.WHITE))
    elif is_named:
        parts.append(outlined(_(first.charm.title), pixels, charm_colour(first.charm)))
    return in_a_row(parts, pixels // 6)


def _draw_ring(frame: Frame, firing: Firing, age: float) -> None:
    """It spreads to the burst's true reach, and stays there as it thins. One that struck nothing is faint."""
    event, colour = firing.event, charm_colour(firing.charm)
    radius = frame.cell * event.reach_cells * (ease_out(age / _RING_SPREAD_SECONDS) if frame.lively else 1)
    width = math.ceil(frame.cell / (7 if event.targets else 16) * (1 - age / _RING_SECONDS))
    colour = colour if event.targets else theme.dimmed(colour, 0.7)
    pygame.draw.aacircle(frame.surface, colour, frame.camera.to_screen(spot_of(event.at)), radius, width)


def _draw_streak(frame: Frame, streak: _Streak, strength: float) -> None:
    """A spindle with a white core, which is widest near what it struck."""
    start, end = Vector2(frame.camera.to_screen(streak.start)), Vector2(frame.camera.to_screen(streak.end))
    if start == end:
        return
    across, widest = (end - start).normalize().rotate(90), start.lerp(end, 0.8)
    for colour, share in (streak.colour, 1), (theme.WHITE, 0.35):
        half = across * (frame.cell * streak.cells_wide * strength * share)
        pygame.draw.polygon(frame.surface, colour, (start, widest + half, end, widest - half))
