"""Films a part of a replay, and encodes it as a GIF a frame at a time.

Pillow's own `save` takes all frames in one call, which would hold the window still for seconds.
"""

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from game.formats.sharing.kinds import GIF_COMMENT
from game.rules.replay import Playback, Replay
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import State
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import RIGHT, Canvas
from game.ui.level.hud.fields import Standing
from game.ui.level.view import LevelView
from game.ui.widgets.prompts import BAND_HEIGHT
from game.work import Work

SIZE = 768, 432
TICKS_PER_FRAME = 3
_FRAME_MILLISECONDS = 1000 * TICKS_PER_FRAME // TICKS_PER_SECOND
_PALETTE_SAMPLES = 10
_UNCHANGED = 255  # the transparent index, so the palette has 255 colours
# For an even progress bar, in ticks of the rules.
_FILMING_COST, _ENCODING_COST = 6, 50


def make_gif(replay: Replay, ticks: range, settings: Settings, caption: str) -> Work[bytes]:
    """It yields the share that is done. Ticks past the replay's end show its ending."""
    frames = max(1, len(ticks) // TICKS_PER_FRAME)
    total, done = ticks.start + frames * (2 * _FILMING_COST + _ENCODING_COST), 0
    playback = Playback.unseen(replay)
    while playback.run.state.tick < ticks.start and not playback.is_finished:
        playback.advance()
        yield (done := done + 1) / total
    start = playback.run.state

    # One palette for the whole clip keeps still things from shimmering, and lets a frame hold only changes.
    camera, samples = _Camera(replay, start, settings, caption), []
    for frame in range(frames):
        camera.advance()
        if frame % -(-frames // _PALETTE_SAMPLES) == 0 or frame == frames - 1:
            samples.append(camera.picture().resize((SIZE[0] // 3, SIZE[1] // 3), Image.Resampling.NEAREST))
        yield (done := done + _FILMING_COST) / total
    palette = _palette_for(samples)

    camera, shown = _Camera(replay, start, settings, caption), None
    pieces = GifImagePlugin.getheader(palette.resize(SIZE), info={"loop": 0, "comment": GIF_COMMENT})[0]
    for _frame in range(frames):
        camera.advance()
        picture = camera.picture().quantize(palette=palette, dither=Image.Dither.NONE)
        picture = Image.frombytes("L", SIZE, picture.tobytes())  # the bare indices
        pieces += _encoded(picture, shown)
        shown = picture
        yield (done := done + _FILMING_COST + _ENCODING_COST) / total
    return b"".join([*pieces, b";"])


class _Camera:
    """Draws a replay from a given state, off screen."""

    def __init__(self, replay: Replay, start: State, settings: Settings, caption: str) -> None:
        self._playback, self._caption = Playback(replay), caption
        self._playback.run.state = self._playback.run.previous = start
        self._canvas = Canvas(Surface(SIZE, 0, 32))
        self._view = LevelView(self._playback.run, settings, self._canvas)

    def advance(self) -> None:
        for _tick in range(TICKS_PER_FRAME):
            if not self._playback.is_finished:
                self._view.react(self._playback.advance())
            self._view.burns.after_hit_stop(1 / TICKS_PER_SECOND)  # a clip does not stop for a hit
            self._view.update(1 / TICKS_PER_SECOND, 1)

    def picture(self) -> Image.Image:
        canvas = self._canvas
        self._view.draw(canvas, 1, Standing())
        band = pygame.FRect(0, canvas.height - BAND_HEIGHT, canvas.width, BAND_HEIGHT)
        canvas.surface.fill(self._view.theme.void, canvas.to_pixels(band))
        canvas.text(self._caption, (20, band.centery), theme.BODY, theme.QUIET, max_width=band.width - 200)
        canvas.text("LABYRUN", (band.right - 20, band.centery), theme.BODY, theme.EMBER, RIGHT, bold=True)
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(canvas.surface, "RGB"))


def _palette_for(samples: list[Image.Image]) -> Image.Image:
    """Some of it goes by area, for the ground's smooth light, and the rest by hue, for small things."""
    sheet = Image.frombytes(
        "RGB",
        (samples[0].width, len(samples) * samples[0].height),
        b"".join(each.tobytes() for each in samples),
    )
    by_hue = sheet.quantize(160, Image.Quantize.FASTOCTREE).getpalette() or []
    by_area = (
        sheet.resize((sheet.width // 3, sheet.height // 3), Image.Resampling.NEAREST)
        .quantize(95)
        .getpalette()
        or []
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette(by_hue[: 3 * 160] + by_area[: 3 * 95])
    return palette


def _encoded(picture: Image.Image, shown: Image.Image | None) -> list[bytes]:
    """Only what differs from the frame before, which stays beneath."""
    box = 0, 0, *SIZE
    if shown:
        difference = ImageChops.difference(picture, shown)
        box = difference.getbbox() or (0, 0, 1, 1)
        picture = picture.crop(box)
        picture.paste(_UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255))
    return GifImagePlugin.getdata(
        picture, box[:2], duration=_FRAME_MILLISECONDS, disposal=1, transparency=_UNCHANGED
    )
