"""The signs by which a fight is learnt without words."""

from dataclasses import replace

import pygame
import pytest

from game.campaigns.catalogue import CLIMB
from game.maze.grid import DELTA, OPPOSITE, beside
from game.rules.bosses.kinds import BOSSES
from game.rules.bosses.marrow import Stance
from game.rules.goal_phases.climb import dark_row
from game.rules.loot import Loot
from game.rules.player.trains import first_in_danger
from game.rules.space import centre
from game.rules.state import Activity, boss_in
from game.ui.draw import theme
from game.ui.draw.text import score_text
from game.ui.level.boss.kinds import FIGHT_LOOKS
from game.ui.level.boss.marrow_train import BONE
from game.ui.level.goals.climb import DARK
from game.ui.level.hud.minimap import MapImage
from game.ui.level.tally.view import _Tally
from game.work import finish
from tests.support.bosses import boss_deal, proof_states

BEAM = (242, 246, 255)


def at_first(stage, name, holds, ticks_later=0):
    """The proof, drawn at the first moment that fits."""
    tick = next(state.tick for state in proof_states(name) if holds(state)) + ticks_later
    shown = stage(None, boss_deal(name).proof_replay())
    while shown.run.state.tick < tick:
        shown.scene.update(1 / 60)
    return shown.frames(0)


@pytest.mark.parametrize("name", BOSSES)
def test_each_phases_prompt_is_short(name):
    assert max(len(prompt.split()) for prompt in FIGHT_LOOKS[name].prompts) <= 11


@pytest.mark.parametrize("is_full", [False, True])
def test_gold_is_on_brinehorns_sparks_until_the_meter_is_full_and_then_on_brinehorn(stage, is_full):
    def holds(state):
        return boss_in(state).activity is Activity.STUNNED and state.players[0].has_full_meter == is_full

    shown = at_first(stage, "brinehorn", holds, 1)
    state, (row, col) = shown.run.state, shown.hunter()
    sparks = [cell for cell in state.fight.sparks if state.loot.get(cell) is Loot.SPARK]
    furthest = max(sparks, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
    assert (shown.count(theme.GOLD, furthest, 1) > 10) != is_full
    assert (shown.count(theme.GOLD, (row, col), 3) > 600) == is_full


def test_old_brambles_closed_ring_waits_under_a_gold_sign_until_it_is_lit(stage):
    shown = at_first(stage, "bramble", lambda state: state.fight.is_ringed)
    sign = shown.level.boss.trunk[0] - 3, shown.level.boss.trunk[1]
    assert shown.count(theme.GOLD, sign, 2) > 200
    assert shown.until(lambda state: state.fight.fuse).count(theme.GOLD, sign, 2) < 20


@pytest.mark.parametrize(("stance", "is_aloft"), [(Stance.TRAILING, True), (Stance.GROUNDED, False)])
def test_marrow_is_drawn_above_its_cell_until_it_is_grounded(stage, stance, is_aloft):
    def holds(state):
        boss = boss_in(state)
        is_clear = boss.at[0] > centre((3, 0))[0] and not DELTA[boss.heading][0]
        return state.fight.stance is stance and boss.activity is Activity.HUNTING and is_clear

    shown = at_first(stage, "marrow", holds)
    row, col = shown.hunter()
    assert (shown.count(BONE, (row - 1.3, col), 0.8) > shown.count(BONE, (row + 0.1, col), 0.8)) == is_aloft


def test_a_train_takes_no_fright_at_marrow_on_the_floor(stage):
    def holds(state):
        return state.fight.stance is Stance.GROUNDED and first_in_danger(state, 0) is not None

    shown = at_first(stage, "marrow", holds, 8)
    assert holds(shown.run.state)
    assert shown.view.flames.trains[0].first_in_danger is None


def test_a_deliverys_total_gives_way_to_a_wounds_points(stage, monkeypatch):
    shown, labels = at_first(stage, "marrow", lambda state: state.tally.wounds, -1), []
    monkeypatch.setattr(_Tally, "draw", lambda tally, frame: labels.append(tally) or frame.camera.viewport)
    shown.frames(0)
    assert len(labels) == 1
    assert shown.frames(10).label("+" + score_text(3000), theme.WHITE, 2)
    assert len(labels) == 1


def test_slagjaws_beam_lies_along_the_wall_until_it_is_set(stage):
    shown = at_first(stage, "slagjaw", lambda state: state.clock)
    cell, arrow = shown.level.boss.turnstiles(0)[0]
    assert shown.count(BEAM, cell, 2.5, 12) == 0
    state = shown.run.state
    shown.run.state = state._replace(fight=state.fight._replace(set_cells=frozenset([cell])))
    assert shown.frames(0).count(BEAM, beside(cell, OPPOSITE[arrow]), 2, 12) > 20
    assert shown.count((190, 72, 66), beside(cell, arrow), 1, 6) > 20


def test_the_dial_round_the_lantern_that_asterion_is_after_runs_down(stage):
    shown = at_first(stage, "asterion", lambda state: state.fight.reaching_for, 12)
    lantern, until = shown.run.state.fight.reaching_for, boss_in(shown.run.state).until
    early = shown.count(theme.RED, lantern, 2.5, 12)
    shown.until(lambda state: state.clock == until - 2)
    assert early > 2 * shown.count(theme.RED, lantern, 2.5, 12)


def test_the_climbs_map_has_each_zones_colours_and_the_dark(display):
    deal = finish(CLIMB.deal(CLIMB.origin(1, 3)))
    level, state = deal.level, next(each for each in deal.proof_replay().states() if each.world.water.deep)
    surface = pygame.Surface((level.maze.width * 5, level.maze.height * 5))
    MapImage(level, state, theme.theme_named(level.theme), surface.size, None).draw(
        surface, surface.get_rect(), state, 8
    )
    edge = dark_row(state.world.walls, state.world.water) * 5
    assert len({tuple(surface.get_at((0, y))) for y in range(0, edge, 5)}) >= 5
    assert [surface.get_at((0, y))[:3] for y in (edge, edge + 3)] == [theme.RED, DARK]


def test_a_delivery_that_pays_nothing_shows_no_points(stage, monkeypatch):
    shown, labels = at_first(stage, "asterion", lambda state: state.fight.burning, 20), []
    monkeypatch.setattr(_Tally, "draw", lambda tally, frame: labels.append(tally) or frame.camera.viewport)
    shown.frames(0)
    for each in shown.view._moths.deliveries.shown:
        each.event = replace(each.event, points=0)
    shown.frames(0)
    assert len(labels) == 1
