"""What charms add to a frame: the same level with each of several wild builds, beside itself with none."""

import time
from dataclasses import replace
from statistics import fmean
from types import SimpleNamespace
from unittest.mock import patch

from game.campaigns.catalogue import DESCENT
from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.rules.charms.catalogue import CHARMS, with_charms
from game.rules.events import CharmFired
from game.rules.replay import Run
from game.ui.shell.app import App
from game.ui.timedemo import frame_costs
from game.work import finish
from tests.benchmarks.measure import Row, percentile

_LEVEL, _SEED = 14, 11  # a vigil, so that no build ends it early and deliveries never stop
_TICKS = 1500
_BLAZE_SPARKS = 8  # and deliveries give them, since the computer does not look for sparks
_SIZE = (1280, 720)  # small, where the ground costs least beside the charms
_BUILDS = {
    "Bare": "",
    "Fire": "wildfire chrysalis flashpoint tinder lodestone pyre",
    "Dazes": "thunderclap wingdust bell flint rime daredevil",
    "Marks": "lodestone brood retinue pearls caravan wildfire",
    "Tallies": "offering relay express glass foxglove gratitude",
    "Past any row's power": "brood=1 wingdust=1 lodestone=5 wildfire=4 tinder=95 glass=99",
}


def build(words):
    pairs = (word.partition("=") for word in words.split())
    return tuple(replace(CHARMS[name], power=int(power or CHARMS[name].power)) for name, _, power in pairs)


def played(level):
    """The computer's replay, and how many times a charm fired. It is made to blaze whenever it can."""
    run, player, firings = Run(level, lives=99), ComputerPlayer(level, strength=Strength.FIERCE), 0
    while not run.is_over and run.state.tick < _TICKS:
        command = player.command(run.state)._replace(blaze=run.state.players[0].can_blaze)
        firings += sum(isinstance(event, CharmFired) for event in run.advance(command))
    return run.replay(), firings


def charms():
    level, app = finish(DESCENT.deal(DESCENT.origin(_LEVEL, _SEED))).level, App()
    level = replace(level, tuning=replace(level.tuning, blaze_sparks=_BLAZE_SPARKS, moth_sparks=1))
    replays, firings = zip(
        *(played(with_charms(level, [build(each)])) for each in _BUILDS.values()), strict=True
    )
    with patch("game.ui.timedemo.time", SimpleNamespace(perf_counter=time.thread_time)):
        # A frame of each in turn, so that a busy spell falls on all alike.
        turns = list(zip(*(frame_costs(app, replay, _SIZE) for replay in replays), strict=False))
    app.close()
    bare, *others = zip(*turns, strict=True)
    yield Row(f"A bare frame, mean of {len(bare)}", 1000 * fmean(bare), "ms")
    for name, costs, fired in zip(list(_BUILDS)[1:], others, firings[1:], strict=True):
        yield Row(f"{name}, firings", fired, "", at_least=10)
        yield Row(f"{name}, mean frame", fmean(costs) / fmean(bare), "times bare", at_most=2)
        slow = percentile(costs, 99) / percentile(bare, 99)
        yield Row(f"{name}, 99th percentile", slow, "times bare", at_most=2)
