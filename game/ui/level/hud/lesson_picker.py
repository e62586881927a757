"""Which lesson is on show: one at a time, from the moment of need until it is acted on."""

from collections.abc import Container
from dataclasses import replace

from game.campaigns.catalogue import CAMPAIGNS
from game.rules import events
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.state import Activity, State, boss_in
from game.ui.level.camera import Spot
from game.ui.level.hud.lessons import (
    ARENA_LESSONS,
    GOAL_LESSONS,
    LESSONS,
    READING_TICKS,
    TWIST_LESSONS,
    WITH_THE_DASH,
    Lesson,
)
from game.ui.level.queries import (
    embers,
    is_night_stalled,
    is_party,
    is_queen_lost,
    seconds_left,
)


class Teacher:
    """Follows one run, and says which lesson is on show."""

    def __init__(self, run: Run, learnt: Container[str]) -> None:
        origin = run.level.origin
        campaign = CAMPAIGNS.get(origin.campaign) if origin else None
        own = LESSONS.get(campaign.lessons.get(origin.number, "")) if origin and campaign else None
        self._run = run
        in_descent = dict.fromkeys((own, *GOAL_LESSONS, *WITH_THE_DASH * bool(run.level.stats.dash_moths)))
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
        """It gives way to the advice of a boss, a countdown, a catch, a lost queen and a stalled dawn."""
        level, state = self._run.level, self._run.state
        boss = boss_in(state)
        is_busy = boss and (boss.lane or boss.activity in (Activity.STUNNED, Activity.GONE))
        is_urgent = is_busy or level.boss or is_queen_lost(level, state) or is_night_stalled(level, state)
        is_ending = self._run.is_over or seconds_left(level, state)
        is_waiting = state.lives.is_waiting or embers(level, state)
        return None if is_ending or is_urgent or is_waiting else self._lesson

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
        if shown and shown.is_urgent and self._ticks_shown < READING_TICKS:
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
        self._quiet_until = (self._run.state.clock + READING_TICKS) * lesson.is_urgent  # to see what it did
        self._lesson = None if self._lesson is lesson else self._lesson
        return lesson


def _acts_on(lesson: Lesson, happened: list[events.Event]) -> bool:
    return any(isinstance(event, lesson.acted_on_by) for event in happened)
