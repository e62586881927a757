"""The sounds that warn, and that no event causes: the heartbeat, and all that is near or running out."""

import math
from collections import Counter
from collections.abc import Callable

from game.maze.search import breadth_first
from game.rules.player.trains import first_in_danger
from game.rules.replay import Run
from game.rules.space import CELL_UNITS, Point, centre, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.queries import (
    SAFETY_WARNING_TICKS,
    embers,
    is_guttering,
    is_night_stalled,
    is_party,
    is_queen_lost,
    is_running_out,
    is_shrugging,
    is_stirring,
    longest_blaze,
    nearest_flame,
)
from game.ui.sound.effects import SEATS, Effect
from game.ui.sound.speaker import Speaker

_FULL_PAN_UNITS = 6 * CELL_UNITS
_PARTY_PAN = 0.7  # at the maze's edge
_CALL_GAP_TICKS = 150
_GOAL_WARNING_GAP_TICKS = 120
_HEARTBEAT_STEPS = 12  # by corridor; from here in, the heart beats ever faster and louder
_SLOWEST_BEAT_TICKS, _FASTEST_BEAT_TICKS = 60, 21
_CRY_STEPS = 4
_CRY_GAP_TICKS = 360
_TAIL_WARNING_TICKS = 20
_TAIL_CHECK_TICKS = 4
_GUTTER_BEEP_TICKS = 15
_TAUNT_CHECK_TICKS = 30
_TAUNT_UNITS = 4 * CELL_UNITS


def pan(run: Run, source: Point) -> float:
    """A lone player listens from the flame, and a party from the middle of the maze."""
    if is_party(run.state):
        return _PARTY_PAN * (2 * source[1] / (run.level.maze.width * CELL_UNITS) - 1)
    (player,) = run.state.players
    return (source[1] - player.runner.at[1]) / _FULL_PAN_UNITS


class Warnings:
    def __init__(self, run: Run, speaker: Speaker, rumble: Callable[[int, float, int], None]) -> None:
        self._run, self._speaker, self._rumble = run, speaker, rumble
        self._next_beat = self._next_tail_warning = self._next_goal_warning = 0
        self._last_cries = Counter[int]()  # when each hunter last cried out

    def sound(self) -> None:
        """Call after every tick of a run that goes on."""
        if self._run.state.lives.is_waiting:  # the clock stands still, so whatever is due would stay due
            return
        if self._run.state.clock >= self._next_beat:
            self._beat()
        self._warn()
        self._call_for_help()
        self._watch_goal()
        if self._run.state.clock % _TAUNT_CHECK_TICKS == 0:
            self._taunt()
        if self._run.level.boss_phases:
            self._watch_boss()

    def _taunt(self) -> None:
        """A thief is no danger, so it has no heartbeat. It jeers at a flame that comes near."""
        state = self._run.state
        for hunter in state.hunters:
            is_due = state.clock - self._last_cries[hunter.id] > _CRY_GAP_TICKS
            is_near = math.dist(hunter.at, nearest_flame(state, hunter.at).runner.at) < _TAUNT_UNITS
            if is_due and is_near and hunter.activity is Activity.HUNTING and not hunter.kind.catches:
                self.cry(hunter, 0.7)

    def _watch_goal(self) -> None:
        """A queen who is left behind calls, and a lantern that is running out rings, again and again."""
        run, level, state = self._run, self._run.level, self._run.state
        if state.clock < self._next_goal_warning:
            return
        low = [
            each.cell for number, each in enumerate(level.lanterns) if is_running_out(level, state, number)
        ]
        if state.queen and is_queen_lost(level, state):
            self._speaker.play(Effect.QUEEN_CALLS, pan=pan(run, state.queen.runner.at))
        elif low and not is_night_stalled(level, state):
            self._speaker.play(Effect.LANTERN_LOW, pan=pan(run, centre(low[0])))
        else:
            return
        self._next_goal_warning = state.clock + _GOAL_WARNING_GAP_TICKS

    def _watch_boss(self) -> None:
        state, previous = self._run.state, self._run.previous
        if (boss := boss_in(state)) and (before := boss_in(previous)):
            if is_stirring(state, boss) and not is_stirring(previous, before):
                self._speaker.play(Effect.BOSS_STIR, pan=pan(self._run, boss.at))
            if is_shrugging(state, boss) and not is_shrugging(previous, before):
                self._speaker.play(Effect.BLAZE_EMPTY)

    def _warn(self) -> None:
        """Of a blaze or safety that is running out, and of a hunter at the train."""
        state = self._run.state
        if blaze := longest_blaze(state):
            if is_guttering(blaze) and blaze.ticks_left % _GUTTER_BEEP_TICKS == 0:
                self._speaker.play(Effect.BLAZE_ENDING)
        elif state.lives.safe_until - state.clock in (SAFETY_WARNING_TICKS, SAFETY_WARNING_TICKS // 2):
            self._speaker.play(Effect.TAIL_WARNING, gain=0.6)
        # In a party some train is nearly always in danger, so there it is only shown.
        is_due = state.clock >= self._next_tail_warning and state.clock % _TAIL_CHECK_TICKS == 0
        if is_due and not is_party(state) and first_in_danger(state) is not None:
            self._next_tail_warning = state.clock + _TAIL_WARNING_TICKS
            self._speaker.play(Effect.TAIL_WARNING)

    def _beat(self) -> None:
        """It is heard for the flame in most danger, and felt by each that a hunter is close to."""
        state = self._run.state
        near = [
            (steps, hunter.id, seat)
            for hunter in state.hunters
            if hunter.is_attacking and hunter.can_catch and not state.is_frozen()
            for seat, player in enumerate(state.players)
            if not player.is_out and (steps := _steps_between(state, player, hunter)) is not None
        ]
        if not near:
            self._next_beat = state.clock + _FASTEST_BEAT_TICKS
            return
        steps, hunter_id, _ = min(near)
        hunter = state.hunter(hunter_id)
        calm = steps / _HEARTBEAT_STEPS
        self._next_beat = state.clock + round(
            _FASTEST_BEAT_TICKS + (_SLOWEST_BEAT_TICKS - _FASTEST_BEAT_TICKS) * calm
        )
        self._speaker.play(Effect.HEARTBEAT, pan=pan(self._run, hunter.at), gain=1 - 0.75 * calm)
        for seat in {seat for apart, _, seat in near if apart <= _CRY_STEPS}:
            self._rumble(seat, 0.15, 50)
        if steps <= _CRY_STEPS and state.clock - self._last_cries[hunter.id] > _CRY_GAP_TICKS:
            self.cry(hunter, 0.9)

    def _call_for_help(self) -> None:
        """Each ember calls with its own seat's notes."""
        run, state = self._run, self._run.state
        for seat in embers(run.level, state):
            if (state.clock - state.players[seat].back_at) % _CALL_GAP_TICKS == 0:
                self._speaker.play(SEATS[seat], pan=pan(run, state.players[seat].runner.at), gain=0.6)

    def cry(self, hunter: Hunter, gain: float) -> None:
        self._last_cries[hunter.id] = self._run.state.clock
        self._speaker.play(HUNTER_LOOKS[hunter.kind].cry, pan=pan(self._run, hunter.at), gain=gain)


def _steps_between(state: State, player: Player, hunter: Hunter) -> int | None:
    ends = nearest_cell(player.runner.at), nearest_cell(hunter.at)
    return breadth_first(state.world.maze, *ends, limit=_HEARTBEAT_STEPS).distance
