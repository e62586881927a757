"""Writes assets/sounds and assets/music: every file, or those whose stems are given as arguments."""

import sys
from pathlib import Path

from assets.synth.audio_files import LIGHTER_COMPRESSION, MUSIC_COMPRESSION, write_ogg, write_ogg_effect
from assets.synth.catalogue import RECIPES, render_effect
from assets.synth.mixdown import render_layer, render_tune
from assets.synth.music import MUSIC
from assets.synth.score import Layer

ASSETS = Path(__file__).parent.parent


def main(stems: list[str]) -> None:
    known = {effect.value for effect in RECIPES} | MUSIC.keys()
    if unknown := set(stems) - known:
        sys.exit(f"No effect or tune is named {', '.join(sorted(unknown))}")
    wanted = set(stems) or known
    for effect, recipe in RECIPES.items():
        if effect.value in wanted:
            write_ogg_effect(ASSETS / "sounds" / effect.file_name, render_effect(recipe))
            print(f"Wrote sounds/{effect.file_name}")
    for name, piece in MUSIC.items():
        if name in wanted:
            signal = render_layer(piece) if isinstance(piece, Layer) else render_tune(piece)
            write_ogg(
                ASSETS / "music" / f"{name}.ogg", signal, LIGHTER_COMPRESSION.get(name, MUSIC_COMPRESSION)
            )
            print(f"Wrote music/{name}.ogg")


if __name__ == "__main__":
    main(sys.argv[1:])
