"""Draws each tally. It is drawn before the hunters and the flames, so it can hide neither."""

import math
from collections.abc import Callable

from pygame import Rect, Surface, Vector2

from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.seat_looks import seat_look
from game.ui.draw.sprites import shine, stamp
from game.ui.level.frame import Frame
from game.ui.level.labels import POP_SECONDS, label_pixels, outlined, popped, scaled
from game.ui.level.moths.delivery import Deliveries, Delivery, Factors, heat_of
from game.ui.level.moths.sprites import GOLDEN_ANGLE
from game.ui.level.queries import is_party
from game.ui.level.tally import pictures
from game.ui.level.tally.pictures import MOTHS_COLOUR, MULTIPLIER_COLOUR
from game.ui.level.tally.place import Place

_GRAND_SIZE, _WIDEST_TOTAL = 1.15, 14  # in labels' heights
_OVERFLOW = 1.9  # a total that pops or burns spreads to so many times its box
_STRUCK_SECONDS = 0.1
_GATHER_SECONDS = 0.1  # in which the bonuses close up, and give way to the total
_ARRIVING_SIZE = 0.45
_SPARKS_IN_WAKE, _SPARKS_PER_HEAT = 6, 9
_BURST_SECONDS = 0.5


class Tallies:
    """For one size of window."""

    def __init__(self, deliveries: Deliveries) -> None:
        self._deliveries = deliveries
        self._tallies: dict[Delivery, _Tally] = {}  # the newest first

    def draw(self, frame: Frame, score_at: Callable[[int], tuple[int, int]]) -> list[Rect]:
        """Returns what they cover. `score_at` gives the pixel of a seat's score."""
        self._tallies = {
            each: self._tallies.get(each) or _Tally(frame, each)
            for each in reversed(self._deliveries.shown)
            if each.event.points and each.flown < 1
        }
        covered, taken = [], set()
        for delivery, tally in self._tallies.items():
            seat, cell = delivery.event.seat, delivery.event.cell
            if delivery.flown >= 0:
                covered.append(tally.draw_flight(frame, score_at(seat)))
            elif (seat, cell) not in taken:  # at one lantern, a flame's new sum hides its last
                covered.append(tally.draw(frame))
            taken.add((seat, cell))
        return covered


