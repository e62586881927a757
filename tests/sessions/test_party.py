"""Party's sessions: Co-op's own save, the tally, Hunt's turns, and the awards."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaigns.catalogue import DESCENT
from game.rules.modes import PartyMode
from game.sessions.awards import Deed, awards
from game.sessions.games import new_game, playable_games
from game.sessions.party.coop import CoopSession, coop_games, new_coop_game
from game.sessions.party.rounds import RoundsSession
from game.sessions.unlocks import unlocks_of
from game.storage.profile import Profile
from game.storage.rows import Category
from tests.support.party import play_out, shorten_rounds, shrink_descent
from tests.support.saves import begin


@pytest.fixture
def profile(home, monkeypatch):
    shrink_descent(monkeypatch)
    shorten_rounds(monkeypatch, 900)
    profile = Profile(home)
    yield profile
    profile.close()


def play_round(session):
    session.move_on()
    play_out(begin(session))
    return session.settle([])


def test_a_coop_win_touches_no_solo_save_star_or_record(profile):
    solo = new_game(DESCENT.origin(1, 7))
    profile.saved_games.save(solo)
    session = CoopSession(profile, new_coop_game(7), seats=2, calm=True)
    play_out(begin(session))
    session.settle([])
    assert [(game.origin.number, game.scorecard.score > 0) for game in coop_games(profile)] == [(2, True)]
    assert playable_games(profile) == [solo]
    assert unlocks_of(profile).stars == 0
    assert not profile.bests.on_maze(solo.origin)
    assert not profile.high_scores.table(Category.of(solo.origin))
    assert not list(profile.folder.glob("replays/*"))


def test_a_new_coop_game_does_not_replace_one_that_has_got_somewhere(profile):
    first = CoopSession(profile, new_coop_game(7), seats=2, calm=True)
    play_out(begin(first))
    first.settle([])
    for seed in (8, 9):
        CoopSession(profile, new_coop_game(seed), seats=2).save()
    assert [(game.origin.seed, game.origin.number) for game in coop_games(profile)] == [(9, 1), (7, 2)]


def test_scrambles_tally_counts_each_rounds_top_score_and_a_seed_gives_the_same_arenas(profile):
    session, wins = RoundsSession(profile, PartyMode.SCRAMBLE, 3, None, 7), Counter()
    results = [play_round(session) for _ in range(2)]
    for result in results:
        points = [player.score.points for player in result.replay.final_state().players]
        wins.update(seat for seat in range(3) if 0 < points[seat] == max(points))
        assert result.wins == tuple(wins[seat] for seat in range(3))
    assert wins
    assert [result.replay.level.theme for result in results] == ["cistern", "thicket"]
    again = RoundsSession(profile, PartyMode.SCRAMBLE, 3, None, 7)
    assert [play_round(again) for _ in range(2)] == results


def test_a_round_that_is_given_up_is_played_again_and_counts_for_nothing(profile):
    session = RoundsSession(profile, PartyMode.HUNT, 2, None, 7)
    level = play_out(begin(session), ticks=60).level
    session.restart()
    session.move_on()
    assert (begin(session).level, level.minotaur_seat) == (level, 0)


def test_in_hunt_everyone_has_a_turn_in_one_maze_before_anyone_wins(profile):
    session, turns = RoundsSession(profile, PartyMode.HUNT, 3, None, 7), []
    for _ in range(3):
        turns.append((play_round(session), session.run.level.minotaur_seat))
    results = [result for result, _ in turns]
    assert [seat for _, seat in turns] == [0, 1, 2]
    assert [result.next_minotaur for result in results] == [1, 2, None]
    assert [bool(result.winners) for result in results] == [False, False, True]
    assert results[-1].totals == tuple(map(sum, zip(*(result.points for result in results), strict=True)))
    assert len({result.replay.level.maze for result in results}) == 1


@pytest.mark.parametrize("mode", [PartyMode.SCRAMBLE, PartyMode.HUNT])
def test_the_deeds_behind_the_awards_agree_with_the_rules_own_counts(profile, mode):
    run = play_out(begin(RoundsSession(profile, mode, 4, None, 7)))
    done = sum(run.deeds, Counter())
    assert (done[Deed.DELIVERED], done[Deed.BURNS]) == (run.state.tally.moths, run.state.tally.burns)
    assert done[Deed.LOST] > 0
    if mode is PartyMode.HUNT:
        assert (done[Deed.SCATTERED], done[Deed.CATCHES]) == (done[Deed.LOST], done[Deed.CAUGHT])
    else:
        assert 0 < done[Deed.STOLEN] <= done[Deed.LOST]


def test_awards_name_what_each_did_most_of():
    deeds = [Counter({Deed.STOLEN: 9, Deed.BURNS: 4}), Counter({Deed.STOLEN: 2, Deed.SPARKS: 30}), Counter()]
    reasons = [award.reason for award in awards(deeds)]
    assert reasons == ["Most moths stolen: 9", "Most sparks taken: 30", "Never caught"]


@given(st.lists(st.dictionaries(st.sampled_from(list(Deed)[:-1]), st.integers(0, 3)), min_size=2, max_size=4))
def test_every_player_gets_an_award_of_their_own_whose_figure_is_theirs(done):
    deeds = [Counter(each) for each in done]
    given_out = awards(deeds)
    assert len({award.title for award in given_out}) == len(deeds)
    for seat, award in enumerate(given_out):
        figure = int(next(iter(re.findall(r"\d+", award.reason)), 0))
        assert figure in {deeds[seat][deed] for deed in Deed}
        if re.search("most|longest", award.reason, re.IGNORECASE):
            others = deeds[:seat] + deeds[seat + 1 :]
            assert any(deeds[seat][deed] == figure > max(other[deed] for other in others) for deed in Deed)
