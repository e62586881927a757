"""Party for tests: short rounds, seated pads, and a Co-op whose every level is Descent's first."""

from dataclasses import replace
from functools import cache

from game.campaigns.catalogue import DESCENT
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.modes import PartyMode
from game.rules.space import centre
from game.rules.state import Runner, Train
from game.sessions import campaign
from game.sessions.party.cup import Cup
from game.ui.navigation.destinations import Lobby
from game.work import finish
from tests.support.driver import Driver, draws_sparingly
from tests.support.seated import lasting
from tests.support.twins import press_together

SMALL = (320, 240)
_level_in = Cup.level_in


def shorten_rounds(monkeypatch, ticks=300):
    monkeypatch.setattr(Cup, "level_in", lambda cup, arena: lasting(_level_in(cup, arena), ticks))


def hurry_countdown(monkeypatch):
    monkeypatch.setattr("game.ui.scenes.party.countdown._BEAT_SECONDS", 0.1)
    for name in ("_FIRST_SECONDS", "_LATER_SECONDS"):
        monkeypatch.setattr(f"game.ui.scenes.party.briefing.{name}", 0.1)


@cache
def _first_level():
    return finish(DESCENT.deal(DESCENT.origin(1, 7)))


def shrink_descent(monkeypatch):
    def fetch(_profile, _campaign, origin, _loadout, _keep):
        yield
        return replace(_first_level(), level=replace(_first_level().level, origin=origin))

    monkeypatch.setattr(campaign, "fetch", fetch)


def lobby(mode="scramble", size=SMALL, calm=False):
    return Driver(Lobby(None if mode == "cup" else PartyMode(mode), 7, calm), size)


def press(driver, pad, name):
    press_together(driver, [pad], name)


def seated_pads(driver, count):
    """Identical ones, in the order of their seats."""
    keyboard, pads = driver.hands, [driver.plug() for _ in range(count)]
    driver.hands = keyboard
    for pad in pads:
        press(driver, pad, "a")
    return pads


@draws_sparingly
def count_down(driver):
    driver.until("level")
    for _ in range(900):
        if not driver.scene.countdown.is_running:
            return
        driver.frames()
    raise AssertionError("the countdown never ended")


def steering(driver):
    """What each seat holds, by the replay."""
    driver.frames(2)
    return [commands[-1].held for commands in driver.scene.run.replay().seats]


def end_turn(driver, *points):
    """Gives each seat so many more points, and calls time."""
    driver.until("level")
    run = driver.scene.run
    players = (
        each._replace(score=each.score.plus(more))
        for each, more in zip(run.state.players, points, strict=True)
    )
    _call_time(driver, players)
    driver.until("standings")
    driver.scene.update(2)


def deliver_and_end_turn(driver, moths):
    """The first flame scores through the rules, so that the round has a deciding moment."""
    level, players = driver.scene.run.level, list(driver.scene.run.state.players)
    seat, at = int(level.minotaur_seat == 0), centre(level.lanterns[0].cell)
    players[seat] = players[seat]._replace(runner=Runner(at), train=Train(moths, (at,)), is_out=False)
    _call_time(driver, players)
    while driver.name == "level":
        driver.scene.update(1)
        driver.frames()


def _call_time(driver, players):
    run = driver.scene.run
    run.state = run.state._replace(players=tuple(players), clock=run.level.tuning.rush_ticks - 1)
    driver.scene.briefing.note_ready(None)
    driver.scene.countdown.skip()
    driver.frames(2)
    driver.scene.view.seconds_since_end = 9


def play_out(run, ticks=20_000, strength=Strength.FIERCE):
    bots = [ComputerPlayer(run.level, seat, strength) for seat in range(len(run.state.players))]
    while not run.is_over and run.state.tick < ticks:
        run.advance(*(bot.command(run.state) for bot in bots))
    return run