class _Tally:
    """Two rows. The sum starts nearer the lantern; the other has the bonuses, and then the total."""

    def __init__(self, frame: Frame, delivery: Delivery) -> None:
        self._delivery = delivery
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
        self._bonuses_width = sum(image.width + pixels // 3 for image in self._bonuses) - pixels // 3
        self._lay_out(frame)

    def _lay_out(self, frame: Frame) -> None:
        """It takes its full size from the start, so that nothing shifts as it grows."""
        delivery, pixels = self._delivery, self._pixels
        last = self._sum_pieces(delivery.factors(delivery.count, len(self._bonuses)))
        near = max(each.height for each in last) + pixels // 5
        far = max([self._total.height + pixels // 3, *(each.height for each in self._bonuses)])
        sum_width = last[0].width
        if not self._is_plain:
            sum_width = 2 * (max(sum_width + 2 * pixels, last[1].width) + pixels)
        width = max(self._total.width, self._bonuses_width, sum_width)
        self._place = Place(frame, delivery.event.cell, (width, near + far))
        way = -1 if self._place.began_above else 1
        self._sum_drop, self._total_drop = -way * far // 2, way * near // 2  # from the box's middle

    def draw(self, frame: Frame) -> Rect:
        delivery, box = self._delivery, self._place.box(frame)
        frame.labels.append(box)
        total_at = box.centerx, box.centery + self._total_drop
        since_total = delivery.age - delivery.beats[-1]
        if since_total >= 0:
            self._draw_heat(frame, total_at, since_total)
        if delivery.landed:
            self._draw_sum(frame, (box.centerx, box.centery + self._sum_drop))
        if since_total < 0:
            self._draw_bonuses(
                frame, total_at, min(1.0, -since_total / _GATHER_SECONDS) if frame.lively else 1
            )
        else:
            stamp(frame.surface, popped(frame, self._total, since_total, 0.25 + 0.12 * self._heat), total_at)
        return box.scale_by(_OVERFLOW)

    def draw_flight(self, frame: Frame, score_at: tuple[int, int]) -> Rect:
        """With reduced motion it stays where it is."""
        start = Vector2(self._place.box(frame, may_move=False).move(0, self._total_drop).center)
        flown = self._delivery.flown * frame.lively
        for spark in range(_SPARKS_IN_WAKE * (self._heat > 0 and frame.lively), 0, -1):
            x, y = start.lerp(score_at, max(0.0, flown - 0.05 * spark) ** 2)
            light = theme.dimmed(self._ink or theme.FIRE, 0.7 - 0.1 * spark)
            shine(frame.surface, light, self._pixels * (2 + self._heat) // 4, (round(x), round(y)))
        image = scaled(self._total, 1 - (1 - _ARRIVING_SIZE) * flown)
        return frame.surface.blit(image, image.get_rect(center=start.lerp(score_at, flown**2)))

    def _sum_pieces(self, factors: Factors, struck: int | None = None) -> list[Surface]:
        """One line of figures, or with charms a plate for each factor, of which one may be `struck`."""
        figures = pictures.figures(factors.worth), pictures.figures(factors.multiplier)
        if self._is_plain:
            return [outlined(" × ".join(figures), self._pixels, self._ink or theme.INK)]
        pixels = self._pixels * (20 + heat_of(factors.worth * factors.multiplier)) // 20
        colours = MOTHS_COLOUR, MULTIPLIER_COLOUR
        return [pictures.plate(figures[side], pixels, colours[side], side == struck) for side in (0, 1)]

    def _draw_sum(self, frame: Frame, middle: tuple[int, int]) -> None:
        delivery, pixels, (x, y) = self._delivery, self._pixels, middle
        counted = delivery.event.bonuses[: delivery.beats_passed]
        factors = delivery.factors(delivery.landed, len(counted))
        if self._is_plain:
            stamp(frame.surface, self._sum_pieces(factors)[0], middle)
            return
        age = delivery.age - delivery.beats[len(counted) - 1] if counted else math.inf
        changed = 0 if counted and counted[-1].moths else 1
        plates = self._sum_pieces(factors, changed if age < _STRUCK_SECONDS and frame.lively else None)
        for side, plate in enumerate(plates):
            at = x + (2 * side - 1) * (plate.width + pixels * 6 // 5) // 2, y
            stamp(frame.surface, popped(frame, plate, age, 0.3 * (side == changed)), at)
        stamp(frame.surface, outlined("×", pixels * 7 // 5, self._ink or theme.WHITE), middle)
        moths = pictures.moths_picture(str(factors.moths), pixels * 3 // 4)
        frame.surface.blit(moths, moths.get_rect(midright=(x - plates[0].width - pixels * 7 // 10, y)))

    def _draw_bonuses(self, frame: Frame, middle: tuple[int, int], spread: float) -> None:
        delivery, (x, y), offset = self._delivery, middle, -self._bonuses_width / 2
        for image, began in zip(self._bonuses[: delivery.beats_passed], delivery.beats, strict=False):
            age, at = delivery.age - began, (x + round(spread * (offset + image.width / 2)), y)
            if age < POP_SECONDS and frame.lively and not self._is_plain:
                shine(frame.surface, (110, 100, 110), 2 * self._pixels, at)
            stamp(frame.surface, popped(frame, image, age, 0.7), at)
            offset += image.width + self._pixels // 3

    def _draw_heat(self, frame: Frame, middle: tuple[int, int], age: float) -> None:
        heat, total, (x, y) = self._heat, self._total, middle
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
