"""A cup's own rules: which round comes next, who has won what, and who picks a charm. It plays nothing."""

from dataclasses import replace
from typing import NamedTuple

from game.campaigns.descent.run.draft import Pick
from game.campaigns.descent.run.offers import offers
from game.campaigns.party.levels import USUAL_OPTIONS, RoundOptions, hunt_level, scramble_level
from game.maze.dice import Dice
from game.rules.charm import Build, Topic
from game.rules.charms.catalogue import ARENA_CHARMS, with_charms
from game.rules.level import Level
from game.rules.modes import PartyMode, Team, teams_of
from game.rules.party.standings import leading_team
from game.rules.state import State
from game.sessions.run.choices import Choice

# A Hunt comes second, so that even the shortest cup has one. It takes longer, so it comes less often.
_MIXED_MODES = PartyMode.SCRAMBLE, PartyMode.HUNT, PartyMode.SCRAMBLE
# A round is short and may have no hunters, so the last is offered what gathers or pays without any.
_SCORING_CHARMS = tuple(
    charm
    for charm in ARENA_CHARMS
    if (charm.on_count or Topic.MOTHS in charm.gives) and not charm.likes & (Topic.BURNS | Topic.DAZES)
)


class PlayedRound(NamedTuple):
    mode: PartyMode
    winners: Team  # nobody wins a dead heat


class Cup:
    """A round of Scramble is one turn. A round of Hunt is a turn for each seat as the Minotaur, all in one
    maze, and the points add up: no single turn could be fair to both sides.
    """

    def __init__(
        self,
        seats: int,
        seed: int,
        wins_needed: int = 3,
        only_mode: PartyMode | None = None,
        options: RoundOptions = USUAL_OPTIONS,
    ) -> None:
        self.seats, self.wins_needed, self.options = seats, wins_needed, options
        self._seed, self._only_mode = seed, only_mode
        self.rivals = teams_of(options.teams or range(seats))
        self.rounds: list[PlayedRound] = []
        self.builds: list[Build] = [()] * seats
        self.pick: Pick | None = None  # that is due before the next round
        self.mode = (
            only_mode or _MIXED_MODES[0]
        )  # of the round to play; it may be changed before its first turn
        self.turn = 0  # of that round
        self._carried_points: tuple[int, ...] = ()

    @property
    def champions(self) -> Team:
        return next((team for team in self.rivals if self.wins(team[0]) >= self.wins_needed), ())

    @property
    def turns(self) -> int:
        return self.seats if self.mode is PartyMode.HUNT else 1

    @property
    def minotaur(self) -> int | None:
        """In the turn to play. The first of a Hunt is drawn by lot."""
        first = Dice("first minotaur", self._seed, len(self.rounds)).below(self.seats)
        return (first + self.turn) % self.seats if self.mode is PartyMode.HUNT else None

    def wins(self, seat: int) -> int:
        return sum(seat in each.winners for each in self.rounds)

    def level_in(self, arena: Level) -> Level:
        """The turn to play."""
        if (minotaur := self.minotaur) is None:
            level = scramble_level(arena, self.seats, self.options)
        else:
            level = hunt_level(arena, self.seats, minotaur, self.options)
        party = level.party and replace(level.party, carried_points=self._carried_points)
        return with_charms(replace(level, party=party), self.builds)

    def count(self, level: Level, last: State) -> None:
        """Call once, when a turn's time is up."""
        points = tuple(player.score.points for player in last.players)
        self.turn, self._carried_points, self.pick = self.turn + 1, points, None
        if self.turn < self.turns:
            return
        self.rounds.append(PlayedRound(self.mode, leading_team(level, last.players)))
        for winner in self.rounds[-1].winners:  # or losing the first round would be the way to win the cup
            self.builds[winner] = ()
        self.mode = self._only_mode or _MIXED_MODES[len(self.rounds) % len(_MIXED_MODES)]
        self.turn, self._carried_points = 0, ()
        if not self.champions and (seat := self._last_seat(points)) is not None:
            dice, held = Dice("party charms", self._seed, len(self.rounds)), self.builds[seat]
            self.pick = Pick(
                seat, offers(dice, [_SCORING_CHARMS, ARENA_CHARMS], held), held, is_rare=False, left=1
            )

    def take(self, choice: Choice) -> None:
        """Settles the pick."""
        if self.pick and choice.taken:
            kept = (charm for charm in self.pick.build if charm != choice.dropped)
            self.builds[self.pick.seat] = *kept, choice.taken
        self.pick = None

    def _last_seat(self, points: tuple[int, ...]) -> int | None:
        """The fewest wins, then the fewest points in the round just played, then by lot.

        While all have won as many, nobody is last.
        """
        if len({self.wins(seat) for seat in range(self.seats)}) == 1:
            return None
        seats = Dice("last", self._seed, len(self.rounds)).shuffled(range(self.seats))
        return min(seats, key=lambda seat: (self.wins(seat), points[seat]))
