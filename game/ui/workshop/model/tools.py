"""The tools of the palette."""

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
    is_continuous: bool = False  # goes on working while it is held and moved
    works_on_sides: bool = False  # the cursor also stops between cells, where thin walls stand


def _loot(loot: Loot, hint: str) -> Tool:
    return Tool(
        loot.value.title(),
        loot.value,
        hint,
        partial(edits.place_loot, loot),
        is_continuous=loot is Loot.SPARK,
    )


def _hunter(kind: HunterKind, hint: str) -> Tool:
    return Tool(kind.value.title(), kind.value, hint, partial(edits.place_hunter, kind))


WALL = Tool(
    "Wall",
    "tool_wall",
    "Builds a wall where the cursor is. Hold and move to draw a long one.",
    edits.build_wall,
    Effect.DRAW,
    is_continuous=True,
    works_on_sides=True,
)
ERASER = Tool(
    "Erase",
    "tool_erase",
    "Takes away walls and things. The right mouse button always does.",
    edits.erase,
    Effect.ERASE,
    is_continuous=True,
    works_on_sides=True,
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
    _hunter(HunterKind.MINOTAUR, "Takes the shortest way to the player. Leave a loop to pass it by."),
    _hunter(HunterKind.AMBUSHER, "Runs for where the player is going."),
    _hunter(HunterKind.SENTRY, "Keeps its post until the player comes near."),
    _hunter(HunterKind.FLANKER, "Comes round by another way."),
    PAN,
)
