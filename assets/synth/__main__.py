"""Writes assets/sounds and assets/music."""

from pathlib import Path

from assets.synth.audio_files import write_ogg, write_wav
from assets.synth.catalogue import RECIPES, render_effect
from assets.synth.mixdown import render_tune
from assets.synth.tunes import TUNES

ASSETS = Path(__file__).parent.parent


def main() -> None:
    for effect, recipe in RECIPES.items():
        write_wav(ASSETS / "sounds" / f"{effect.value}.wav", render_effect(recipe))
    print(f"Wrote {len(RECIPES)} effects")
    for name, tune in TUNES.items():
        write_ogg(ASSETS / "music" / f"{name}.ogg", render_tune(tune))
        print(f"Wrote {name}")


if __name__ == "__main__":
    main()
