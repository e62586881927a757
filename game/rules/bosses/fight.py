"""What every fight shares: dangers that show before they hurt, wounds, and the kill that ends the level."""

from collections.abc import Iterable

from game.maze.grid import Cell
from game.rules.events import BossFell, BossWounded
from game.rules.level import Level
from game.rules.player.exits import win_level
from game.rules.player.lives import catch
from game.rules.returning import sent_away
from game.rules.space import nearest_cell
from game.rules.state import Activity, Outcome
from game.rules.tick import Tick
from game.rules.tuning import WARNING_TICKS
from game.rules.world import Hazard


def boss_place(tick: Tick) -> int:
    return next(place for place, hunter in enumerate(tick.hunters) if hunter.kind.is_boss)


def threaten(tick: Tick, kind: str, cells: Iterable[Cell], ticks: int, later_ticks: int = 0) -> None:
    """The cells are marked now. After the warning and `later_ticks` more, they catch a flame for `ticks`."""
    hurts_from = tick.clock + WARNING_TICKS + later_ticks
    hazard = Hazard(kind, tuple(cells), tick.clock, hurts_from, hurts_from + ticks)
    tick.world = tick.world._replace(hazards=(*tick.world.hazards, hazard))


def run_fight(tick: Tick) -> None:
    """Neither a dash nor a blaze gets through a hazard. A kill wins, even on the tick of a last catch."""
    if not tick.level.boss or tick.outcome is Outcome.WON:
        return
    if any(tick.clock >= hazard.until for hazard in tick.world.hazards):
        tick.world = tick.world._replace(
            hazards=tuple(each for each in tick.world.hazards if tick.clock < each.until)
        )
    deadly = {cell for each in tick.world.hazards if tick.clock >= each.hurts_from for cell in each.cells}
    for seat in tick.seats if tick.level.rules.has_catches else ():
        player = tick.players[seat]
        if nearest_cell(player.runner.at) in deadly and not player.is_out and not tick.is_safe(seat):
            catch(tick, seat, tick.hunters[boss_place(tick)].id)
    tick.level.boss.on_tick_end(tick)


def wound_worth(level: Level, number: int) -> int:
    """Counted from 1. The last is the prize for the kill."""
    return level.tuning.wound_points * number


def wound(tick: Tick, seat: int) -> None:
    """Ends a phase. The last wound ends the level, so that no empty maze is left to be swept."""
    at, player = tick.hunters[boss_place(tick)].at, tick.players[seat]
    tick.tally = tick.tally._replace(wounds=tick.tally.wounds + 1)
    tick.players[seat] = player._replace(score=player.score.plus(wound_worth(tick.level, tick.tally.wounds)))
    tick.world = tick.world._replace(hazards=())
    if tick.tally.wounds < len(tick.level.boss_phases):
        tick.events.append(BossWounded(seat, at))
        if tick.level.boss and tick.tally.wounds == tick.level.boss.pack_joins_after:
            tick.hunters[:] = [each if each.kind.is_boss else sent_away(tick, each) for each in tick.hunters]
        return
    tick.hunters[:] = [hunter._replace(activity=Activity.GONE) for hunter in tick.hunters]
    tick.events.append(BossFell(seat, at))
    win_level(tick, seat, nearest_cell(at))
