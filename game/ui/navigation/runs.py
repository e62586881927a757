"""The destinations round a run of Descent."""

from game.message import Message
from game.rules.level import Origin
from game.sessions.results import GameOverResult
from game.sessions.run.session import RunSession
from game.storage.runs.history import PastRun
from game.ui.navigation.transitions import Destination


class NewRun(Destination, Message):
    """The page of flames and depths."""

    origin: Origin
    ended: RunSession | None = None  # the run last played, if it could still be carried on


class RunSummary(Destination, Message):
    """With no `session`, it is from the history. With no `loss`, the run was won."""

    run: PastRun
    session: RunSession | None = None
    loss: GameOverResult | None = None
