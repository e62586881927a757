"""What a run sounds and feels like: effects and rumble for its events, and its warnings and music."""

import math
from collections.abc import Callable
from functools import partial

from game.rules import events
from game.rules.goals import is_enraged, is_exit_open
from game.rules.hunters.rhythm import is_breathing
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.rush.clock import is_fever
from game.rules.rush.pace import pace_multiplier
from game.rules.scoring import multiplier
from game.rules.space import CELL_UNITS, Point, centre, nearest_cell
from game.rules.state import Player
from game.ui.draw.theme import theme_named
from game.ui.level.audio.charm_cues import sound_beat, sound_firing
from game.ui.level.audio.event_cues import (
    BEACON_RUMBLE,
    EFFECTS,
    FLOOR_EFFECTS,
    HAMMER_RUMBLE,
    HUNTER_EFFECTS,
    LANTERN_RUMBLE,
    RUMBLES,
    VICTIM_RUMBLE,
    Rumble,
)
from game.ui.level.audio.queue_cues import sound_queue
from game.ui.level.audio.warnings import Warnings, pan
from game.ui.level.boss.kinds import fight_look
from game.ui.level.charms.firings import Firings
from game.ui.level.looks.bosses import boss_zone
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.moths.delivery import Deliveries, Landing
from game.ui.level.queries import (
    good_train,
    has_phases,
    longest_blaze,
    nearest_flame,
    pace_share,
    seconds_left,
    steps_to_water,
)
from game.ui.sound.effects import BURNS, DELIVERIES, INTERLUDES, MOTHS, SPARKS, Effect, Interlude
from game.ui.sound.speaker import Speaker
from game.ui.sound.tunes import CLIMB, boss_tune, rush_tune

_EARSHOT_UNITS = 9 * CELL_UNITS
_WATER_EARSHOT_STEPS = 8
_FOOTFALL_TICKS = 12
_SCATTER_GAP_TICKS = 20  # a hunter that follows the train takes a moth more often than this
_MOTHS_PER_NOTE = 3
_HALF_PAN = 0.6
_URGENT_SECONDS = 3


