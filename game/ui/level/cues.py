"""What a run sounds and feels like: effects for its events, a heartbeat, warnings, music and rumble."""

import math
from collections import Counter
from collections.abc import Callable

from game.maze.flood import flood
from game.rules import events
from game.rules.goals import is_enraged
from game.rules.level import Loot
from game.rules.replay import Run
from game.rules.scoring import multiplier
from game.rules.space import CELL_UNITS, Point, centre, nearest_cell
from game.rules.state import Hunter, Mode, Player
from game.rules.trains import first_in_danger
from game.ui.level.blazing import SAFETY_WARNING_TICKS, is_guttering, longest_blaze
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS
from game.ui.level.pours import Landing, Pours
from game.ui.sound.effects import BURNS, DELIVERIES, MOTHS, SPARKS, Effect, Interlude
from game.ui.sound.speaker import Speaker

_FULL_PAN_UNITS = 6 * CELL_UNITS
_DOOR_EARSHOT_UNITS = 9 * CELL_UNITS
_HEARTBEAT_STEPS = 12  # by corridor; from here in, the heart beats ever faster and louder
_SLOWEST_BEAT_TICKS, _FASTEST_BEAT_TICKS = 60, 21
_CRY_STEPS = 4
_CRY_GAP_TICKS = 360
_FOOTFALL_TICKS = 12
_TAIL_WARNING_TICKS = 20
_TAIL_CHECK_TICKS = 4
_SCATTER_GAP_TICKS = 20  # a hunter that follows the train takes a moth more often than this
_GUTTER_BEEP_TICKS = 15
_MOTHS_PER_NOTE = 3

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
    events.BlazeReady: Effect.BLAZE_READY,
    events.BlazeRefused: Effect.BLAZE_EMPTY,
    events.Blazed: Effect.BLAZE,
    events.BlazeEnded: Effect.BLAZE_OUT,
    events.Enraged: Effect.ENRAGE,
    events.Rekindled: Effect.REKINDLE,
}
SILENT = {
    events.Searched,
    events.ItemUsed,  # what the item did has an event of its own
    events.LanternLit,  # heard when the moth that lights it lands
    events.MothsArrived,  # far away, and during the delivery's notes
}
_RUMBLES: dict[type, tuple[float, int]] = {  # strength, milliseconds
    events.Caught: (1.0, 350),
    events.WallsChanged: (0.7, 140),
    events.NearMiss: (0.3, 80),
    events.ExitOpened: (0.3, 120),
    events.Escaped: (0.4, 250),
    events.Scattered: (0.55, 160),
    events.BlazeReady: (0.25, 90),
    events.Blazed: (0.6, 260),
    events.BlazeEnded: (0.3, 100),
    events.Burned: (0.9, 150),
    events.Enraged: (0.7, 400),
    events.Rekindled: (0.2, 80),
}


class Cues:
    def __init__(self, run: Run, speaker: Speaker, rumble: Callable[[float, int], None]) -> None:
        self._run, self._speaker, self._rumble = run, speaker, rumble
        self._next_beat = self._next_tail_warning = self._next_scatter = 0
        self._pours = Pours(run)
        self._last_cries = Counter[int]()  # when each hunter last cried out

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        state, play = self._run.state, self._speaker.play
        # A pad plays only the last rumble that it is sent, so send only the strongest.
        if rumbles := [_RUMBLES[type(event)] for event in happened if type(event) in _RUMBLES]:
            self._rumble(*max(rumbles))
        for event in happened:
            match event:
                case _ if type(event) in SILENT:
                    pass
                case events.Gathered(seat, Loot.SPARK):
                    play(self._spark_note(state.players[seat]))
                case events.Gathered(seat, Loot.MOTH):
                    moths = state.players[seat].train.moths
                    play(MOTHS[min(len(MOTHS) - 1, max(0, moths - 1) // _MOTHS_PER_NOTE)])
                    if moths == self._run.level.star_train:
                        play(Effect.STAR, gain=0.6)
                case events.Scattered(_, _, flights):
                    if state.clock >= self._next_scatter or len(flights) > 1:
                        self._next_scatter = state.clock + _SCATTER_GAP_TICKS
                        play(Effect.SCATTER, pan=self._pan(flights[0][0]))
                case events.Delivered():
                    self._pours.begin(event)
                case events.Burned():
                    play(BURNS[min(len(BURNS), event.count) - 1])
                case events.Returned(hunter_id):
                    play(Effect.HUNTER_RETURNS, pan=self._pan(state.hunter(hunter_id).at))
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
            player = state.players[0]
            if player.runner.moving and not player.is_out and state.clock % _FOOTFALL_TICKS == 1:
                play(Effect.STEP)
            if state.clock >= self._next_beat:
                self._beat()
            self._warn()

    def update(self, seconds: float) -> None:
        """Call once a frame, with the same time as the view, so that each note falls as its moth lands."""
        landings = self._pours.update(seconds)
        for landing in landings[-1:]:
            self._speaker.play(_note_for(landing))
            self._rumble(0.1 + 0.3 * landing.number / landing.count, 40)
        for landing in landings:
            if landing.lights_lantern:
                self._speaker.play(Effect.LANTERN_LIT)
                self._rumble(0.5, 140)
            if landing.number == landing.count and 0 < self._run.level.star_train <= landing.count:
                self._speaker.play(Effect.BIG_TRAIN)
        self._speaker.set_interlude(self._interlude())

    def _interlude(self) -> Interlude | None:
        state = self._run.state
        if longest_blaze(state):
            return "blaze"
        return "enraged" if is_enraged(self._run.level, state.tally) and not self._run.is_over else None

    def _spark_note(self, player: Player) -> Effect:
        """It rises with the meter, or where there is none, with the multiplier."""
        tuning = self._run.level.tuning
        if tuning.blaze_sparks:
            return SPARKS[player.blaze.sparks * (len(SPARKS) - 1) // tuning.blaze_sparks]
        return SPARKS[min(len(SPARKS), multiplier(tuning, player.score)) - 1]

    def _warn(self) -> None:
        """Of a blaze or safety that is running out, and of a hunter at the train."""
        tuning, state = self._run.level.tuning, self._run.state
        if blaze := longest_blaze(state):
            if is_guttering(blaze) and blaze.ticks_left % _GUTTER_BEEP_TICKS == 0:
                self._speaker.play(Effect.BLAZE_ENDING)
        elif state.lives.safe_until - state.clock in (SAFETY_WARNING_TICKS, SAFETY_WARNING_TICKS // 2):
            self._speaker.play(Effect.TAIL_WARNING, gain=0.6)
        is_due = state.clock >= self._next_tail_warning and state.clock % _TAIL_CHECK_TICKS == 0
        if is_due and any(
            player.train.moths and first_in_danger(tuning, state, seat) is not None
            for seat, player in enumerate(state.players)
        ):
            self._next_tail_warning = state.clock + _TAIL_WARNING_TICKS
            self._speaker.play(Effect.TAIL_WARNING)

    def _beat(self) -> None:
        state = self._run.state
        cell, near = nearest_cell(state.players[0].runner.at), []
        for hunter in state.hunters:
            if hunter.mode is Mode.HUNTING and not state.is_frozen():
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


def _note_for(landing: Landing) -> Effect:
    """One step up for each moth. A train with more moths than there are notes climbs more slowly."""
    return DELIVERIES[(landing.number - 1) * len(DELIVERIES) // max(landing.count, len(DELIVERIES))]
