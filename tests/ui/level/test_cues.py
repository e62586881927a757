"""No event goes without a decision about its sound, and the weighty ones shake the pad."""

import pytest

from game.maze.grid import RIGHT
from game.rules import events
from game.rules.loot import Loot
from game.rules.world import Turnstile
from game.ui.level.audio.cues import Cues
from game.ui.level.audio.event_cues import SILENT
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
    (events.Dashed(0, ((POINT, CELL),)), True),
    (events.DashRefused(0), True),
    (events.Dazed(0, 0, POINT), True),
    (events.FellBack(), False),
    (events.Pressed(), False),
    (events.QueenWoke(0), True),
    (events.QueenStruck(0, POINT), True),
    (events.QueenLeft(), True),
    (events.LanternRefused(0, CELL), True),
    (events.LanternWentOut(CELL), True),
    (events.Returned(0), False),
    (events.Enraged(), True),
    (events.Woke(0), False),
    (events.ItemUsed(0, Loot.HAMMER), True),
    (events.GateMoved(SIDE, True), False),
    (events.DoorMoved(SIDE, True), False),
    (events.Froze(), False),
    (events.Thawed(), False),
    (events.SparksReturned((CELL,)), False),
    (events.HedgeBurnt(0, SIDE), True),
    (events.HedgeTrampled(SIDE), True),
    (events.FloorCracked(CELL), True),
    (events.FloorFell(CELL), True),
    (events.FloorRose(CELL), False),
    (events.HunterFell(0, POINT), True),
    (events.Turned(0, Turnstile(CELL, True), True), True),
    (events.Breached(), True),
    (events.WaterRose(), False),
    (events.BossPawed(0), True),
    (events.BossCharged(0), True),
    (events.BossCrashed(0, SIDE), True),
    (events.BossRecovered(0), True),
    (events.BossWounded(0, POINT), True),
    (events.BossFell(0, POINT), True),
    (events.Snuffed(), True),
    (events.RenewalBegan(0), True),
    (events.PaceChanged(50, True), False),
    (events.CountedDown(3), True),
    (events.TimeUp(), True),
    (events.FeverBegan(), True),
    (events.SleeperWoke(0, CELL, 1), False),
    (events.QueueDazed(0), False),
    (events.SleeperBurned(0, POINT, 100, 1), True),
    (events.QueueBurned(0, 10, 5500), True),
    (events.Revived(0, 1), True),
    (events.Stole(0, 1, (POINT,)), True),
    (events.TookLead(0), True),
    (events.Lunged(0), True),
    (events.LungeReady(0), True),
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


def test_a_broken_wall_sounds_like_what_broke_it():
    broken = events.WallsChanged((CELL,))
    assert heard_and_felt(events.ItemUsed(0, Loot.HAMMER), broken)[0] == [Effect.HAMMER]
    assert heard_and_felt(events.HedgeBurnt(0, SIDE), broken)[0] == [Effect.HEDGE_BURN]
    assert heard_and_felt(events.BossCrashed(0, SIDE), broken)[0] == [Effect.BOSS_CRASH]


def test_deep_water_does_not_sound_like_a_hunter():
    assert heard_and_felt(events.Caught(0, None))[0] == [Effect.DOUSED]


def test_a_catch_is_not_drowned_by_the_scatter_that_follows_it():
    assert heard_and_felt(events.Caught(0, 0), events.Scattered(0, 0, ((POINT, CELL),)))[1] == [(1.0, 350)]


def test_a_hunter_that_takes_moth_after_moth_is_not_a_din():
    assert heard_and_felt(*[events.Scattered(0, 0, ((POINT, CELL),))] * 3)[0] == [Effect.SCATTER]
