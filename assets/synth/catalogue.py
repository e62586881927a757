"""How each effect is made, and how loud it is beside the music's -21 LUFS."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from assets.synth import (
    asterion,
    boss,
    bramble,
    charms,
    chimes,
    contest,
    cries,
    fire,
    foley,
    goals,
    ground,
    marrow,
    moths,
    slagjaw,
    sleepers,
)
from assets.synth.chimes import phrase, spark
from assets.synth.drums import metal, thump, wood
from assets.synth.instruments import droplet, glass, lute, marimba, reed
from assets.synth.loudness import at_loudness
from assets.synth.waves import Signal, layered, shaped
from game.ui.sound.effects import BURNS, DELIVERIES, MOTHS, SEATS, SLEEPER_BURNS, Effect

EFFECT_PEAK = 0.28  # Low enough that two effects and a tune can peak together without clipping.


@dataclass(frozen=True)
class EffectRecipe:
    lufs: float
    make: Callable[[], Signal]


RECIPES = {
    Effect.MENU_MOVE: EffectRecipe(-26, lambda: phrase(marimba, "G5", 0.02)),
    Effect.MENU_CONFIRM: EffectRecipe(-21, lambda: phrase(glass, "G5 D6", 0.06)),
    Effect.MENU_BACK: EffectRecipe(-23, lambda: phrase(marimba, "E5 A4", 0.06)),
    Effect.MENU_ADJUST: EffectRecipe(-25, lambda: phrase(droplet, "C6", 0.02)),
    Effect.MENU_DENY: EffectRecipe(-23, lambda: phrase(reed, "D3 . C3 -", 0.055)),
    Effect.TYPE: EffectRecipe(-29, lambda: wood(1175)),
    Effect.PAUSE: EffectRecipe(-23, lambda: phrase(glass, "A5 D5 G4", 0.07)),
    Effect.CARVE: EffectRecipe(-23, foley.carve),
    Effect.STEP: EffectRecipe(-39, foley.step),
    Effect.BUMP: EffectRecipe(-30, foley.bump),
    Effect.SPARK_1: EffectRecipe(-25, lambda: spark("G5")),
    Effect.SPARK_2: EffectRecipe(-25, lambda: spark("A5")),
    Effect.SPARK_3: EffectRecipe(-25, lambda: spark("C6")),
    Effect.SPARK_4: EffectRecipe(-25, lambda: spark("D6")),
    Effect.SPARK_5: EffectRecipe(-25, lambda: spark("E6")),
    Effect.CHAIN_UP: EffectRecipe(-21, lambda: phrase(reed, "D5 G5 A5 D6 -", 0.045)),
    Effect.CHAIN_LOST: EffectRecipe(-27, lambda: phrase(marimba, "D5 A4 E4", 0.07)),
    Effect.GEM: EffectRecipe(-19, lambda: phrase(glass, "A5 E6 C6 A6 - - -", 0.04)),
    Effect.KEY: EffectRecipe(
        -20, lambda: layered((0, metal(1568, 0.15)), (0.03, phrase(lute, "C5 G5 D6 E6 - -", 0.06)))
    ),
    Effect.EXIT_OPEN: EffectRecipe(-19, chimes.exit_open),
    Effect.ITEM: EffectRecipe(-20, lambda: phrase(droplet, "C5 G5 E5 C6 -", 0.05)),
    Effect.GATE_SHUT: EffectRecipe(-20, foley.gate_shut),
    Effect.GATE_OPEN: EffectRecipe(-24, foley.gate_open),
    Effect.HAMMER: EffectRecipe(-21, foley.hammer),
    Effect.FROST: EffectRecipe(-19, foley.frost),
    Effect.THAW: EffectRecipe(-22, foley.thaw),
    Effect.DOOR_SHUT: EffectRecipe(-30, foley.door_shut),
    Effect.DOOR_OPEN: EffectRecipe(-31, foley.door_open),
    Effect.MINOTAUR: EffectRecipe(-18, cries.bull),
    Effect.AMBUSHER: EffectRecipe(-19, cries.fox),
    Effect.SENTRY: EffectRecipe(-19, cries.owl),
    Effect.FLANKER: EffectRecipe(-21, cries.serpent),
    Effect.NEAR_MISS: EffectRecipe(-21, foley.near_miss),
    Effect.HEARTBEAT: EffectRecipe(-23, foley.heartbeat),
    Effect.CAUGHT: EffectRecipe(-17, foley.caught),
    **{
        effect: EffectRecipe(-24, partial(moths.waking, pitch))
        for effect, pitch in zip(MOTHS, moths.WAKING_PITCHES.split(), strict=True)
    },
    **{
        effect: EffectRecipe(-24, partial(moths.delivery, pitch))
        for effect, pitch in zip(DELIVERIES, moths.DELIVERY_PITCHES.split(), strict=True)
    },
    Effect.LANTERN_LIT: EffectRecipe(-19, moths.lantern_lit),
    Effect.BIG_TRAIN: EffectRecipe(-19, moths.big_train),
    Effect.TAIL_WARNING: EffectRecipe(-23, moths.tail_warning),
    Effect.SCATTER: EffectRecipe(-19, moths.scatter),
    Effect.CHARM_TRAIN: EffectRecipe(-22, charms.train),
    Effect.CHARM_BLAZE: EffectRecipe(-22, charms.blaze),
    Effect.CHARM_DASH: EffectRecipe(-22, charms.dash),
    Effect.CHARM_LANTERN: EffectRecipe(-22, charms.lantern),
    Effect.CHARM_CURSE: EffectRecipe(-22, charms.curse),
    Effect.BONUS_ADDS: EffectRecipe(-21, charms.adding),
    Effect.BONUS_MULTIPLIES: EffectRecipe(-19, charms.multiplying),
    Effect.TOTAL_LANDS: EffectRecipe(-20, charms.total),
    Effect.DASH: EffectRecipe(-19, moths.dash),
    Effect.DASH_REFUSED: EffectRecipe(-23, moths.dash_refused),
    Effect.DAZE: EffectRecipe(-21, moths.daze),
    Effect.FALL_BACK: EffectRecipe(-27, foley.fall_back),
    Effect.PRESS: EffectRecipe(-21, foley.press),
    Effect.QUEEN_WAKES: EffectRecipe(-19, goals.queen_wakes),
    Effect.QUEEN_CALLS: EffectRecipe(-22, goals.queen_calls),
    Effect.QUEEN_STRUCK: EffectRecipe(-18, goals.queen_struck),
    Effect.QUEEN_LEAVES: EffectRecipe(-19, goals.queen_leaves),
    Effect.LANTERN_LOW: EffectRecipe(-21, goals.lantern_low),
    Effect.LANTERN_OUT: EffectRecipe(-19, goals.lantern_out),
    Effect.DAWN: EffectRecipe(-19, goals.dawn),
    Effect.BEACON_REFUSES: EffectRecipe(-22, goals.beacon_refuses),
    Effect.BEACON_LIT: EffectRecipe(-18, goals.beacon_lit),
    Effect.BLAZE_READY: EffectRecipe(-19, fire.blaze_ready),
    Effect.BLAZE: EffectRecipe(-17, fire.blaze),
    Effect.BLAZE_EMPTY: EffectRecipe(-25, fire.blaze_empty),
    Effect.BLAZE_ENDING: EffectRecipe(-18, fire.blaze_ending),
    Effect.BLAZE_OUT: EffectRecipe(-20, fire.blaze_out),
    **{
        effect: EffectRecipe(lufs, partial(fire.burn, call))
        for effect, call, lufs in zip(BURNS, fire.BURN_CALLS, (-20, -19.3, -18.6, -18), strict=True)
    },
    Effect.HUNTER_RETURNS: EffectRecipe(-21, cries.returning),
    Effect.ENRAGE: EffectRecipe(-18, cries.pack),
    Effect.REKINDLE: EffectRecipe(-20, fire.rekindle),
    Effect.HEDGE_BURN: EffectRecipe(-22, ground.hedge_burn),
    Effect.SLAB_CRACK: EffectRecipe(-24, ground.slab_crack),
    Effect.SLAB_FALL: EffectRecipe(-22, ground.slab_fall),
    Effect.SLAB_RISE: EffectRecipe(-26, ground.slab_rise),
    Effect.HUNTER_FALLS: EffectRecipe(-20, ground.hunter_falls),
    Effect.TURNSTILE: EffectRecipe(-23, ground.turnstile),
    Effect.FLOOD: EffectRecipe(-19, ground.flood),
    Effect.WATER_NEAR: EffectRecipe(-22, ground.water_near),
    Effect.DOUSED: EffectRecipe(-18, ground.doused),
    Effect.THIEF: EffectRecipe(-20, cries.thief),
    Effect.KEY_DROP: EffectRecipe(-21, contest.key_drop),
    Effect.SPARKS_RETURN: EffectRecipe(-23, ground.sparks_return),
    Effect.BRINE_WAVE: EffectRecipe(-21, boss.brine_wave),
    Effect.BOSS_ROAR: EffectRecipe(-17, boss.roar),
    Effect.BOSS_PAW: EffectRecipe(-18, boss.paw),
    Effect.BOSS_CHARGE: EffectRecipe(-18, boss.charge),
    Effect.BOSS_CRASH: EffectRecipe(-20, boss.crash),
    Effect.BOSS_STIR: EffectRecipe(-19, boss.stir),
    Effect.BOSS_WOUNDED: EffectRecipe(-17, boss.wounded),
    Effect.BOSS_PHASE: EffectRecipe(-18, boss.phase),
    Effect.BOSS_SNUFF: EffectRecipe(-20, boss.snuff),
    Effect.BOSS_FALL: EffectRecipe(-18, boss.fall),
    Effect.BRAMBLE_SPROUT: EffectRecipe(-24, bramble.sprout),
    Effect.BRAMBLE_CREAK: EffectRecipe(-20, bramble.creak),
    Effect.BRAMBLE_ROOTS: EffectRecipe(-21, bramble.roots),
    Effect.BRAMBLE_LASH: EffectRecipe(-21, bramble.lash),
    Effect.MARROW_GULP: EffectRecipe(-24, marrow.gulp),
    Effect.MARROW_SNAP: EffectRecipe(-20, marrow.snap),
    Effect.MARROW_CLATTER: EffectRecipe(-20, marrow.clatter),
    Effect.MARROW_RATTLE: EffectRecipe(-20, marrow.rattle),
    Effect.MARROW_SHRIEK: EffectRecipe(-21, marrow.shriek),
    Effect.FURNACE_ROARS: EffectRecipe(-19, slagjaw.furnace_roars),
    Effect.SLAGJAW_BANKED: EffectRecipe(-20, slagjaw.banked),
    Effect.ASTERION_REACHES: EffectRecipe(-20, asterion.reaches),
    Effect.ASTERION_GAZES: EffectRecipe(-19, asterion.gazes),
    Effect.RENEWAL: EffectRecipe(-21, ground.renewal),
    Effect.SLEEPER_WAKES: EffectRecipe(-27, sleepers.waking),
    **{
        effect: EffectRecipe(-22, partial(sleepers.burning, pitch))
        for effect, pitch in zip(SLEEPER_BURNS, sleepers.BURN_PITCHES.split(), strict=True)
    },
    Effect.QUEUE_BURNT: EffectRecipe(-16.5, sleepers.queue_burnt),
    Effect.FEVER_BEGINS: EffectRecipe(-18, sleepers.fever_begins),
    Effect.PACE_UP: EffectRecipe(-20, contest.pace_up),
    Effect.PACE_DOWN: EffectRecipe(-23, contest.pace_down),
    Effect.CLOCK_TICK: EffectRecipe(-22, partial(contest.clock_tick, "D6", 0.04)),
    Effect.CLOCK_LAST: EffectRecipe(-18, partial(contest.clock_tick, "A6", 0.25)),
    Effect.TIME_UP: EffectRecipe(-18, contest.time_up),
    Effect.GRADE: EffectRecipe(-22, contest.grade),
    Effect.NEW_BEST: EffectRecipe(-19, contest.new_best),
    Effect.UNLOCK: EffectRecipe(-20, contest.unlock),
    Effect.SEAT_LEFT: EffectRecipe(-23, contest.seat_left),
    Effect.COUNT: EffectRecipe(-20, partial(contest.clock_tick, "G4", 0.14)),
    Effect.GO: EffectRecipe(-18, contest.go),
    Effect.STOLEN: EffectRecipe(-20, contest.stolen),
    Effect.REVIVED: EffectRecipe(-19, contest.revived),
    Effect.LEAD_CHANGE: EffectRecipe(-20, contest.lead_change),
    Effect.ROUND_WON: EffectRecipe(-19, contest.round_won),
    **{
        effect: EffectRecipe(-20, partial(contest.seat, pitch))
        for effect, pitch in zip(SEATS, contest.SEAT_PITCHES.split(), strict=True)
    },
    Effect.WIN: EffectRecipe(-19, chimes.win),
    Effect.TALLY: EffectRecipe(-31, lambda: wood(1568)),
    Effect.STAR: EffectRecipe(-21, chimes.star),
    Effect.EXTRA_LIFE: EffectRecipe(-18, lambda: phrase(reed, "C5 G5 D5 A5 E5 C6 . C6 - -", 0.06)),
    Effect.RECORD: EffectRecipe(-19, chimes.record),
    Effect.GAME_OVER: EffectRecipe(-19, chimes.game_over),
    Effect.VICTORY: EffectRecipe(-19, chimes.victory),
    Effect.DRAW: EffectRecipe(-29, lambda: wood(587)),
    Effect.ERASE: EffectRecipe(-31, lambda: foley.rush(0.09, 2000, 900)),
    Effect.PLACE: EffectRecipe(
        -23, lambda: layered((0, thump(196, 0.1)), (0.02, phrase(marimba, "D5", 0.06)))
    ),
}


def render_effect(recipe: EffectRecipe) -> Signal:
    sound = shaped(recipe.make(), attack=0.001, release=0.005)
    # Take out any offset with a smooth hump: subtracting a constant would leave a step at each end.
    hump = np.hanning(len(sound))
    sound = at_loudness(sound - hump * sound.sum() / hump.sum(), recipe.lufs)
    return sound * min(1.0, EFFECT_PEAK / float(np.abs(sound).max()))
