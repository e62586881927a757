"""Encodes signals as files, the same bytes every time."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from assets.synth.waves import RATE_HZ, Signal, samples
from game.ui.sound.ogg import pages, sealed

VORBIS_COMPRESSION = 0.9
LAYER_COMPRESSION = 1.0  # Tighter: a layer is only heard under a tune.
EFFECT_COMPRESSION = 0.65  # Lighter: an effect is heard alone, and its attack must stay sharp.
EFFECT_MARGIN_SECONDS = 0.006
OGG_SERIAL = slice(14, 18)


def write_ogg_effect(path: Path, mono: Signal) -> None:
    """Vorbis smears an attack backwards, so without a margin of silence the file would open on a click."""
    write_ogg(path, np.pad(mono, samples(EFFECT_MARGIN_SECONDS))[np.newaxis], EFFECT_COMPRESSION)


def write_ogg(path: Path, channels: Signal, compression: float = VORBIS_COMPRESSION) -> None:
    encoded = BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE_HZ, len(channels), "VORBIS", format="OGG", compression_level=compression
    ) as ogg:
        # A second at a time: the encoder copies each write onto the stack.
        for start in range(0, channels.shape[1], RATE_HZ):
            ogg.write(channels[:, start : start + RATE_HZ].T)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps a random number on each page, which would make every rebuild look like a change."""
    stamped = bytearray()
    for page in map(bytearray, pages(ogg)):
        page[OGG_SERIAL] = b"maze"
        stamped += sealed(page)
    return bytes(stamped)
