"""The level that is played between a campaign's last fight and its ending."""

from collections.abc import Callable
from dataclasses import replace

from game.campaigns.campaign import Campaign, Deal
from game.campaigns.party.levels import coop_level, with_identities
from game.jobs import Job
from game.rules.level import Origin
from game.sessions.results import WinResult
from game.sessions.session import Dealer, Session
from game.storage.profile import Profile
from game.work import Work


class ClimbSession(Session):
    """The game waits, already won and saved. The climb can add to its score, and can cost it nothing."""

    goes_on = True
    keeps_records = restarts_at_once = False

    def __init__(
        self,
        profile: Profile,
        waiting: Session,
        finale: Campaign,
        origin: Origin,
        swarm: int,
        on_win: Callable[[WinResult], None],
    ) -> None:
        job = Job(_deal(finale, origin, swarm, waiting))
        super().__init__(profile, Dealer(lambda _: job, None), waiting.is_always_calm)
        self.campaign, self.recorder, self.seats = waiting.campaign, waiting.recorder, waiting.seats
        self.scorecard, self._waiting, self._on_win = waiting.scorecard, waiting, on_win

    @property
    def onward(self) -> Session:
        return self._waiting

    def _settle_win(self, result: WinResult) -> WinResult:
        self._on_win(result)
        return result


def _deal(finale: Campaign, origin: Origin, swarm: int, waiting: Session) -> Work[Deal]:
    """Nobody can be stuck in it, so there is no proof to show."""
    level = replace((yield from finale.deal(origin)).level, swarm=swarm)
    if waiting.seats > 1:
        level = with_identities(coop_level(level, waiting.seats), waiting.identities)
    return Deal(level, proof=None)
