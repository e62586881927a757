"""The end of a tick with several seats: what the players do to and for each other."""

from game.rules.events import Rekindled, TookLead
from game.rules.modes import Party
from game.rules.party.embers import tend_embers
from game.rules.party.minotaur import pay_minotaur
from game.rules.party.standings import leading_team
from game.rules.party.stealing import borrow_moths, steal_moths
from game.rules.player.lives import bring_back
from game.rules.state import State
from game.rules.tick import Tick


def meet_players(tick: Tick, before: State) -> None:
    party = tick.level.party
    if party and tick.level.rules.has_rivals:
        _compete(tick, party, before)
    else:
        tend_embers(tick)
        borrow_moths(tick)


def _compete(tick: Tick, party: Party, before: State) -> None:
    if party.minotaur is None:
        steal_moths(tick, party)
    else:
        pay_minotaur(tick, party, party.minotaur)
    for seat in tick.seats:
        if tick.players[seat].is_out and tick.clock >= tick.players[seat].back_at:
            bring_back(tick, seat, party.starts[seat])
            tick.events.append(Rekindled(seat))
    if any(now.score is not was.score for now, was in zip(tick.players, before.players, strict=True)):
        ahead = leading_team(tick.level, tick.players)
        if ahead != leading_team(tick.level, before.players):
            tick.events += map(TookLead, ahead)
