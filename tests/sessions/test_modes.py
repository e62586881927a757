"""What each mode saves, through real levels and real files."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.campaigns.catalogue import CAMPAIGNS, CLASSIC
from game.rules.level import Difficulty
from game.sessions.games import (
    current_campaign,
    free_play,
    last_played,
    new_game,
    playable_games,
    resume,
    session_of,
    up_to_date,
)
from game.sessions.sharing import share_text
from game.sessions.single_level import CustomSession, SingleLevelSession
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame, Scorecard
from tests.support.saves import NORMAL, TRIAL, begin, everything_in, get_caught, play_proof, win


@pytest.fixture(autouse=True)
def two_campaigns(monkeypatch):
    monkeypatch.setitem(CAMPAIGNS, TRIAL.key, TRIAL)


def started(home, campaign=CLASSIC, number=1, seed=7):
    """In a window of its own."""
    session = session_of(Profile(home), campaign, new_game(campaign.origin(number, seed)))
    session.save()
    return session


def change_settings(profile, **changes):
    profile.settings.update(lambda settings: replace(settings, **changes))


def test_sessions_need_no_pygame():
    modules = ", ".join(
        f"game.sessions.{name}" for name in ("daily_rush", "party.coop", "party.rounds", "campaign")
    )
    script = f"import sys, {modules}; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize("campaign", [CLASSIC, TRIAL])
def test_a_win_saves_the_game_the_best_and_the_high_score_under_its_campaign(home, campaign):
    session = started(home, campaign)
    result, profile, origin = win(session), Profile(home), campaign.origin(1, 7)
    state, best = result.run.state, profile.bests.get(origin, False)
    assert (best.ticks, best.stars, best.score) == (state.clock, result.stars, state.points)
    assert profile.ghost_for(result.run.level).ticks == state.clock
    assert [(line.score, line.origin) for line in profile.high_scores.table(session.score_table)] == [
        (state.points, origin)
    ]
    assert (last_played(profile).origin, last_played(profile).scorecard) == (
        campaign.origin(2, 7),
        result.after,
    )
    others = everything_in(profile, TRIAL if campaign is CLASSIC else CLASSIC)
    assert not any(others["levels"] + others["scores"])


def test_extra_lives_and_the_storys_end_come_from_the_campaign(home):
    for campaign, points_a_life, ends in ((TRIAL, 1000, True), (CLASSIC, 25_000, False)):
        session = started(home, campaign, number=4)
        result = win(session)
        earned = result.after.score // points_a_life
        assert (result.after.lives, result.next_life_at) == (3 + earned, (earned + 1) * points_a_life)
        assert bool(session.ending) == ends


def test_a_campaign_never_has_more_than_nine_lives(home):
    session = session_of(Profile(home), TRIAL, SavedGame(TRIAL.origin(1, 7), Scorecard(lives=9)))
    assert win(session).after.score > TRIAL.extra_life_points
    assert last_played(Profile(home)).scorecard.lives == 9


def test_a_game_over_leaves_the_same_game_at_its_level_with_fresh_lives_and_no_score(home):
    session = started(home)
    final = win(session).after
    assert [bool(get_caught(session)) for _ in range(3)] == [False, False, True]
    (game,) = Profile(home).saved_games.all()
    assert (game.origin.number, game.scorecard.lives, game.scorecard.score) == (2, 3, 0)
    assert (session.is_high_score(final), session.is_high_score(game.scorecard)) == (True, False)


@pytest.mark.parametrize(
    ("setting", "marks"),
    [
        ({"route_hint": True}, True),
        ({"speed_percent": 90}, True),
        ({"endless_lives": True}, True),
        ({"calm": True}, True),
        ({"enemy_routes": False, "ghost": False, "reduced_motion": True, "high_contrast": True}, False),
    ],
)
@pytest.mark.parametrize("when", ["throughout", "at the start", "for a moment"])
def test_an_assist_that_was_on_at_any_moment_marks_the_records(home, setting, marks, when):
    profile = Profile(home)
    off = {name: getattr(profile.settings.value, name) for name in setting}
    session = session_of(profile, CLASSIC, new_game(CLASSIC.origin(1, 7)))
    change_settings(profile, **(off if when == "for a moment" else setting))
    run = begin(session)
    for change in {"throughout": [], "at the start": [off], "for a moment": [setting, off]}[when]:
        change_settings(profile, **change)
        session.note_resume()
    play_proof(session, run)
    session.settle([])
    assert [best.assisted for best in profile.bests.on_maze(run.level.origin)] == [marks]
    change_settings(profile, **off)
    win(session)
    assert profile.bests.get(CLASSIC.origin(2, 7), assisted=False), "the next level starts clean"
    assert [line.assisted for line in profile.high_scores.table(NORMAL)] == [marks], "but the score does not"


@pytest.mark.parametrize("other", [(CLASSIC, 8), (CLASSIC, 7), (TRIAL, 7)])
def test_two_windows_with_two_games_lose_neither(home, other):
    first = started(home, number=2)
    second = started(home, other[0], number=5, seed=other[1])
    win(second)
    get_caught(first)
    assert playable_games(Profile(home)) == [first.game, second.game]
    (home / "saves.db").unlink()
    assert [game.origin.number for game in playable_games(Profile(home))] == [2, 6]


def test_a_stale_window_never_sets_its_game_back_and_may_overtake(home):
    stale = started(home)
    ahead = resume(Profile(home), stale.game)
    win(ahead)
    for _ in range(3):
        get_caught(stale)
        assert Profile(home).saved_games.all() == [ahead.game]
    win(stale)
    win(stale)
    assert Profile(home).saved_games.all() == [stale.game]


def test_a_stale_window_that_reaches_the_same_level_does_not_lower_the_score(home):
    stale = started(home)
    richer = SavedGame(CLASSIC.origin(2, 7), Scorecard(3, score=20_000), stale.game.slot)
    Profile(home).saved_games.save(richer)
    win(stale)
    get_caught(stale)
    assert Profile(home).saved_games.all() == [replace(richer, scorecard=replace(richer.scorecard, lives=2))]


def test_a_session_prepared_by_a_menu_follows_the_other_window(home):
    other, profile = started(home), Profile(home)
    prepared = resume(profile, last_played(profile))
    assert up_to_date(profile, prepared) is prepared
    win(other)
    assert up_to_date(profile, prepared).game == other.game


def test_the_game_last_played_decides_the_campaign(home):
    profile = Profile(home)
    assert current_campaign(profile) is next(iter(CAMPAIGNS.values()))
    classic, trial = started(home), started(home, TRIAL)
    assert (current_campaign(profile), last_played(profile, CLASSIC)) == (TRIAL, classic.game)
    get_caught(classic)
    assert (current_campaign(profile), last_played(profile, TRIAL)) == (CLASSIC, trial.game)


def test_an_earlier_editions_game_goes_on_and_a_later_releases_is_kept_out_of_sight(home):
    profile, origin = Profile(home), TRIAL.origin(4, 7)
    for change in ({"edition": 2}, {"edition": 4}, {"campaign": "unheard-of"}):
        profile.saved_games.save(new_game(replace(origin, **change)))
    (game,) = playable_games(profile)
    assert win(resume(profile, game)).run.level.origin == origin
    assert (len(profile.saved_games.all()), last_played(profile).origin) == (3, TRIAL.origin(5, 7))


@pytest.mark.parametrize("has_game", [False, True])
@pytest.mark.parametrize(
    ("number", "calm", "wins", "is_saved"),
    [
        (1, False, 0, False),
        (1, False, 1, True),
        (1, True, 1, True),
        (2, False, 1, False),
        (2, False, 2, True),
    ],
)
def test_free_play_is_one_more_saved_game_after_level_1_or_any_two(
    home, has_game, number, calm, wins, is_saved
):
    others = [started(home).game] if has_game else []
    session = free_play(Profile(home), CLASSIC, CLASSIC.origin(number, 5), calm)
    for _ in range(wins):
        win(session)
    assert Profile(home).saved_games.all() == [session.game] * is_saved + others


def test_a_single_level_sets_only_its_own_record(home):
    session = SingleLevelSession(Profile(home), TRIAL, TRIAL.origin(3, 7))
    first, second = win(session), win(session)
    assert (first.former_best, second.former_best.score) == (None, first.after.score)
    stored = everything_in(Profile(home), TRIAL)
    assert (stored["games"], any(stored["scores"]), second.before.score) == ([], False, 0)


def test_a_custom_maze_sets_no_record_even_if_it_came_from_a_campaign(home):
    win(CustomSession(Profile(home), CLASSIC.deal(CLASSIC.origin(1, 7))))
    stored = everything_in(Profile(home))
    assert not any(stored["games"] + stored["levels"] + stored["scores"])


def test_shared_text_names_any_campaign_but_classic_with_its_edition():
    assert share_text(CLASSIC.origin(3, 7)) == "labyrun play --level 3 --seed 7"
    assert share_text(TRIAL.origin(3, 7, Difficulty.HARD)) == (
        "labyrun play --campaign trial --edition 3 --level 3 --seed 7 --difficulty hard"
    )
