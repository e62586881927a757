"""The tools of the palette. Each kind of hunter and loot gets one from its row in `looks`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.language import N_, _
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.loot import Loot
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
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
    tip: str = ""  # follows the hint

    @property
    def described(self) -> str:
        return f"{_(self.hint)} {_(self.tip)}".rstrip()


def _loot_tools(loot: Loot) -> tuple[Tool, ...]:
    look, lays_trail = LOOT_LOOKS[loot], loot is Loot.SPARK
    tool = Tool(look.title, look.sprite, look.hint, partial(edits.place_loot, loot), is_continuous=lays_trail)
    if lays_trail:
        tool = replace(tool, tip=N_("Hold and move to lay a trail."))
    return (tool, LANTERN) if loot is Loot.MOTH else (tool,)


def _hunter_tool(kind: HunterKind) -> Tool:
    look = HUNTER_LOOKS[kind]
    name = N_("Boss") if kind.is_boss else look.title  # its title is too long for a button
    return Tool(name, look.sprite, look.hint, partial(edits.place_hunter, kind))


WALL = Tool(
    N_("Wall"),
    "tool_wall",
    N_("Builds a wall where the cursor is. Hold and move to draw a long one."),
    edits.build_wall,
    Effect.DRAW,
    is_continuous=True,
    works_on_sides=True,
)
ERASER = Tool(
    N_("Erase"),
    "tool_erase",
    N_("Takes away walls and things. The right mouse button always does."),
    edits.erase,
    Effect.ERASE,
    is_continuous=True,
    works_on_sides=True,
)
LANTERN = Tool(
    N_("Lantern"),
    "lantern",
    N_("Lighting them all opens the exit. Place it again, and it needs one more moth."),
    edits.place_lantern,
)
DOOR = Tool(
    N_("Door"),
    "tool_door",
    N_("Opens and shuts on a beat. Place it again, and it takes the other beat."),
    edits.place_door,
    works_on_sides=True,
)
DARK = Tool(
    N_("Darkness"),
    "tool_dark",
    N_("Sets how far light reaches from the start. Use it on the start for no darkness."),
    edits.light_as_far_as,
    is_continuous=True,
)
PAN = Tool(N_("Pan"), "tool_pan", N_("Zoom in, then drag or steer to look around."), lambda level, _at: level)

TOOLS = (
    WALL,
    ERASER,
    Tool(N_("Start"), "flame", N_("Where the flame begins."), edits.move_start),
    Tool(
        N_("Exit"),
        "exit_open",
        N_("It opens once every key is taken, or every lantern lit."),
        edits.move_exit,
    ),
    *(tool for loot in LOOT_LOOKS for tool in _loot_tools(loot)),
    *map(_hunter_tool, HUNTER_LOOKS),
    DOOR,
    DARK,
    PAN,
)
