"""The line that `labyrun level` prints. It has no speeds and no tuning, so to play it, deal it again."""

from game.formats.level_file import lanterns_to_fields, twists_to_fields
from game.maze.grid import beside
from game.rules.level import Level, Origin
from game.rules.loot import ITEMS


def printed_fields(origin: Origin, level: Level, proof_ticks: int) -> dict[str, object]:
    summary: dict[str, object] = {
        "level": origin.number,
        "seed": origin.seed,
        "width": level.maze.width,
        "height": level.maze.height,
        "tiles": level.tiles_of(level.maze),
        "start": level.start,
        "exit": level.exit,
        "keys": level.keys,
        "enemies": [{"kind": hunter.kind.value, "cell": hunter.cell} for hunter in level.hunters],
        "proof_ticks": proof_ticks,
        "par_ticks": level.par_ticks,
        "difficulty": origin.difficulty.value,
        "zone": level.theme,
        "gems": level.gems,
        "items": [{"kind": item.value, "cell": cell} for item in ITEMS for cell in level.cells_with(item)],
        "doors": [[door.side[0], beside(*door.side)] for door in level.doors],
        "dark": level.light_cells > 0,
    }
    if origin.campaign == Origin.campaign:  # Classic
        return summary
    return (
        summary
        | {
            "campaign": origin.campaign,
            "edition": origin.edition,
            "goal": level.goal.value,
            "moths": level.moths,
            "lanterns": lanterns_to_fields(level),
            "sparks": level.sparks,
            "star_train": level.star_train,
        }
        | twists_to_fields(level)
        | ({"charms": [charm.name for charm in level.build_of(0)]} if level.charms else {})
    )
