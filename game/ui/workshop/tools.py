"""The palette's tools, in groups. Each kind of hunter and loot gets one from its row in `looks`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from game.language import N_, NC_, _
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.ui.level.looks.bosses import BOSS_LOOKS, boss_look
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.sound.effects import Effect
from game.ui.workshop.model import edits, selection
from game.ui.workshop.model.fights import place_boss
from game.ui.workshop.model.selection import Box
from game.ui.workshop.model.things import HalfCell, Part


class Snap(Enum):
    """Where a tool's cursor stops."""

    CELLS = auto()
    WALLS = auto()  # cells among blocks, and half cells among thin walls
    SIDES = auto()  # half cells
    CORNERS = auto()


@dataclass(frozen=True)
class Tool:
    name: str
    sprite: str
    hint: str
    edit: Callable[[Level, HalfCell], Level] = lambda level, _at: level
    sound: Effect = Effect.PLACE
    is_continuous: bool = False  # goes on working while it is held and moved
    snap: Snap = Snap.CELLS
    adjusts: Part | None = None  # used again on such a thing, it asks for its number
    command: Callable[[Level, Box | None], Level] | None = None  # works on the selection, wherever it is used


@dataclass(frozen=True)
class Group:
    name: str
    sprite: str
    tools: tuple[Tool, ...]


def _loot_tool(loot: Loot) -> Tool:
    look = LOOT_LOOKS[loot]
    hint = _TRAIL_HINTS.get(loot, look.hint)
    return Tool(
        look.title, look.sprite, hint, partial(edits.place_loot, loot), is_continuous=loot in edits.TRAILS
    )


def _hunter_tool(kind: HunterKind) -> Tool:
    look = HUNTER_LOOKS[kind]
    return Tool(look.title, look.sprite, look.hint, partial(edits.place_hunter, kind), adjusts=Part.HUNTER)


def _lantern_tool(goal: GoalKind, name: str, sprite: str, hint: str) -> Tool:
    adjusts = None if goal is GoalKind.RUSH else Part.LANTERN
    return Tool(name, sprite, hint, partial(edits.place_lantern, goal), adjusts=adjusts)


def _brush(
    name: str, sprite: str, hint: str, edit: Callable[[Level, HalfCell], Level], sound: Effect
) -> Tool:
    return Tool(name, sprite, hint, edit, sound, is_continuous=True, snap=Snap.WALLS)


_TRAIL_HINTS = {
    Loot.MOTH: N_("They join the flame’s train. Hold and move to lay a line."),
    Loot.SPARK: N_("They fill the blaze’s meter. Hold and move to lay a line."),
}
_BOSS_HINTS = {
    "brinehorn": N_("It charges down long corridors. Give them side ways to dodge into."),
    "bramble": N_("It comes with a ring to lay moths round, and clears away all twists."),
    "marrow": N_("It comes with cracked slabs to fall through, and clears away other twists."),
    "slagjaw": N_("Place its furnace, which comes with a ring and two avenues."),
    "asterion": N_("It comes with darkness and six lanterns. Keep them near each other."),
}

# fmt: off
_GOAL_NAMES = {
    GoalKind.KEYS: N_("Keys"), GoalKind.LANTERNS: N_("Lanterns"), GoalKind.VIGIL: N_("Vigil"),
    GoalKind.BEACON: N_("Beacon"), GoalKind.QUEEN: N_("Queen"), GoalKind.THIEF: N_("Thief"),
    GoalKind.FLOOD: N_("Flood"), GoalKind.CLIMB: NC_("goal", "Climb"), GoalKind.RUSH: N_("Arena"),
}
CORRIDOR = _brush(N_("Corridor"), "tool_corridor", N_("Hold and move to dig a way."), edits.dig, Effect.ERASE)
WALL = _brush(N_("Wall"), "tool_wall", N_("Hold and move to build."), edits.build_wall, Effect.DRAW)
ERASER = _brush(N_("Erase"), "tool_erase", N_("Takes away things, and then walls. So does the right button."),
                edits.erase, Effect.ERASE)
DOOR = Tool(N_("Door"), "tool_door", N_("Opens and shuts on a beat. Use it again for the other beat."),
            edits.place_door, snap=Snap.SIDES)
DARK = Tool(N_("Darkness"), "tool_dark", N_("Sets how far light reaches. Use it on the start for none."),
            edits.light_as_far_as, is_continuous=True)
MOVE = Tool(NC_("tool", "Move"), "tool_move", N_("Hold a thing or the selection, and move it."),
            is_continuous=True)
