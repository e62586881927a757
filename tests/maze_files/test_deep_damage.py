"""Damage that leaves a picture's outline whole. On Windows a decoder that gives up may never return."""

import contextlib
import struct

import pygame
import pytest
from PIL import Image

from game import api
from game.maze_files.write import png
from tests.maze_files.picture_styles import saved

NOISE = Image.effect_mandelbrot((96, 64), (-2, -1, 1, 1), 50)


def read_or_refuse(data):
    with contextlib.suppress(api.InputError):
        assert api.read(data).maze.width >= 1


def chunks_of(mode):
    return {name: content for name, content, _ in png.chunks(saved(NOISE.convert(mode), "PNG"))}


def with_small_window(packed):
    """Its header promises that nothing refers back more than 256 bytes."""
    return b"\x08\x1d" + packed[2:]


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_no_png_with_sound_checksums_makes_the_decoder_give_up(mode, monkeypatch):
    load = pygame.image.load

    def load_surely(*arguments):
        try:
            return load(*arguments)
        except pygame.error as error:
            pytest.fail(f"the decoder gave up: {error}")

    monkeypatch.setattr(pygame.image, "load", load_surely)
    whole = chunks_of(mode)
    changes = [{b"IDAT": whole[b"IDAT"][:-cut]} for cut in (1, 4, 5, 50)]
    changes += [{b"IDAT": with_small_window(whole[b"IDAT"])}, {b"IDAT": whole[b"IDAT"] + b"more"}]
    changes += [{name: bytes(size)} for name in (b"PLTE", b"tRNS") for size in (0, 1, 3, 6, 300, 768)]
    for change in changes:
        changed = whole | change
        in_order = {name: changed[name] for name in (b"IHDR", b"PLTE", b"tRNS", b"IDAT") if name in changed}
        read_or_refuse(png.assembled(in_order))


CLOSINGS = {
    "JPEG": lambda cut: cut + b"\xff\xd9",
    "GIF": lambda cut: cut + bytes(256) + b";",
    "WEBP": lambda cut: cut[:4] + struct.pack("<I", len(cut) - 8) + cut[8:],
}


@pytest.mark.parametrize("kind", CLOSINGS)
def test_a_picture_that_was_cut_and_closed_again_is_read_or_refused(kind):
    data = saved(NOISE.convert("RGB"), kind)
    for length in range(30, len(data), len(data) // 12):
        read_or_refuse(CLOSINGS[kind](data[:length]))


def test_a_jpeg_whose_tables_are_nonsense_is_refused():
    data = saved(NOISE, "JPEG")
    counts_at = data.index(b"\xff\xc4") + 5
    with pytest.raises(api.InputError, match="damaged"):
        api.read(data[:counts_at] + b"\xff" * 16 + data[counts_at + 16 :])
