"""The dash: it spends the last moths of the train on a moment at double speed, through hunters."""

from game.rules.events import Dashed, DashRefused
from game.rules.player.trains import moth_points, settle_far_from
from game.rules.space import nearest_cell
from game.rules.tick import Tick


def update_dash(tick: Tick, seat: int, is_pressed: bool) -> None:
    """A press during a dash does nothing, so a double tap cannot waste moths."""
    player = tick.players[seat]
    if player.dash_ticks_left:
        tick.players[seat] = player = player._replace(dash_ticks_left=player.dash_ticks_left - 1)
    if not is_pressed or player.item:
        return
    if player.can_dash:
        _begin(tick, seat)
    elif player.stats.dash_moths and not player.dash_ticks_left:
        tick.events.append(DashRefused(seat))


def _begin(tick: Tick, seat: int) -> None:
    player = tick.players[seat]
    kept = player.train.moths - player.stats.dash_moths
    spent = moth_points(player)[kept:]
    perches = settle_far_from(tick, nearest_cell(player.runner.at), len(spent))
    tick.players[seat] = player._replace(
        runner=player.runner._replace(moving=True),  # so that it sets off with no direction held
        train=player.train._replace(moths=kept),
        dash_ticks_left=player.stats.dash_ticks,
        has_dashed=True,
    )
    tick.events.append(Dashed(seat, tuple(zip(spent, perches, strict=False))))
