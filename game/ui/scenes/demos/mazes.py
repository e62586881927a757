"""A small maze for each hunter, with the moves of a flame that shows it off."""

from dataclasses import dataclass

from game.formats.replay_file import parse_commands
from game.maze.grid import Maze
from game.rules.hunter_kind import HunterKind
from game.rules.level import HunterStart, Level
from game.rules.loot import Loot
from game.rules.replay import Replay
from game.rules.tuning import Tuning

_HUNTERS = {
    "M": HunterKind.MINOTAUR,
    "F": HunterKind.AMBUSHER,
    "O": HunterKind.SENTRY,
    "P": HunterKind.FLANKER,
    "T": HunterKind.THIEF,
}
_LOOT = {"K": Loot.KEY, "*": Loot.SPARK}
# Nothing scores, so that no numbers fly about, and hunters wake at once.
_QUIET = {"spark_points": 0, "key_points": 0, "near_miss_points": 0, "escape_points": 0, "wake_ticks": 1}


@dataclass(frozen=True)
class Sketch:
    """`#` is solid ground, S the start and X the exit."""

    zone: str
    rows: tuple[str, ...]
    commands: str = ""  # as a replay spells them; the flame takes twelve ticks a cell
    telling_tick: int = 0  # for a still picture: when the routes show the most

    def replay(self) -> Replay:
        marks = {(row, col): mark for row, line in enumerate(self.rows) for col, mark in enumerate(line)}
        where = {mark: cell for cell, mark in marks.items()}
        loot = {cell: _LOOT[mark] for cell, mark in marks.items() if mark in _LOOT}
        level = Level(
            Maze.from_blocks(["".join(str(int(mark == "#")) for mark in line) for line in self.rows]),
            where["S"],
            where["X"],
            loot,
            tuple(HunterStart(kind, where[mark]) for mark, kind in _HUNTERS.items() if mark in where),
            tuning=Tuning(**_QUIET, blaze_sparks=list(loot.values()).count(Loot.SPARK), thief_shy_steps=4),
            theme=self.zone,
            has_corridors=True,
        )
        return Replay.solo(level, parse_commands(self.commands))


# fmt: off
HUNTER_SKETCHES = {
    # It is drawn along the top, and left behind round the bottom.
    HunterKind.MINOTAUR: Sketch("cistern", (
        "       ####",
        " ##### ####",
        "S#####   MX",
        " ##### ####",
        "       ####",
    ), "24U 24R 80. 24L 48D 72R 24U 48R", 70),
    # It takes the long way, to get ahead. The flame doubles back.
    HunterKind.AMBUSHER: Sketch("thicket", (
        "S          ",
        " ######### ",
        " ######### ",
        " ######### ",
        "X      F   ",
    ), "96R 20. 96L 48D", 44),
    # It sleeps while the flame passes behind a wall, and wakes as it comes for the key.
    HunterKind.SENTRY: Sketch("thicket", (
        "S          ",
        " ######### ",
        "X###O  K   ",
        " ######### ",
        "           ",
    ), "120R 24D 36L 40. 36R 24D 120L 24U", 240),
    # The two set off together, and close in from both sides.
    HunterKind.FLANKER: Sketch("crypt", (
        "          M",
        "S######### ",
        "   X######P",
        " ######### ",
        "           ",
    ), "12D 200. 36R", 70),
    # It backs off, tags along, and is burnt for its key.
    HunterKind.THIEF: Sketch("cistern", (
        "S***  T    ",
        "########## ",
        "########## ",
        "########## ",
        "######X    ",
    ), "60R 30. 60L 70. 84R 1R* 35R 48D 48L", 50),
}
# fmt: on
