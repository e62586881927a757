"""A maze from the workshop or a file. It leaves no record."""

from game.sessions.session import Result, Session


class CustomSession(Session):
    def _settle_win(self, result: Result) -> Result:
        return result
