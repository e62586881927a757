"""What each seat's command does."""

from collections.abc import Sequence

from game.rules.blaze import ignite
from game.rules.events import Bumped, ItemRefused, ItemUsed
from game.rules.rush.pace import flame_speed
from game.rules.state import Command, Player
from game.rules.steering import steer
from game.rules.tick import Tick
from game.rules.trains import followed
from game.rules.twists.turnstiles import push_turnstile


def move_players(tick: Tick, commands: Sequence[Command]) -> None:
    """Also runs the clock, which waits for the first move so that there is time to read the maze."""
    has_begun = tick.clock > 0 or (bool(tick.level.halves) and tick.number > tick.tuning.ready_ticks)
    speed_units = flame_speed(tick.tuning, tick.rush.pace)
    for seat in tick.seats:
        player = tick.players[seat]
        if player.is_out:
            continue
        command = commands[seat]
        runner = steer(tick.world.flame_maze, tick.tuning, player.runner, command, speed_units)
        if tick.world.turnstiles:
            push_turnstile(tick, seat, player.runner, runner)
        if player.runner.moving and not runner.moving and (command.held or command.keep_running):
            tick.events.append(Bumped(seat, player.runner.heading))
        train = player.train
        if runner.moving and tick.level.moths:
            train = followed(tick.tuning, train, runner.at)
        tick.players[seat] = Player(runner, train, *player[2:])  # three times as quick as `_replace`
        has_begun |= runner.moving
    tick.clock += has_begun


def press_buttons(tick: Tick, commands: Sequence[Command]) -> None:
    for seat in tick.seats:
        command = commands[seat]
        if not tick.clock or tick.players[seat].is_out:
            continue
        if command.use_item:
            _use_item(tick, seat)
        if command.blaze:
            ignite(tick, seat)


def _use_item(tick: Tick, seat: int) -> None:
    player = tick.players[seat]
    if not (player.item and player.item.use):
        return
    if world := player.item.use(tick.world, player.runner, tick.tuning, tick.clock):
        tick.world, tick.players[seat] = world, player._replace(item=None)
        tick.events.append(ItemUsed(seat, player.item))
    else:
        tick.events.append(ItemRefused(seat))
