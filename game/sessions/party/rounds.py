"""A cup in play: rounds of Scramble and Hunt, in Rush's arenas or a drawn one. Nothing is stored."""

from collections.abc import Callable
from itertools import count

from game.campaigns.campaign import Deal
from game.campaigns.party.levels import with_identities
from game.campaigns.rush.arenas import ARENAS, Arena, rush_origin
from game.jobs import Job
from game.maze.dice import Dice
from game.rules.level import Level
from game.sessions.attempt import Attempt
from game.sessions.awards import Award, Deeds, awards, deeds_together
from game.sessions.party.cup import Cup
from game.sessions.party.turn import Turn, deciding_moment
from game.sessions.results import RoundResult
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Dealer, Session
from game.storage.profile import Profile
from game.work import Work

_SEEDS = 10**6


def nth_seed(seed: int, number: int) -> int:
    """The first is the seed itself."""
    return Dice("party", seed, number).below(_SEEDS) if number else seed


def nth_arena(seed: int, number: int) -> Arena:
    """Each in turn, from one that the seed chooses, so that short cups do not all miss the same ones."""
    return ARENAS[(seed + number) % len(ARENAS)]


def deal_round(arena: Arena | Level | None, seed: int, number: int) -> Work[Deal]:
    """With no `arena`, each round is in the next one. A `Level` is a drawn arena."""
    if isinstance(arena, Level):
        return Deal(arena, proof=None)
    return (yield from RUSH.deal(rush_origin(arena or nth_arena(seed, number), nth_seed(seed, number))))


class CupSession(Session):
    restarts_at_once = False
    keeps_records = False
    _dealer: Dealer[int]  # by the round's number, which goes on counting through later cups

    def __init__(
        self,
        profile: Profile,
        new_cup: Callable[[int], Cup],
        arena: Arena | Level | None,
        seed: int,
        calm: bool = False,
    ) -> None:
        """`new_cup` takes a seed."""
        dealer = Dealer(lambda number: Job(deal_round(arena, seed, number)), 0, lambda number: number + 1)
        super().__init__(profile, dealer, calm)
        self._cups = (new_cup(nth_seed(seed, number)) for number in count())
        self._rounds_played = 0
        self.start_new_cup()
        self.seats = self.cup.seats

    @property
    def deal(self) -> Deal:
        """An arena is dealt ahead of time, and fitted to the cup as that now stands."""
        return Deal(with_identities(self.cup.level_in(super().deal.level), self.identities), proof=None)

    def start_new_cup(self) -> None:
        self.cup = next(self._cups)
        self._turns: list[Turn] = []  # of the round under way
        self._cup_deeds = [Deeds() for _ in range(self.cup.seats)]

    def cup_awards(self) -> tuple[Award, ...]:
        return awards(self._cup_deeds)

    def move_on(self) -> None:
        """A turn that was given up is played again."""
        self._dealer.key = self._rounds_played

    def _next_attempt(self) -> Attempt:
        return Turn(self.level_to_play(), self.seats)

    def _settle_time_up(self, run: Attempt) -> RoundResult:
        assert isinstance(run, Turn), "every attempt here is a turn"
        turns = [*self._turns, run]
        self.cup.count(run.level, run.state)
        self._cup_deeds = deeds_together(self._cup_deeds, run.deeds)
        is_round_over = self.cup.turn == 0
        self._turns = [] if is_round_over else turns
        self._rounds_played += is_round_over
        winners = self.cup.rounds[-1].winners if is_round_over else ()
        given = awards(deeds_together(*(turn.deeds for turn in turns)))
        points = tuple(player.score.points for player in run.state.players)
        return RoundResult(run.replay(), points, given, winners, deciding_moment(turns, winners))
