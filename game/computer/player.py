"""The computer at a seat. It thinks once a cell, with the pilot that steers Descent's proofs."""

from collections import deque
from dataclasses import replace

from game.computer.cutting import way_to_rob
from game.computer.minotaur import minotaur_command
from game.computer.queues import minding_queue, queue_hazards
from game.computer.strengths import Strength
from game.computer.wants import wanted
from game.maze.dice import Dice
from game.maze.grid import Cell, Maze
from game.maze.search import indices_in
from game.prover.stars.pilot import command_towards, way_through_hunter
from game.prover.stars.tide import too_late
from game.rules.level import Level
from game.rules.player.lives import ends_wait
from game.rules.space import CELL_UNITS, centre, gap, locate, nearest_cell
from game.rules.state import IDLE, Command, Hunter, State

_WAIT_TICKS = 6  # between thoughts while it stands still
_PAUSE_TICKS = 10
_HURRY_UNITS = 5 * CELL_UNITS
_STAGGER_TICKS = 2  # between the seats' first moves, so that they do not all think on one tick
_TIDE_SPARE_TICKS = 60
_STAND_OFF_TICKS = 900  # with no points scored; ordinary play has shorter lulls
_STAND_OFF_LATE_TICKS = Strength.STEADY.skill.late_ticks
_PACING_THOUGHTS, _PACING_CELLS, _DARING_TICKS = 10, 4, 120


