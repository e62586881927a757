"""Plays the moves that a worker sends, on a match that no bot can reach."""

from copy import copy
from typing import NamedTuple

from game.bots.messages import Dealt, Ended, Moved, Printed, Refused, Report, Result
from game.errors import InputError
from game.matches.marks import Marks
from game.matches.match import Match, Move
from game.rules.events import Event
from game.rules.replay import Run


class PlayedTick(NamedTuple):
    run: Run
    events: list[Event]
    marks: Marks


class Attempt:
    """The bot's play of one seed, as far as it has been reported."""

    def __init__(self, seed: int, max_ticks: int) -> None:
        self.seed, self._max_ticks = seed, max_ticks
        self.match: Match | None = None  # until the file has loaded and the level is dealt
        self.computers: dict[str, Result] = {}
        self.marks: Marks = {}
        self.last_ticks: list[PlayedTick] = []  # those that the latest report led to
        self.printed = self.error = ""
        self.moves, self.think_seconds = 0, 0.0
        self.has_moved = self.is_over = False

    def take(self, report: Report) -> None:
        self.last_ticks = []
        match report:
            case Dealt():
                self.match, self.computers = report.match, report.computers
            case Printed(text):
                self.printed += text
            case Moved(move, marks, seconds) if self.match:
                self.marks = self.marks if marks is None else marks
                self._play(self.match, move)
                self.moves, self.think_seconds = self.moves + 1, self.think_seconds + seconds
            case Ended(error):
                self.error, self.is_over = error, True
            case Refused(reason):
                raise InputError(reason)

    def _play(self, match: Match, move: Move) -> None:
        """The limit on ticks may cut the move short."""
        ticks, before = self.last_ticks, match.run.state.players[0].runner.at
        if match.run.is_over or match.run.state.tick >= self._max_ticks:
            return
        match.on_tick = lambda events: ticks.append(PlayedTick(copy(match.run), events, self.marks))
        match.play(move)
        match.on_tick = None
        while ticks[-1].run.state.tick > self._max_ticks:
            ticks.pop()
        match.run = copy(ticks[-1].run)
        self.has_moved |= match.run.state.players[0].runner.at != before
