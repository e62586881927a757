"""The charms' two parts of a tick."""

from game.rules.events import PlayerEvent
from game.rules.player.held_charm import Held
from game.rules.state import Outcome
from game.rules.tick import Tick
from game.rules.twists.barriers import report_world


def run_charms(tick: Tick) -> None:
    before = tick.world
    for seat in tick.seats:
        for slot, charm in enumerate(tick.level.build_of(seat)):
            if charm.on_tick and not tick.players[seat].is_out:
                charm.on_tick(Held(tick, seat, slot, charm))
    report_world(tick, before)


def answer_events(tick: Tick) -> None:
    """The list grows as it is read, which is how charms set each other off.

    It ends, since each answer uses something up: a hunter burns or is dazed only once in a tick.
    """
    before = tick.world
    for event in tick.events:
        if isinstance(event, PlayerEvent) and tick.outcome is Outcome.UNFINISHED:
            for slot, charm in enumerate(tick.level.build_of(event.seat)):
                if answer := charm.on.get(type(event)):
                    answer(Held(tick, event.seat, slot, charm), event)
    report_world(tick, before)
