"""Party's sessions: Co-op's own save, and the awards."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaigns.catalogue import DESCENT
from game.sessions.awards import Deed, awards
from game.sessions.games import new_game, playable_games
from game.sessions.party.coop import CoopSession, coop_games, new_coop_game
from game.sessions.unlocks import unlocks_of
from game.storage.profile import Profile
from game.storage.rows import Category
from tests.support.party import play_out, shrink_descent
from tests.support.saves import begin


@pytest.fixture
def profile(home, monkeypatch):
    shrink_descent(monkeypatch)
    profile = Profile(home)
    yield profile
    profile.close()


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
