"""Scramble and Hunt: round after round in Rush's arenas, with a tally of who has won. Nothing is stored."""

from game.campaigns.campaign import Deal
from game.campaigns.party.levels import hunt_level, scramble_level, with_identities
from game.campaigns.rush.arenas import ARENAS, Arena, rush_origin
from game.jobs import Job
from game.maze.dice import Dice
from game.rules.events import Event
from game.rules.level import Level
from game.rules.modes import Identity, PartyMode
from game.rules.state import Command
from game.sessions.attempt import Attempt
from game.sessions.awards import Deeds, awards, count_deeds
from game.sessions.results import RoundResult
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Dealer, Session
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


class RoundsSession(Session):
    """A match of Scramble is one round. A match of Hunt is one for each seat, all in the same maze."""

    restarts_at_once = False
    _dealer: Dealer[int]  # by the round's number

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
        super().__init__(
            profile, Dealer(lambda number: Job(self._deal(number)), 0, lambda number: number + 1), calm
        )
        self.mode, self.seats, self._arena, self._seed = mode, seats, arena, seed
        self.identities: tuple[Identity, ...] = ()
        self._wins, self._totals = [0] * seats, [0] * seats

    @property
    def rounds_per_match(self) -> int:
        return self.seats if self.mode is PartyMode.HUNT else 1

    def move_on(self) -> None:
        """A round that was given up is played again."""
        if self.run and self.run.is_over:
            self._dealer.move_on()

    def _settle_time_up(self, run: Attempt) -> RoundResult:
        assert isinstance(run, Round), "every attempt here is a round"
        points = tuple(player.score.points for player in run.state.players)
        totals = tuple(before + more for before, more in zip(self._totals, points, strict=True))
        ends_match = (self._dealer.key + 1) % self.rounds_per_match == 0
        winners = tuple(seat for seat, total in enumerate(totals) if ends_match and 0 < total == max(totals))
        for seat in winners:
            self._wins[seat] += 1
        self._totals = [0] * self.seats if ends_match else list(totals)
        next_minotaur = None if ends_match else self._minotaur_in(self._dealer.key + 1)
        given, wins = awards(run.deeds), tuple(self._wins)
        return RoundResult(self.mode, run.replay(), points, totals, given, wins, winners, next_minotaur)

    def _minotaur_in(self, number: int) -> int | None:
        return number % self.seats if self.mode is PartyMode.HUNT else None

    def _deal(self, number: int) -> Work[Deal]:
        match = number // self.rounds_per_match
        seed = Dice("party", self._seed, match).below(_SEEDS) if match else self._seed
        deal = yield from RUSH.deal(rush_origin(self._arena or ARENAS[match % len(ARENAS)], seed))
        if (minotaur := self._minotaur_in(number)) is None:
            return Deal(scramble_level(deal.level, self.seats), proof=None)
        return Deal(hunt_level(deal.level, self.seats, minotaur), proof=None)

    def _next_attempt(self) -> Attempt:
        return Round(with_identities(self.level_to_play(), self.identities), self.seats)
