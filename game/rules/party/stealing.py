"""Taking moths from another flame's train: all of them by a dash, or by a touch, those from there back."""

from game.rules.events import Stole
from game.rules.loot import Loot
from game.rules.modes import Party
from game.rules.player.trains import moth_points, touches
from game.rules.state import Player
from game.rules.tick import Tick


def steal_moths(tick: Tick, party: Party) -> None:
    """Scramble's."""
    flames = [seat for seat in tick.seats if not tick.players[seat].is_out]
    if not party.steals_by_dash:
        _cut_trains(tick, flames)
    elif dashing := [seat for seat in flames if tick.players[seat].dash_ticks_left]:
        _take_trains(tick, party, dashing)


def borrow_moths(tick: Tick) -> None:
    """Co-op's, only for a flame with no other way to get one, so that nobody can hold the level up."""
    if tick.level.lanterns and not tick.loot.has_any(Loot.MOTH):
        players = tick.players
        _cut_trains(
            tick, [seat for seat in tick.seats if not (players[seat].is_out or players[seat].train.moths)]
        )


def is_guarded(player: Player, clock: int) -> bool:
    """Whether its train cannot be taken just now."""
    return player.blaze.ticks_left > 0 or clock < max(player.guarded_until, player.safe_until)


def _take_trains(tick: Tick, party: Party, dashing: list[int]) -> None:
    """A dashing flame's own train is safe, so a dash is also the way to dodge one."""
    for victim in tick.seats:
        player = tick.players[victim]
        if victim in dashing or not player.train.moths or is_guarded(player, tick.clock):
            continue
        thieves = [seat for seat in dashing if not party.are_partners(seat, victim)]
        if touch := next(
            touches(tick.tuning, player, [tick.players[seat].runner.at for seat in thieves]), None
        ):
            _hand_over(tick, victim, thieves[touch[0]], player.train.moths)
            tick.events.append(Stole(thieves[touch[0]], victim, moth_points(player)))


def _cut_trains(tick: Tick, takers: list[int]) -> None:
    """Every cut is judged on the trains as they were, so flames that meet head on swap."""
    before = tuple(tick.players)
    for victim in tick.seats:
        train = before[victim].train
        if not train.moths or is_guarded(before[victim], tick.clock):
            continue
        others = [taker for taker in takers if taker != victim]
        cuts: dict[int, int] = {}  # the taker at each place
        for number, place in touches(
            tick.tuning, before[victim], [before[seat].runner.at for seat in others]
        ):
            cuts.setdefault(place, others[number])
        end = train.moths
        for place in sorted(cuts, reverse=True):
            _hand_over(tick, victim, cuts[place], end - place)
            tick.events.append(Stole(cuts[place], victim, moth_points(before[victim])[place:end]))
            end = place


def _hand_over(tick: Tick, victim: int, taker: int, moths: int) -> None:
    for seat, change in ((victim, -moths), (taker, moths)):
        player = tick.players[seat]
        tick.players[seat] = player._replace(train=player.train._replace(moths=player.train.moths + change))
    tick.players[taker] = tick.players[taker]._replace(guarded_until=tick.clock + tick.tuning.guard_ticks)
