"""`--record`, through the real command line and loop."""

import pygame
import pytest

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import DESCENT
from game.cli.main import main
from game.formats.replay_file import dump_replay, parse_commands, read_replay
from game.rules.replay import Replay
from game.rules.state import Outcome
from game.sessions.recorder import Recorder
from game.sessions.rush import RushSession
from game.storage.profile import Profile
from game.ui.shell.loop import Game
from tests.support.corridor import PROOF, Corridor
from tests.support.driver import Driver, Keyboard
from tests.support.rush import arena
from tests.support.saves import begin

PLAY = "play", "--campaign", DESCENT.key, "--seed", "7"


@pytest.fixture
def best(tmp_path, monkeypatch):
    Corridor(monkeypatch)
    path = tmp_path / "best.replay"
    assert main(["level", "1", *PLAY[1:], "--proof", str(path)]) == 0
    return path


@pytest.fixture
def record(monkeypatch):
    """Runs the command, hands its game to `script`, and then closes the window."""

    def run_command(command, path, script=lambda driver: None):
        def run(game):
            driver = Driver.__new__(Driver)
            driver.app, driver.game, driver.hands = game.app, game, Keyboard()
            game.app.window.resize((320, 240))
            pygame.event.clear()  # keys are ignored for a moment after the window takes the focus
            if driver.name == "lobby":
                driver.tap("confirm")
            driver.until("level")
            script(driver)
            driver.post(pygame.QUIT)

        monkeypatch.setattr(Game, "run", run)
        assert main([*command, "--record", str(path)]) == 0

    return run_command


def outcome_of(path):
    return read_replay(path).final_state().outcome


@pytest.mark.parametrize(
    "command", [PLAY, ("rush",), ("party", "--mode", "scramble")], ids=lambda each: each[0]
)
def test_closing_without_a_move_leaves_the_file_alone(best, record, command):
    before = best.read_bytes()
    record(command, best)
    assert (best.read_bytes(), list(best.parent.glob("*.replay"))) == (before, [best])


def test_an_attempt_that_is_given_up_goes_beside_a_win_and_says_so(best, record):
    before = best.read_bytes()

    def restart_and_quit(driver):
        driver.steer(PROOF[:10])
        driver.tap("pause")
        driver.choose("Restart")
        driver.steer(PROOF[:20])
        assert "best.latest.replay" in driver.app.notices.current

    record(PLAY, best, restart_and_quit)
    assert best.read_bytes() == before
    assert read_replay(best.with_name("best.latest.replay")).seats[0][:20] == PROOF[:20]


def win_slowly(driver):
    driver.steer(parse_commands("1R 24."))
    driver.win()


def test_a_slower_win_goes_beside_a_quicker_one(best, record):
    before = best.read_bytes()
    record(PLAY, best, win_slowly)
    assert best.read_bytes() == before
    assert outcome_of(best.with_name("best.latest.replay")) is Outcome.WON


def test_a_quicker_win_replaces_a_win_and_outlasts_the_next_levels_first_steps(best, record):
    def win_and_go_on(driver):
        driver.win()
        assert list(best.parent.glob("*.replay")) == [best]
        driver.choose("Next level")
        driver.until("level")
        driver.steer(PROOF[:10])

    best.unlink()
    record(PLAY, best, win_slowly)
    slow_ticks = read_replay(best).ticks
    record(PLAY, best, win_and_go_on)
    assert (outcome_of(best), read_replay(best).level.origin.number) == (Outcome.WON, 1)
    assert read_replay(best).ticks < slow_ticks


def test_without_a_win_the_file_holds_the_latest_attempt(best, record):
    best.unlink()
    for ticks in (30, 10):
        record(PLAY, best, lambda driver: driver.steer(PROOF[:ticks]))  # noqa: B023
        assert sum(bool(command.held) for command in read_replay(best).seats[0]) == ticks


@pytest.mark.parametrize("commands", ["9999.", "20R"], ids=["left alone to the end", "given up"])
def test_a_finished_rush_is_replaced_by_neither(home, tmp_path, commands):
    path, origin = tmp_path / "rush.replay", RushSession.campaign.origin(1, 7)
    level = arena(origin, 60)
    path.write_bytes(before := dump_replay(Replay(level, (parse_commands("400R"),), None)))
    assert outcome_of(path) is Outcome.FINISHED
    session = RushSession(Profile(home), origin)
    session.job.result, session.job.is_done = Deal(level, None), True
    session.recorder = Recorder(path, lambda _: None)
    run = begin(session)
    for command in parse_commands(commands):
        if not run.is_over:
            session.settle(run.advance(command))
    session.restart()
    assert path.read_bytes() == before
