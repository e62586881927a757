"""A large opaque picture that is kept in bands, so that it can be made a little at a time.

Fresh memory is slow to touch: a screenful takes a third of a frame, and two frames on some virtual machines.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface, draw

from game.ui.draw.theme import Colour
from game.work import Work

_BAND_PIXELS = 2**17  # half a megabyte

Point = tuple[float, float]


@dataclass(frozen=True)
class Mural:
    """Painting is in the whole picture's pixels, and looks as it would on one surface."""

    width: int
    height: int
    bands: Sequence[tuple[Surface, int]]  # each with its top

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def draw(self, surface: Surface, corner: tuple[int, int]) -> Rect:
        x, y = corner
        surface.fblits([(band, (x, y + top)) for band, top in self.bands])
        return Rect(x, y, self.width, self.height).clip(surface.get_clip())

    def set_alpha(self, alpha: int | None) -> None:
        for band, _ in self.bands:
            band.set_alpha(alpha)

    def blit(self, image: Surface, corner: tuple[int, int], blend: int = 0) -> None:
        x, y = corner
        for band, top in self._between(y, y + image.height):
            band.blit(image, (x, y - top), None, blend)

    def stamp(self, image: Surface, centre: tuple[int, int], blend: int = 0) -> None:
        self.blit(image, image.get_rect(center=centre).topleft, blend)

    def fill_rows(self, colour: Colour, rows: range) -> None:
        for band, top in self._between(rows.start, rows.stop):
            band.fill(colour, Rect(0, rows.start - top, self.width, len(rows)).clip(band.get_rect()))

    def circle(self, colour: Colour, centre: Point, radius: float) -> None:
        x, y = _whole(centre)
        for band, top in self._between(y - radius - 1, y + radius + 1):
            draw.aacircle(band, colour, (x, y - top), radius)

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        whole = list(map(_whole, points))
        for band, top in self._over(whole):
            draw.polygon(band, colour, [(x, y - top) for x, y in whole])

    def lines(self, colour: Colour, points: Sequence[Point]) -> None:
        for band, top in self._over(points):
            draw.aalines(band, colour, False, [(x, y - top) for x, y in points])

    def _over(self, points: Sequence[Point]) -> list[tuple[Surface, int]]:
        downs = [y for _, y in points]
        return self._between(min(downs) - 1, max(downs) + 2)

    def _between(self, upper: float, lower: float) -> list[tuple[Surface, int]]:
        return [(band, top) for band, top in self.bands if top < lower and top + band.height > upper]


def blank_mural(width: int, height: int) -> Work[Mural]:
    rows, bands = max(1, _BAND_PIXELS // max(1, width)), []
    for top in range(0, height, rows):
        yield
        bands.append((Surface((width, min(rows, height - top))), top))
    yield
    return Mural(width, height, bands)


def _whole(point: Point) -> tuple[int, int]:
    """Left to pygame, which rounds towards zero, what lies above a band would shift."""
    return int(point[0]), int(point[1])
