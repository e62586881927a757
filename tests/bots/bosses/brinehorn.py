"""A bot that knows Brinehorn's script and no other. It reads neither `goals` nor `boss`."""

from tests.bots.bosses.fighter import Fighter, boss_of
from tests.bots.descent_players import POUNCE_STEPS, WAYS, cell_of, flames_map

_BAIT_CELLS = range(2, 8)


class BrinehornScript(Fighter):
    """Show itself down a lane, step aside, take the sparks, blaze, and touch."""

    def goals(self, seen):
        maze, boss = flames_map(seen), boss_of(self.earlier)
        sparks = tuple(map(tuple, seen["sparks"])) if not _is_armed(seen) else ()
        if not boss["cell"] or boss["mode"] == "stunned":
            return sparks or (boss["cell"] or cell_of(seen["player"]),)
        if lane := set(map(tuple, boss.get("lane", ()))):
            return tuple(sorted({other for cell in lane for other in maze.ways[cell]} - lane))
        return sparks or _in_line(maze, boss["cell"]) or (boss["cell"],)

    def avoided(self, seen):
        return []

    def button(self, seen):
        boss, near = (
            boss_of(self.earlier),
            flames_map(seen).steps_from((cell_of(seen["player"]),), POUNCE_STEPS),
        )
        return "blaze" if boss["mode"] == "stunned" and boss["cell"] in near and _is_armed(seen) else None


def _is_armed(seen):
    return seen["charge"][0] == 1 or seen["blazing"][0]


def _in_line(maze, start):
    cells = []
    for down, right in WAYS.values():
        cell = start
        for steps in range(1, _BAIT_CELLS.stop):
            if (onward := (cell[0] + down, cell[1] + right)) not in maze.ways[cell]:
                break
            cell = onward
            cells += [cell] * (steps in _BAIT_CELLS)
    return tuple(cells)
