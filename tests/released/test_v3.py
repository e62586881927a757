"""Version 3, with charms, runs and edition 2: its replays play the same, and its data folder opens whole."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.formats.level_file import fingerprint, load_level
from game.formats.replay_file import read_replay
from game.formats.sharing.pack_file import load_pack
from game.rules import events
from game.rules.bosses.kinds import BOSSES
from game.rules.charms.catalogue import CHARMS
from game.rules.level import Difficulty, GoalKind
from game.rules.state import Outcome
from game.sessions.games import resume
from game.sessions.party.coop import CoopSession
from game.sessions.run.sharing import parse_run_code
from game.storage.my_levels.files import kept_files
from game.storage.profile import Profile
from game.storage.rows import Category
from game.work import finish
from tests.released.hashing import VERSION_3, check_every_tick, hash_of
from tests.support.saves import begin, copy_released

FOLDER = Path(__file__).parent / "v3"
REPLAYS = sorted(FOLDER.glob("*.replay"))
FINGERPRINTS = json.loads((FOLDER / "fingerprints.json").read_text())
# By the start of a replay's name, what must happen in it.
SHOWN = {
    "boss-": {events.BossWounded, events.BossFell},
    "goal-": {events.Escaped},
    "rush-": {events.SleeperWoke, events.QueueBurned, events.FeverBegan, events.Regrown, events.TimeUp},
    "party-scramble": {events.Dashed, events.Stole},
    "party-teams": {events.Dashed, events.Stole},
    "party-hunt": {events.Lunged, events.Preyed},
    "party-coop-builds": {events.Revived},
}


@pytest.fixture
def profile(home):
    profile = Profile(copy_released("v3/played", home))
    yield profile
    assert profile.take_notices() == []
    profile.close()


def saved(profile, seed):
    (game,) = (game for game in profile.saved_games.all() if game.origin.seed == seed)
    return game


def charms_in(level):
    return {charm.name for build in level.charms for charm in build}


def needs_all_fired(path):
    return path.stem.startswith(("charms-", "goal-", "rush-"))


def test_no_pinned_run_has_gone_missing_and_each_level_is_read_as_it_was():
    assert len(FINGERPRINTS) == 28
    assert {name: fingerprint(read_replay(FOLDER / f"{name}.replay").level) for name in FINGERPRINTS} == (
        FINGERPRINTS
    )


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_every_tick_is_as_released_and_shows_what_it_is_for(path):
    happened = check_every_tick(path, VERSION_3)
    for start, kinds in SHOWN.items():
        assert not path.stem.startswith(start) or kinds <= set(map(type, happened))
    if needs_all_fired(path):
        fired = {event.charm for event in happened if isinstance(event, events.CharmFired)}
        assert fired == charms_in(read_replay(path).level)


def test_every_charm_goal_and_boss_has_a_pin():
    """The README here says how to add one."""
    levels = {path: read_replay(path).level for path in REPLAYS}
    fired = {name for path, level in levels.items() if needs_all_fired(path) for name in charms_in(level)}
    assert fired == set(CHARMS)
    assert {level.goal for level in levels.values()} == set(GoalKind) - {GoalKind.KEYS}  # which is in v1
    assert {level.boss.name for level in levels.values() if level.boss} == set(BOSSES)


def test_the_level_file_opens_whole_with_descents_rules():
    level = load_level((FOLDER / "sample.level").read_bytes())
    details = level.title, level.author, level.lives, level.medal_ticks
    assert details == ("Slag & Cinders", "Zoë", 5, (3600, 4500, 6000))
    assert [(charm.name, charm.power) for charm in level.build_of(0)] == [("pearls", 7), ("feather", 1)]
    assert (level.boss.name, level.tuning.dash_moths, level.tuning.stun_ticks) == ("slagjaw", 3, 110)
    assert fingerprint(level) == "346046c3bcebab42"


def test_every_run_keeps_its_place_lives_and_score(profile):
    assert [
        (game.origin.campaign, game.origin.number, game.scorecard.lives, game.scorecard.score, game.has_ended)
        for game in profile.saved_games.all()
    ] == [
        ("descent", 7, 7, 184300, False),
        ("coop", 3, 5, 64800, False),
        ("descent", 3, 5, 107300, False),
        ("descent", 3, 4, 0, True),
    ]


def test_every_run_keeps_its_builds_and_its_perils(profile):
    drafts = [game.draft for game in profile.saved_games.all()]
    assert [([" ".join(hand.charms) for hand in each.hands], sorted(each.perils)) for each in drafts] == [
        (["homing portcullis pearls"], []),
        (["homing pearls lodestone", "homing pearls bodyguard"], [2]),
        (["pearls retinue swoop"], [2]),
        (["feather retinue"], [2]),
    ]


@pytest.mark.parametrize(
    ("seed", "code", "flame", "depth"),
    [(21, "A0NBBEFB1C45", "ember", 0), (22, "C2NBBEFB1C4D", "wisp", 2), (23, "E1NBBEFB1C4C", "lotus", 1)],
)
def test_a_shared_code_gives_the_start_that_its_run_had(profile, seed, code, flame, depth):
    setup = saved(profile, seed).draft.setup
    assert (setup, setup.flame, setup.depth, len(setup.pool)) == (parse_run_code(code), flame, depth, 23)


def test_a_pick_that_was_left_has_the_same_offers(profile):
    pick = resume(profile, saved(profile, 21)).due
    assert ([charm.name for charm in pick.offers], pick.is_rare) == (["refuge", "swoop", "flashpoint"], True)


@pytest.mark.parametrize(
    ("seed", "seats", "moment"), [(23, 1, (500, "a2272caa")), (24, 2, (300, "fac09466"))]
)
def test_an_attempt_with_charms_goes_on_at_the_same_moment(profile, seed, seats, moment):
    game = saved(profile, seed)
    state = begin(CoopSession(profile, game, seats) if seats > 1 else resume(profile, game)).state
    assert (state.clock, hash_of(state._replace(tick=0), VERSION_3)) == moment


def test_the_lost_run_is_in_the_history_and_the_high_scores_with_its_depth(profile):
    (run,) = profile.past_runs.all()
    assert (run.origin.number, run.day, run.score, run.is_won) == (3, date(2027, 1, 2), 53100, False)
    assert run.draft == saved(profile, 22).draft
    (line,) = profile.high_scores.table(Category("descent", 2, Difficulty.HARD))
    assert (line.run, line.score, line.depth) == (run.run, run.score, 2)


def test_the_feats_stars_encounters_and_settings_are_kept(profile):
    assert profile.feats.all() == {
        "dark_level": 1, "double_daze": 1, "flawless_zone": 6, "laden_burn": 6, "laden_exit": 10,
        "long_train": 18, "many_burns": 1, "many_dazes": 1, "many_moths": 41, "many_perils": 1,
        "near_misses": 1, "no_blaze": 32, "no_waste": 2, "quick_lanterns": 3, "quick_level": 39,
        "triple_burn": 1,
    }  # fmt: skip
    stars = profile.bests.run_stars("descent", Difficulty.NORMAL)
    assert {number: len(each) for number, each in stars.items()} == dict.fromkeys(range(1, 7), 3)
    boss = profile.encounters.all()["brinehorn"]
    assert (boss.burns, boss.wins, boss.best_ticks) == (7, 1, 4770)
    settings = profile.settings.value
    assert (settings.language, settings.larger_text, settings.player_name) == ("ru", True, "Zoë")


def test_the_daily_rush_is_kept_with_its_replay(profile):
    (day,) = profile.rush_days.between(date(2026, 1, 1), date(2028, 1, 1))
    assert (day.best.day, day.best.score, day.best.longest_train, day.tries) == (
        date(2027, 1, 2),
        954_800,
        15,
        1,
    )
    assert profile.rush_runs.table(day.best.origin, assisted=False) == [day.best]
    assert profile.rush_runs.replay(day.best) == read_replay(FOLDER / "rush-daily.replay")


def test_the_packs_records_are_kept_and_their_ghosts_win_in_their_times(profile):
    (path,) = kept_files(profile.folder)
    *won, unplayed = (each.level for each in finish(load_pack(path.read_bytes())).levels)
    assert profile.level_bests.on_level(unplayed) == []
    for level, released in zip(won, [(924, 30600), (720, 1250)], strict=True):
        (best,) = profile.level_bests.on_level(level)
        end = profile.level_bests.best_run(level, assisted=False).final_state()
        assert ((best.ticks, best.score), (end.clock, end.points)) == (released, released)
        assert end.outcome is Outcome.WON
