"""The hunters' searches on the floor: a near one's next few steps, or every whole route and a wave."""

import math

from game.rules import events
from game.rules.space import nearest_cell
from game.rules.state import Activity, Outcome, State
from game.ui.draw import theme
from game.ui.level.effects.dotted_route import DottedRoute
from game.ui.level.effects.search_wave import Wave
from game.ui.level.frame import Frame
from game.ui.level.queries import is_guttering, longest_blaze, nearest_flame

_WAVE_GAP_SECONDS = 0.9
_NEAR_CELLS, _FADE_IN_CELLS = 9, 2  # from a flame, as the crow flies
_REROUTING = {events.WallsChanged, events.FloorFell, events.FloorRose, events.Turned}


class HunterRoutes:
    def __init__(self, state: State, are_whole: bool) -> None:
        self.are_whole = are_whole
        self._routes = {hunter.id: DottedRoute.of_hunter(hunter) for hunter in state.hunters}
        self._wave: Wave | None = None
        self._seconds = self._wave_due = 0.0

    def react(self, state: State, happened: list[events.Event]) -> None:
        """Call after every tick."""
        prey = [(nearest_cell(player.runner.at), player.runner.heading) for player in state.players]
        if maze_has_changed := not _REROUTING.isdisjoint(map(type, happened)):
            self._wave = None  # it is a search of the old maze
            for hunter in state.hunters:
                if not hunter.is_awake:  # and so will not search again to mend its route
                    self._routes[hunter.id].clear()
        for event in happened:
            match event:
                case events.Searched():
                    self._routes[event.hunter].follow(
                        event, (prey, state.hunter(event.hunter).activity), self.are_whole, maze_has_changed
                    )
                case events.Burned() | events.HunterFell():
                    self._routes[event.hunter].clear()
                case events.BossFell():
                    self._wave = None
                    for route in self._routes.values():
                        route.clear()
                case events.BossPawed(boss):
                    self._routes[boss].clear()
                case events.Blazed() | events.Rekindled():
                    self._wave = None

    def update(self, state: State, seconds: float, lively: bool) -> None:
        self._seconds += seconds
        if self._wave:
            self._wave.update(seconds)
            if self._wave.is_spent:
                self._wave, self._wave_due = None, self._seconds + _WAVE_GAP_SECONDS
        elif self._seconds >= self._wave_due and lively and self.are_whole:
            # The nearest hunter's search is the one that matters, and the one most likely to be on screen.
            hunting = [hunter for hunter in state.hunters if hunter.activity is Activity.HUNTING]
            if hunting and state.outcome is Outcome.UNFINISHED:
                pairs = ((hunter, nearest_flame(state, hunter.at).runner.at) for hunter in hunting)
                hunter, at = min(pairs, key=lambda pair: math.dist(pair[0].at, pair[1]))
                ends = nearest_cell(hunter.at), nearest_cell(at)
                self._wave = Wave(state.world.maze, *ends, theme.RED)

    def draw(self, frame: Frame) -> None:
        if self.are_whole:
            self._draw_whole(frame)
            return
        for hunter, spot in zip(frame.state.hunters, frame.hunters, strict=True):
            within = _NEAR_CELLS - min(math.dist(spot, flame) for flame in frame.flames)
            if within > 0 and hunter.can_catch and hunter.activity is Activity.HUNTING:
                self._routes[hunter.id].draw_start(frame, spot, min(1.0, within / _FADE_IN_CELLS))

    def _draw_whole(self, frame: Frame) -> None:
        if self._wave:
            self._wave.draw(frame.surface, frame.camera)
        blaze = longest_blaze(frame.state)
        for route in reversed(self._routes.values()):
            route.draw(frame, is_fleeing=bool(blaze and not is_guttering(blaze)))
