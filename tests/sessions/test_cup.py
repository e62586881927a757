"""A cup: its order of modes, its tally, the last pick, and the moment that decides a round."""

from collections import Counter
from functools import partial

import pytest

from game.campaigns.party.levels import RoundOptions
from game.computer.strengths import Strength
from game.rules.charm import MAX_CHARMS
from game.rules.charms.catalogue import ARENA_CHARMS
from game.rules.modes import PartyMode
from game.rules.replay import Playback
from game.rules.start import initial_state
from game.sessions.awards import Deed, deeds_together
from game.sessions.party.cup import Cup
from game.sessions.party.rounds import CupSession
from game.sessions.party.turn import Gain, Turn, deciding_moment
from game.sessions.run.choices import Choice
from game.storage.profile import Profile
from tests.support.party import play_out, shorten_rounds
from tests.support.saves import begin
from tests.support.seated import arena

SCRAMBLE, HUNT = PartyMode.SCRAMBLE, PartyMode.HUNT


def turn(cup, *points):
    """Ends one in which each seat earns so many."""
    level = cup.level_in(arena())
    state = initial_state(level, cup.seats)
    players = (
        each._replace(score=each.score.plus(more)) for each, more in zip(state.players, points, strict=True)
    )
    cup.count(level, state._replace(players=tuple(players)))
    return level


def win_round(cup, seat):
    for _ in range(cup.turns):
        turn(cup, *(100 * (each == seat) for each in range(cup.seats)))


@pytest.fixture
def session_of(home, monkeypatch):
    shorten_rounds(monkeypatch, 900)
    profile = Profile(home)
    yield lambda mode, seats: CupSession(profile, partial(Cup, seats, only_mode=mode), None, 7)
    profile.close()


def play_turn(session):
    session.move_on()
    play_out(begin(session), strength=Strength.STEADY)
    return session.settle([])


@pytest.mark.parametrize("needed", [3, 5, 7])
def test_modes_mix_and_the_first_to_so_many_wins_is_champion(needed):
    cup = Cup(3, 7, needed)
    for seat in [1, 2] * (needed - 1):
        win_round(cup, seat)
    assert (cup.champions, [each.mode for each in cup.rounds[:4]]) == (
        (),
        [SCRAMBLE, HUNT, SCRAMBLE, SCRAMBLE],
    )
    win_round(cup, 2)
    assert (cup.champions, cup.pick) == ((2,), None)


def test_a_dead_heat_is_nobodys_win():
    cup = Cup(3, 7)
    turn(cup, 500, 500, 0)
    assert ([cup.wins(seat) for seat in range(3)], cup.pick, len(cup.rounds)) == ([0, 0, 0], None, 1)


def test_in_a_hunt_every_seat_has_every_start_and_only_the_total_wins():
    cup = Cup(3, 7, only_mode=HUNT)
    levels = [turn(cup, 900, 0, 400), turn(cup, 0, 800, 400)]
    assert not cup.rounds
    levels.append(turn(cup, 0, 0, 200))
    assert cup.rounds == [(HUNT, (2,))]
    assert sorted(level.minotaur_seat for level in levels) == [0, 1, 2]
    assert all(
        {level.party.starts[seat] for level in levels} == set(levels[0].party.starts) for seat in range(3)
    )
    assert not cup.level_in(arena()).party.carried_points


def test_no_seat_is_always_the_first_minotaur():
    assert {Cup(4, seed, only_mode=HUNT).minotaur for seed in range(20)} == {0, 1, 2, 3}


def test_partners_add_up_their_points_and_win_together():
    cup = Cup(4, 7, 1, options=RoundOptions(teams=(0, 1, 0, 1)))
    turn(cup, 900, 500, 0, 500)
    assert cup.champions == (1, 3)


def test_the_last_by_wins_and_then_by_points_picks_and_holds_the_charm_until_a_win():
    cup = Cup(3, 7, only_mode=SCRAMBLE)
    turn(cup, 0, 900, 300)
    assert (cup.pick.seat, len(set(cup.pick.offers) & set(ARENA_CHARMS))) == (0, 3)
    cup.take(Choice(charm := cup.pick.offers[1]))
    level = turn(cup, 900, 0, 300)
    assert [level.build_of(seat) for seat in range(3)] == [(charm,), (), ()]
    assert (cup.pick.seat, cup.builds[0]) == (2, ())
    turn(cup, 0, 0, 300)
    assert cup.pick is None, "all have one win"


