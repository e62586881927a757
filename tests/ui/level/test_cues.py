"""No event goes without a decision about its sound, and the weighty ones shake the pad."""

import pytest

from game.maze.grid import RIGHT
from game.rules import events
from game.rules.loot import Loot
from game.ui.level.cues import SILENT, Cues
from game.ui.sound.effects import Effect
from tests.support.drawn import Play
from tests.ui.level.stage import Listener, hall

CELL, POINT, SIDE = (2, 3), (2400, 3600), ((2, 3), RIGHT)
# Each event, and whether it is felt.
SAMPLES = [
    (events.Bumped(0, RIGHT), False),
    (events.Gathered(0, Loot.GEM, CELL, 0), False),
    (events.ChainRose(0, 2), False),
    (events.ChainBroke(0), False),
    (events.NearMiss(0, 0), True),
    (events.ItemRefused(0), False),
    (events.ExitOpened(0), True),
    (events.Caught(0, 0), True),
    (events.Escaped(0), True),
    (events.Rekindled(0), True),
    (events.Scattered(0, 0, ((POINT, CELL),)), True),
    (events.Delivered(0, CELL, (POINT,), 100), True),
    (events.BlazeReady(0), True),
    (events.BlazeRefused(0), False),
    (events.Blazed(0), True),
    (events.BlazeEnded(0), True),
    (events.Burned(0, 0, POINT, 1000, 9), True),
    (events.Returned(0), False),
    (events.Enraged(), True),
    (events.Woke(0), False),
    (events.WallsChanged((CELL,)), True),
    (events.GateMoved(SIDE, True), False),
    (events.DoorMoved(SIDE, True), False),
    (events.Froze(), False),
    (events.Thawed(), False),
]


def heard_and_felt(*happened):
    speaker, rumbles = Listener(), []
    cues = Cues(Play(hall("XS m9  M")), speaker, lambda *rumble: rumbles.append(rumble))
    cues.react(list(happened))
    cues.update(0.2)
    return [effect for _, effect in speaker.heard], rumbles


def test_every_event_is_either_heard_or_meant_to_be_silent():
    kinds = {
        kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, events.Event)
    }
    assert kinds - {events.Event, events.PlayerEvent} == SILENT ^ {type(event) for event, _ in SAMPLES}
    assert heard_and_felt() == ([], [])


@pytest.mark.parametrize(("event", "is_felt"), SAMPLES, ids=[type(event).__name__ for event, _ in SAMPLES])
def test_an_event_has_one_sound_and_rumbles_if_it_is_weighty(event, is_felt):
    heard, felt = heard_and_felt(event)
    assert (len(heard), bool(felt)) == (1, is_felt)


def test_a_catch_is_not_drowned_by_the_scatter_that_follows_it():
    assert heard_and_felt(events.Caught(0, 0), events.Scattered(0, 0, ((POINT, CELL),)))[1] == [(1.0, 350)]


def test_a_hunter_that_takes_moth_after_moth_is_not_a_din():
    assert heard_and_felt(*[events.Scattered(0, 0, ((POINT, CELL),))] * 3)[0] == [Effect.SCATTER]
