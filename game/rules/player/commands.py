"""What each seat's command does."""

from collections.abc import Sequence

from game.rules.events import Bumped
from game.rules.player.blaze import ignite
from game.rules.player.dash import update_dash
from game.rules.player.items import use_item
from game.rules.player.steering import steer
from game.rules.player.trains import followed
from game.rules.rush.pace import flame_speed
from game.rules.space import locate
from game.rules.state import Command, Player, from_fields
from game.rules.tick import Tick
from game.rules.twists.turnstiles import push_turnstile


def move_players(tick: Tick, commands: Sequence[Command]) -> None:
    """Also runs the clock, which waits for the first move so that there is time to read the maze."""
    has_begun = tick.clock > 0 or (tick.level.rules.is_timed and tick.number > tick.tuning.ready_ticks)
    for seat in tick.seats:
        player, command = tick.players[seat], commands[seat]
        if not player.is_out and (seat or tick.rush.queue.fuse_along is None):
            (_dash if command.action or player.dash_ticks_left else _stride)(tick, seat, command)
            has_begun |= tick.players[seat].runner.moving
    tick.clock += has_begun


def _dash(tick: Tick, seat: int, command: Command) -> None:
    """A dash starts on the tick of its press, and takes two strides a tick. It still lands on each centre."""
    update_dash(tick, seat, command.action)
    if not tick.players[seat].dash_ticks_left:
        _stride(tick, seat, command)
        return
    command = command._replace(keep_running=True)
    _stride(tick, seat, command)
    if locate(tick.players[seat].runner.at)[1]:
        _stride(tick, seat, command)


def _stride(tick: Tick, seat: int, command: Command) -> None:
    player = tick.players[seat]
    before, train, stats = player.runner, player.train, player.stats
    speed_units = flame_speed(tick.tuning, stats, tick.rush.running_pace)
    runner = steer(tick.world.flame_maze, tick.tuning, before, command, speed_units)
    if tick.world.turnstiles:
        push_turnstile(tick, seat, before, runner)
    if runner.moving and tick.level.moths:
        train = followed(stats, train, runner.at)
    if before.moving and not runner.moving and (command.held or command.keep_running):
        tick.events.append(Bumped(seat, before.heading))
    tick.players[seat] = from_fields(Player, (runner, train) + player[2:])  # noqa: RUF005 (+ is quicker)


def press_buttons(tick: Tick, commands: Sequence[Command]) -> None:
    for seat in tick.seats:
        command = commands[seat]
        if not (command.action or command.blaze) or not tick.clock or tick.players[seat].is_out:
            continue
        if command.action:
            use_item(tick, seat)
        if command.blaze:
            ignite(tick, seat)
