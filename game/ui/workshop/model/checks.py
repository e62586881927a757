"""The status line's two checks: whether the level has and can reach all it needs, and whether it can be won.

The first is immediate. The second runs the prover between frames.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.campaigns.campaign import Deal
from game.campaigns.custom import MOST_EFFORT, prove_if_possible
from game.errors import InputError
from game.jobs import Job
from game.language import _, ngettext
from game.maze.grid import Cell, Maze
from game.maze.search import distances
from game.prover.effort import Effort
from game.rules.bosses.bramble import Bramble
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.level import GoalKind, Level
from game.rules.limits import check_level
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND
from game.rules.world import hedge_cell
from game.ui.workshop.model.edits import reshaped
from game.ui.workshop.model.mending import LANTERN_GOALS
from game.work import Work


class Answer(Enum):
    YES = auto()
    NO = auto()
    UNKNOWN = auto()
    WAIT = auto()


@dataclass(frozen=True)
class Finding:
    answer: Answer
    words: str


class Checks:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.missing = _missing(level)
        maze, steps = level.maze, distances(_with_hedges_burnt(level), level.start)

        def cut_off(cells: list[Cell]) -> list[Cell]:
            return [cell for cell in cells if steps[maze.index(cell)] < 0]

        self.steps = steps[maze.index(level.exit)] if level.rules.has_exit else 0
        self._goals_cut_off = cut_off(_goal_cells(level))
        self._lacks_moths = _takes_moths(level) and len(cut_off([*level.moths])) == len(level.moths) > 0
        self.walled_off = [*self._goals_cut_off, *[level.exit] * (self.steps < 0)]
        self.walled_off += level.moths if self._lacks_moths else ()
        self._effort = Effort(MOST_EFFORT)
        self.proving = Job(self._proving(level))

    def follow(self, level: Level) -> bool:
        """Takes that level for its own, if it differs only in what no proof depends on."""
        old = self.level
        if (
            is_alike := replace(
                level,
                title=old.title,
                author=old.author,
                theme=old.theme,
                lives=old.lives,
                medal_ticks=old.medal_ticks,
            )
            == old
        ):
            self.level = level
        return is_alike

    @property
    def proof_ticks(self) -> int:
        """0 until there is a proof."""
        return len(self.proving.result.proof or ()) if self.proving.result else 0

    @property
    def reach(self) -> Finding:
        if self.missing:
            return Finding(Answer.NO, self.missing[0].upper() + self.missing[1:])
        if self.steps < 0:
            return Finding(Answer.NO, _("The exit cannot be reached"))
        if self._lacks_moths:
            return Finding(Answer.NO, _("No moth can be reached"))
        if count := len(self._goals_cut_off):
            return Finding(Answer.NO, _cut_off_words(self.level, count).format(count=count))
        if not self.level.rules.has_exit:
            return Finding(Answer.YES, _("It has all that it needs"))
        words = ngettext("The exit is {count:,} step away", "The exit is {count:,} steps away", self.steps)
        return Finding(Answer.YES, words.format(count=self.steps))

    @property
    def verdict(self) -> Finding:
        # The prover uses no items and may miss a winning run, so its failure never means "impossible".
        level = self.level
        if self.missing:
            return Finding(Answer.NO, _("Unfinished"))
        if level.rules.is_timed:
            return Finding(Answer.UNKNOWN, _("An arena: nothing to prove"))
        walls_can_fall = (
            level.hedges or level.boss_phases or level.charms or Loot.HAMMER in level.loot.values()
        )
        if self.walled_off and not walls_can_fall:
            return Finding(Answer.NO, _("Impossible: walled off"))
        if not self.proving.is_done:
            return Finding(Answer.WAIT, _("Looking for a winning run…"))
        if self.proof_ticks:
            seconds = self.proof_ticks / TICKS_PER_SECOND
            return Finding(Answer.YES, _("Winnable, in {seconds:.1f} s").format(seconds=seconds))
        if self._effort.is_used_up:
            return Finding(Answer.UNKNOWN, _("Too long to look for a run"))
        return Finding(Answer.UNKNOWN, _("No winning run found"))

    def deal(self) -> Work[Deal]:
        """The level to play. It finishes the proof already under way instead of starting another."""
        level = self.level
        while not (proven := self.proving.result):
            self.proving.advance(0)
            yield
        return replace(proven, level=replace(level, par_ticks=proven.level.par_ticks))

    def _proving(self, level: Level) -> Work[Deal]:
        return Deal(level, None) if self.missing else (yield from prove_if_possible(level, self._effort))


def _with_hedges_burnt(level: Level) -> Maze:
    """If there are sparks enough for a blaze."""
    maze = level.maze
    if not 0 < level.stats.blaze_sparks <= len(level.sparks):
        return maze
    if maze.blocks:
        return reshaped(maze, dug=(hedge_cell(maze, side) for side in level.hedges))
    return maze.with_sides(opened=level.hedges)


def _missing(level: Level) -> str:
    try:
        check_level(level)
    except InputError as error:
        return str(error)
    return ""


def _lights_lanterns(level: Level) -> bool:
    if level.boss:
        return level.boss.needs_lanterns
    return bool(level.lanterns) and level.goal in (*LANTERN_GOALS, GoalKind.FLOOD, GoalKind.RUSH)


def _takes_moths(level: Level) -> bool:
    return _lights_lanterns(level) or bool(level.boss and level.boss.name != "brinehorn")


def _goal_cells(level: Level) -> list[Cell]:
    """Where the flame must get to, besides the exit."""
    boss, lanterns = level.boss, [*level.lantern_numbers] * _lights_lanterns(level)
    if isinstance(boss, Bramble):
        return [cell for cell in boss.ring[:1] if level.maze.contains(cell)]
    quarry = [hunter.cell for hunter in level.hunters if hunter.kind.is_goal]
    if level.goal is GoalKind.BOSS:
        return [*quarry, *lanterns, *([boss.furnace] if isinstance(boss, Slagjaw) else [])]
    takes_keys = level.goal in (GoalKind.KEYS, GoalKind.THIEF, GoalKind.FLOOD)
    return [*quarry, *lanterns, *level.keys * takes_keys, *([level.queen] if level.queen else [])]


def _cut_off_words(level: Level, count: int) -> str:
    if level.goal is GoalKind.KEYS:
        return ngettext("A key cannot be reached", "{count} keys cannot be reached", count)
    if level.goal in (*LANTERN_GOALS, GoalKind.RUSH):
        return ngettext("A lantern cannot be reached", "{count} lanterns cannot be reached", count)
    return _("The queen cannot be reached") if level.queen else _("What is crossed out cannot be reached")
