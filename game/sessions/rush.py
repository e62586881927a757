"""Rush, run after run. The next arena is dealt while this one is played."""

from dataclasses import replace
from datetime import date

from game import clock_seed
from game.campaigns.campaign import Deal
from game.campaigns.rush.daily_charms import daily_charms
from game.jobs import Job
from game.rules.charms.catalogue import with_charms
from game.rules.events import Event
from game.rules.level import Level, Origin
from game.rules.state import Command
from game.sessions.attempt import Attempt
from game.sessions.results import RushResult
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Dealer, Session
from game.storage.high_scores import TABLE_LENGTH
from game.storage.profile import Profile
from game.storage.rush_runs import RushRun
from game.work import Work


class RushAttempt(Attempt):
    """It notes each change of the score, for the graph and for later runs to race."""

    def __init__(self, level: Level) -> None:
        super().__init__(level, lives=None)
        self.curve: list[tuple[int, int]] = []

    def advance(self, *commands: Command) -> list[Event]:
        happened = super().advance(*commands)
        if self.state.points != self.previous.points:
            self.curve.append((self.state.clock, self.state.points))
        return happened


def _deal(origin: Origin) -> Work[Deal]:
    deal = yield from RUSH.deal(origin)
    return replace(deal, level=with_charms(deal.level, [daily_charms(origin)]))


class RushSession(Session):
    campaign = RUSH
    restarts_at_once = False
    is_daily = False
    _dealer: Dealer[Origin]

    def __init__(
        self, profile: Profile, origin: Origin, calm: bool = False, keeps_seed: bool = False
    ) -> None:
        """With `keeps_seed` every run is in the same maze. Otherwise each has a fresh seed."""
        super().__init__(profile, Dealer(lambda each: Job(_deal(each)), origin, self._after), calm)
        self.keeps_seed = keeps_seed
        self.best: RushRun | None = None  # the one to beat, with or without assists as this run is
        self._began_on = clock_seed.utc_today()
        self._next_seed: int | None = None

    @property
    def origin(self) -> Origin:
        return self._dealer.key

    @property
    def day(self) -> date:
        """The one that the run counts for."""
        return self._began_on

    def best_score_at(self, clock: int) -> int | None:
        return self.best.score_at(clock) if self.best else None

    def move_on(self) -> None:
        self._dealer.move_on()
        self._next_seed = None

    def note_resume(self) -> None:
        super().note_resume()
        self.best = self._stored_best(bool(self.run and self.run.is_assisted))

    def _next_attempt(self) -> Attempt:
        self._began_on = clock_seed.utc_today()
        return RushAttempt(self.level_to_play())

    def _is_assisted(self) -> bool:
        """Endless lives change nothing where there are no lives."""
        return self.is_always_calm or replace(self._profile.settings.value, endless_lives=False).assisted

    def _settle_time_up(self, run: Attempt) -> RushResult:
        assert isinstance(run, RushAttempt), "every attempt here keeps its curve"
        state, tally, replay, assisted = run.state, run.state.tally, run.replay(), run.is_assisted
        line = RushRun(self.origin, assisted, self.day, state.points, tally.longest_train, tuple(run.curve))
        former_best, table = self._stored_best(assisted), self._profile.rush_runs.table(self.origin, assisted)
        place = sum(other.score >= line.score for other in table) + 1
        rank = place if place <= TABLE_LENGTH and line.score else None
        if rank:
            self._profile.rush_runs.add(line, replay)
        if self.is_daily:
            self._profile.rush_days.add(line)
        deeds = tally.moths, state.rush.most_burnt, state.lives.lost
        return RushResult(line, replay, former_best, rank, *deeds, self.keeps_seed, self.is_daily)

    def _stored_best(self, assisted: bool) -> RushRun | None:
        return next(iter(self._profile.rush_runs.table(self.origin, assisted, length=1)), None)

    def _after(self, origin: Origin) -> Origin:
        if self.keeps_seed:
            return origin
        self._next_seed = self._next_seed or clock_seed.seed_from_clock()
        return replace(origin, seed=self._next_seed)
