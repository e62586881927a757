"""What a catch costs, and coming back from it."""

from collections.abc import Sequence

from game.maze.grid import Cell
from game.rules.events import Caught, Rekindled
from game.rules.player.held_charm import held_charms
from game.rules.player.trains import scatter
from game.rules.returning import stood_off
from game.rules.space import centre, nearest_cell
from game.rules.state import Command, Outcome, Runner, State, Train
from game.rules.tick import Tick
from game.rules.world import Water

_SAVED_TICKS = 75  # of safety, after a charm has stopped a catch


def catch(tick: Tick, seat: int, hunter_id: int | None) -> None:
    """A life goes when the last partner is out. Unless the level rekindles flames, that ends the run."""
    if any(held.charm.on_catch and held.charm.on_catch(held) for held in held_charms(tick, seat)):
        tick.players[seat] = tick.players[seat]._replace(safe_until=tick.clock + _SAVED_TICKS)
        return
    tick.events.append(Caught(seat, hunter_id))
    scatter(tick, seat, 0, hunter_id)
    tick.players[seat] = tick.players[seat]._replace(is_out=True, dash_ticks_left=0, has_dashed=False)
    tuning, lives = tick.tuning, tick.lives
    back_at = tick.clock + tuning.rekindle_ticks
    if tick.level.rules.has_rivals or not all(player.is_out for player in tick.players):
        tick.players[seat] = tick.players[seat]._replace(back_at=back_at)
        return
    left = None if lives.left is None else lives.left - 1
    tick.lives = lives._replace(left=left, lost=lives.lost + 1)
    if left == 0 or not tuning.rekindle_ticks:
        tick.outcome = Outcome.CAUGHT
    else:
        tick.lives = tick.lives._replace(back_at=back_at, safe_until=back_at + tuning.safe_ticks)


def douse_flames(tick: Tick) -> None:
    """Deep water catches a flame. A blaze boils its way through."""
    deep = tick.world.water.deep
    for seat in tick.seats:
        player = tick.players[seat]
        is_in_deep = deep >> tick.world.walls.index(nearest_cell(player.runner.at)) & 1
        if is_in_deep and not player.is_out and not player.blaze.ticks_left and not tick.is_safe(seat):
            catch(tick, seat, None)


def rekindle(tick: Tick) -> None:
    """Every flame comes back at the last lantern lit, and keeps its item, score and meter. A flood drains."""
    if tick.clock != tick.lives.back_at:
        return
    tick.world = tick.world._replace(water=Water(tick.clock + tick.tuning.breach_ticks), hazards=())
    for seat in tick.seats:
        _relight(tick, seat, tick.tally.last_lit or tick.level.start)
        tick.events.append(Rekindled(seat))
    if tick.tuning.waits_after_catch:
        tick.lives = tick.lives._replace(is_waiting=True)
        tick.hunters[:] = [stood_off(tick, hunter) for hunter in tick.hunters]


def ends_wait(state: State, commands: Sequence[Command]) -> bool:
    """Whether some flame is steered along a corridor. Pushing at a wall is not a move.

    If no flame has a way out, there is no wait: only the clock can open a door or raise a slab.
    """
    ways = [state.world.flame_maze.ways_out(nearest_cell(player.runner.at)) for player in state.players]
    return not any(ways) or any(
        way in own_ways for own_ways, command in zip(ways, commands, strict=True) for way in command.held
    )


def bring_back(tick: Tick, seat: int, cell: Cell) -> None:
    """One flame alone, with a moment's safety of its own."""
    _relight(tick, seat, cell)
    safe_until = tick.clock + tick.tuning.safe_ticks
    tick.players[seat] = tick.players[seat]._replace(back_at=tick.clock, safe_until=safe_until)


def _relight(tick: Tick, seat: int, cell: Cell) -> None:
    player, at = tick.players[seat], centre(cell)
    score = player.score._replace(in_peril=False)
    tick.players[seat] = player._replace(runner=Runner(at), train=Train(0, (at,)), score=score, is_out=False)
