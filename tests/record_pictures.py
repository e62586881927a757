"""Records the README's pictures from the real game: `python -m tests.record_pictures`."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.campaigns.catalogue import DESCENT
from tests.support.driver import Driver, level

DOCS = Path(__file__).parents[1] / "docs"
GIF_SIZE = (800, 450)
TICKS_PER_GIF_FRAME = 3
GIF_TICKS = 660


def picture(driver):
    surface = driver.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def record_screenshot():
    """The moment of a proof at which the train is longest."""
    with Driver(level(8, seed=7, campaign=DESCENT), (1600, 900)) as driver:
        driver.until("level")
        dealt = driver.scene.session.deal
        longest = max(dealt.proof_replay().states(), key=lambda state: state.players[0].train.moths)
        driver.steer(dealt.proof[: longest.tick + 14])
        picture(driver).save(DOCS / "screenshot.png", optimize=True)


def record_gif():
    with Driver(level(3, seed=7, campaign=DESCENT), GIF_SIZE) as driver:
        driver.until("level")
        frames, real_frame = [], driver.game.frame

        def frame(seconds):
            real_frame(seconds)
            frames.append(picture(driver))

        driver.game.frame = frame
        driver.frames(70)
        driver.steer(driver.scene.session.deal.proof[:GIF_TICKS])
    frames = frames[12::TICKS_PER_GIF_FRAME]
    # One palette for all, so that what stands still is not stored again.
    samples = frames[:: len(frames) // 8]
    sheet = Image.new("RGB", (GIF_SIZE[0], GIF_SIZE[1] * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, GIF_SIZE[1] * number))
    palette = sheet.quantize(255, kmeans=1, method=Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(
        DOCS / "chase.gif",
        save_all=True,
        append_images=rest,
        duration=1000 * TICKS_PER_GIF_FRAME // 60,
        loop=0,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LABYRUN_HOME=home)
        record_screenshot()
        record_gif()
