"""Finds evenly spaced tiles along one axis of a picture, from where its lines of pixels change.

A line has a byte a pixel: 1 for wall and 0 for floor. Two patterns are tried: tiles of one size, and
walls of one thickness between corridors of another. Either may be a fraction of a pixel out at any edge.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import linear_regression, mean
from typing import NamedTuple

MIN_CORRIDOR_PIXELS = 3  # below this, wide corridors are taken to be several tiles across
_MIN_TILE_PIXELS = 2  # below this, each pixel is a tile
_QUICK_TEST_EDGES = 8
_SAMPLE_EDGES = 100
_FEW_TILES = 12  # so few edges must fit closely, or they might fit by chance


class Edge(NamedTuple):
    weight: int  # how many pixels change
    at: int
    enters_wall: bool


class Spacing(NamedTuple):
    bounds: Sequence[float]  # where each tile begins, and where the last one ends
    pitch: float
    evidence: float  # the share of the inner lines of the grid at which the picture changes

    @property
    def tiles(self) -> int:
        return len(self.bounds) - 1


class Axis:
    def __init__(self, lines: Sequence[bytes], crossing: Sequence[bytes], *, is_crisp: bool) -> None:
        """`lines` follow one another along the axis; `crossing` are the same pixels, running along it."""
        self.length, self.breadth = len(lines), len(crossing)
        self.places = [0, *(at for at in range(1, len(lines)) if lines[at] != lines[at - 1]), len(lines)]
        edges = (edge for at in self.places[1:-1] for edge in _edges(lines, at, is_crisp=is_crisp))
        self.edges = sorted(edges, reverse=True)
        sample = crossing[:: len(crossing) // 120 + 1]
        self.thickness, self.corridor = _thickness(sample), _narrowest_corridor(sample)
        inner = (run for line in sample for run in line.strip(b"\0").split(b"\0")[1:-1])
        self.has_thin_inner_wall = any(0 < len(run) <= self.thickness + 1 for run in inner)

    def even(self, min_evidence: float = 0.8) -> Spacing | None:
        """The fewest tiles of one size that account for the edges."""
        most = min(self.length // _MIN_TILE_PIXELS, int(len(self.places) / min_evidence) + 1)
        best: tuple[float, Spacing] | None = None
        fewest = int(self.length / (2 * max(self.thickness, self.corridor) + 2))
        for count in range(max(2, fewest), most + 1):
            if best and count > 1.5 * best[1].tiles:
                break
            fit = self.even_in(count)
            if fit and fit[1].evidence >= min_evidence and (not best or fit[0] < best[0]):
                best = fit
        return best[1] if best else None

    def even_in(self, count: int) -> tuple[float, Spacing] | None:
        """That many tiles, if they fit, after how far out the average edge is as a share of one."""
        pitch = self.length / count
        slack = min(max(1.05, pitch / 7), 0.34 * pitch)
        loose = min(slack + 0.5, 0.45 * pitch)
        if any(abs(_offset(edge.at, pitch)) > loose for edge in self.edges[:_QUICK_TEST_EDGES]):
            return None
        sample = self.edges[: len(self.edges) // 2][:_SAMPLE_EDGES]
        out = sum(abs(_offset(edge.at, pitch)) for edge in sample)
        if len(sample) == _SAMPLE_EDGES and out > 0.2 * pitch * len(sample):
            return None  # hardly better than chance
        heavy = [0, self.length, *(edge.at for edge in self.edges if 4 * edge.weight > self.edges[0].weight)]
        pitch, origin = linear_regression([round(at / pitch) for at in heavy], heavy)
        near = [edge for edge in self.edges if abs(_offset(edge.at - origin, pitch)) <= slack]
        if _weight(near) < 0.95 * _weight(self.edges):
            return None
        error = sum(edge.weight * abs(_offset(edge.at - origin, pitch)) for edge in near)
        error /= _weight(near) or 1
        if count < _FEW_TILES and error > max(0.4, pitch / 14):
            return None
        used = {round((edge.at - origin) / pitch) for edge in near} - {0, count}
        bounds = [0, *(origin + at * pitch for at in range(1, count)), self.length]
        return error / pitch, Spacing(bounds, pitch, len(used) / max(1, count - 1))

    def slightly_enlarged(self) -> Iterator[Sequence[float]]:
        """The bounds of each odd number of tiles, of a pixel or two each, that the edges round to."""
        for count in range(len(self.places) - 1 | 1, min(self.length, len(self.places) + 12) + 1, 2):
            pitch = self.length / count
            if all(abs(_offset(at, pitch)) < 0.51 for at in self.places):
                yield self.divided(count)

    def divided(self, count: int) -> list[float]:
        return [at * self.length / count for at in range(count + 1)]

    def walled(self) -> Iterator[Spacing]:
        """Each spacing of walls and corridors in turn that accounts for the edges, the coarsest first.

        The outer wall may be thicker than the others, or cut off by the picture's side, so cells are counted
        between its inner faces.
        """
        heavy = [edge for edge in self.edges if edge.weight > self.breadth / 8]
        first = min((edge.at for edge in heavy if not edge.enters_wall), default=self.length)
        last = max((edge.at for edge in heavy if edge.enters_wall), default=0)
        inner = [edge for edge in self.edges if first + 1 < edge.at < last - 1]
        half = self.thickness / 2
        centres = (first - half, last + half), (first / 2, (last + self.length) / 2)
        span = last - first + self.thickness
        fewest = int(span / (self.thickness + 2 * self.corridor + 2)) if self.corridor else 2
        most = min(int((span + 1) / (self.thickness + MIN_CORRIDOR_PIXELS)), 4 * fewest + _FEW_TILES)
        for count in range(max(2, fewest), most + 1):
            fits = [fit for ends in centres if (fit := self._walled_in(count, ends, inner))]
            if fits:
                _, faces, evidence = min(fits)
                bounds = [0, first, *faces, last, self.length]
                if all(high - low > 1.5 for low, high in zip(bounds[1:-1:2], bounds[2::2], strict=True)):
                    yield Spacing(bounds, span / count, evidence)

    def _walled_in(
        self, count: int, ends: tuple[float, float], edges: Sequence[Edge]
    ) -> tuple[float, list[float], float] | None:
        """The error, both faces of each inner wall, and the evidence."""
        origin, half = ends[0], self.thickness / 2
        pitch = (ends[1] - origin) / count
        slack = min(max(1.5, pitch / 10), (pitch - self.thickness) / 3)
        if any(abs(_offset(edge.at - origin, pitch)) > half + slack for edge in edges[:_QUICK_TEST_EDGES]):
            return None
        weights, shifts = Counter[int](), Counter[int]()
        on_faces, within_walls, error = 0, 0, 0.0
        for edge in edges:
            line, offset = round((edge.at - origin) / pitch), _offset(edge.at - origin, pitch)
            shift = offset + (half if edge.enters_wall else -half)
            within_walls += edge.weight * (abs(offset) <= half + slack)
            weights[line] += 0
            if abs(shift) <= slack:
                on_faces, error = on_faces + edge.weight, error + edge.weight * abs(shift)
                weights[line] += edge.weight
                shifts[line] += round(100 * shift) * edge.weight
        if within_walls < 0.97 * _weight(edges) or on_faces < 0.6 * _weight(edges):
            return None
        middles = [
            origin + line * pitch + shifts[line] / 100 / (weights[line] or 1) for line in range(1, count)
        ]
        faces = [face for middle in middles for face in (middle - half, middle + half)]
        is_too_fine = pitch - self.thickness < 0.6 * self.corridor  # only noise can lie on its other lines
        evidence = 0 if is_too_fine else len(weights.keys() - {0, count}) / (count - 1)
        return error + slack * (_weight(edges) - on_faces), faces, evidence


def _offset(at: float, pitch: float) -> float:
    """From the nearest line of a grid."""
    return at - round(at / pitch) * pitch


def _weight(edges: Sequence[Edge]) -> int:
    return sum(edge.weight for edge in edges)


def _edges(lines: Sequence[bytes], at: int, *, is_crisp: bool) -> Iterator[Edge]:
    before, now = int.from_bytes(lines[at - 1]), int.from_bytes(lines[at])
    changed = before ^ now
    if not is_crisp:  # the blurred flank of a wall flickers in and out by a pixel
        wall = before & now
        changed &= changed << 8 | changed >> 8 | ~(wall << 8 | wall >> 8)
    entering = (changed & now).bit_count()
    for weight, enters_wall in (entering, True), (changed.bit_count() - entering, False):
        if weight:
            yield Edge(weight, at, enters_wall)


def _thickness(lines: Sequence[bytes]) -> float:
    """How thick a wall usually is. The short runs of wall are those that cross one."""
    sample = [[len(run) for run in line.split(b"\0") if run] for line in lines]
    every = sorted(run for runs in sample for run in runs)
    inner = sorted(run for runs in sample for run in runs[1:-1])
    if not every:
        return 1
    is_inner_fair = len(inner) > len(every) / 12 and inner[len(inner) // 4] <= 2.5 * every[len(every) // 4]
    runs = inner if is_inner_fair else every
    short = runs[len(runs) // 4]
    return mean(run for run in runs if 0.6 * short - 1 <= run <= 1.25 * short + 1)


def _narrowest_corridor(lines: Sequence[bytes]) -> int:
    """The shortest run of floor between two walls, leaving aside the few that noise makes."""
    runs = sorted(len(run) for line in lines for run in line.strip(b"\0").split(b"\1") if run)
    return runs[len(runs) // 12] if runs else 0