def test_with_six_charms_held_a_pick_is_a_trade_or_is_passed():
    cup = Cup(2, 7, 9, SCRAMBLE)
    for _ in range(MAX_CHARMS):
        win_round(cup, 0)
        cup.take(Choice(cup.pick.offers[0]))
    held = cup.builds[1]
    win_round(cup, 0)
    cup.take(Choice())
    assert (cup.pick, len(set(cup.builds[1]))) == (None, MAX_CHARMS)
    win_round(cup, 0)
    cup.take(Choice(charm := cup.pick.offers[0], held[0]))
    assert cup.builds == [(), (*held[1:], charm)]


def test_the_tally_counts_each_rounds_top_score_and_a_seed_gives_the_same_arenas(session_of):
    session = session_of(SCRAMBLE, 2)
    results = [play_turn(session) for _ in range(2)]
    wins = Counter(result.points.index(max(result.points)) for result in results)
    assert [session.cup.wins(seat) for seat in range(2)] == [wins[0], wins[1]]
    assert [result.replay.level.theme for result in results] == ["crypt", "foundry"]
    assert play_turn(session_of(SCRAMBLE, 2)) == results[0]


def test_a_turn_that_is_given_up_is_played_again_and_counts_for_nothing(session_of):
    session = session_of(HUNT, 2)
    level = play_out(begin(session), ticks=60).level
    session.restart()
    session.move_on()
    assert (begin(session).level, session.cup.turn) == (level, 0)


def test_a_hunt_is_in_one_maze_and_its_deciding_moment_plays_to_the_winners_score(session_of):
    session = session_of(HUNT, 2)
    first, last = play_turn(session), play_turn(session)
    assert (first.winners, first.moment, first.replay.level.maze) == ((), None, last.replay.level.maze)
    assert last.replay.level.party.carried_points == first.points
    moment, playback = last.moment, Playback(last.moment.replay)
    playback.run.state = moment.start
    while playback.run.state.tick < moment.tick:
        playback.advance()
    before, after = (
        each.players[moment.seat].score.points for each in (playback.run.previous, playback.run.state)
    )
    assert ((moment.seat,), after - before) == (last.winners, moment.points)
    assert 120 < moment.tick - moment.start.tick <= 330


def test_the_deciding_moment_is_not_a_larger_score_that_was_overtaken():
    played = Turn(Cup(2, 7).level_in(arena()), 2)
    played.gains = [
        Gain(10, 0, 9000, ()),
        Gain(20, 1, 9500, (0,)),
        Gain(30, 0, 600, (1,)),
        Gain(40, 0, 300, (0,)),
    ]
    assert deciding_moment([played], (0,)).tick == 30
    played.gains.append(Gain(50, 0, 2000, (0,)))
    assert deciding_moment([played], (0,)).tick == 50


@pytest.mark.parametrize("mode", [SCRAMBLE, HUNT])
def test_the_deeds_behind_the_awards_agree_with_the_rules_own_counts(session_of, mode):
    run = play_out(begin(session_of(mode, 4)), strength=Strength.STEADY)
    done = sum(run.deeds, Counter())
    assert (done[Deed.DELIVERED], done[Deed.BURNS]) == (run.state.tally.moths, run.state.tally.burns)
    assert done[Deed.LOST] > 0
    if mode is HUNT:
        assert (done[Deed.SCATTERED], done[Deed.CATCHES]) == (done[Deed.LOST], done[Deed.CAUGHT])
    else:
        assert 0 < done[Deed.STOLEN] <= done[Deed.LOST]


def test_over_several_turns_deeds_add_up_but_the_best_train_does_not():
    turns = ([Counter({Deed.STOLEN: 3, Deed.BEST_TRAIN: train})] for train in (9, 4))
    assert deeds_together(*turns) == [Counter({Deed.STOLEN: 6, Deed.BEST_TRAIN: 9})]
