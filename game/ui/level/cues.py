"""What a run sounds and feels like: effects for its events, a heartbeat, and rumble."""

import math
from collections import Counter
from collections.abc import Callable

from game.maze.flood import flood
from game.rules import events
from game.rules.level import Loot
from game.rules.replay import Run
from game.rules.scoring import multiplier
from game.rules.space import CELL_UNITS, Point, centre, nearest_cell
from game.rules.state import Hunter
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS
from game.ui.sound.effects import SPARKS, Effect
from game.ui.sound.speaker import Speaker

_FULL_PAN_UNITS = 6 * CELL_UNITS
_DOOR_EARSHOT_UNITS = 9 * CELL_UNITS
_HEARTBEAT_STEPS = 12  # by corridor; from here in, the heart beats ever faster and louder
_SLOWEST_BEAT_TICKS, _FASTEST_BEAT_TICKS = 60, 21
_CRY_STEPS = 4
_CRY_GAP_TICKS = 360
_FOOTFALL_TICKS = 12

_PLAIN_EFFECTS: dict[type, Effect] = {
    events.Bumped: Effect.BUMP,
    events.ExitOpened: Effect.EXIT_OPEN,
    events.ChainRose: Effect.CHAIN_UP,
    events.ChainBroke: Effect.CHAIN_LOST,
    events.NearMiss: Effect.NEAR_MISS,
    events.WallsChanged: Effect.HAMMER,
    events.Froze: Effect.FROST,
    events.Thawed: Effect.THAW,
    events.ItemRefused: Effect.MENU_DENY,
    events.Caught: Effect.CAUGHT,
    events.Escaped: Effect.WIN,
}
_RUMBLES: dict[type, tuple[float, int]] = {  # strength, milliseconds
    events.Caught: (1.0, 350),
    events.WallsChanged: (0.7, 140),
    events.NearMiss: (0.3, 80),
    events.ExitOpened: (0.3, 120),
    events.Escaped: (0.4, 250),
}


class Cues:
    def __init__(self, run: Run, speaker: Speaker, rumble: Callable[[float, int], None]) -> None:
        self._run, self._speaker, self._rumble = run, speaker, rumble
        self._next_beat = 0
        self._last_cries = Counter[int]()  # when each hunter last cried out

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        level, state, play = self._run.level, self._run.state, self._speaker.play
        for event in happened:
            if type(event) in _RUMBLES:
                self._rumble(*_RUMBLES[type(event)])
            match event:
                case events.Searched() | events.ItemUsed():  # what the item did has an event of its own
                    pass
                case events.Gathered(seat, Loot.SPARK):
                    play(SPARKS[min(len(SPARKS), multiplier(level.tuning, state.players[seat].score)) - 1])
                case events.Gathered(_, loot):
                    play(LOOT_LOOKS[loot].gathered)
                case events.Woke(hunter_id):
                    self._cry(state.hunter(hunter_id), 0.7)
                case events.GateMoved(side, shut):
                    play(Effect.GATE_SHUT if shut else Effect.GATE_OPEN, pan=self._pan(centre(side[0])))
                case events.DoorMoved(side, shut):
                    nearness = (
                        1 - math.dist(centre(side[0]), state.players[0].runner.at) / _DOOR_EARSHOT_UNITS
                    )
                    play(
                        Effect.DOOR_SHUT if shut else Effect.DOOR_OPEN,
                        pan=self._pan(centre(side[0])),
                        gain=nearness,
                    )
                case _ if type(event) in _PLAIN_EFFECTS:
                    play(_PLAIN_EFFECTS[type(event)])
        if not self._run.is_over:
            if state.players[0].runner.moving and state.clock % _FOOTFALL_TICKS == 1:
                play(Effect.STEP)
            if state.clock >= self._next_beat:
                self._beat()

    def _beat(self) -> None:
        state = self._run.state
        cell, near = nearest_cell(state.players[0].runner.at), []
        for hunter in state.hunters:
            if hunter.is_awake and not state.is_frozen():
                steps = flood(
                    state.world.maze, cell, nearest_cell(hunter.at), limit=_HEARTBEAT_STEPS
                ).distance
                near += [] if steps is None else [(steps, hunter.id)]
        if not near:
            self._next_beat = state.clock + _FASTEST_BEAT_TICKS
            return
        steps, hunter_id = min(near)
        hunter = state.hunter(hunter_id)
        calm = steps / _HEARTBEAT_STEPS
        self._next_beat = state.clock + round(
            _FASTEST_BEAT_TICKS + (_SLOWEST_BEAT_TICKS - _FASTEST_BEAT_TICKS) * calm
        )
        self._speaker.play(Effect.HEARTBEAT, pan=self._pan(hunter.at), gain=1 - 0.75 * calm)
        if steps <= _CRY_STEPS:
            self._rumble(0.15, 50)
            if state.clock - self._last_cries[hunter.id] > _CRY_GAP_TICKS:
                self._cry(hunter, 0.9)

    def _cry(self, hunter: Hunter, gain: float) -> None:
        self._last_cries[hunter.id] = self._run.state.clock
        self._speaker.play(HUNTER_LOOKS[hunter.kind].cry, pan=self._pan(hunter.at), gain=gain)

    def _pan(self, source: Point) -> float:
        return (source[1] - self._run.state.players[0].runner.at[1]) / _FULL_PAN_UNITS
