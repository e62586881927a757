"""Rush, run after run. The next arena is dealt while this one is played."""

import math
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from game import clock_seed
from game.campaigns.campaign import Deal
from game.campaigns.rush.arenas import arena_of
from game.campaigns.rush.grades import Grade, grade_of
from game.jobs import Job
from game.rules.events import Event
from game.rules.level import Level, Origin
from game.rules.replay import Replay
from game.rules.state import Command
from game.sessions.attempt import Attempt
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Result, Session
from game.storage.high_scores import TABLE_LENGTH
from game.storage.profile import Profile
from game.storage.rush_runs import RushRun, pack_level
from game.work import finish


class RushAttempt(Attempt):
    """It notes each change of the score, for the graph and for later runs to race."""

    def __init__(self, level: Level) -> None:
        super().__init__(level, lives=None)
        self.curve: list[tuple[int, int]] = []
        self.packing = Job(pack_level(level))  # in spare time, which the frame that ends the run lacks

    def advance(self, *commands: Command) -> list[Event]:
        happened = super().advance(*commands)
        if self.state.points != self.previous.points:
            self.curve.append((self.state.clock, self.state.points))
        return happened


@dataclass(frozen=True)
class RushResult:
    """A finished run, as the result scene tells it."""

    run: RushRun
    replay: Replay
    former_best: RushRun | None
    rank: int | None  # in its arena's table, from 1
    moths: int
    burns: int
    catches: int

    @property
    def grade(self) -> Grade:
        return grade_of(self.run.score, arena_of(self.run.origin))

    @property
    def is_new_best(self) -> bool:
        return self.run.score > (self.former_best.score if self.former_best else 0)


class RushSession(Session):
    campaign = RUSH

    def __init__(
        self, profile: Profile, origin: Origin, calm: bool = False, keeps_seed: bool = False
    ) -> None:
        """With `keeps_seed` every run is in the same maze. Otherwise each has a fresh seed."""
        super().__init__(profile, Job(RUSH.deal(origin)), calm)
        self.origin, self.keeps_seed = origin, keeps_seed
        self.best: RushRun | None = None  # the one to beat, with or without assists as this run is
        self._began_on = clock_seed.utc_today()
        self._ahead: tuple[Origin, Job[Deal]] | None = None

    @property
    def restarts_at_once(self) -> bool:
        return False

    @property
    def day(self) -> date:
        """The one that the run counts for."""
        return self._began_on

    def best_score_at(self, clock: int) -> int | None:
        return self.best.score_at(clock) if self.best else None

    def pending_job(self) -> Job[Any]:
        if isinstance(self.run, RushAttempt) and not self.run.packing.is_done:
            return self.run.packing
        return self._next_arena()[1] if self.job.is_done else self.job

    def move_on(self) -> None:
        (self.origin, self.job), self._ahead = self._next_arena(), None
        self.job.advance(math.inf)  # all but always done long ago

    def start_attempt(self) -> Attempt:
        self._began_on = clock_seed.utc_today()
        return super().start_attempt()

    def note_assists(self) -> None:
        super().note_assists()
        self.best = self._stored_best(bool(self.run and self.run.is_assisted))

    def note_finish(self) -> RushResult:
        """Saves at once, before any celebration."""
        attempt = self.run
        assert isinstance(attempt, RushAttempt), "a finish follows a start"
        self.record()
        state, replay, assisted = attempt.state, attempt.replay(), attempt.is_assisted
        tally = state.tally
        run = RushRun(
            self.origin, assisted, self.day, state.points, tally.longest_train, tuple(attempt.curve)
        )
        former_best, table = self._stored_best(assisted), self._profile.rush_runs.table(self.origin, assisted)
        place = sum(line.score >= run.score for line in table) + 1
        rank = place if place <= TABLE_LENGTH and run.score else None
        with self._profile.one_save():
            if rank:
                packed = attempt.packing.result or finish(pack_level(attempt.level))
                self._profile.rush_runs.add(run, packed, replay.seats[0])
            self._keep_day(run)
        return RushResult(run, replay, former_best, rank, tally.moths, tally.burns, state.lives.lost)

    def _new_attempt(self, level: Level) -> Attempt:
        return RushAttempt(level)

    def _is_assisted(self) -> bool:
        """Endless lives change nothing where there are no lives."""
        return self.is_always_calm or replace(self._profile.settings.value, endless_lives=False).assisted

    def _settle_win(self, result: Result) -> Result:
        raise AssertionError("a Rush is never won: it runs out")

    def _stored_best(self, assisted: bool) -> RushRun | None:
        return next(iter(self._profile.rush_runs.table(self.origin, assisted, length=1)), None)

    def _keep_day(self, run: RushRun) -> None:
        """For the Daily Rush."""

    def _next_origin(self) -> Origin:
        if self.keeps_seed:
            return self.origin
        return self._ahead[0] if self._ahead else replace(self.origin, seed=clock_seed.seed_from_clock())

    def _next_arena(self) -> tuple[Origin, Job[Deal]]:
        origin = self._next_origin()
        if origin == self.origin:
            return origin, self.job
        if not self._ahead or self._ahead[0] != origin:
            self._ahead = origin, Job(RUSH.deal(origin))
        return self._ahead
