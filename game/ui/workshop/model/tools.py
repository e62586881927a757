"""The palette. A new tool is one line here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.level import HunterKind, Level, Loot
from game.ui.sound.effects import Effect
from game.ui.workshop.model import edits
from game.ui.workshop.model.edits import HalfCell


@dataclass(frozen=True)
class Tool:
    name: str
    sprite: str
    hint: str
    edit: Callable[[Level, HalfCell], Level]
    sound: Effect = Effect.PLACE
    paints: bool = False  # goes on working while it is held and moved
    reaches_sides: bool = False  # of cells, where thin walls stand


def _loot(loot: Loot, hint: str) -> Tool:
    return Tool(
        loot.value.title(), loot.value, hint, partial(edits.place_loot, loot), paints=loot is Loot.SPARK
    )


def _enemy(kind: HunterKind, hint: str) -> Tool:
    return Tool(kind.value.title(), kind.value, hint, partial(edits.place_enemy, kind))


WALL = Tool(
    "Wall",
    "tool_wall",
    "Builds a wall where the cursor is. Hold and move to draw a long one.",
    edits.build_wall,
    Effect.DRAW,
    paints=True,
    reaches_sides=True,
)
ERASER = Tool(
    "Erase",
    "tool_erase",
    "Takes away walls and things. The right mouse button always does.",
    edits.erase,
    Effect.ERASE,
    paints=True,
    reaches_sides=True,
)
PAN = Tool("Pan", "tool_pan", "Zoom in, then drag or steer to look around.", lambda level, _: level)

TOOLS = (
    WALL,
    ERASER,
    Tool("Start", "flame", "Where the flame begins.", edits.move_start),
    Tool("Exit", "exit_open", "It opens once every key is taken.", edits.move_exit),
    _loot(Loot.KEY, "Every key is needed to open the exit."),
    _loot(Loot.GEM, "Worth a detour: all the gems earn a star."),
    _loot(Loot.SPARK, "Points along the way. Hold and move to lay a trail."),
    _loot(Loot.GATE, "An item that shuts the way behind the player."),
    _loot(Loot.HAMMER, "An item that breaks one wall."),
    _loot(Loot.FROST, "An item that freezes the hunters."),
    _enemy(HunterKind.MINOTAUR, "Takes the shortest way to the player. Leave a loop to pass it by."),
    _enemy(HunterKind.AMBUSHER, "Runs for where the player is going."),
    _enemy(HunterKind.SENTRY, "Keeps its post until the player comes near."),
    _enemy(HunterKind.FLANKER, "Comes round by another way."),
    PAN,
)
