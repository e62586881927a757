"""Scramble and Hunt: round after round in Rush's arenas, with a tally of who has won. Nothing is stored."""

import math
from dataclasses import dataclass

from game.campaigns.campaign import Deal
from game.campaigns.party.levels import hunt_level, scramble_level
from game.campaigns.rush.arenas import ARENAS, Arena, rush_origin
from game.jobs import Job
from game.maze.dice import Dice
from game.rules.events import Event
from game.rules.level import Level
from game.rules.modes import PartyMode
from game.rules.replay import Replay
from game.rules.state import Command
from game.sessions.attempt import Attempt
from game.sessions.party.awards import Award, Deeds, awards, count_deeds
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Result, Session
from game.storage.profile import Profile
from game.work import Work

_SEEDS = 10**6


class Round(Attempt):
    def __init__(self, level: Level, seats: int) -> None:
        super().__init__(level, lives=None, seats=seats)
        self.deeds = [Deeds() for _ in range(seats)]

    def advance(self, *commands: Command) -> list[Event]:
        happened = super().advance(*commands)
        count_deeds(self.deeds, self, happened)
        return happened


@dataclass(frozen=True)
class RoundResult:
    """A finished round, as the standings tell it. Each tuple is by seat."""

    replay: Replay
    points: tuple[int, ...]
    totals: tuple[int, ...]  # over the match so far
    awards: tuple[Award, ...]
    wins: tuple[int, ...]  # of matches, this one included
    winners: tuple[int, ...]  # of the match that this round ends; nobody wins without a point
    next_minotaur: int | None  # if the match has turns left


class RoundsSession(Session):
    """A match of Scramble is one round. A match of Hunt is one for each seat, all in the same maze."""

    def __init__(
        self,
        profile: Profile,
        mode: PartyMode,
        seats: int,
        arena: Arena | None,
        seed: int,
        calm: bool = False,
    ) -> None:
        """With no `arena`, each match is in the next one."""
        self.mode, self.seats, self._arena, self._seed = mode, seats, arena, seed
        super().__init__(profile, Job(self._deal(0)), calm)
        self._round = 0
        self._next_job = Job(self._deal(1))
        self._wins, self._totals = [0] * seats, [0] * seats

    @property
    def minotaur(self) -> int | None:
        """The seat that steers it in this round."""
        return self._minotaur_in(self._round)

    @property
    def rounds_per_match(self) -> int:
        return self.seats if self.mode is PartyMode.HUNT else 1

    @property
    def restarts_at_once(self) -> bool:
        return False

    def pending_job(self) -> Job[Deal]:
        return self._next_job if self.job.is_done else self.job

    def move_on(self) -> None:
        """A round that was given up is played again."""
        if self.run and self.run.is_over:
            self._round += 1
            self.job, self._next_job = self._next_job, Job(self._deal(self._round + 1))
            self.job.advance(math.inf)  # all but always done long ago

    def note_finish(self) -> RoundResult:
        assert isinstance(self.run, Round), "a finish follows a start"
        self.record()
        points = tuple(player.score.points for player in self.run.state.players)
        totals = tuple(before + more for before, more in zip(self._totals, points, strict=True))
        ends_match = (self._round + 1) % self.rounds_per_match == 0
        winners = tuple(seat for seat, total in enumerate(totals) if ends_match and 0 < total == max(totals))
        for seat in winners:
            self._wins[seat] += 1
        self._totals = [0] * self.seats if ends_match else list(totals)
        next_minotaur = None if ends_match else self._minotaur_in(self._round + 1)
        given = awards(self.run.deeds)
        return RoundResult(
            self.run.replay(), points, totals, given, tuple(self._wins), winners, next_minotaur
        )

    def _minotaur_in(self, number: int) -> int | None:
        return number % self.seats if self.mode is PartyMode.HUNT else None

    def _deal(self, number: int) -> Work[Deal]:
        match = number // self.rounds_per_match
        seed = Dice("party", self._seed, match).below(_SEEDS) if match else self._seed
        deal = yield from RUSH.deal(rush_origin(self._arena or ARENAS[match % len(ARENAS)], seed))
        if (minotaur := self._minotaur_in(number)) is None:
            return Deal(scramble_level(deal.level, self.seats), proof=None)
        return Deal(hunt_level(deal.level, self.seats, minotaur), proof=None)

    def _new_attempt(self, level: Level) -> Attempt:
        return Round(level, self.seats)

    def _settle_win(self, result: Result) -> Result:
        raise AssertionError("a round is never won by escaping: it runs out")
