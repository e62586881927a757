"""What the picture, the sound and the advice all ask about a boss."""

from game.rules.goals import is_exit_open
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.space import CELL_UNITS, TICKS_PER_SECOND, gap
from game.rules.state import Activity, Hunter, State

STIR_TICKS = TICKS_PER_SECOND  # the end of a stun
_BOSS = HunterKind.BOSS


def boss_in(state: State) -> Hunter | None:
    for hunter in state.hunters:  # a generator is four times as slow, and many ask in every frame
        if hunter.kind is _BOSS:
            return hunter
    return None


def is_stirring(state: State, boss: Hunter) -> bool:
    return boss.activity is Activity.STUNNED and boss.until - state.clock <= STIR_TICKS


def is_shrugging(state: State, boss: Hunter) -> bool:
    """Whether a blazing flame is on it, to no effect."""
    if not boss.is_present or boss.activity is Activity.STUNNED:
        return False
    blazing = (player.runner.at for player in state.players if player.blaze.ticks_left)
    return any(gap(state.world.maze, at, boss.at, CELL_UNITS) < CELL_UNITS for at in blazing)


def exit_looks_open(level: Level, state: State) -> bool:
    """A boss's stays shut to the eye until its fall has been seen, and the next tick announces it."""
    return state.tally.exit_announced if level.boss_phases else is_exit_open(level, state.tally)


def has_phases(level: Level) -> bool:
    """Whether its wounds change how it fights."""
    return len(set(level.boss_phases)) > 1
