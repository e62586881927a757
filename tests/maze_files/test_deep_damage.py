"""Damage that leaves a picture's outline whole."""

import contextlib
import struct

import pytest
from PIL import Image

from game import api
from tests.maze_files.picture_styles import saved

NOISE = Image.effect_mandelbrot((96, 64), (-2, -1, 1, 1), 50)


def read_or_refuse(data):
    with contextlib.suppress(api.InputError):
        assert api.read(data).maze.width >= 1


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