class ComputerPlayer:
    """Ask it for a command on every tick. The same seed and the same states give the same commands."""

    def __init__(
        self, level: Level, seat: int = 0, strength: Strength = Strength.STEADY, seed: int = 0
    ) -> None:
        self._level, self._seat, self._skill = level, seat, strength.skill
        self._dry_level = replace(level, breach=None) if level.breach else level
        self._dice = Dice("computer", seed, seat)
        self._sightings: deque[State] = deque(maxlen=max(self._skill.late_ticks, _STAND_OFF_LATE_TICKS) + 1)
        self._scored_at = 0
        self._lately: deque[Cell] = deque(maxlen=_PACING_THOUGHTS)
        self._dares_until = 0
        self._waits_until = _STAGGER_TICKS * (level.party.lots[seat] if level.party else seat)

    def command(self, state: State) -> Command:
        if not self._sightings or self._sightings[-1].points != state.points:
            self._scored_at = state.clock
        self._sightings.append(state)
        player, is_minotaur = state.players[self._seat], self._seat == self._level.minotaur_seat
        can_move = state.hunters[0].is_awake if is_minotaur else not player.is_out
        if not can_move or state.tick < self._waits_until:
            return IDLE
        cell, away, _ = locate(player.runner.at)
        if away:
            return IDLE  # it runs on to the next centre
        maze = state.world.maze if is_minotaur else state.world.flame_maze
        if player.runner.moving and len(maze.ways_out(cell)) > 2 and self._hesitates(state):
            self._waits_until = state.tick + _PAUSE_TICKS
            return IDLE
        command = self._as_minotaur(state) if is_minotaur else self._as_flame(state)
        if state.lives.is_waiting and not ends_wait(state, [command] * len(state.players)):
            return Command(tuple(maze.ways_out(cell)[:1]))  # what it would wait for needs the clock to run
        if not command.held:
            self._waits_until = state.tick + _WAIT_TICKS
            return command
        others = [way for way in maze.ways_out(cell) if way not in command.held]
        if len(others) > 1 and self._dice.below(100) < self._skill.wrong_turn_percent:
            return command._replace(held=(self._dice.pick(others),))
        return command

    def _hesitates(self, state: State) -> bool:
        """Never with a hunter on its heels, nor as the Minotaur, which is slow enough."""
        if not self._level.rules.has_rivals or self._dice.below(100) >= self._skill.pause_percent:
            return False
        at = state.players[self._seat].runner.at
        gaps = (gap(state.world.maze, at, hunter.at, _HURRY_UNITS) for hunter in state.hunters)
        return all(units == _HURRY_UNITS for units in gaps)

    def _as_minotaur(self, state: State) -> Command:
        return minotaur_command(self._level, self._seen(state), self._seat, self._skill.foresight_steps)

    def _as_flame(self, state: State) -> Command:
        """The pilot knows one flame. To it, another's blaze is a spell of safety."""
        level, player = self._level, state.players[self._seat]
        seen = self._seen(state)._replace(hunters=self._sighting(state).hunters)
        if level.minotaur_seat is not None:
            seen = seen._replace(hunters=_lunged(state.world.maze, seen.hunters[0]))
        if level.rules.is_timed and not level.rules.has_rivals and self._dares(state):
            seen = seen._replace(hunters=tuple(each._replace(speed_units=0) for each in seen.hunters))
        if way := way_to_rob(level, seen, self._seat, 1 + self._skill.foresight_steps):
            return Command((way,), action=True)
        cells, avoided = wanted(level, seen, self._seat, self._skill)
        blazes = (each.blaze.ticks_left for each in state.players if each is not player)
        safe_until = max([state.safe_until(self._seat), *(state.clock + left for left in blazes if left)])
        alone = seen._replace(players=(player,), lives=state.lives._replace(safe_until=safe_until))
        if level.breach and self._is_behind_the_tide(state):
            level = self._dry_level
            avoided = [divmod(index, level.maze.width) for index in indices_in(state.world.water.deep)]
        if hazards := queue_hazards(level, state):
            alone = alone._replace(world=alone.world._replace(hazards=hazards))
        command = command_towards(level, alone, cells, avoided)
        # With nowhere left to run, one that sees late would lose its train before it knew itself trapped.
        is_cornered = not (command.held or command.blaze or player.item) and player.can_dash
        way = way_through_hunter(alone) if is_cornered else None
        if way:
            return Command((way,), action=True)
        return minding_queue(level, state, self._skill, command) if hazards else command

    def _dares(self, state: State) -> bool:
        """Hunters that dither at a turnstile could keep it pacing all through a Rush, so it runs for it."""
        self._lately.append(nearest_cell(state.players[self._seat].runner.at))
        if len(self._lately) == _PACING_THOUGHTS and len(set(self._lately)) <= _PACING_CELLS:
            self._dares_until = state.tick + _DARING_TICKS
        return state.tick < self._dares_until

    def _sighting(self, state: State) -> State:
        """With perfect sight it can mirror a hunter round a block for ever. Seeing late breaks that."""
        may_stand_off = not (self._level.rules.is_timed or self._level.boss)
        is_stuck = may_stand_off and state.clock - self._scored_at > _STAND_OFF_TICKS
        late_ticks = max(self._skill.late_ticks, _STAND_OFF_LATE_TICKS * is_stuck)
        return self._sightings[max(0, len(self._sightings) - 1 - late_ticks)]

    def _seen(self, state: State) -> State:
        """The other seats as they were a moment ago."""
        players = list(self._sighting(state).players)
        players[self._seat] = state.players[self._seat]
        return state._replace(players=tuple(players))

    def _is_behind_the_tide(self, state: State) -> bool:
        """The pilot's timetable is for a first try that is on time. Without it, the flame just runs."""
        index = self._level.maze.index(nearest_cell(state.players[self._seat].runner.at))
        return state.lives.lost > 0 or bool(
            too_late(self._level, state.clock + _TIDE_SPARE_TICKS) >> index & 1
        )


def _lunged(maze: Maze, minotaur: Hunter) -> tuple[Hunter, ...]:
    """A steered Minotaur can lunge, so it is taken to be a cell further on in every direction."""
    around = maze.neighbours(nearest_cell(minotaur.at))
    return minotaur, *(minotaur._replace(at=centre(cell)) for cell in around)