SELECT = Tool(NC_("tool", "Select"), "tool_select",
              N_("Hold and move to mark a box, then hold that to move it."),
              is_continuous=True)
COPY = Tool(N_("Copy"), "tool_copy", N_("Stamps a copy of the selection."))
# Translators: move the view.
PAN = Tool(N_("Pan"), "tool_pan", N_("Zoom in, then drag or steer to look around."))

ARRANGE = Group(N_("Arrange"), "tool_select", (
    MOVE, SELECT, COPY,
    Tool(N_("Mirror"), "tool_mirror", N_("Swaps left and right, in the selection or the whole level."),
         command=selection.mirrored),
    # Translators: "Mirror" and "Flip" turn something over where it is, and "Reflect" makes a second one.
    Tool(N_("Flip"), "tool_flip", N_("Swaps top and bottom, in the selection or the whole level."),
         command=selection.flipped),
    Tool(N_("Reflect"), "tool_reflect", N_("Copies the selection, or the left half, to the other side."),
         command=selection.reflected),
))
VIEW = Group(N_("View"), "tool_zoom_in", (PAN,))
GROUPS = (
    # Translators: the group of tools for floor and walls.
    Group(N_("Ground"), "tool_wall", (
        CORRIDOR, WALL, ERASER,
        Tool(NC_("place", "Start"), "flame", N_("Where the flame begins."),
             partial(edits.place, Part.START, None)),
        Tool(N_("Exit"), "exit_open", N_("It opens once the goal is met."), edits.place_exit),
    )),
    Group(N_("Loot"), "moth_resting", (
        *map(_loot_tool, edits.TRAILS),
        *(_loot_tool(loot) for loot in LOOT_LOOKS if loot not in (*edits.TRAILS, Loot.KEY)),
    )),
    Group(N_("Goal"), "lantern", (
        _lantern_tool(GoalKind.LANTERNS, N_("Lantern"), "lantern",
                      N_("Moths light it. Use the tool on it again to say how many.")),
        _lantern_tool(GoalKind.VIGIL, N_("Vigil"), "dawn", N_("Lanterns that must be fed until dawn.")),
        _lantern_tool(GoalKind.BEACON, N_("Beacon"), "beacon", N_("It takes one long train, or nothing.")),
        Tool(N_("Queen"), "queen", N_("She must be led to the exit."),
             partial(edits.place, Part.QUEEN, GoalKind.QUEEN)),
        _hunter_tool(HunterKind.THIEF),
        Tool(N_("Flood"), "drop", N_("The water comes in here."),
             partial(edits.place, Part.BREACH, GoalKind.FLOOD)),
        _loot_tool(Loot.KEY),
        Tool(NC_("goal", "Climb"), "tool_climb",
             N_("An exit above the rising dark. Use it again to undo that."),
             edits.place_summit),
        _lantern_tool(GoalKind.RUSH, N_("Arena"), "crown",
                      N_("Lanterns that take every train, for Rush and Party.")),
    )),
    Group(N_("Hunters"), "minotaur", (
        *(_hunter_tool(kind) for kind in HUNTER_LOOKS if not kind.is_goal),
        Tool(N_("Sleeper"), "sleeper_asleep", N_("In an arena, it wakes as the flame passes, and follows."),
             edits.place_sleeper, is_continuous=True),
    )),
    Group(N_("Bosses"), "brinehorn", tuple(
        Tool(look.name, look.sprite, _BOSS_HINTS[look.key], partial(place_boss, look.key),
             adjusts=Part.HUNTER)
        for look in BOSS_LOOKS.values()
    )),
    Group(N_("Twists"), "hedge", (
        Tool(N_("Hedge"), "hedge", N_("A wall that a blaze burns through."), edits.place_hedge,
             snap=Snap.WALLS),
        # Translators: a cracked slab of floor.
        Tool(N_("Crack"), "slab", N_("A slab that falls in behind the flame."), edits.place_crack),
        Tool(N_("Turnstile"), "turnstile", N_("Only a flame can push it round. Use it again to turn it."),
             edits.place_turnstile, snap=Snap.CORNERS),
        DOOR, DARK,
    )),
    ARRANGE,
    VIEW,
)
# fmt: on
TOOLS = tuple(tool for group in GROUPS for tool in group.tools)


def group_of(tool: Tool) -> Group:
    return next(group for group in GROUPS if tool in group.tools)


def goal_name(level: Level) -> str:
    if level.goal is GoalKind.BOSS:
        return _(boss_look(level).name)
    return _(_GOAL_NAMES[level.goal]) if level.goal is not GoalKind.KEYS or level.keys else _("Exit")
