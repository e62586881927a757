"""The exit: opening it when the goal is met, and getting out."""

from game.maze.grid import Cell
from game.rules.events import Enraged, Escaped, ExitOpened, PlayerEvent
from game.rules.goals import is_exit_open
from game.rules.player.lanterns import deliver
from game.rules.scoring import time_bonus
from game.rules.state import Activity, Outcome
from game.rules.tick import Tick


def open_exit(tick: Tick) -> None:
    """A goal that is met later in a tick than this, as by a burn, is announced on the next."""
    if tick.tally.exit_announced or not is_exit_open(tick.level, tick.tally):
        return
    tick.tally = tick.tally._replace(exit_announced=True)
    seats = (event.seat for event in reversed(tick.events) if isinstance(event, PlayerEvent))
    tick.events.append(ExitOpened(next(seats, 0)))
    if tick.tuning.enrage_units:
        _enrage(tick)


def reach_exit(tick: Tick) -> bool:
    """The first player through the open exit wins the level for all. Returns whether one did."""
    level = tick.level
    for seat in tick.seats:
        player = tick.players[seat]
        if player.runner.at == level.doorway and not player.is_out and is_exit_open(level, tick.tally):
            win_level(tick, seat, level.exit)
            return True
    return False


def win_level(tick: Tick, seat: int, cell: Cell) -> None:
    """The winner's train is delivered at `cell`."""
    player, points = tick.players[seat], tick.tuning.escape_points + time_bonus(tick.level, tick.clock)
    tick.players[seat] = player._replace(score=player.score.plus(points))
    if player.train.moths:
        deliver(tick, seat, cell)
    tick.events.append(Escaped(seat))
    tick.outcome = Outcome.WON


def _enrage(tick: Tick) -> None:
    """Every hunter gets quicker, and the sleepers wake."""
    for place, hunter in enumerate(tick.hunters):
        if hunter.activity is Activity.ASLEEP:
            hunter = hunter._replace(
                activity=Activity.WAKING, until=tick.clock + tick.tuning.sentry_rouse_ticks
            )
        tick.hunters[place] = hunter._replace(speed_units=hunter.speed_units + tick.tuning.enrage_units)
    tick.events.append(Enraged())
