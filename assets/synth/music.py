"""Every file in assets/music, by its stem."""

from assets.synth.boss_tunes import ABYSS_LAYERS, BOSS_TUNES, CISTERN_LAYERS
from assets.synth.bramble import BRAMBLE_LAYERS
from assets.synth.ending import CLIMB_TUNE, ENDING_TUNE
from assets.synth.interludes import INTERLUDES
from assets.synth.marrow import MARROW_LAYERS
from assets.synth.rush_layers import RUSH_LAYERS
from assets.synth.score import Layer, Tune
from assets.synth.slagjaw import SLAGJAW_LAYERS
from assets.synth.tunes import TUNES
from game.ui.sound import tunes as names

_LAYERS: dict[str, tuple[Layer, ...]] = {
    **{names.rush_tune(zone): layers for zone, layers in RUSH_LAYERS.items()},
    names.boss_tune("cistern"): CISTERN_LAYERS,
    names.boss_tune("thicket"): BRAMBLE_LAYERS,
    names.boss_tune("crypt"): MARROW_LAYERS,
    names.boss_tune("foundry"): SLAGJAW_LAYERS,
    names.boss_tune("abyss"): ABYSS_LAYERS,
}

MUSIC: dict[str, Tune | Layer] = {
    **TUNES,
    **INTERLUDES,
    **{names.boss_tune(zone): tune for zone, tune in BOSS_TUNES.items()},
    names.CLIMB: CLIMB_TUNE,
    names.ENDING: ENDING_TUNE,
    **{
        stem: layer
        for tune, layers in _LAYERS.items()
        for stem, layer in zip(names.TUNES[tune].layers, layers, strict=True)
    },
}
