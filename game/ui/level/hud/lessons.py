"""What a level teaches: one prompt at a time, from the moment of need until it is acted on."""

import math
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace

from game.campaigns.catalogue import CAMPAIGNS
from game.language import N_
from game.maze.search import breadth_first
from game.rules import events
from game.rules.goals import targets
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.player.trains import first_in_danger, moth_points
from game.rules.replay import Run
from game.rules.rush.pace import pace_multiplier
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.ui.input.actions import Action
from game.ui.level.camera import Spot, spot_of
from game.ui.level.queries import (
    embers,
    is_party,
    is_queen_lost,
    most_charged,
    most_laden,
    nearest_hedge,
    nearest_slab,
    nearest_turnstile,
    seconds_left,
)

_WANDERING_TICKS = 2 * TICKS_PER_SECOND  # without a moth, before the player is pointed to one
_TRAIN_WORTH_GUARDING = 4
_NEAR_STEPS = 7  # a hunter can be reached before a blaze is out, and there is just time to read of the dash
_READING_TICKS = 3 * TICKS_PER_SECOND
_FACT_TICKS = 4 * TICKS_PER_SECOND
_PATIENCE_TICKS = 8 * TICKS_PER_SECOND

Subject = Callable[[Level, State], Spot | None]
"""Finds what a lesson points at in the maze."""


@dataclass(frozen=True)
class Lesson:
    name: str  # in `Profile.met` once it is learnt
    icon: str
    words: str
    is_needed: Callable[[Level, State], bool]
    subject: Subject
    acted_on_by: tuple[type[events.Event], ...]
    control: Action | None = None
    least_ticks: int = 0  # on show, for a lesson that a player could act on without having understood it
    most_ticks: float = math.inf  # on show, for a lesson that a player need never act on
    is_urgent: bool = (
        False  # it takes any other's place, and gives it back, unlearnt, once the need has passed
    )


def _has_set_out(level: Level, state: State) -> bool:
    return most_laden(state).train.moths > 0 or state.clock >= _WANDERING_TICKS


def _closest(state: State, cells: Iterable[Spot]) -> Spot | None:
    """To the flame with the longest train."""
    flame = spot_of(most_laden(state).runner.at)
    return min(cells, key=lambda cell: math.dist(cell, flame), default=None)


def _next_target(level: Level, state: State) -> Spot | None:
    return _closest(state, targets(level, state))


def _has_much_to_lose(level: Level, state: State) -> bool:
    return most_laden(state).train.moths >= _TRAIN_WORTH_GUARDING or any(
        first_in_danger(state, seat) is not None for seat in range(len(state.players))
    )


def _tail(level: Level, state: State) -> Spot | None:
    moths = moth_points(most_laden(state))
    return spot_of(moths[-1]) if moths else None


def _hunter_near(state: State, player: Player, hunters: Iterable[Hunter]) -> Spot | None:
    flame = nearest_cell(player.runner.at)
    for hunter in hunters:
        found = breadth_first(state.world.maze, flame, nearest_cell(hunter.at), limit=_NEAR_STEPS)
        if hunter.activity is Activity.HUNTING and found.distance is not None:
            return spot_of(hunter.at)
    return None


def _prey(level: Level, state: State) -> Spot | None:
    return _hunter_near(state, most_charged(state), state.hunters)


def _threat(level: Level, state: State) -> Spot | None:
    """A hunter that a flame has the moths to dash through."""
    player, hunters = most_laden(state), (each for each in state.hunters if not each.kind.is_goal)
    return _hunter_near(state, player, hunters) if player.can_dash else None


def _could_burn(subject: Subject) -> Callable[[Level, State], bool]:
    return lambda level, state: most_charged(state).has_full_meter and subject(level, state) is not None


# A campaign says, by name, which of its levels teaches each of these.
_BASICS = (
    Lesson(
        "lesson-delivering",
        "lantern_lit",
        N_("Gather moths, and lead them to a lantern"),
        _has_set_out,
        _next_target,
        (events.LanternLit,),
    ),
    Lesson(
        "lesson-trains",
        "train",
        N_("A longer train pays more, but a hunter can break it"),
        _has_much_to_lose,
        _tail,
        (events.Delivered, events.Scattered),
        least_ticks=_READING_TICKS,
        most_ticks=_PATIENCE_TICKS,
    ),
    Lesson(
        "lesson-dashing",
        "dash",
        N_("Dash through the hunter. It costs two moths"),
        lambda level, state: _threat(level, state) is not None,
        _threat,
        (events.Dashed,),
        Action.ITEM,
        most_ticks=2 * _PATIENCE_TICKS,
        is_urgent=True,
    ),
    Lesson(
        "lesson-blazing",
        "blaze",
        N_("Blaze, then touch the hunter to burn it"),
        _could_burn(_prey),
        _prey,
        (events.Blazed,),
        Action.BLAZE,
    ),
)
LESSONS = {lesson.name: lesson for lesson in _BASICS}
# A player may come to any level without these, so each level with a dash teaches them until they are learnt.
_WITH_THE_DASH = LESSONS["lesson-dashing"], LESSONS["lesson-trains"]


