"""Writes assets/sounds and assets/music: every file, or those whose stems are given as arguments."""

import sys
from pathlib import Path

from assets.synth.audio_files import LIGHTER_COMPRESSION, MUSIC_COMPRESSION, encode, encode_effect
from assets.synth.catalogue import RECIPES, render_effect
from assets.synth.mixdown import render_layer, render_tune
from assets.synth.music import MUSIC
from assets.synth.score import Layer
from game.ui.sound.library import EFFECT_HEADER

ASSETS = Path(__file__).parent.parent


def main(stems: list[str]) -> None:
    known = {effect.value for effect in RECIPES} | MUSIC.keys()
    if unknown := set(stems) - known:
        sys.exit(f"No effect or tune is named {', '.join(sorted(unknown))}")
    wanted, header_file = set(stems) or known, ASSETS / "sounds" / EFFECT_HEADER
    for effect, recipe in RECIPES.items():
        if effect.value in wanted:
            header, pages = encode_effect(render_effect(recipe))
            if stems and header != header_file.read_bytes():
                sys.exit("This encoder's header differs from the other effects'. Rebuild every file.")
            header_file.write_bytes(header)
            (ASSETS / "sounds" / effect.file_name).write_bytes(pages)
            print(f"Wrote sounds/{effect.file_name}")
    for name, piece in MUSIC.items():
        if name in wanted:
            signal = render_layer(piece) if isinstance(piece, Layer) else render_tune(piece)
            ogg = encode(signal, LIGHTER_COMPRESSION.get(name, MUSIC_COMPRESSION))
            (ASSETS / "music" / f"{name}.ogg").write_bytes(ogg)
            print(f"Wrote music/{name}.ogg")


if __name__ == "__main__":
    main(sys.argv[1:])
