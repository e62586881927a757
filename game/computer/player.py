"""The computer at a seat. It thinks once a cell, with the pilot that steers Descent's proofs."""

from collections import deque

from game.computer.strengths import Strength
from game.computer.wants import wanted
from game.maze.dice import Dice
from game.prover.stars.pilot import command_towards
from game.rules.level import Level
from game.rules.space import locate
from game.rules.state import IDLE, Command, Hunter, State

_WAIT_TICKS = 6  # between thoughts while it stands still


class ComputerPlayer:
    """Ask it for a command on every tick. The same seed and the same states give the same commands."""

    def __init__(
        self, level: Level, seat: int = 0, strength: Strength = Strength.STEADY, seed: int = 0
    ) -> None:
        self._level, self._seat, self._skill = level, seat, strength.skill
        self._dice = Dice("computer", seed, seat)
        self._sightings: deque[tuple[Hunter, ...]] = deque(maxlen=self._skill.late_ticks + 1)
        self._waits_until = 0

    def command(self, state: State) -> Command:
        self._sightings.append(state.hunters)
        player = state.players[self._seat]
        if player.is_out or state.tick < self._waits_until:
            return IDLE
        cell, away, _ = locate(player.runner.at)
        if away:
            return IDLE  # the flame runs on to the next centre
        seen = state._replace(players=(player,), hunters=self._sightings[0])
        command = command_towards(self._level, seen, *wanted(self._level, seen, self._skill.train))
        if not command.held:
            self._waits_until = state.tick + _WAIT_TICKS
            return command
        others = [way for way in state.world.flame_maze.ways_out(cell) if way not in command.held]
        if len(others) > 1 and self._dice.below(100) < self._skill.wrong_turn_percent:
            return command._replace(held=(self._dice.pick(others),))
        return command
