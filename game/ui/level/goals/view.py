"""What the picture of a level asks of its goal. As it stands, it draws plain lanterns."""

from typing import ClassVar

from game.rules import events
from game.rules.replay import Run
from game.ui.draw.timeline import Timeline
from game.ui.level.frame import Frame
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.props.lanterns import draw_lanterns
from game.ui.level.queries import goal_lanterns, most_laden


class GoalView:
    SECONDS_SHOWN: ClassVar[dict[type, float]] = {}  # the events that it animates

    def __init__(self, run: Run, deliveries: Deliveries) -> None:
        self._run, self._deliveries = run, deliveries
        self._recent = Timeline[events.Event]()

    def react(self, event: events.Event) -> None:
        if seconds := self.SECONDS_SHOWN.get(type(event)):
            self._recent.add(event, seconds)

    def update(self, seconds: float) -> None:
        self._recent.update(seconds)

    def draw_floor(self, frame: Frame) -> None:
        """For what falls on the ground alone."""

    def draw(self, frame: Frame) -> None:
        """Over the ground and the loot, and under the trains."""
        level, state, needs = frame.level, frame.state, self._deliveries.needs()
        goals, train = goal_lanterns(level, state, needs), most_laden(state).train.moths
        draw_lanterns(frame.surface, frame.camera, level, needs, goals, train, frame.seconds)

    def draw_over_trains(self, frame: Frame) -> None:
        """For what flies. It is still under the flames and the hunters."""

    def lantern_needs(self) -> tuple[int, ...]:
        """As shown. A lantern lights the dark while this is 0."""
        return self._deliveries.needs()
