"""Where a tally stands: on the clearest side of its lantern, until a flame or a boss comes that way."""

from pygame import Rect, Vector2

from game.maze.grid import OPPOSITE, Cell, beside
from game.rules.level import GoalKind
from game.rules.space import nearest_cell
from game.ui.draw.canvas import ease_out
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import boxes_round

_Side = tuple[int, int, int]  # rightwards and downwards, from -1 to 1, and then cells further out
_WAYS = (0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)
_SIDES = [(right, down, further) for further in (0, 2) for right, down in _WAYS]  # the best first
_GLIDE_SECONDS = 0.2
_STEPS_AHEAD = 4  # of a flame, which is most of a second
_BOSS_SHARE = 2.2  # of an actor's sprite, with room for one that hovers
_URGENT_COST, _SIDE_COST = 6, 0.04  # against 1 for covering a cell of what it had better not


class Place:
    def __init__(self, frame: Frame, lantern: Cell, size: tuple[int, int]) -> None:
        self._lantern, self._size = lantern, size
        self._clear_cells = frame.sizes.goal * (0.8 if frame.level.goal is GoalKind.BEACON else 0.62)
        self._side = self._left = self._clearest(frame)
        self._chosen_at = frame.now
        self.began_above = self._side[1] < 0

    def box(self, frame: Frame, *, may_move: bool = True) -> Rect:
        """With reduced motion it does not glide, but jumps."""
        box = self._box_on(frame, self._side)
        has_settled = frame.now - self._chosen_at >= _GLIDE_SECONDS
        if may_move and has_settled and box.collidelist(_urgent(frame)) >= 0:
            self._left, self._side, self._chosen_at = self._side, self._clearest(frame), frame.now
            box = self._box_on(frame, self._side)
        if frame.lively and (share := ease_out((frame.now - self._chosen_at) / _GLIDE_SECONDS)) < 1:
            box.center = Vector2(self._box_on(frame, self._left).center).lerp(box.center, share)
        return box

    def _box_on(self, frame: Frame, side: _Side) -> Rect:
        (right, down, further), (width, height) = side, self._size
        clear = (self._clear_cells + further) * frame.cell
        out = Vector2(right * (clear * (not down) + width / 2), down * (clear + height / 2))
        box = Rect(0, 0, width, height).move_to(center=out + frame.camera.to_screen(self._lantern))
        return box.clamp(frame.camera.viewport.inflate(-frame.cell // 2, 0))

    def _clearest(self, frame: Frame) -> _Side:
        urgent = _urgent(frame)
        others = boxes_round(frame, (*frame.hunters, *frame.level.lantern_numbers, *_ways_ahead(frame)))

        def cost(side: _Side) -> float:
            box = self._box_on(frame, side)
            covered = _URGENT_COST * _overlap(box, urgent) + _overlap(box, others)
            return covered / frame.cell**2 + _SIDE_COST * _SIDES.index(side)

        return min(_SIDES, key=cost)


def _overlap(box: Rect, others: list[Rect]) -> int:
    return sum(part.width * part.height for part in map(box.clip, others))


def _urgent(frame: Frame) -> list[Rect]:
    """What it moves away from. A hunter is not among them: it is soon past, and there are many."""
    hunters = frame.state.hunters
    bosses = (spot for hunter, spot in zip(hunters, frame.hunters, strict=True) if hunter.kind.is_boss)
    red = (
        *(cell for hazard in frame.state.world.hazards for cell in hazard.cells),
        *(cell for hunter in hunters for cell in hunter.lane),
    )
    return [
        *frame.labels,
        *boxes_round(frame, frame.flames),
        *boxes_round(frame, bosses, _BOSS_SHARE),
        *boxes_round(frame, red, 1 / frame.sizes.actor),
    ]


def _ways_ahead(frame: Frame) -> list[Spot]:
    """The cells that a flame could soon be on, without turning back."""
    maze, cells = frame.state.world.flame_maze, list[Spot]()
    runners = () if frame.run.is_over else (player.runner for player in frame.state.players)
    ends = [(nearest_cell(runner.at), runner.heading) for runner in runners]
    for _ in range(_STEPS_AHEAD):
        ends = [
            (beside(cell, way), way)
            for cell, heading in ends
            for way in maze.ways_out(cell)
            if way is not OPPOSITE[heading]
        ]
        cells += dict.fromkeys(cell for cell, _way in ends)
    return cells
