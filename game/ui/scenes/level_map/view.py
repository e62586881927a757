"""The map itself: the cross-section, a node for each level, and the flame that travels between them."""

import math

from game.rules.level import GoalKind
from game.sessions.progress import Progress
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, Position
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.flames import look_named
from game.ui.scenes.level_map.nodes import NODE_LOOKS, draw_node
from game.ui.scenes.shaft.trail import PACES_PER_ROW, ROW_HEIGHT, Trail, rows_between
from game.ui.scenes.shaft.view import ShaftView

_WIDEST_TRAIL, _TRAIL_MARGIN = 740, 74
_HIGHEST_TOP = -260  # so that some sky shows
_SCROLL_PER_SECOND, _FLAME_PER_SECOND = 9.0, 6.0  # the share of the way left, as a rate
_SLOWEST_PACES_PER_SECOND = 40
_NODE_REACH = 20  # past the bottom edge; the bar and the prompts hide the rest of a node
_FLAME_UNITS = 46
_HOP_PACES = 9  # the flame climbs on to a node over this distance


class MapView:
    """For one campaign and one size of window. `room` is the width that it may fill."""

    def __init__(
        self, canvas: Canvas, room: float, progress: Progress, settings: Settings, chosen: int
    ) -> None:
        campaign = progress.campaign
        width = min(_WIDEST_TRAIL, room - 2 * _TRAIL_MARGIN)
        self._trail = Trail(len(campaign.zones), campaign.levels_per_zone, room / 2 - 4, width)
        zones = [theme.theme_named(zone, settings.high_contrast) for zone in campaign.zones]
        self.shaft = ShaftView(canvas, zones, self._trail)
        self._height, self._is_lively = canvas.height, not settings.reduced_motion
        self._look, self._seconds = look_named(settings.look), 0.0
        self.scroll_to(chosen)
        self.top, self._flame_paces = self._wanted_top, float(self._trail.paces_to(chosen))

    def scroll_to(self, number: int) -> None:
        middle = (self._trail.row_of(number) + 0.45) * ROW_HEIGHT
        self._wanted_top = max(_HIGHEST_TOP, middle - self._height / 2)

    def place_of(self, number: int) -> Position:
        x, y = self._trail.stop(number)
        return x, y - self.top

    def level_at(self, at: Position, progress: Progress) -> int | None:
        for number in self._levels_in_sight(progress):
            if math.dist(at, self.place_of(number)) < _size(progress.campaign.goal_of(number)) * 0.6:
                return number
        return None

    def zone_of(self, number: int) -> theme.Theme:
        """The endless levels change zone every time."""
        is_endless = self._trail.row_of(number) >= len(self.shaft.zones)
        return self.shaft.zone_of(number - 1 if is_endless else self._trail.row_of(number))

    def update(self, seconds: float, chosen: int) -> None:
        wanted = self._trail.paces_to(chosen)
        if not self._is_lively:
            self.top, self._flame_paces = self._wanted_top, wanted
            return
        self._seconds += seconds
        self.shaft.update(seconds)
        self.top += (self._wanted_top - self.top) * (1 - math.exp(-_SCROLL_PER_SECOND * seconds))
        gap = min(2 * PACES_PER_ROW, abs(wanted - self._flame_paces))
        gap = max(0, gap * math.exp(-_FLAME_PER_SECOND * seconds) - _SLOWEST_PACES_PER_SECOND * seconds)
        self._flame_paces = wanted + math.copysign(gap, self._flame_paces - wanted)

    def draw(self, canvas: Canvas, progress: Progress, chosen: int, has_focus: bool) -> None:
        shaft, trail = self.shaft, self._trail
        shaft.draw(canvas, self.top, lively=self._is_lively)
        end = (trail.row_of(progress.last_shown) + 1) * PACES_PER_ROW
        shaft.draw_trail(canvas, self.top, (0, trail.paces_to(progress.open_until)), end)
        shaft.draw_signs(canvas, self.top)
        for number in self._levels_in_sight(progress):
            stars = progress.stars(number) if progress.is_open(number) else None
            goal, is_chosen = progress.campaign.goal_of(number), has_focus and number == chosen
            draw_node(canvas, self.place_of(number), number, goal, self.zone_of(number), stars, is_chosen)
        self._draw_flame(canvas, chosen, _size(progress.campaign.goal_of(chosen)))

    def _levels_in_sight(self, progress: Progress) -> list[int]:
        rows = rows_between(self.top, self.top + self._height)
        return [
            number
            for row in rows
            for number in self._trail.levels_in(row)
            if number <= progress.last_shown and 0 < self.place_of(number)[1] < self._height + _NODE_REACH
        ]

    def _draw_flame(self, canvas: Canvas, chosen: int, node_size: float) -> None:
        gap = abs(self._trail.paces_to(chosen) - self._flame_paces)
        x, y = self._trail.at(self._flame_paces)
        lift = (node_size + _FLAME_UNITS) / 2 * 0.86 * max(0.0, 1 - gap / _HOP_PACES)
        at = x, y - self.top - lift
        canvas.glow(at, 56, theme.dimmed(self._look.light, 0.4))
        canvas.put(
            actor(self._look.sprite, canvas.pixels(_FLAME_UNITS), None, gap > 0, Mood.CALM, self._seconds), at
        )


def _size(goal: GoalKind) -> float:
    return NODE_LOOKS[goal].size
