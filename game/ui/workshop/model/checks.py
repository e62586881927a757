"""The status line's two checks: whether the exit can be reached, and whether the level can be won.

The first is immediate. The second runs the prover between frames.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.campaigns.campaign import Deal
from game.campaigns.custom import MOST_EFFORT, prove_if_possible
from game.jobs import Job
from game.language import _, ngettext
from game.maze.search import distances
from game.prover.effort import Effort
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.space import TICKS_PER_SECOND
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
        maze, steps = level.maze, distances(level.maze, level.start)
        self.steps = steps[maze.index(level.exit)]
        self._lights_lanterns = bool(level.lanterns) and level.goal in (*LANTERN_GOALS, GoalKind.FLOOD)
        needed = tuple(level.lantern_numbers) if self._lights_lanterns else level.keys
        needed = (level.queen,) if level.queen else needed
        self.walled_off = [cell for cell in (*needed, level.exit) if steps[maze.index(cell)] < 0]
        self._lacks_moths = self._lights_lanterns and all(steps[maze.index(cell)] < 0 for cell in level.moths)
        if self._lacks_moths:
            self.walled_off += level.moths
        self._effort = Effort(MOST_EFFORT)
        self.proving = Job(prove_if_possible(level, self._effort))

    @property
    def reach(self) -> Finding:
        if self.steps < 0:
            return Finding(Answer.NO, _("The exit cannot be reached"))
        if self._lacks_moths:
            return Finding(Answer.NO, _("The exit can be reached, but no moth can"))
        count = len(self.walled_off)
        if not count:
            words = ngettext(
                "The exit can be reached in {count:,} step",
                "The exit can be reached in {count:,} steps",
                self.steps,
            )
            return Finding(Answer.YES, words.format(count=self.steps))
        if self.level.queen:
            words = _("The exit can be reached, but the queen cannot")
        elif self._lights_lanterns:
            words = ngettext(
                "The exit can be reached, but a lantern cannot",
                "The exit can be reached, but {count} lanterns cannot",
                count,
            )
        else:
            words = ngettext(
                "The exit can be reached, but a key cannot",
                "The exit can be reached, but {count} keys cannot",
                count,
            )
        return Finding(Answer.NO, words.format(count=count))

    @property
    def verdict(self) -> Finding:
        # The prover uses no items and may miss a winning run, so its failure never means "impossible".
        level = self.level
        if level.halves:
            return Finding(Answer.UNKNOWN, _("An arena: nothing to prove"))
        walls_can_fall = level.hedges or level.boss_phases or Loot.HAMMER in level.loot.values()
        if self.walled_off and not walls_can_fall:
            return Finding(Answer.NO, _("Impossible: walled off"))
        if not (deal := self.proving.result):
            return Finding(Answer.WAIT, _("Looking for a winning run…"))
        if deal.proof:
            seconds = len(deal.proof) / TICKS_PER_SECOND
            return Finding(Answer.YES, _("Winnable, in {seconds:.1f} s").format(seconds=seconds))
        if self._effort.is_used_up:
            return Finding(Answer.UNKNOWN, _("Too long to look for a run"))
        return Finding(Answer.UNKNOWN, _("No winning run found"))

    def deal(self) -> Work[Deal]:
        """The level to play. It finishes the proof already under way instead of starting another."""
        while not self.proving.result:
            self.proving.advance(0)
            yield
        return self.proving.result
