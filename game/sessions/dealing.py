"""Getting a session its levels: the one to play now, and behind it the next."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

from game.campaigns.campaign import Campaign, Deal
from game.jobs import Job
from game.rules.level import Origin
from game.storage.profile import Profile
from game.work import Work

Key = TypeVar("Key", bound=Hashable)


class Dealer(Generic[Key]):
    """A key says which level, as an origin or a round's number does. With no `after`, there is only one."""

    def __init__(
        self, deal: Callable[[Key], Job[Deal]], key: Key, after: Callable[[Key], Key] = lambda key: key
    ) -> None:
        self.key, self._after = key, after
        self._job_for: Callable[[Key], Job[Deal]] = lru_cache(2)(deal)

    @property
    def job(self) -> Job[Deal]:
        return self._job_for(self.key)

    def pending_job(self) -> Job[Deal]:
        return self._job_for(self._after(self.key)) if self.job.is_done else self.job

    def move_on(self) -> None:
        self.key = self._after(self.key)


def fetch(profile: Profile, campaign: Campaign, origin: Origin, keep: bool = False) -> Work[Deal]:
    """From the disk, if it has been dealt before. With `keep`, it is stored there for next time."""
    if not (deal := profile.deals.load(origin)):
        deal = yield from campaign.deal(origin)
        if keep:
            profile.deals.keep(origin, deal)
    return deal
