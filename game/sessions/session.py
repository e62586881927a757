"""What every mode shares: the level that is on, attempts at it, assists, lives and recording."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.campaigns.campaign import Campaign, Deal
from game.jobs import Job
from game.rules.calm import calmed
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level
from game.rules.replay import Replay, Run
from game.rules.scoring import Stars, stars
from game.sessions import lives
from game.sessions.attempt import Attempt
from game.storage.bests import Best
from game.storage.ghosts import ghost_name, richest_name
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import Scorecard

CATCHES_BEFORE_SHOW_ME = 2


@dataclass(frozen=True)
class Result:
    """A won level, as the win scene tells it."""

    run: Run
    stars: Stars
    assisted: bool
    before: Scorecard
    after: Scorecard
    former_best: Best | None = None
    next_life_at: int | None = None  # a score, in a mode that gives extra lives
    ends_story: bool = False


@dataclass(frozen=True)
class Ending:
    """A game over."""

    final: Scorecard
    caught_by: HunterKind | None  # None is deep water, or giving up
    gave_up: bool = False


class Session(ABC):
    goes_on = False  # whether a win leads to another level
    campaign: Campaign | None = None
    seats = 1

    def __init__(self, profile: Profile, job: Job[Deal], calm: bool = False) -> None:
        self.job = job
        self.scorecard = lives.fresh_scorecard()
        self.run: Attempt | None = None
        self.catches = 0  # on this level
        self._explored: tuple[Job[Deal], bytearray] | None = None
        self.ending: Ending | None = None  # of the last game over
        self.recorder: Callable[[Replay], None] | None = None
        self._profile, self.is_always_calm = profile, calm
        self._has_recorded = False

    @property
    def deal(self) -> Deal:
        assert self.job.result, "the level is still being dealt"
        return self.job.result

    @property
    def offers_proof(self) -> bool:
        return self.catches >= CATCHES_BEFORE_SHOW_ME and self.deal.proof is not None

    @property
    def restarts_at_once(self) -> bool:
        """Whether the Restart control needs no second thought, as no score rides on the attempt."""
        return not self.goes_on

    @property
    def restart_costs_life(self) -> bool:
        return False

    @property
    def keeps_attempt(self) -> bool:
        """Whether the attempt would go on from where it stands, if the player left now and came back."""
        return False

    @property
    def score_table(self) -> Category | None:
        """Where this mode's scores are ranked, if they are."""
        return None

    def is_high_score(self, scorecard: Scorecard) -> bool:
        table = self._profile.high_scores.table(self.score_table) if self.score_table else []
        return any(line.run == scorecard.run for line in table)

    def best_score_at(self, clock: int) -> int | None:
        """What the best run had scored by then, in a mode that races it."""
        return None

    def move_on(self) -> None:  # noqa: B027 (optional)
        """Call before another go. A mode whose every go is in a new maze turns to it."""

    def pending_job(self) -> Job[Deal] | None:
        return None if self.job.is_done else self.job

    def level_to_play(self) -> Level:
        calm = self.is_always_calm or self._profile.settings.value.calm
        return calmed(self.deal.level) if calm else self.deal.level

    def explored(self) -> bytearray | None:
        """Which cells of a dark level have been seen, in any attempt at it. The caller marks them.

        Every run in an arena starts in the dark, so that their scores compare.
        """
        level = self.deal.level
        if not level.light_cells or level.rules.is_timed:
            return None
        if not self._explored or self._explored[0] is not self.job:
            self._explored = self.job, bytearray(len(level.maze.exits))
        return self._explored[1]

    def start_attempt(self) -> Attempt:
        level = self.level_to_play()
        if level.tuning.rekindle_ticks and not self.goes_on:
            self.scorecard = lives.fresh_scorecard()
        self.run = self._new_attempt(level)
        self.note_assists()
        self._profile.note_met(_things_in(level))
        return self.run

    def note_assists(self) -> None:
        """Call whenever play resumes. An assist that was on at any moment of an attempt marks it."""
        if self.run:
            self.run.is_assisted |= self._is_assisted()
            self.run.set_lives_left(self._lives_in_play())

    def note_catch(self, by: HunterKind | None = None) -> bool:
        """Returns whether a life is left. If none is, the level waits with fresh lives and no score."""
        if self.run and self.run.level.rules.is_timed:
            return True
        self.catches += 1
        self.record()
        return self._lose_life(by)

    def note_restart(self) -> bool:
        """Gives up the attempt. Returns whether a life is left."""
        self.record()
        return True

    def note_break(self) -> None:
        """Call when play stops in mid-level, and so may never go on: on pausing, and on quitting."""
        self.record()

    def note_win(self, run: Attempt) -> Result:
        """Saves at once, before any celebration."""
        self.catches = 0
        self.record()
        after = lives.after_win(self.scorecard, run.state.points, run.is_assisted)
        result = Result(run, stars(run.level, run.state), run.is_assisted, self.scorecard, after)
        with self._profile.one_save():
            return self._settle_win(result)

    def record(self) -> None:
        """Hand over the latest attempt. One in which nobody moved does not replace an earlier one."""
        if self.recorder and self.run and (self.run.state.clock or not self._has_recorded):
            self.recorder(self.run.replay())
            self._has_recorded = True

    def _new_attempt(self, level: Level) -> Attempt:
        return Attempt(level, self._lives_in_play(), self.seats)

    def _is_assisted(self) -> bool:
        return self.is_always_calm or self._profile.settings.value.assisted

    def _lives_in_play(self) -> int | None:
        is_endless = self._profile.settings.value.endless_lives or not self.deal.level.rules.has_lives
        return None if is_endless else self.scorecard.lives

    def _lose_life(self, caught_by: HunterKind | None) -> bool:
        left = lives.after_catch(self.scorecard, self._profile.settings.value.endless_lives)
        if not left:
            self.ending = Ending(self._settle_game_over(), caught_by, not (self.run and self.run.is_over))
        self.scorecard = left or lives.fresh_scorecard()
        return left is not None

    def _settle_game_over(self) -> Scorecard:
        """Returns the final score. Where a catch costs no points, the last attempt's count too."""
        if self.run and self.run.outlasts_catches:
            return lives.after_win(self.scorecard, self.run.state.points, self.run.is_assisted)
        return self.scorecard

    @abstractmethod
    def _settle_win(self, result: Result) -> Result:
        """Store what this mode keeps of a win, and add to the result what this mode knows."""

    def _keep_best(self, result: Result) -> Result:
        """For the modes that play a campaign's levels."""
        level, state = result.run.level, result.run.state
        assert level.origin, "a campaign's level says where it is from"
        origin, bests, ghosts = level.origin, self._profile.bests, self._profile.ghosts
        former_best = bests.as_last_read(origin, result.assisted)
        name = ghost_name(origin, level, result.assisted)
        # Dropping the wait before the first move lets a ghost set off together with the player.
        replay = result.run.replay().last(state.clock)
        ghosts.keep_if_quicker(name, replay)
        if level.moths and state.points > _score_of(former_best):
            # The best score is seldom the quickest run, so both are kept.
            ghosts.keep_if(
                richest_name(name),
                replay,
                lambda: state.points >= _score_of(bests.get(origin, result.assisted)),
            )
        bests.add(Best(origin, result.assisted, state.clock, result.stars, state.points, name))
        return replace(result, former_best=former_best)


def _score_of(best: Best | None) -> int:
    return (best.score or 0) if best else -1


def _things_in(level: Level) -> set[str]:
    hunters = {hunter.kind.value for hunter in level.hunters}
    loot = {loot.value for loot in set(level.loot.values())}
    hazards = {
        "doors": level.doors,
        "darkness": level.light_cells,
        "hedges": level.hedges,
        "cracks": level.cracks,
        "turnstiles": level.turnstiles,
        "moth-light": level.light_cells and level.stats.moth_light_units,
    }
    return hunters | loot | {name for name, is_present in hazards.items() if is_present}