def _lesson(icon: str, words: str, subject: Subject, used: type[events.Event]) -> Lesson:
    def is_needed(level: Level, state: State) -> bool:
        return state.clock > 0 and subject(level, state) is not None

    name = f"lesson-{icon}"
    return Lesson(name, icon, words, is_needed, subject, (used,), None, _READING_TICKS, _PATIENCE_TICKS)


def _flame_in_the_dark(level: Level, state: State) -> Spot | None:
    player = most_laden(state)
    is_growing = level.light_cells and player.stats.moth_light_units and player.train.moths
    return spot_of(player.runner.at) if is_growing else None


# These belong to no one level: each is taught wherever its twist is first met.
TWIST_LESSONS = (
    replace(
        _lesson(
            "hedge", N_("Blaze past a dry hedge to burn a way through"), nearest_hedge, events.HedgeBurnt
        ),
        is_needed=_could_burn(nearest_hedge),
        control=Action.BLAZE,
    ),
    _lesson(
        "slab", N_("A cracked slab falls in behind you, and cuts hunters off"), nearest_slab, events.FloorFell
    ),
    _lesson("turnstile", N_("Push through a turnstile. Hunters cannot"), nearest_turnstile, events.Turned),
    _lesson("glare", N_("The longer your train, the further you see"), _flame_in_the_dark, events.Gathered),
)


def _thief(level: Level, state: State) -> Spot | None:
    thieves = (each for each in state.hunters if each.kind.carries_key and each.is_present)
    return next((spot_of(thief.at) for thief in thieves), None)


def _boss(level: Level, state: State) -> Spot | None:
    boss = boss_in(state)
    return spot_of(boss.at) if boss and boss.is_present and not level.boss else None


def _spare_lantern(level: Level, state: State) -> Spot | None:
    has_leisure = most_laden(state).stats.moth_sparks and not level.boss_phases
    if not has_leisure or most_laden(state).train.moths < _TRAIN_WORTH_GUARDING:
        return None
    lanterns = zip(level.lanterns, state.tally.needs, strict=True)
    return _closest(state, (lantern.cell for lantern, needs in lanterns if needs))


def _queen(level: Level, state: State) -> Spot | None:
    return spot_of(state.queen.runner.at) if state.queen and state.queen.is_following else None


def _neediest_lantern(goal: GoalKind) -> Subject:
    def subject(level: Level, state: State) -> Spot | None:
        needs, cell = max(zip(state.tally.needs, level.lantern_numbers, strict=True), default=(0, None))
        return cell if needs and level.goal is goal else None

    return subject


# Likewise for the goals. After these, `advice.py` says what to do at each moment.
GOAL_LESSONS = (
    _lesson("thief", N_("The thief has the key. Fill your meter, and burn it"), _thief, events.BlazeReady),
    _lesson(
        "drop",
        N_("Water is coming. Where it is deep, it puts you out"),
        lambda it, _: it.breach,
        events.Breached,
    ),
    _lesson("queen", N_("She is slow, and the hunters want her. Stay close"), _queen, events.QueenLeft),
    _lesson(
        "dawn",
        N_("The lanterns burn their moths. Keep them all fed"),
        _neediest_lantern(GoalKind.VIGIL),
        events.Delivered,
    ),
    _lesson(
        "beacon",
        N_("The beacon takes only a train that fills its ring"),
        _neediest_lantern(GoalKind.BEACON),
        events.LanternLit,
    ),
    _lesson("boss_pip", N_("Dodge its charge, and burn it while it is stunned"), _boss, events.BossPawed),
    _lesson("lantern", N_("Here a lantern turns moths into sparks"), _spare_lantern, events.Delivered),
)


def _arena_target(level: Level, state: State) -> Spot | None:
    """A moth until the train is long enough, and then a lantern."""
    is_long = most_laden(state).train.moths >= level.tuning.pace_train
    return _closest(
        state, (lantern.cell for lantern in level.lanterns) if is_long else state.lying(Loot.MOTH)
    )


def _renewed_half(level: Level, state: State) -> Spot | None:
    halves = zip(level.lanterns, state.rush.renewals, strict=True)
    return next((lantern.cell for lantern, renewal in halves if renewal.beats_left), None)


