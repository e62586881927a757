"""Makes a maze from outside the campaign playable."""

from collections.abc import Iterator
from dataclasses import replace

from game.campaigns.campaign import Deal
from game.campaigns.classic.deal import proven
from game.campaigns.descent.deal import with_par
from game.campaigns.furnishing import furnished, furthest
from game.errors import InputError
from game.language import _
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.maze_files.maze_file import MazeFile
from game.prover.effort import Effort
from game.prover.keys.planner import prove
from game.prover.stars.planner import prove_stars
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind, HunterStart, Level
from game.rules.limits import check_level, check_maze, hunter_limit
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Command
from game.work import Work

PATIENCE = 3
MOST_EFFORT = 5_000_000  # for one level, which keeps the wait to a few seconds
_EFFORT_AHEAD = _EFFORT_ALONE = MOST_EFFORT // 5  # a bare maze's attempts share it
_EFFORT_BEHIND = MOST_EFFORT - _EFFORT_AHEAD - _EFFORT_ALONE
_LONGEST_STARS_PROOF_TICKS = 5 * 60 * TICKS_PER_SECOND
_SPEED_PERCENTS = 100, 80, 60  # of the hunters that a maze file brings
_PLACES_AHEAD = 6
_PLACES_BEHIND = 3
_HEAD_START_STEPS = 5  # while it sleeps
_STEPS_WORTH_TRYING_AHEAD = 1200  # all attempts together


def level_of(found: MazeFile) -> Level:
    """With whatever the file has on its floor. Raises InputError if it cannot be played."""
    maze, (start, goals) = found.maze, found.ends()
    if not found.things:
        return bare_level(maze, start, goals)
    exits = tuple(goal for goal in found.goals if goal not in found.things)
    if not exits and found.start:  # a maze to be swept has none
        goals = (furthest(maze, [start], list(maze.open_cells())),)
    return check_level(furnished(bare_level(maze, start, exits or goals), found.things))


def bare_level(maze: Maze, start: Cell, goals: tuple[Cell, ...]) -> Level:
    """From the start to the nearest goal, with nobody in it yet. Raises InputError if it cannot be played."""
    check_maze(maze)
    check_level(Level(maze, start, goals[0]))
    steps = distances(maze, start)
    reachable = [goal for goal in goals if steps[maze.index(goal)] > 0]
    if not reachable:
        if start in goals:
            raise InputError(_("this maze cannot be played: its start is its goal"))
        raise InputError(
            _("this maze cannot be played: no path leads from {start} to the goal").format(start=start)
        )
    return Level(maze, start, min(reachable, key=lambda goal: steps[maze.index(goal)]))


def prove_if_possible(level: Level, effort: Effort | None = None) -> Work[Deal]:
    """A level that somebody designed is played whether or not a proof turns up."""
    if level.rules.is_timed:
        return Deal(level, None)  # a Rush arena is played for points, and cannot be won
    effort = effort or Effort(MOST_EFFORT)
    if deal := (yield from effort.bounded(_with_proof(level, PATIENCE, effort))):
        return Deal(level, deal.proof) if level.par_ticks else deal
    if effort.is_used_up:
        return Deal(level, None, _("Finding a winning run would take too long. There may still be one."))
    return Deal(level, None, _("No winning run was found for this level. There may still be one."))


