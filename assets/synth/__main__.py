"""Writes assets/sounds and assets/music: every file, or those whose stems are given as arguments."""

import sys
from pathlib import Path

from assets.synth.audio_files import write_ogg, write_ogg_effect
from assets.synth.catalogue import RECIPES, render_effect
from assets.synth.interludes import INTERLUDES
from assets.synth.mixdown import render_tune
from assets.synth.tunes import TUNES

ASSETS = Path(__file__).parent.parent


def main(stems: list[str]) -> None:
    music = TUNES | INTERLUDES
    known = {effect.value for effect in RECIPES} | music.keys()
    if unknown := set(stems) - known:
        sys.exit(f"No effect or tune is named {', '.join(sorted(unknown))}")
    wanted = set(stems) or known
    for effect, recipe in RECIPES.items():
        if effect.value in wanted:
            write_ogg_effect(ASSETS / "sounds" / effect.file_name, render_effect(recipe))
            print(f"Wrote sounds/{effect.file_name}")
    for name, tune in music.items():
        if name in wanted:
            write_ogg(ASSETS / "music" / f"{name}.ogg", render_tune(tune))
            print(f"Wrote music/{name}.ogg")


if __name__ == "__main__":
    main(sys.argv[1:])