def _arena_fact(name: str, icon: str, words: str, is_needed: Callable[[Level, State], bool]) -> Lesson:
    """There is nothing to point at or to act on, so it stays just long enough to read."""
    return Lesson(name, icon, words, is_needed, lambda *_: None, (), None, _READING_TICKS, _FACT_TICKS)


ARENA_LESSONS = (
    Lesson(
        "lesson-pace",
        "lantern_lit",
        N_("Gather moths until they turn gold, then pass a lantern"),
        lambda level, state: state.clock > 0,
        _arena_target,
        (events.Delivered,),
        least_ticks=_READING_TICKS,
        most_ticks=3 * _PATIENCE_TICKS,
    ),
    _lesson(
        "moth_resting",
        N_("A delivery renews the other half, with fresh moths"),
        _renewed_half,
        events.Regrown,
    ),
    LESSONS["lesson-blazing"],
    _arena_fact(
        "lesson-fading",
        "tool_wait",
        N_("The pace multiplies your pay, but it fades: keep delivering"),
        lambda level, state: pace_multiplier(level.tuning, state.rush.pace) > 1,
    ),
    _arena_fact(
        "lesson-spark-ways",
        "spark",
        N_("Sparks charge your blaze, and mark the ways to the lanterns"),
        lambda level, state: most_laden(state).train.moths >= level.tuning.pace_train,
    ),
)


class Teacher:
    """Follows one run, and says which lesson is on show."""

    def __init__(self, run: Run, learnt: Container[str]) -> None:
        origin = run.level.origin
        campaign = CAMPAIGNS.get(origin.campaign) if origin else None
        own = LESSONS.get(campaign.lessons.get(origin.number, "")) if origin and campaign else None
        self._run = run
        in_descent = dict.fromkeys((own, *GOAL_LESSONS, *_WITH_THE_DASH * bool(run.level.stats.dash_moths)))
        lessons = (*(ARENA_LESSONS if run.level.rules.has_pace else in_descent), *TWIST_LESSONS)
        taught = () if run.level.rules.has_rivals else lessons  # rivals have time to read only their advice
        # In a party a lesson names no control, as each seat has its own.
        worded = (replace(each, control=None) if is_party(run.state) else each for each in taught if each)
        self._waiting = [each for each in worded if each.name not in learnt]
        self._lesson: Lesson | None = None
        self._ticks_shown = self._quiet_until = 0
        self._was_acted_on = False

    @property
    def showing(self) -> Lesson | None:
        """It gives way to the advice of a boss, a countdown, an ember and a lost queen."""
        boss = boss_in(self._run.state)
        is_busy = boss and (boss.lane or boss.activity in (Activity.STUNNED, Activity.GONE))
        is_urgent = is_busy or self._run.level.boss or is_queen_lost(self._run.level, self._run.state)
        is_ending = self._run.is_over or seconds_left(self._run.level, self._run.state)
        return None if is_ending or is_urgent or embers(self._run.level, self._run.state) else self._lesson

    @property
    def subject(self) -> Spot | None:
        lesson = self.showing
        return lesson.subject(self._run.level, self._run.state) if lesson else None

    def react(self, happened: list[events.Event]) -> Lesson | None:
        """Call after every tick. Returns the lesson at the moment when it is learnt."""
        level, state = self._run.level, self._run.state
        if state.lives.is_waiting:  # the wait has a prompt of its own
            return None
        if (due := self._due(level, state)) is not self._lesson:
            self._lesson, self._ticks_shown, self._was_acted_on = due, 0, False
        if lesson := self._lesson:
            self._ticks_shown += 1
            self._was_acted_on |= _acts_on(lesson, happened)
            if self._ticks_shown >= (lesson.least_ticks if self._was_acted_on else lesson.most_ticks):
                return self._learn(lesson)
        known = (each for each in self._waiting if not each.least_ticks and _acts_on(each, happened))
        return self._learn(lesson) if (lesson := next(known, None)) else None

    def _due(self, level: Level, state: State) -> Lesson | None:
        shown = self._lesson
        if shown and shown.is_urgent and self._ticks_shown < _READING_TICKS:
            return shown
        if urgent := next(
            (each for each in self._waiting if each.is_urgent and each.is_needed(level, state)), None
        ):
            return urgent
        if (shown and not shown.is_urgent) or state.clock < self._quiet_until:
            return shown
        return next((each for each in self._waiting if each.is_needed(level, state)), None)

    def _learn(self, lesson: Lesson) -> Lesson:
        self._waiting.remove(lesson)
        self._quiet_until = (self._run.state.clock + _READING_TICKS) * lesson.is_urgent  # to see what it did
        self._lesson = None if self._lesson is lesson else self._lesson
        return lesson


def _acts_on(lesson: Lesson, happened: list[events.Event]) -> bool:
    return any(isinstance(event, lesson.acted_on_by) for event in happened)
