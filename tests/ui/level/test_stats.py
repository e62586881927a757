"""One of a player's stats reaches the rules, the gauge, the advice and the prover, all at once."""

import ast
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.prover.stars.planner import prove_stars
from game.rules.events import Blazed, Gathered
from game.rules.loot import Loot
from game.rules.replay import Replay
from game.rules.start import initial_state
from game.rules.tuning import Stats
from game.ui.level.hud.goals import goal_look
from game.ui.level.hud.lessons import LESSONS
from game.work import finish
from tests.support.drawn import Play
from tests.ui.level.stage import TUNING, hall
from tests.ui.level.test_blaze import RING_CELLS, is_fire, ring
from tests.ui.level.test_goals import heist

GAME = Path(game.__file__).parent
# These write a level's tuning, or check its ranges.
TUNERS = ("rules/tuning.py", "rules/limits.py", "formats/", "campaigns/", "ui/workshop/model/")
# A `Stats`, and the tally and the light, which have fields of the same names.
OWNERS = {"stats", "usual", "tally", "flame_light"}


def with_half_the_meter(*given):
    state = initial_state(*given)
    (player,) = state.players
    stats = player.stats._replace(blaze_sparks=player.stats.blaze_sparks // 2)
    return state._replace(players=(player._replace(stats=stats),))


@pytest.fixture(params=[False, True], ids=["whole", "halved"])
def is_halved(request, monkeypatch):
    """Each level asks for four sparks, and has two."""
    for module in ("game.rules.replay", "game.prover.stars.planner") if request.param else ():
        monkeypatch.setattr(f"{module}.initial_state", with_half_the_meter)
    return request.param


def test_the_blaze_fires(is_halved):
    play = Play(hall("XS**     m9"), "40R 1.*")
    assert (play.level.tuning.blaze_sparks, play.level.stats.blaze_sparks) == (4, 4)
    assert bool(play.happened(Blazed)) == is_halved


def test_the_gauge_is_full(is_halved, stage):
    shown = stage(hall("XS**     m9"), "40R").frames(130)
    assert is_fire(ring(shown, RING_CELLS)).mean() == pytest.approx(1 if is_halved else 0.5, abs=0.1)


def test_the_advice_and_the_lesson_say_to_blaze(is_halved):
    play = Play(heist("XS**m         "), "30R")
    advice = goal_look(play.level).advice(play.level, play.state)
    assert advice == (
        "Corner the thief, then blaze" if is_halved else "Only a blaze stops a thief: gather sparks"
    )
    play = Play(hall("XS**    M m9", speed=1), "30R 120.")
    assert LESSONS["lesson-blazing"].is_needed(play.level, play.state) == is_halved


def test_the_proof_blazes_as_soon_as_the_meter_is_full(is_halved):
    """The Minotaur bars the only way, so the proof must burn it."""
    level = hall("S**      M m1X", speed=10, tuning=replace(TUNING, near_miss_sparks=0))
    proof = finish(prove_stars(level, 600))
    assert (proof is not None) == is_halved
    if proof:
        happened = [event for _, events in Replay.solo(level, proof).play() for event in events]
        before = happened[: happened.index(Blazed(0))]
        assert sum(isinstance(event, Gathered) and event.loot is Loot.SPARK for event in before) == 2


def test_nothing_in_play_reads_a_stat_from_the_tuning():
    def owner(attribute):
        value = attribute.value.func if isinstance(attribute.value, ast.Call) else attribute.value
        return ast.unparse(value).rpartition(".")[2]

    sources = {path.relative_to(GAME).as_posix(): path.read_text("utf-8") for path in GAME.rglob("*.py")}
    strays = [
        f"{name}:{node.lineno}"
        for name, source in sources.items()
        if not name.startswith(TUNERS) and any(field in source for field in Stats._fields)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in Stats._fields and owner(node) not in OWNERS
    ]
    assert strays == []
