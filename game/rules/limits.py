"""What makes a Level playable: everything in its place, and searches that fit in a tick."""

import unicodedata

from game.errors import InputError
from game.language import _
from game.maze.grid import DIRECTIONS, OPPOSITE, Cell, Maze, Side, beside
from game.rules.boss import PHASES
from game.rules.charm import MAX_CHARMS, MAX_POWER
from game.rules.goals import GOALS
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, Level
from game.rules.party.limits import MAX_SEATS, check_party
from game.rules.rush.limits import MAX_ARENA_CELLS, check_arena, check_whole, renewed_levels
from game.rules.space import CELL_UNITS, side_of
from game.rules.tuning import MAX_RUN_TICKS, MAX_SPEED_UNITS, RANGES, Tuning
from game.rules.world import hedge_cell, is_breakable, is_partition

MAX_OPEN_CELLS = 25_000
MAX_GRID_CELLS = 250_000
MAX_HUNTERS = 8
MAX_HUNTERS_TIMES_CELLS = 50_000  # each hunter searches the whole maze on every tick
MAX_KEYS = 20
MAX_DOORS = 200
MAX_LIGHT_CELLS = 12
MAX_MOTHS = 500
MAX_SWARM = 1_000_000
MAX_LANTERNS = 20
MAX_TWISTS = 200  # of each kind
MAX_BOSS_PHASES = 8
MAX_STARTING_LIVES = 99  # in a replay
MAX_LIVES = 9
MAX_NAME_CHARACTERS = 40  # of a title or an author
MEDALS = 3


