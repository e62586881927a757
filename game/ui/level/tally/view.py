"""Draws each tally. It is drawn before the hunters and the flames, so it can hide neither."""

import math
from collections.abc import Callable

from pygame import Surface, Vector2

from game.maze.grid import UP
from game.rules.level import GoalKind
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.seat_looks import seat_look
from game.ui.draw.sprites import shine, stamp
from game.ui.level.frame import Frame
from game.ui.level.labels import POP_SECONDS, label_pixels, outlined, popped, room_beside, scaled
from game.ui.level.moths.delivery import Deliveries, Delivery, Factors, heat_of
from game.ui.level.moths.sprites import GOLDEN_ANGLE
from game.ui.level.queries import is_party
from game.ui.level.tally import pictures
from game.ui.level.tally.pictures import MOTHS_COLOUR, MULTIPLIER_COLOUR

_GRAND_SIZE, _WIDEST_TOTAL = 1.15, 14  # in labels' heights
_EDGE_CELLS = 3  # nearer than this to the top or the bottom of the maze, there is room on one side only
_STRUCK_SECONDS = 0.1
_GATHER_SECONDS = 0.1  # in which the bonuses close up, and give way to the total
_ARRIVING_SIZE = 0.45
_SPARKS_IN_WAKE, _SPARKS_PER_HEAT = 6, 9
_BURST_SECONDS = 0.5


def draw_tallies(frame: Frame, deliveries: Deliveries, score_at: Callable[[int], tuple[int, int]]) -> None:
    """`score_at` gives the pixel of a seat's score. At one lantern, a flame's new sum hides its last."""
    taken = set()
    for delivery in reversed(deliveries.shown):
        event = delivery.event
        if event.points and delivery.flown < 1:
            tally = _Tally(frame, delivery)
            if delivery.flown >= 0:
                tally.draw_flight(score_at(event.seat))
            elif (event.seat, event.cell) not in taken:
                tally.draw()
            taken.add((event.seat, event.cell))


