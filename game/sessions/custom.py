"""A maze from the workshop or a file. It leaves no record."""

from game.campaigns.campaign import Deal
from game.jobs import Job
from game.sessions.session import Result, Session
from game.storage.profile import Profile
from game.work import Work


class CustomSession(Session):
    def __init__(self, profile: Profile, work: Work[Deal], calm: bool = False) -> None:
        super().__init__(profile, Job(work), calm)

    def _settle_win(self, result: Result) -> Result:
        return result