def hunter_limit(maze: Maze) -> int:
    return min(MAX_HUNTERS, MAX_HUNTERS_TIMES_CELLS // max(1, maze.open_count()))


def check_maze(maze: Maze) -> None:
    # Translators: this, "keys", "doors" and the like fill {things} in "a level can have at most".
    _check_count(_("open cells"), maze.open_count(), MAX_OPEN_CELLS)
    _check_count(_("cells, open or solid"), maze.width * maze.height, MAX_GRID_CELLS)


def check_level(level: Level) -> Level:
    """The level itself, or an InputError that says what is impossible about it."""
    check_draft(level)
    _check_needs(level)
    check_arena(level)
    if level.party:
        check_party(level, level.party)
    for name, renewed in renewed_levels(level):
        try:
            _check_as_it_stands(renewed)
            _check_needs(renewed)
            check_whole(renewed)
        except InputError as error:
            raise InputError(_("with {name} in place, {error}").format(name=name, error=error)) from None
    return level


def check_draft(level: Level) -> Level:
    """All that it holds is in place and within the limits, but its goal may still lack something."""
    _check_details(level)
    _check_as_it_stands(level)
    return level


def _check_needs(level: Level) -> None:
    """The workshop shows these to a maker as what is still missing."""
    goal, most = GOALS[level.goal], max((lantern.needs for lantern in level.lanterns), default=0)
    if level.lanterns and not level.moths:
        raise InputError(_("a level with lanterns needs at least one moth"))
    if goal.refuses_short_trains and most > len(level.moths):
        cause = _("the beacon needs more moths than the level has: {needs}, not {count}")
        raise InputError(cause.format(needs=most, count=len(level.moths)))
    if level.boss:
        level.boss.check(level)
    elif goal.needs_blaze and not level.sparks:
        raise InputError(_("only a blaze burns a thief or a boss, so the level needs sparks"))
    elif goal.needs_blaze and not level.stats.blaze_sparks:
        raise InputError(_("only a blaze burns a thief or a boss, so the blaze (blaze_sparks) must be on"))


def check_name(what: str, text: str) -> str:
    """A title or an author is one short line of text."""
    if len(text) > MAX_NAME_CHARACTERS:
        raise InputError(
            _("{what} can have at most {most} characters, not {count:,}").format(
                what=what, most=MAX_NAME_CHARACTERS, count=len(text)
            )
        )
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise InputError(_("{what} cannot hold a control character").format(what=what))
    return text


def _check_details(level: Level) -> None:
    check_name(_("a title"), level.title)
    check_name(_("an author"), level.author)
    _check_range("lives", level.lives, 1, MAX_LIVES)
    for ticks in level.medal_ticks:
        _check_range(_("each of medal_ticks"), ticks, 1, MAX_RUN_TICKS)
    if len(level.medal_ticks) not in (0, MEDALS) or list(level.medal_ticks) != sorted(level.medal_ticks):
        raise InputError(_("medal_ticks must be three times, the quickest first: gold, silver and bronze"))


def _check_as_it_stands(level: Level) -> None:
    maze = level.maze
    check_maze(maze)
    _check_count(_("hunters in a maze of this size"), len(level.hunters), hunter_limit(maze))
    _check_count(_("keys"), len(level.keys), MAX_KEYS)
    _check_count(_("doors"), len(level.doors), MAX_DOORS)
    _check_cell(maze, _("the start"), level.start)
    _check_cell(maze, _("the exit"), level.exit)
    for cell in level.party.starts if level.party else ():
        _check_cell(maze, _("a seat's start"), cell)
    for cell, loot in level.loot.items():
        # Translators: {kind} is a name from a file, such as "gem", and stays English.
        _check_cell(maze, _("a {kind}").format(kind=loot.value), cell)
    _check_count(_("sleepers"), len(level.sleepers), MAX_ARENA_CELLS)
    for cell in level.sleepers:
        _check_cell(maze, _("a sleeper"), cell)
    for hunter in level.hunters:
        if not (hunter.kind.is_boss and level.boss and level.boss.is_rooted and maze.contains(hunter.cell)):
            _check_cell(maze, _("the {kind}").format(kind=hunter.kind.value), hunter.cell)
        _check_range(
            _("the {kind}'s speed").format(kind=hunter.kind.value), hunter.speed_units, 1, MAX_SPEED_UNITS
        )
    for door in level.doors:
        _check_cell(maze, _("a door"), door.side[0])
        _check_range(_("a door's phase"), door.phase_ticks, 0, MAX_RUN_TICKS)
        if not maze.can_go(*door.side):
            raise InputError(
                _("the door between {cell} and {other} is in a wall").format(
                    cell=door.side[0], other=beside(*door.side)
                )
            )
    if len({door.side for door in level.doors}) < len(level.doors):
        raise InputError(_("two doors stand in one doorway"))
    _check_range("light_cells", level.light_cells, 0, MAX_LIGHT_CELLS)
    _check_range("swarm", level.swarm, 0, MAX_SWARM)
    _check_range("par_ticks", level.par_ticks, 0, 2 * MAX_RUN_TICKS)
    _check_lanterns(level)
    _check_goal(level)
    _check_twists(level)
    _check_tuning(level.tuning)
    _check_charms(level)


def _check_lanterns(level: Level) -> None:
    _check_count(_("moths"), len(level.moths), MAX_MOTHS)
    _check_count(_("lanterns"), len(level.lanterns), MAX_LANTERNS)
    _check_range("star_train", level.star_train, 0, len(level.moths))
    if level.goal in (GoalKind.LANTERNS, GoalKind.VIGIL, GoalKind.BEACON) and not level.lanterns:
        raise InputError(
            _('a level whose goal is "{goal}" needs at least one lantern').format(goal=level.goal.value)
        )
    if level.goal is GoalKind.KEYS and level.lanterns:
        raise InputError(_('a level whose goal is "keys" cannot have lanterns'))
    if len(level.lantern_numbers) < len(level.lanterns):
        raise InputError(_("two lanterns stand on one cell"))
    if level.exit in level.moths:
        raise InputError(_("a moth cannot rest on the exit, at {exit}").format(exit=level.exit))
    for lantern in level.lanterns:
        _check_cell(level.maze, _("a lantern"), lantern.cell)
        _check_range(_("a lantern's need"), lantern.needs, 1, MAX_MOTHS)
        if lantern.cell in level.loot or lantern.cell == level.exit:
            raise InputError(
                _("the lantern at {cell} shares its cell with loot or the exit").format(cell=lantern.cell)
            )


def _check_goal(level: Level) -> None:
    kinds = [hunter.kind for hunter in level.hunters]
    for goal, what, is_there in (
        (GoalKind.THIEF, _("a thief"), HunterKind.THIEF in kinds),
        (GoalKind.FLOOD, _("a breach"), level.breach is not None),
        (GoalKind.QUEEN, _("a queen"), level.queen is not None),
        (GoalKind.BOSS, _("a boss"), HunterKind.BOSS in kinds),
        (GoalKind.BOSS, _("boss phases"), bool(level.boss_phases)),
    ):
        if (level.goal is goal) != is_there:
            raise InputError(
                _('a level has {what} if its goal is "{goal}", and not otherwise').format(
                    what=what, goal=goal.value
                )
            )
    _check_count(_("boss"), kinds.count(HunterKind.BOSS), 1)
    _check_count(_("boss phases"), len(level.boss_phases), MAX_BOSS_PHASES)
    if level.boss and len(level.boss_phases) != PHASES:
        raise InputError(
            _('a fight with "{name}" has the goal "boss" and {phases} boss phases').format(
                name=level.boss.name, phases=PHASES
            )
        )
    if level.breach:
        _check_cell(level.maze, _("the breach"), level.breach)
    if level.queen:
        _check_cell(level.maze, _("the queen"), level.queen)


def _check_twists(level: Level) -> None:
    maze = level.maze
    for what, placed in (
        (_("hedges"), level.hedges),
        (_("cracks"), level.cracks),
        (_("turnstiles"), level.turnstiles),
    ):
        _check_count(what, len(placed), MAX_TWISTS)
    if level.has_corridors and not maze.blocks:
        raise InputError(_("corridors need a maze of blocks"))
    if maze.blocks and not level.has_corridors and (level.hedges or level.turnstiles):
        raise InputError(_("hedges and turnstiles need a maze with thin walls, or of corridors"))
    for side in level.hedges:
        if level.has_corridors:
            _check_hedge_cell(level, side)
        elif not (maze.contains(side[0]) and is_breakable(maze, side)):
            raise InputError(
                _("the hedge between {cell} and {other} is not on an inner wall").format(
                    cell=side[0], other=beside(*side)
                )
            )
    for cell in level.cracks:
        _check_cell(maze, _("a crack"), cell)
        if cell in (level.start, level.exit) or cell in level.lantern_numbers:
            raise InputError(
                _("the crack at {cell} is under the start, the exit or a lantern").format(cell=cell)
            )
    taken = {door.side for door in level.doors}
    for turnstile in level.turnstiles:
        for side in turnstile.sides:
            if not (maze.contains(side[0]) and maze.can_go(*side)) or side in taken:
                raise InputError(_("the turnstile at {cell} has no room to turn").format(cell=turnstile.cell))
            taken.add(side)


def _check_hedge_cell(level: Level, side: Side) -> None:
    cell = hedge_cell(level.maze, side)
    ways = [way for way in DIRECTIONS if level.maze.is_open(beside(cell, way))]
    sides = {side_of(cell, way) for way in ways}
    if side not in sides or not is_partition(level.maze, (beside(cell, ways[0]), OPPOSITE[ways[0]])):
        raise InputError(
            _("the hedge at {cell} is not one solid cell between two corridors").format(cell=cell)
        )
    if not sides <= set(level.hedges):
        raise InputError(_("the hedge at {cell} must be given on both of its sides").format(cell=cell))


def _check_charms(level: Level) -> None:
    _check_count(_("builds"), len(level.charms), MAX_SEATS)
    for build in level.charms:
        _check_count(_("charms for one flame"), len(build), MAX_CHARMS)
        if len({charm.name for charm in build}) < len(build):
            raise InputError(_("a flame cannot hold the same charm twice"))
        for charm in build:
            _check_range(_("the power of {name}").format(name=charm.name), charm.power, 1, MAX_POWER)


def _check_tuning(tuning: Tuning) -> None:
    for name, allowed in RANGES.items():
        _check_range(name, getattr(tuning, name), *allowed)
    if CELL_UNITS % tuning.run_speed_units:
        raise InputError(
            _("run_speed_units must divide {cell_units}, and {run_speed_units} does not").format(
                cell_units=CELL_UNITS, run_speed_units=tuning.run_speed_units
            )
        )
    if tuning.clear_units < tuning.catch_units:
        raise InputError(
            _("clear_units ({clear_units}) must be at least catch_units ({catch_units})").format(
                clear_units=tuning.clear_units, catch_units=tuning.catch_units
            )
        )


def _check_cell(maze: Maze, what: str, cell: Cell) -> None:
    if not maze.is_open(cell):
        if maze.contains(cell):
            raise InputError(_("{what} at {cell} is in a wall").format(what=what, cell=cell))
        raise InputError(_("{what} at {cell} is off the map").format(what=what, cell=cell))


def _check_count(what: str, count: int, most: int) -> None:
    if count > most:
        cause = _("a level can have at most {most:,} {things}, and this has {count:,}")
        raise InputError(cause.format(most=most, things=what, count=count))


def _check_range(what: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise InputError(
            _("{what} must be from {lowest} to {highest}, not {value}").format(
                what=what, lowest=lowest, highest=highest, value=value
            )
        )
