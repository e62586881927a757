"""The careful bot in a boss fight. It knows what `observe()` tells any script, and has its usual limits."""

from tests.bots.descent_players import (
    DASH_CELLS,
    FAR,
    LATE_TICKS,
    MOVE_TICKS,
    Careful,
    cell_of,
    flames_map,
)


def boss_of(seen):
    """Its entry among the hunters, with the cell that it is on, if it is in the maze."""
    pairs = zip(seen["hunters"], seen["enemies"], strict=True)
    return next(hunter | {"cell": at and cell_of(at)} for hunter, at in pairs if hunter["kind"] == "boss")


class Fighter(Careful):
    """Makes for `goals`, keeps off `boss.avoid`, presses `boss.button`, and stays out of hazards.

    A boss's own teaching is a subclass, which may override `goals`, `avoided`, `button` and `waits`.
    `self.earlier` is the level as it was 250 ms ago.
    """

    def choose(self, seen, earlier):
        self.earlier = earlier
        direction, blaze = super().choose(seen, earlier)
        return None if self.waits(seen) and not self.is_cornered else direction, blaze

    def goals(self, seen):
        """They would give away a move of the boss's that it has not seen yet."""
        has_changed = boss_of(seen)["mode"] != boss_of(self.earlier)["mode"]
        return super().goals(self.earlier if has_changed else seen)

    def button(self, seen):
        return seen["boss"]["button"]

    def waits(self, seen):
        return False

    def pounces(self, seen):
        return self.button(seen) == "blaze"

    def hazard_test(self, here, earlier):
        """It never steps on marked floor. If it is on some, it judges by the marks how long it has."""
        times = [
            (tuple(cell), hazard["hurts_in"] - MOVE_TICKS, hazard["ends_in"] + MOVE_TICKS)
            for hazard in earlier["hazards"]
            for cell in hazard["cells"]
        ]
        by_cell = {}
        for cell, first, last in times:
            by_cell.setdefault(cell, []).append((first, last))
        if here not in by_cell:
            return lambda cell, moves: cell in by_cell
        return lambda cell, moves: any(
            first < LATE_TICKS + moves * MOVE_TICKS < last for first, last in by_cell.get(cell, ())
        )

    def dash_route(self, seen, earlier):
        if self.button(seen) != "dash" or not seen["can_dash"]:
            return super().dash_route(seen, earlier)
        maze, cell, came_from, route = flames_map(seen), cell_of(seen["player"]), None, []
        steps = maze.steps_from(self.goals(seen))
        while len(route) < DASH_CELLS and (onward := [each for each in maze.ways[cell] if each != came_from]):
            best = min(onward, key=lambda each: steps.get(each, FAR))
            route.append(maze.ways[cell][best])
            came_from, cell = cell, best
        return route
