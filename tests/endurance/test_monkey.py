import pytest

from game.campaigns.catalogue import DESCENT
from game.rules import events
from game.rules.replay import Playback
from game.sessions.games import new_game
from game.storage.profile import Profile
from game.ui.scenes.bestiary.foes import FOES
from game.ui.scenes.sharing import gif
from tests.endurance.errands import WORKSHOP_PAGES
from tests.endurance.flailing import FILES
from tests.endurance.monkey import NEW_GOAL_LEVELS, Monkey, live


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_raises_nothing_and_gets_out_of_every_screen(seed):
    assert len(live(seed)) > 4


@pytest.mark.parametrize("number", NEW_GOAL_LEVELS, ids=lambda number: DESCENT.goal_of(number).value)
def test_a_monkey_dashes_about_in_each_new_goal_and_gets_out(home, number):
    Profile(home).saved_games.save(new_game(DESCENT.origin(number, 7)))
    with Monkey(number, home) as monkey:
        playback = Playback(monkey.dash_about().replay())
        monkey.must_get_out()
    happened = {type(event) for _ in range(playback.replay.ticks) for event in playback.advance()}
    assert events.Dashed in happened


def test_a_monkey_gets_through_the_opening_the_shaft_and_the_bestiary(home):
    with Monkey(1, home) as monkey:
        monkey.set_out()
        monkey.app.profile.met.add({foe.key for foe in FOES})
        for _ in range(6):
            monkey.see_the_sights()
            for _ in range(15):
                monkey.act()
        monkey.must_get_out()
    assert {"opening", "shaft", "bestiary"} <= set(monkey.seen)


def test_a_monkey_gets_through_a_pick_and_the_pages_round_a_run(home):
    Profile(home).saved_games.save(new_game(DESCENT.origin(3, 7)))
    with Monkey(1, home) as monkey:
        monkey.choose("Continue")
        for _ in range(10):
            monkey.tap_key()
        monkey.start_a_run()
        monkey.must_get_out()
    assert {"pick", "charms", "past-runs", "new-run"} <= set(monkey.seen)


def test_a_monkey_with_four_pads_sees_a_cup_through_and_gets_out(home):
    with Monkey(1, home) as monkey:
        monkey.app.window.resize((320, 240))
        monkey.hold_a_cup()
        monkey.must_get_out()
    assert {"party-options", "highlight", "standings", "pick", "champion"} <= set(monkey.seen)


def test_a_monkey_beats_the_last_boss_and_gets_out_of_the_ending():
    assert live(4)["ending"]


def test_a_monkey_opens_what_friends_send_and_gets_out(home, monkeypatch):
    monkeypatch.setattr(gif, "SIZE", (96, 54))
    home.mkdir()
    for name, content in FILES.items():
        (home / name).write_bytes(content)
    with Monkey(1, home) as monkey:
        for _ in range(10):
            monkey.open_post()
            for _ in range(8):
                monkey.random.choice([monkey.tap_key, monkey.use_mouse, monkey.drop_file])()
        monkey.must_get_out()
    assert {"pack", "result", "verdict", "level-page", "my-levels", "clip"} <= set(monkey.seen)


def test_a_monkey_gets_out_of_each_of_the_workshops_pages(home):
    with Monkey(2, home) as monkey:
        for way in WORKSHOP_PAGES:
            monkey.tinker(way)
            for _ in range(10):
                monkey.random.choice([monkey.tap_key, monkey.use_mouse])()
        monkey.must_get_out()
    assert {f"workshop-{page}" for page in ("thing", "remix", "charms", "medals", "rules")} <= set(
        monkey.seen
    )
