"""Hunt: one seat steers the Minotaur, as a flame is steered, and scores by scattering and catching.

That seat's Player has no flame: it is always out, and its runner is wherever the Minotaur is.
"""

from game.rules.events import Caught, Lunged, LungeReady, Preyed, Scattered
from game.rules.hunters.phase import changed_activity
from game.rules.modes import Party
from game.rules.player.steering import steer
from game.rules.player.trains import worth
from game.rules.state import Activity, Command, Player, Runner
from game.rules.tick import Tick
from game.rules.tuning import Tuning


def is_lunging(tuning: Tuning, player: Player, clock: int) -> bool:
    return player.lunged_at is not None and clock < player.lunged_at + tuning.lunge_ticks


def lunge_wait_ticks(tuning: Tuning, player: Player, clock: int) -> int:
    """Until it can lunge again. At most `lunge_rest_ticks`."""
    return 0 if player.lunged_at is None else max(0, player.lunged_at + tuning.lunge_rest_ticks - clock)


def steer_minotaur(tick: Tick, seat: int, command: Command) -> None:
    """In a blaze it is harmless, and can only run."""
    tuning, player = tick.tuning, tick.players[seat]
    awake_activity = (
        Activity.FLEEING if any(each.blaze.ticks_left for each in tick.players) else Activity.HUNTING
    )
    hunter = changed_activity(tick, [], tick.hunters[0], awake_activity)
    runner = player.runner if player.runner.at == hunter.at else Runner(hunter.at)
    if player.lunged_at is not None and tick.clock == player.lunged_at + tuning.lunge_rest_ticks:
        tick.events.append(LungeReady(seat))
    if hunter.is_awake and tick.clock >= tick.world.frozen_until:
        if (command.blaze or command.action) and not lunge_wait_ticks(tuning, player, tick.clock):
            player = player._replace(lunged_at=tick.clock)
            tick.events.append(Lunged(seat))
        speed_units = hunter.speed_units
        if is_lunging(tuning, player, tick.clock):
            speed_units = tuning.lunge_speed_units
        elif hunter.activity is Activity.FLEEING:
            speed_units = speed_units * tuning.flee_percent // 100
        runner = steer(tick.world.maze, tuning, runner, command, speed_units)
    tick.players[seat] = player._replace(runner=runner)
    tick.hunters[0] = hunter._replace(at=runner.at, heading=runner.heading)


def pay_minotaur(tick: Tick, party: Party, seat: int) -> None:
    """Moths pay as they would at a lantern, so cutting a train off beats nibbling at its tail."""
    cuts = [len(event.flights) for event in tick.events if type(event) is Scattered]
    catches = sum(type(event) is Caught for event in tick.events)
    if cuts or catches:
        player = tick.players[seat]
        points = sum(worth(player.stats, moths) for moths in cuts)
        points += catches * party.pay_for(seat, tick.tuning.catch_points)
        tick.players[seat] = player._replace(score=player.score.plus(points))
        tick.events.append(Preyed(seat, sum(cuts), catches, points))
