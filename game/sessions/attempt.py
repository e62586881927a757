"""One try at a level: a run that can be put aside in a saved game, and taken up at the same tick."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.errors import InputError
from game.formats.level_file import fingerprint
from game.formats.replay_file import parse_commands, serialise_commands
from game.rules.events import Event, LanternWentOut, PlayerEvent, QueenStruck
from game.rules.level import Level
from game.rules.limits import MAX_STARTING_LIVES
from game.rules.replay import Replay, Run
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import Command, Player
from game.rules.step import step
from game.rules.twists.light import explore, flame_light
from game.storage.rows import pack_level, unpack_level
from game.storage.saved_games import Unfinished
from game.work import Work

_PLENTY_OF_LIVES = 10**6


class Moment(NamedTuple):
    event: Event
    clock: int
    player: Player  # the first seat's, as the tick began
    needs: tuple[int, ...]  # of each lantern, likewise


class Attempt(Run):
    def __init__(self, level: Level, lives: int | None, seats: int = 1) -> None:
        super().__init__(level, seats=seats, lives=lives)
        self.is_assisted = False  # whether an assist was on at any moment
        self.moments: list[Moment] = []  # by which feats are judged

    @property
    def outlasts_catches(self) -> bool:
        return self.level.tuning.rekindle_ticks > 0

    @property
    def is_under_way(self) -> bool:
        return self.state.clock > 0 and not self.is_over

    @property
    def catch_cost(self) -> int:
        """In lives, on the tick of a catch. A curse may raise it."""
        return self.state.lives.spent - self.previous.lives.spent

    @cached_property
    def packed_level(self) -> str:
        return pack_level(self.level)

    def advance(self, *commands: Command) -> list[Event]:
        """Until a flame moves, nothing happens and nothing is recorded, unless the level is timed.

        The same holds for the wait after a catch. So waiting uses up none of a replay's hour, and a ghost
        sets off together with the player.
        """
        state = self.state
        is_running = (state.clock or self.level.rules.is_timed) and not state.lives.is_waiting
        if is_running or step(self.level, state, commands)[0].clock > state.clock:
            happened = super().advance(*commands)
            self._note(happened)
            return happened
        self.previous, self.state = state, state._replace(tick=state.tick + 1)  # for the idle poses
        return []

    def set_lives_left(self, left: int | None) -> None:
        """For endless lives, switched in mid-run. None is endless."""
        if self.outlasts_catches and not self.is_over:
            self.state = self.state._replace(lives=self.state.lives._replace(left=left))

    def replay(self) -> Replay:
        """Lives decide only when a run ends, so starting with those lost and those left plays the same."""
        left, lost = self.state.lives.left, self.state.lives.spent
        lives = None if left is None or left + lost > MAX_STARTING_LIVES else left + lost
        return replace(super().replay(), lives=lives)

    def _note(self, happened: list[Event]) -> None:
        before = self.previous
        for event in happened if self.level.rules.has_lives else ():
            if isinstance(event, PlayerEvent | QueenStruck | LanternWentOut):
                self.moments.append(Moment(event, self.state.clock, before.players[0], before.tally.needs))


def put_aside(attempt: Attempt) -> Unfinished:
    commands = "\n".join(map(serialise_commands, attempt.replay().seats))
    return Unfinished(
        attempt.packed_level, fingerprint(attempt.level), commands, attempt.is_assisted, attempt.state.points
    )


def take_up(
    unfinished: Unfinished,
    dealt: Level | None,
    explored_in: Callable[[Level], bytearray | None] = lambda _: None,
) -> Work[Attempt | None]:
    """In its own level, or failing that in `dealt`. None if it fits neither, or is unreadable.

    In the dark, it marks again what the flames lit on their way.
    """
    try:
        if not (level := _level_of(unfinished, dealt)):
            return None
        commands = [parse_commands(line) for line in unfinished.commands.split("\n")]
        attempt = Attempt(level, _PLENTY_OF_LIVES, len(commands))  # the saved game has paid for its catches
    except InputError:
        return None
    attempt.is_assisted, explored = unfinished.assisted, explored_in(level)
    for tick in zip(*commands, strict=False):
        attempt.advance(*tick)
        if explored:
            for seat in range(len(commands)):
                at, reach_units = flame_light(level, attempt.state, seat)
                explore(level.maze, explored, nearest_cell(at), round(reach_units / CELL_UNITS))
        yield
    return attempt if attempt.is_under_way else None


def _level_of(unfinished: Unfinished, dealt: Level | None) -> Level | None:
    with suppress(InputError):
        return unpack_level(unfinished.level)
    return unfinished.level_made_from(dealt) if dealt else None