class Cues:
    def __init__(self, run: Run, speaker: Speaker, *rumbles: Callable[[float, int], None]) -> None:
        """`rumbles` shake the pads, by seat."""
        self._run, self._speaker, self._rumbles = run, speaker, rumbles
        if run.level.tuning.press_ticks or any(player.stats.blaze_sparks for player in run.state.players):
            speaker.preload(*(each for each in INTERLUDES if each != "fever" or run.level.tuning.fever_ticks))
        if run.level.sleepers:
            speaker.preload(Effect.QUEUE_BURNT, Effect.FEVER_BEGINS)
        self._next_scatter, self._firings = 0, Firings(run)
        self._is_fanfare_due = self._has_stood_still = False
        self._deliveries, self._warnings = Deliveries(run), Warnings(run, speaker, self._rumble)

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        state = self._run.state
        self._give_cues([event for event in happened if not isinstance(event, events.Searched)])
        for firing in self._firings.among(happened):
            sound_firing(self._speaker, firing, pan(self._run, firing.event.at))
        if not self._run.is_over:
            is_running = any(player.runner.moving and not player.is_out for player in state.players)
            if is_running and state.clock % _FOOTFALL_TICKS == 1:
                self._speaker.play(Effect.STEP)
            self._warnings.sound()

    def update(self, seconds: float) -> None:
        """Call once a frame, with the same time as the view, so that each note falls as its moth lands."""
        if self._is_fanfare_due:  # no time passes during a boss's fall, and the fanfare waits for its end
            if seconds and self._has_stood_still:
                self._is_fanfare_due = False
                self._speaker.play(Effect.WIN)
            self._has_stood_still = not seconds
        landings = self._deliveries.update(seconds)
        for landing in landings[-1:]:
            self._speaker.play(_note_for(landing))
            self._rumble(landing.seat, 0.1 + 0.3 * landing.number / landing.count, 40)
        for landing in landings:
            if landing.lights_lantern:
                is_beacon = self._run.level.goal is GoalKind.BEACON
                self._speaker.play(Effect.BEACON_LIT if is_beacon else Effect.LANTERN_LIT)
                self._rumble(landing.seat, *(BEACON_RUMBLE if is_beacon else LANTERN_RUMBLE))
            if landing.number == landing.count and 0 < good_train(self._run.level) <= landing.count:
                self._speaker.play(Effect.BIG_TRAIN)
        for beat in self._deliveries.beats:
            sound_beat(self._speaker, beat)
            if beat.delivery.event.bonuses:
                self._rumble(beat.delivery.event.seat, 0.3 + 0.1 * beat.delivery.heat * beat.is_total, 90)
        _update_music(self._run, self._speaker)

    def _rumble(self, seat: int, strength: float, milliseconds: int) -> None:
        if self._rumbles:
            self._rumbles[seat](strength, milliseconds)

    def _give_cues(self, happened: list[events.Event]) -> None:
        # A pad plays only the last rumble that it is sent, so send only the strongest.
        for seat, rumble in enumerate(self._rumbles):
            if rumbles := [each for event in happened if (each := _rumble_for(self._run.level, event, seat))]:
                rumble(*max(rumbles))
        for event in happened:
            if isinstance(event, events.PlayerEvent):
                self._sound_player(event)
            else:
                self._sound_maze(event)

    def _sound_player(self, event: events.PlayerEvent) -> None:
        run, state = self._run, self._run.state
        play = partial(self._speaker.play, pan=pan(run, state.players[event.seat].runner.at))
        match event:
            case events.Gathered(seat, Loot.SPARK):
                play(self._spark_note(state.players[seat]), gain=len(state.players) ** -0.5)
            case events.Gathered(seat, Loot.MOTH):
                moths = state.players[seat].train.moths
                play(MOTHS[min(len(MOTHS) - 1, max(0, moths - 1) // _MOTHS_PER_NOTE)])
                if moths == good_train(run.level):
                    play(Effect.STAR, gain=0.6)
            case events.Gathered(_, loot):
                play(LOOT_LOOKS[loot].gathered)
            case events.ItemUsed(_, Loot.HAMMER):
                play(Effect.HAMMER)
            case events.Scattered(_, _, flights):
                if state.clock >= self._next_scatter or len(flights) > 1:
                    self._next_scatter = state.clock + _SCATTER_GAP_TICKS
                    play(Effect.SCATTER, pan=pan(run, flights[0][0]))
            case events.Delivered():
                self._deliveries.begin(event)
            case events.Burned():
                play(BURNS[min(len(BURNS), event.count) - 1])
                if state.hunter(event.hunter).kind.carries_key:
                    play(Effect.KEY_DROP)
            case events.SleeperWoke() | events.SleeperBurned() | events.QueueBurned():
                side = pan(run, state.players[0].runner.at)
                sound_queue(self._speaker, event, side, run.level.tuning.longest_queue)
            case events.Caught(_, None) if not run.level.sleepers:
                play(Effect.DOUSED)
            case events.ExitOpened() if run.level.goal is GoalKind.VIGIL:
                play(Effect.DAWN)
            case events.ExitOpened() if run.level.goal in (GoalKind.QUEEN, GoalKind.BEACON):
                pass  # her leaving and its lighting have fanfares of their own
            case events.BossWounded() if has_phases(run.level):
                play(Effect.BOSS_PHASE)
            case events.Escaped() if run.level.boss:
                self._is_fanfare_due = True
            case _ if type(event) in EFFECTS:
                play(EFFECTS[type(event)])

    def _sound_maze(self, event: events.Event) -> None:
        run, state, play = self._run, self._run.state, self._speaker.play
        match event:
            case events.Woke(hunter_id):
                self._warnings.cry(state.hunter(hunter_id), 0.7)
            case events.BossMoved(name, cells):
                if (move := fight_look(run.level).moves.get(name)) and move.sound:
                    sound = move.sound if isinstance(move.sound, Effect) else move.sound(state)
                    play(sound, pan=pan(run, centre(cells[0])) if cells else 0)
            case events.GateMoved(side, shut):
                play(Effect.GATE_SHUT if shut else Effect.GATE_OPEN, pan=pan(run, centre(side[0])))
            case events.DoorMoved(side, shut):
                self._play_nearby(Effect.DOOR_SHUT if shut else Effect.DOOR_OPEN, centre(side[0]))
            case events.HedgeTrampled(side):
                play(Effect.HEDGE_BURN, pan=pan(run, centre(side[0])), gain=0.7)
            case events.LanternWentOut(cell):
                play(Effect.LANTERN_OUT, pan=pan(run, centre(cell)))
            case events.FellBack() | events.Pressed() if run.level.boss_phases or longest_blaze(state):
                pass  # the music is not theirs to change
            case events.HunterFell(_, at):
                play(Effect.HUNTER_FALLS, pan=pan(run, at))
            case events.FloorCracked() | events.FloorFell() | events.FloorRose():
                self._play_nearby(FLOOR_EFFECTS[type(event)], centre(event.cell))
            case events.WaterRose():
                steps = steps_to_water(state, _WATER_EARSHOT_STEPS)
                play(Effect.WATER_NEAR, gain=1 - steps / _WATER_EARSHOT_STEPS)
                for seat, player in enumerate(state.players):
                    if state.world.water.wet >> state.world.walls.index(nearest_cell(player.runner.at)) & 1:
                        self._rumble(seat, 0.4, 200)
            case events.RenewalBegan(half):
                play(Effect.RENEWAL, pan=_HALF_PAN if half else -_HALF_PAN)
            case events.PaceChanged(pace, has_risen):
                tuning = run.level.tuning
                if pace_multiplier(tuning, pace) != pace_multiplier(tuning, run.previous.rush.pace):
                    play(Effect.PACE_UP if has_risen else Effect.PACE_DOWN)
            case events.CountedDown(seconds):
                play(Effect.CLOCK_LAST if seconds <= _URGENT_SECONDS else Effect.CLOCK_TICK)
            case _ if type(event) in HUNTER_EFFECTS and hasattr(event, "hunter"):
                play(HUNTER_EFFECTS[type(event)], pan=pan(run, state.hunter(event.hunter).at))
            case _ if type(event) in EFFECTS:
                play(EFFECTS[type(event)])

    def _spark_note(self, player: Player) -> Effect:
        """It rises with the meter, or where there is none, with the multiplier."""
        if player.stats.blaze_sparks:
            return SPARKS[int(player.charge * (len(SPARKS) - 1))]
        return SPARKS[min(len(SPARKS), multiplier(self._run.level.tuning, player.score)) - 1]

    def _play_nearby(self, effect: Effect, source: Point) -> None:
        nearness = 1 - math.dist(source, nearest_flame(self._run.state, source).runner.at) / _EARSHOT_UNITS
        self._speaker.play(effect, pan=pan(self._run, source), gain=nearness)


def _rumble_for(level: Level, event: events.Event, seat: int) -> Rumble | None:
    """A player's event is felt by that seat, and by any that it is done to."""
    match event:
        case events.Stole(victim=victim) if victim == seat:
            return VICTIM_RUMBLE
        case events.BossMoved(name):
            move = fight_look(level).moves.get(name)
            return move.rumble if move else None
        case events.SleeperBurned(count=count) if event.seat == seat:
            return min(0.8, 0.25 + 0.02 * count), 70
        case events.Revived(ember=ember) if ember == seat:
            pass
        case events.Burned() if seat == level.minotaur_seat:
            pass
        case events.PlayerEvent() if event.seat != seat:
            return None
    is_hammer = isinstance(event, events.ItemUsed) and event.item is Loot.HAMMER
    return HAMMER_RUMBLE if is_hammer else RUMBLES.get(type(event))


def _note_for(landing: Landing) -> Effect:
    """One step up for each moth. A train with more moths than there are notes climbs more slowly."""
    return DELIVERIES[(landing.number - 1) * len(DELIVERIES) // max(landing.count, len(DELIVERIES))]


def tune_for(run: Run) -> str:
    level, zone = run.level, theme_named(run.level.theme).key
    if level.rules.is_climb:
        return CLIMB
    if level.boss_phases and run.state.tally.exit_announced and level.rules.has_exit:
        return zone
    return (
        rush_tune(zone)
        if level.rules.has_pace
        else boss_tune(boss_zone(level))
        if level.boss_phases
        else zone
    )


def _update_music(run: Run, speaker: Speaker) -> None:
    """Call once a frame. A boss falls in silence, and then the zone's tune comes back."""
    level, tally = run.level, run.state.tally
    if level.boss_phases:
        has_fallen = is_exit_open(level, tally)
        speaker.play_tune(None if has_fallen and not tally.exit_announced else tune_for(run))
        speaker.set_intensity(min(1.0, tally.wounds / max(1, len(level.boss_phases) - 1)))
        speaker.set_interlude("blaze" if longest_blaze(run.state) and not has_fallen else None)
    else:
        speaker.set_interlude(_interlude(run))
    if level.rules.has_pace:
        speaker.set_intensity(1.0 if seconds_left(level, run.state) else pace_share(level, run.state))


def _interlude(run: Run) -> Interlude | None:
    level, state = run.level, run.state
    if longest_blaze(state):
        return "blaze"
    if run.is_over:
        return None
    if is_enraged(level, state.tally):
        return "enraged"
    if is_fever(level, state.clock):
        return "fever"
    return "breath" if is_breathing(level, state.tally, state.clock) or state.lives.is_waiting else None
