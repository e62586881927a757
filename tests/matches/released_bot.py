"""The bot that the manual of 1.0.0 showed, word for word. It must keep winning."""
# ruff: noqa: B023

from game import api

WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def spread(tiles, starts, is_allowed=lambda cell, steps: True):
    """Breadth-first search: for each cell reached, nearest first, its steps and the first way taken."""
    found = dict.fromkeys(starts, (0, None))
    for row, col in (queue := list(found)):
        steps, first = found[row, col]
        for way, (down, right) in WAYS.items():
            cell, is_open = (row + down, col + right), tiles[2 * row + 1 + down][2 * col + 1 + right] == "0"
            if is_open and cell not in found and is_allowed(cell, steps + 1):
                found[cell] = steps + 1, first or way
                queue.append(cell)
    return found


match = api.start("descent", level=3, seed=7)
while match.outcome == "unfinished":
    seen = match.observe()
    here = tuple(map(round, seen["player"]))
    hunters = spread(seen["tiles"], [tuple(map(round, at)) for at in seen["enemies"] if at])
    danger = {cell: steps for cell, (steps, _) in hunters.items() if not seen["blazing"][0]}
    safe = spread(seen["tiles"], [here], lambda cell, steps: danger.get(cell, 99) > 1 + 0.6 * steps)
    goals = [cell for cell in safe if list(cell) in seen["goals"] and cell != here]
    _, way = safe[goals[0] if goals else list(safe)[-1]]
    for _ in range(12):  # the ticks from one cell to the next
        match.step(way, blaze=danger.get(here, 99) < 3 and seen["charge"][0] == 1)
match.save("mine.replay")
print(match.outcome, match.observe()["score"])