def with_hunters(level: Level) -> Work[Deal]:
    """For a level from `level_of`: a Minotaur if it has no hunters, or else its own, slowed if need be."""
    if not level.hunters:
        return (yield from with_minotaur(level))
    for percent in _SPEED_PERCENTS:
        hunters = (replace(each, speed_units=each.speed_units * percent // 100) for each in level.hunters)
        effort = Effort(MOST_EFFORT // len(_SPEED_PERCENTS))
        deal = yield from prove_if_possible(replace(level, hunters=tuple(hunters)), effort)
        if deal.proof:
            break
    return deal


def with_minotaur(level: Level) -> Work[Deal]:
    """Put a Minotaur where a proof exists: ahead if it can be passed, or else behind the player."""
    from_start, from_exit = distances(level.maze, level.start), distances(level.maze, level.exit)
    yield
    has_room = len(level.hunters) < hunter_limit(level.maze)
    ahead, behind = Effort(_EFFORT_AHEAD), Effort(_EFFORT_BEHIND)
    for places, effort, remark in (
        (_places_ahead, ahead, ""),
        (_places_behind, behind, _("The Minotaur starts off your route. Run, and it stays behind you.")),
    ):
        for index in places(level, from_start, from_exit) if has_room else ():
            minotaur = HunterStart(HunterKind.MINOTAUR, divmod(index, level.maze.width))
            hunted = replace(level, hunters=(*level.hunters, minotaur))
            if deal := (yield from effort.bounded(_with_proof(hunted, 1, effort))):
                return replace(deal, remark=remark)
    alone = Effort(_EFFORT_ALONE)
    calm = yield from prove_if_possible(level, alone)
    if any(effort.is_used_up for effort in (ahead, behind, alone)):
        return replace(
            calm, remark=_("No Minotaur: it would take too long to prove this maze fair with one.")
        )
    return replace(calm, remark=_("No Minotaur: no place was found for one that you could get past."))


def _with_proof(level: Level, patience: int, effort: Effort) -> Work[Deal | None]:
    """By the prover that knows the level's goal, and with the par that the proof sets."""
    if level.goal is not GoalKind.KEYS:
        proof = yield from _stars_proof(level, effort)
        return with_par(level, proof) if proof else None
    # Classic's prover knows no dash or charm, and seldom waits at a door, since its own have a way round.
    knows_level = not (level.tuning.dash_moths or level.charms)
    proof = (yield from prove(level, patience, effort)) if knows_level else None
    if not proof and (level.doors or not knows_level):
        no_gems = {cell: loot for cell, loot in level.loot.items() if loot is not Loot.GEM}
        proof = yield from _stars_proof(replace(level, loot=no_gems), effort)
    if not (proof or knows_level):
        proof = yield from prove(level, patience, effort)
    return proven(level, proof) if proof else None


def _stars_proof(level: Level, effort: Effort) -> Work[tuple[Command, ...] | None]:
    """Failing one that earns the third star, any that wins."""
    proof = yield from prove_stars(level, _LONGEST_STARS_PROOF_TICKS, effort=effort)
    if not proof and level.star_train:
        return (yield from _stars_proof(replace(level, star_train=0), effort))
    return proof


def _places_ahead(level: Level, from_start: list[int], from_exit: list[int]) -> Iterator[int]:
    maze = level.maze
    length = from_start[maze.index(level.exit)]
    reached = [index for index, steps in enumerate(from_start) if steps >= 0]
    has_loops = sum(maze.exits[index].bit_count() for index in reached) // 2 >= len(reached)
    ahead = [index for index in reached if from_start[index] >= max(4, length // 2) and from_exit[index]]
    if has_loops and ahead:
        dice = Dice("minotaur", length, len(reached))
        for _attempt in range(min(_PLACES_AHEAD, _STEPS_WORTH_TRYING_AHEAD // max(1, length))):
            yield dice.pick(ahead)


def _places_behind(level: Level, from_start: list[int], from_exit: list[int]) -> list[int]:
    length = from_start[level.maze.index(level.exit)]

    def is_outrun(index: int) -> bool:
        """Whether the player passes the mouth of this cell's side passage well before a hunter comes out."""
        depth = (from_start[index] + from_exit[index] - length) // 2
        mouth = from_start[index] - depth
        return depth >= 2 and (depth - 2) * 100 // HunterStart.speed_units + _HEAD_START_STEPS >= mouth

    aside = [index for index, steps in enumerate(from_start) if steps >= 0 and is_outrun(index)]
    return sorted(aside, key=from_start.__getitem__)[:_PLACES_BEHIND]
