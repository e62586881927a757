"""The computer in Party's modes."""

import pytest

from game.campaigns.party.levels import hunt_level, scramble_level
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.maze.grid import DOWN, LEFT
from game.rules.events import Dashed, Delivered, Revived, Stole
from game.rules.modes import PartyMode
from game.rules.state import IDLE, Outcome
from tests.bots.party_players import play_round
from tests.support.drawn import Play
from tests.support.seated import arena, lasting, seated, with_party


def take_over(play, seat, ticks, strength=Strength.FIERCE):
    """The other seats stand still."""
    bot = ComputerPlayer(play.level, seat, strength)
    for _ in range(ticks):
        commands = [IDLE] * len(play.state.players)
        commands[seat] = bot.command(play.state)
        play.events += play.advance(*commands)
    return play


@pytest.mark.parametrize("strength", Strength)
def test_it_revives_a_partner_before_anything_else(strength):
    play = Play(seated("#XK b      a #"), "12R", "")
    ember, partner = play.state.players
    play.state = play.state._replace(players=(ember._replace(is_out=True), partner))
    assert take_over(play, 1, 100, strength).happened(Revived) == [Revived(1, 0)]


def test_it_fetches_moths_from_a_partner_who_has_them_all():
    play = Play(seated("#X1 a  mm  b#"), "", "48L 48R")
    assert take_over(play, 0, 400).state.outcome is Outcome.WON


def test_the_minotaur_cuts_a_train_rather_than_follow_its_flame():
    picture = """
        ################
        ########M      #
        ######## ##### #
        #ammmmmmmm     #
        ##############X#
    """
    play = Play(seated(picture, PartyMode.HUNT, speed=82, wake_ticks=1), "108R", "")
    command = ComputerPlayer(play.level, 1, Strength.FIERCE).command(play.state)
    assert (command.held, command.blaze) == ((DOWN,), True)


def test_the_minotaur_runs_from_a_blaze():
    play = Play(seated("#X     M  *a#", PartyMode.HUNT, blaze_sparks=1, wake_ticks=1), "12L 1.*", "")
    assert ComputerPlayer(play.level, 1, Strength.FIERCE).command(play.state).held == (LEFT,)


@pytest.mark.parametrize(("teams", "thefts"), [((), 1), ((0, 0, 1), 0)], ids=["rival", "partner"])
def test_it_dashes_through_a_rivals_long_train(teams, thefts):
    picture = """
        #########b######
        #########m######
        #########m######
        #ammmmmm       #
        #########X#c9###
    """
    level = with_party(seated(picture, PartyMode.SCRAMBLE, dash_moths=2), steals_by_dash=True, teams=teams)
    play = take_over(Play(level, "108R", "24D", ""), 1, 12)
    assert (len(play.happened(Dashed)), len(play.happened(Stole))) == (thefts, thefts)


def test_rivals_steal_and_deliver():
    level = lasting(scramble_level(arena(), 4), 1200)
    played = play_round(level, [ComputerPlayer(level, seat, Strength.FIERCE) for seat in range(4)])
    assert min(played.events[Stole], played.events[Delivered]) >= 2


def test_the_seats_set_off_on_different_ticks_in_the_order_of_their_lots():
    level = hunt_level(arena(), 4, 2)
    bots = [ComputerPlayer(level, seat, Strength.FIERCE) for seat in range(4)]
    seats = play_round(level, bots, most_ticks=11).run.replay().seats
    firsts = [next(tick for tick, command in enumerate(seats[seat]) if command.held) for seat in (3, 0, 1)]
    assert firsts == [2, 4, 6]
