"""The assist's arrows, from a lone flame to whatever it needs next."""

from game.maze.grid import Cell
from game.maze.solve import SEARCHES, Search
from game.rules import events
from game.rules.goals import targets
from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level.routes import DottedRoute


class RouteHint:
    def __init__(self, run: Run) -> None:
        self._run, self.route = run, DottedRoute.of_hint()
        self._laid_from: Cell | None = None

    def forget(self) -> None:
        self._laid_from = None

    def react(self, event: events.Event) -> None:
        match event:
            case events.Gathered(_, Loot.SPARK):
                pass
            case events.Gathered() | events.Delivered() | events.Scattered() | events.WallsChanged():
                self.forget()

    def follow(self, flame: Cell) -> None:
        if flame != self._laid_from:
            self._laid_from, state = flame, self._run.state
            goals = targets(self._run.level, state)
            self.route.lay(Search(state.world.walls, flame, goals, SEARCHES["bfs"]).finished() or ())
