"""The Daily Rush: one arena a day for everyone, by UTC, and the streak of days played."""

from collections.abc import Set
from datetime import date

from game import clock_seed
from game.campaigns.rush.arenas import daily_rush
from game.rules.level import Origin
from game.sessions.rush import RushSession
from game.storage.profile import Profile
from game.storage.rush_days import RushDay
from game.storage.rush_runs import RushRun


def origin_of_day(day: date) -> Origin:
    return daily_rush(day.year, day.month, day.day)


def streak(played: Set[date], today: date) -> int:
    """The days in a row up to today, or up to yesterday while today's is still to be played."""
    days = {day.toordinal() for day in played}
    last = today.toordinal() - (today not in played)
    return next(length for length in range(len(days) + 1) if last - length not in days)


def longest_streak(played: Set[date]) -> int:
    lengths: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in played):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def record_of(profile: Profile, day: date, assisted: bool | None = None) -> RushDay | None:
    """In this edition. Unless `assisted` says which, the unassisted one if there is one."""
    records = (each for each in profile.rush_days.between(day, day) if each.best.origin == origin_of_day(day))
    return next((each for each in records if assisted in (None, each.best.assisted)), None)


class DailyRushSession(RushSession):
    """A run counts for the day whose maze it is in, however late it ends. The next is in the new day's."""

    is_daily = True

    def __init__(self, profile: Profile, day: date, calm: bool = False) -> None:
        super().__init__(profile, origin_of_day(day), calm, keeps_seed=True)

    @property
    def day(self) -> date:
        seed = self.origin.seed
        return date(seed // 10_000, seed // 100 % 100, seed % 100)

    def _stored_best(self, assisted: bool) -> RushRun | None:
        """On the day's own maze, or until there is one, in its arena."""
        record = record_of(self._profile, self.day, assisted)
        return record.best if record else super()._stored_best(assisted)

    def _after(self, origin: Origin) -> Origin:
        return origin_of_day(clock_seed.utc_today())


def shared_rush(profile: Profile, origin: Origin, calm: bool = False) -> RushSession:
    """A seed that the player asked for. If it is today's, it is the Daily Rush."""
    today = clock_seed.utc_today()
    if origin == origin_of_day(today):
        return DailyRushSession(profile, today, calm)
    return RushSession(profile, origin, calm, keeps_seed=True)
