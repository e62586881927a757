"""The bestiary's record, and which cards are due."""

from dataclasses import replace

import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import CAMPAIGNS, DESCENT
from game.formats.replay_file import parse_commands
from game.rules.hunter_kind import HunterKind
from game.rules.scoring import Stars
from game.rules.tuning import Tuning
from game.sessions.games import last_played, new_game, resume
from game.sessions.passage import passage_to
from game.sessions.single_level import CustomSession, SingleLevelSession
from game.storage.bests import Best
from game.storage.encounters import Record
from game.storage.journey import Journey
from game.storage.profile import Profile
from tests.support.drawn import drawn
from tests.support.saves import begin, copy_released, get_caught, run_sql

TUNING = Tuning(dash_moths=2, blaze_sparks=1, rekindle_ticks=45, wake_ticks=1)
DASH_AND_BURN = "44R 1R! 30R 1L* 40L"


def deal(origin=None, _loadout=None):
    yield
    level = drawn("S*mm   A                X", speed=40, tuning=TUNING, origin=origin)
    return Deal(level, parse_commands("300R"))


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setitem(CAMPAIGNS, DESCENT.key, replace(DESCENT, deal=deal, deal_loaded=deal))
    return new_game(DESCENT.origin(1, 7))


def play(session, commands):
    run = begin(session)
    for command in parse_commands(commands):
        session.settle(run.advance(command))


def test_an_attempt_counts_once_however_often_it_is_left_and_continued(home, game):
    session = resume(Profile(home), game)
    play(session, DASH_AND_BURN)
    for _ in range(3):
        session.note_break()
        profile = Profile(home)
        assert profile.encounters.all() == {"ambusher": Record(0, 1, 1)}
        session = resume(profile, last_played(profile))
        play(session, "1.")
        assert session.run.state.tally.burns == 1


def test_two_windows_add_to_one_record(home, game):
    first, second = (resume(Profile(home), new_game(game.origin)) for _ in range(2))
    play(first, DASH_AND_BURN)
    get_caught(second)
    first.restart()
    get_caught(first)
    assert Profile(home).encounters.all() == {"ambusher": Record(2, 1, 1)}


def test_a_maze_of_your_own_counts_for_nothing(home):
    get_caught(CustomSession(Profile(home), deal()))
    assert Profile(home).encounters.all() == {}


def test_a_boss_is_met_by_its_own_name_and_keeps_wins_and_best_times(home):
    profile = Profile(home)
    session = SingleLevelSession(profile, DESCENT, DESCENT.origin(6, 7))
    for is_assisted in (True, False):
        profile.settings.update(lambda settings, it=is_assisted: replace(settings, endless_lives=it))
        run = begin(session)
        for command in session.deal.proof:
            session.settle(run.advance(command))
    profile.encounters.add("brinehorn", Record(wins=1, best_ticks=run.state.clock + 1))
    record = Profile(home).encounters.all()["brinehorn"]
    assert (record.wins, record.best_ticks, record.assisted_ticks) == (3, run.state.clock, run.state.clock)
    assert profile.met.names() & {"brinehorn", "bramble"} == {"brinehorn"}


def test_a_garbled_record_is_restored_from_the_last_good_copy(home):
    profile = Profile(home)
    profile.encounters.add("minotaur", Record(4))
    profile.close()
    run_sql(home / "saves.db", "UPDATE encounters SET catches = 'many'")
    assert Profile(home).encounters.all() == {"minotaur": Record(4)}


def cards_on_the_way_down(profile):
    found = {}
    for number in range(1, 40):
        if marks := passage_to(profile, DESCENT, number, Journey()).card_marks:
            found[number] = marks
            profile.met.add(marks)
    return found


def test_each_zone_and_each_hunter_has_one_card(home):
    found = cards_on_the_way_down(Profile(home))
    assert [number for number, marks in found.items() if any("zone" in each for each in marks)] == [
        1,
        7,
        13,
        19,
        25,
    ]
    assert sum(map(len, found.values())) == len(DESCENT.zones) + len(HunterKind) - 1
    assert cards_on_the_way_down(Profile(home)) == {}


def test_a_friends_late_level_takes_no_card_from_the_earlier_zones(home):
    profile = Profile(home)
    profile.bests.add(Best(DESCENT.origin(25, 7), False, 900, Stars.ESCAPE, 1, "x"))
    assert {"zone-thicket", "zone-abyss"} & set().union(*cards_on_the_way_down(profile).values()) == {
        "zone-thicket"
    }


def test_a_player_who_upgrades_gets_no_card_for_what_they_have_met(home):
    copy_released("v2-last/played", home)
    profile = Profile(home)
    met, session = profile.met.names(), resume(profile, last_played(profile, DESCENT))
    assert session.passage() is None  # the news comes first
    session.note_news_seen()
    found = cards_on_the_way_down(profile)
    assert {"ambusher", "thief"} <= met
    assert all(number > session.origin.number and not marks & met for number, marks in found.items())


def test_nor_for_a_zone_that_an_old_game_has_reached_and_never_won_in(home):
    profile = Profile(home)
    profile.saved_games.save(game := new_game(replace(DESCENT.origin(7, 7), edition=1)))
    assert not passage_to(profile, DESCENT, 7, Journey()).new_zone
    session = resume(profile, game)
    session.save()
    session.note_news_seen()
    assert not session.passage().new_zone
