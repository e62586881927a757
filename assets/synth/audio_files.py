"""Encodes signals as files, the same bytes every time."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from assets.synth.waves import RATE_HZ, Signal, samples
from game.ui.sound.ogg import pages

VORBIS_COMPRESSION = 0.9
LAYER_COMPRESSION = 1.0  # Tighter: a layer is only heard under a tune.
EFFECT_COMPRESSION = 0.65  # Lighter: an effect is heard alone, and its attack must stay sharp.
EFFECT_MARGIN_SECONDS = 0.006
OGG_SERIAL = slice(14, 18)
OGG_CHECKSUM = slice(22, 26)
OGG_POLYNOMIAL = 0x104C11DB7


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
        page[OGG_CHECKSUM] = bytes(4)
        page[OGG_CHECKSUM] = _checksum(page).to_bytes(4, "little")
        stamped += page
    return bytes(stamped)


def _byte_remainder(byte: int) -> int:
    remainder = byte << 24
    for _ in range(8):
        remainder = remainder << 1 ^ (OGG_POLYNOMIAL if remainder >> 31 else 0)
    return remainder


_REMAINDERS = [_byte_remainder(byte) for byte in range(256)]


def _checksum(page: bytearray) -> int:
    crc = 0
    for byte in page:
        crc = (crc << 8 & 0xFFFFFFFF) ^ _REMAINDERS[crc >> 24 ^ byte]
    return crc
