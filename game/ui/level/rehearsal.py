"""Draws a level unseen before it is played, so that its pictures are in the caches when it opens."""

from collections.abc import Callable
from functools import partial

from game.rules.level import Level
from game.rules.replay import Run
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.draw.offstage import Offstage
from game.ui.draw.spares import leave_spares
from game.ui.draw.warming import rehearse
from game.ui.level import hud
from game.ui.level.actors import Mood
from game.ui.level.ambience import Ambience
from game.ui.level.arena.view import prepare_arena
from game.ui.level.later_pictures import flames_of, hunters_of, render_later_pictures, render_runners
from game.ui.level.level_view import LevelView
from game.ui.level.moth_pictures import prepare_moths
from game.ui.level.routes import DottedRoute
from game.ui.level.tiles import free_discarded_tiles
from game.ui.level.twists.view import prepare_twists
from game.ui.level.walls import hand_on
from game.work import Work, finish


def rehearse_level(level: Level, settings: Settings, size: tuple[int, int]) -> Work[Work[None]]:
    """Returns the work that can wait until the level is under way."""
    canvas = Canvas(Offstage(size))
    seats = len(level.party.starts) if level.party else 1
    view = yield from rehearse(lambda: LevelView(Run(level, seats=seats), settings, canvas, carve=True))
    yield from free_discarded_tiles()
    layers = view.terrain.layers
    for _ in ("carving", "carved"):
        view.update(0, 0)
        yield from rehearse(lambda: view.draw(canvas, 0, hud.Standing(lives=3)))
        view.terrain.finish_carving()
    for warm_up in WARM_UPS:
        yield from rehearse(partial(warm_up, view))
    if level.boss_phases:
        yield from view.boss.prepare_cards(canvas)
        yield from rehearse(lambda: view.boss.prepare(view.camera))
    hand_on(layers)
    leave_spares(view.reusable_surfaces)
    return render_later_pictures(level, view.camera, view.flames.looks(view.look))


def _runners(view: LevelView) -> None:
    flames, hunters = flames_of(view.flames.looks(view.look)), hunters_of(view.run.level)
    finish(render_runners(flames + hunters, view.camera.cell, Mood.CALM))
    for cast, mood in ((flames, Mood.CALM), (hunters, Mood.ASLEEP)):  # as they wait, while the level fades in
        finish(render_runners(cast, view.camera.cell, mood, running=False))


def _routes(view: LevelView) -> None:
    for hunter in view.run.state.hunters:
        DottedRoute.of_hunter(hunter).render_all(view.camera.cell)


def _moths(view: LevelView) -> None:
    if view.run.level.moths:
        for look in view.flames.looks(view.look):
            prepare_moths(view.camera.cell, look)


def _twists(view: LevelView) -> None:
    prepare_twists(view.run.level, view.theme, view.camera.cell)


def _arena(view: LevelView) -> None:
    if view.arena:
        prepare_arena(view.theme, view.camera.cell)


def _ambience(view: LevelView) -> None:
    Ambience(view.theme, view.run.level.maze).render_all(view.camera.cell)


# What the first picture lacks. One small sprite in a frame does no harm: these are large, or come in crowds.
WARM_UPS: tuple[Callable[[LevelView], None], ...] = (_runners, _routes, _moths, _twists, _arena, _ambience)
