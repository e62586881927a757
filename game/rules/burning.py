"""What a blazing flame does to the hunter that it touches."""

from game.rules.events import BossFell, BossWounded, Burned, Gathered
from game.rules.hunters.kinds import HunterKind
from game.rules.loot import Loot
from game.rules.returning import sent_away
from game.rules.space import nearest_cell
from game.rules.state import Hunter, Mode
from game.rules.tick import Tick

_MOST_DOUBLINGS = 7


def burn(tick: Tick, seat: int, place: int) -> None:
    """`place` is the hunter's among the hunters. The boss shrugs it off unless it is stunned."""
    hunter, tuning = tick.hunters[place], tick.tuning
    if hunter.kind is HunterKind.BOSS:
        if hunter.mode is Mode.STUNNED:
            _pay(tick, seat, hunter, tuning.wound_points * (tick.tally.wounds + 1))
            _wound_boss(tick, seat, place)
        return
    is_thief = hunter.kind is HunterKind.THIEF
    is_paid = is_thief or not 0 < tuning.paid_burns <= tick.tally.burns
    doublings = min(_MOST_DOUBLINGS, tick.players[seat].blaze.burns)
    _pay(tick, seat, hunter, is_paid * tuning.burn_points << doublings)
    if is_thief:
        tick.hunters[place] = hunter._replace(mode=Mode.GONE)
        tick.tally = tick.tally._replace(keys=tick.tally.keys + 1)
        tick.events.append(Gathered(seat, Loot.KEY, nearest_cell(hunter.at), 0))
    else:
        tick.hunters[place] = sent_away(tick, hunter)


def _pay(tick: Tick, seat: int, hunter: Hunter, points: int) -> None:
    player, tally = tick.players[seat], tick.tally
    blaze = player.blaze._replace(burns=player.blaze.burns + 1)
    tick.players[seat] = player._replace(blaze=blaze, score=player.score.plus(points))
    tick.tally = tally._replace(burns=tally.burns + 1, burn_points=tally.burn_points + points)
    tick.events.append(Burned(seat, hunter.id, hunter.at, points, blaze.burns))


def _wound_boss(tick: Tick, seat: int, place: int) -> None:
    """It comes back quicker after each wound. When it falls, its pack goes with it."""
    boss = tick.hunters[place]
    tick.tally = tick.tally._replace(wounds=tick.tally.wounds + 1)
    if tick.tally.wounds < len(tick.level.boss_phases):
        speed_units = boss.speed_units + tick.tuning.wound_speed_units
        tick.hunters[place] = sent_away(tick, boss._replace(speed_units=speed_units))
        tick.events.append(BossWounded(seat, boss.at))
    else:
        tick.hunters[:] = [hunter._replace(mode=Mode.GONE) for hunter in tick.hunters]
        tick.events.append(BossFell(seat, boss.at))