class _Tally:
    """Two rows. The sum is nearer the lantern; the other has the bonuses, and then the total."""

    def __init__(self, frame: Frame, delivery: Delivery) -> None:
        self._frame, self._delivery = frame, delivery
        event, level = delivery.event, frame.level
        charms = {charm.name: charm for charm in level.build_of(event.seat)}
        self._is_plain = not any(bonus.cause in charms for bonus in event.bonuses)
        # Among rivals it is kept modest, since the others are steering nearby.
        is_grand = not (self._is_plain or level.rules.has_rivals)
        self._pixels = pixels = round(label_pixels(frame.camera) * (_GRAND_SIZE if is_grand else 1))
        self._heat = delivery.heat if is_grand else min(delivery.heat, pictures.LEAST_BURNING_HEAT - 1)
        self._ink = seat_look(level, event.seat).ink if is_party(frame.state) else None
        self._bonuses = [
            pictures.bonus_picture(each, charms.get(each.cause), pixels) for each in event.bonuses
        ]
        self._total = pictures.total_picture(
            event.points, self._heat, pixels, _WIDEST_TOTAL * pixels, self._ink
        )
        self._lay_out()

    def _lay_out(self) -> None:
        """It takes its full size from the start, so that nothing shifts as it grows."""
        frame, delivery, pixels = self._frame, self._delivery, self._pixels
        last = self._sum_pieces(delivery.factors(delivery.count, len(self._bonuses)))
        near = max(each.height for each in last) + pixels // 5
        far = max([self._total.height + pixels // 3, *(each.height for each in self._bonuses)])
        sum_width = (
            last[0].width
            if self._is_plain
            else 2 * max(last[0].width + 2 * pixels, last[1].width) + 2 * pixels
        )
        width = max(self._total.width, self._row_width(self._bonuses), sum_width)
        clear = frame.sizes.goal * (0.8 if frame.level.goal is GoalKind.BEACON else 0.62)
        is_below = _is_below(frame, delivery)
        self._box = box = room_beside(frame, (width, near + far), delivery.event.cell, clear, is_below)
        edge, way = (box.top, 1) if is_below else (box.bottom, -1)
        self._sum_at = box.centerx, edge + way * near // 2
        self._total_at = box.centerx, edge + way * (near + far // 2)

    def draw(self) -> None:
        delivery = self._delivery
        self._frame.labels.append(self._box)
        since_total = delivery.age - delivery.beats[-1]
        if since_total >= 0:
            self._draw_heat(since_total)
        if delivery.landed:
            self._draw_sum()
        if since_total < 0:
            self._draw_bonuses(min(1.0, -since_total / _GATHER_SECONDS) if self._frame.lively else 1)
        else:
            growth = 0.25 + 0.12 * self._heat
            stamp(self._frame.surface, popped(self._frame, self._total, since_total, growth), self._total_at)

    def draw_flight(self, score_at: tuple[int, int]) -> None:
        """With reduced motion it stays where it is."""
        frame, start = self._frame, Vector2(self._total_at)
        flown = self._delivery.flown * frame.lively
        for spark in range(_SPARKS_IN_WAKE * (self._heat > 0 and frame.lively), 0, -1):
            x, y = start.lerp(score_at, max(0.0, flown - 0.05 * spark) ** 2)
            light = theme.dimmed(self._ink or theme.FIRE, 0.7 - 0.1 * spark)
            shine(frame.surface, light, self._pixels * (2 + self._heat) // 4, (round(x), round(y)))
        x, y = start.lerp(score_at, flown**2)
        stamp(frame.surface, scaled(self._total, 1 - (1 - _ARRIVING_SIZE) * flown), (round(x), round(y)))

    def _sum_pieces(self, factors: Factors, struck: int | None = None) -> list[Surface]:
        """One line of figures, or with charms a plate for each factor, of which one may be `struck`."""
        figures = pictures.figures(factors.worth), pictures.figures(factors.multiplier)
        if self._is_plain:
            return [outlined(" × ".join(figures), self._pixels, self._ink or theme.INK)]
        pixels = self._pixels * (20 + heat_of(factors.worth * factors.multiplier)) // 20
        colours = MOTHS_COLOUR, MULTIPLIER_COLOUR
        return [pictures.plate(figures[side], pixels, colours[side], side == struck) for side in (0, 1)]

    def _draw_sum(self) -> None:
        frame, delivery, pixels, (x, y) = self._frame, self._delivery, self._pixels, self._sum_at
        counted = delivery.event.bonuses[: delivery.beats_passed]
        factors = delivery.factors(delivery.landed, len(counted))
        if self._is_plain:
            stamp(frame.surface, self._sum_pieces(factors)[0], self._sum_at)
            return
        age = delivery.age - delivery.beats[len(counted) - 1] if counted else math.inf
        changed = 0 if counted and counted[-1].moths else 1
        plates = self._sum_pieces(factors, changed if age < _STRUCK_SECONDS and frame.lively else None)
        for side, plate in enumerate(plates):
            at = x + (2 * side - 1) * (plate.width + pixels * 6 // 5) // 2, y
            stamp(frame.surface, popped(frame, plate, age, 0.3 * (side == changed)), at)
        stamp(frame.surface, outlined("×", pixels * 7 // 5, self._ink or theme.WHITE), self._sum_at)
        moths = pictures.moths_picture(str(factors.moths), pixels * 3 // 4)
        frame.surface.blit(moths, moths.get_rect(midright=(x - plates[0].width - pixels * 7 // 10, y)))

    def _draw_bonuses(self, spread: float) -> None:
        frame, delivery = self._frame, self._delivery
        (x, y), offset = self._total_at, -self._row_width(self._bonuses) / 2
        for image, began in zip(self._bonuses[: delivery.beats_passed], delivery.beats, strict=False):
            age, at = delivery.age - began, (x + round(spread * (offset + image.width / 2)), y)
            if age < POP_SECONDS and frame.lively and not self._is_plain:
                shine(frame.surface, (110, 100, 110), 2 * self._pixels, at)
            stamp(frame.surface, popped(frame, image, age, 0.7), at)
            offset += image.width + self._pixels // 3

    def _draw_heat(self, age: float) -> None:
        frame, heat, total, (x, y) = self._frame, self._heat, self._total, self._total_at
        if heat > 1:
            light = theme.dimmed(self._ink or theme.FIRE, 0.06 * heat)
            for third in (-1, 0, 1):
                shine(frame.surface, light, total.height * 2, (x + third * total.width // 3, y))
        if heat >= pictures.LEAST_BURNING_HEAT:
            beat = int(frame.seconds * 14) % pictures.FIRE_FRAMES
            fire = pictures.fire_picture(
                total.width + total.height // 2, total.height * (heat + 4) // 4, beat
            )
            frame.surface.blit(fire, fire.get_rect(midbottom=(x, y + total.height // 2)))
        if frame.lively and age < _BURST_SECONDS:
            light = theme.dimmed(self._ink or theme.FIRE, math.ceil(4 - 4 * age / _BURST_SECONDS) / 4)
            for spark in range(_SPARKS_PER_HEAT * heat):
                reach = (
                    total.height * (1 + spark % 3 / 2) * (0.4 + 0.25 * heat) * ease_out(age / _BURST_SECONDS)
                )
                out = Vector2(1, 0).rotate_rad(spark * GOLDEN_ANGLE)
                at = (
                    x + round(out.x * (total.width / 2 + reach)),
                    y + round(out.y * (total.height / 2 + reach)),
                )
                shine(frame.surface, light, self._pixels // 3, at)

    def _row_width(self, images: list[Surface]) -> int:
        return sum(image.width for image in images) + self._pixels // 3 * (len(images) - 1)


def _is_below(frame: Frame, delivery: Delivery) -> bool:
    """It keeps off the way that the flame is going, where there is room."""
    row = delivery.event.cell[0]
    return row < _EDGE_CELLS or (delivery.heading is UP and row < frame.level.maze.height - 1 - _EDGE_CELLS)
