"""What commit 8272213 wrote: its replays play the same, and its data folder opens whole."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game.campaigns.catalogue import CAMPAIGNS
from game.rules.level import Difficulty
from game.rules.state import Outcome
from game.sessions.daily_rush import streak
from game.sessions.games import session_of
from game.sessions.party.coop import CoopSession, coop_games
from game.sessions.unlocks import look_to_celebrate, unlocks_of
from game.storage.profile import Profile
from game.storage.rows import Category
from tests.released.hashing import VERSION_2, check_every_tick, hash_of
from tests.support.saves import begin, copy_released

REPLAYS = sorted((Path(__file__).parent / "v2-last").glob("*.replay"))
DESCENT = Category("descent", 1, Difficulty.NORMAL)
CALM_DESCENT = Category("descent", 1, Difficulty.EASY)
CLASSIC = Category("classic", 1, Difficulty.NORMAL)
# By seed: the clock, and the hash of the state that was left, with its tick at 0.
LEFT_AT = {16: (771, "f1e54004"), 14: (400, "c4def6f6"), 13: (300, "0a2105ef"), 12: (200, "4a872733")}


@pytest.fixture
def profile(home):
    profile = Profile(copy_released("v2-last/played", home))
    yield profile
    assert profile.take_notices() == []
    profile.close()


def continued(profile, seed):
    (game,) = (game for game in profile.saved_games.all() if game.origin.seed == seed)
    if game in coop_games(profile):
        return CoopSession(profile, game, seats=2)
    return session_of(profile, CAMPAIGNS[game.origin.campaign], game)


def moment_of(run):
    return run.state.clock, hash_of(run.state._replace(tick=0), VERSION_2)


def test_no_pinned_run_has_gone_missing():
    assert len(REPLAYS) == 33


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_every_tick_is_as_released(path):
    check_every_tick(path, VERSION_2)


def test_every_saved_game_keeps_its_place_lives_and_score(profile):
    assert [
        (origin.campaign, origin.difficulty.value, origin.seed, origin.number, card.lives, card.score)
        for origin, card in ((game.origin, game.scorecard) for game in profile.saved_games.all())
    ] == [
        ("descent", "normal", 16, 6, 3, 49_800),
        ("coop", "normal", 14, 2, 3, 9300),
        ("descent", "easy", 13, 2, 3, 8800),
        ("descent", "hard", 12, 1, 3, 0),
        ("classic", "normal", 11, 3, 3, 4190),
    ]
    assert [game.origin.seed for game in profile.saved_games.all() if game.scorecard.assisted] == [13]


def test_the_journey_so_far_is_kept(profile):
    journey = profile.saved_games.all()[0].journey
    assert [journey.won[number].moths for number in range(1, 6)] == [13, 18, 28, 10, 17]
    assert (journey.stars, journey.longest_train, journey.burns, journey.catches) == (15, 17, 3, 3)
    assert journey.ticks == 5576


@pytest.mark.parametrize("seed", [16, 14, 13], ids=["boss", "coop", "calm"])
def test_an_attempt_goes_on_at_the_same_moment(profile, seed):
    assert moment_of(begin(continued(profile, seed))) == LEFT_AT[seed]


@pytest.mark.parametrize("seed", LEFT_AT)
def test_an_attempt_whose_level_was_not_kept_costs_nothing(home, seed):
    """That release kept no first level in deals/. Only the same edition can deal a level again."""
    shutil.rmtree(copy_released("v2-last/played", home) / "deals")
    profile = Profile(home)
    (saved,) = (game for game in profile.saved_games.all() if game.origin.seed == seed)
    session = continued(profile, seed)
    run = begin(session)
    assert (run.level.origin.number, session.scorecard) == (saved.origin.number, saved.scorecard)
    if run.level.origin.edition == 1:
        assert moment_of(run) == LEFT_AT[seed]
    else:
        assert run.state.clock == 0


def test_classic_goes_on_at_the_start_of_its_level(profile):
    run = begin(continued(profile, 11))
    assert (run.level.origin.number, run.state.clock) == (3, 0)


def test_the_high_scores_are_kept(profile):
    lines = [line for table in (DESCENT, CALM_DESCENT, CLASSIC) for line in profile.high_scores.table(table)]
    assert [(line.initials, line.score, line.origin.number, line.assisted) for line in lines] == [
        ("ÅSA", 49_800, 5, False),
        ("ÅSA", 17_700, 2, False),
        ("YOU", 8800, 1, True),
        ("YOU", 4190, 2, False),
    ]


@pytest.mark.parametrize(
    ("category", "released"),
    [
        (
            DESCENT,
            [(456, 6400, 3), (888, 11_300, 3), (1284, 19_900, 3), (1044, 10_100, 3), (1008, 19_800, 3)],
        ),
        (CALM_DESCENT, [(576, 8800, 3)]),
        (CLASSIC, [(408, 2255, 2), (288, 1935, 2)]),
    ],
)
def test_each_best_is_kept_and_its_ghost_wins_in_its_time(profile, category, released):
    bests = [best for _, best in sorted(profile.bests.by_level(category, 0).items())]
    assert [(best.ticks, best.score, len(best.stars)) for best in bests] == released
    for best in bests:
        ghost = profile.ghosts.load(best.replay)
        state = ghost.final_state()
        assert (state.outcome, state.clock, state.points) == (Outcome.WON, best.ticks, best.score)
        assert profile.ghost_for(ghost.level) == ghost


def test_the_days_and_their_streak_are_kept(profile):
    days = profile.rush_days.between(date(2026, 1, 1), date(2028, 1, 1))
    assert [(str(day.best.day), day.best.score, day.best.longest_train, day.tries) for day in days] == [
        ("2026-12-28", 17_500, 13, 1),
        ("2026-12-31", 25_600, 18, 1),
        ("2027-01-01", 47_900, 19, 1),
        ("2027-01-02", 21_200, 12, 1),
    ]
    assert streak(profile.rush_days.played(), today=date(2027, 1, 3)) == 3


def test_the_rush_runs_are_kept_and_replay_to_their_scores(profile):
    assert profile.rush_runs.top_scores() == {
        (1, 1, False): 10_600,
        (1, 1, True): 91_000,
        (1, 2, False): 47_900,
        (1, 4, False): 25_600,
    }
    (day,) = profile.rush_days.between(date(2027, 1, 1), date(2027, 1, 1))
    table = profile.rush_runs.table(day.best.origin, assisted=False)
    assert [run.score for run in table] == [47_900, 21_200, 17_500]
    assert profile.rush_runs.replay(table[0]).final_state().points == table[0].score_at(10_800) == 47_900


def test_the_look_the_stars_and_the_settings_are_kept(profile):
    settings, unlocks = profile.settings.value, unlocks_of(profile)
    assert (settings.look, unlocks.stars, look_to_celebrate(profile, unlocks)) == ("wisp", 20, None)
    assert (settings.music_percent, settings.keys, settings.window_width) == (40, {"blaze": ("Q",)}, 1100)
    assert profile.met.names() >= {"ambusher", "boss", "doors", "gate", "hedges", "thief", "turnstiles"}
