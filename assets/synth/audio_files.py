"""Encodes signals as files, the same bytes every time."""

import zlib
from collections.abc import Iterator
from io import BytesIO

import numpy as np
import soundfile

from assets.synth.waves import RATE_HZ, Signal, samples

MUSIC_COMPRESSION = 1.0
# By stem. Any tighter, and the loop would click or its peaks rise too high.
LIGHTER_COMPRESSION = {"crypt": 0.9, "boss_cistern": 0.95}
EFFECT_COMPRESSION = 0.65  # Lighter: an effect is heard alone, and its attack must stay sharp.
EFFECT_MARGIN_SECONDS = 0.006
OGG_SERIAL = slice(14, 18)
_VORBIS_HEADER_PAGES = 2
_HEADER_BYTES = 27
_CHECKSUM = slice(22, 26)
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode_effect(mono: Signal) -> tuple[bytes, bytes]:
    """The Ogg file's header, which is the same for every effect, and the rest of its pages.

    Vorbis smears an attack backwards, so without a margin of silence the file would open on a click.
    """
    padded = np.pad(mono, samples(EFFECT_MARGIN_SECONDS))
    pages = list(_pages(encode(padded[np.newaxis], EFFECT_COMPRESSION)))
    return b"".join(pages[:_VORBIS_HEADER_PAGES]), b"".join(pages[_VORBIS_HEADER_PAGES:])


def encode(channels: Signal, compression: float) -> bytes:
    encoded = BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE_HZ, len(channels), "VORBIS", format="OGG", compression_level=compression
    ) as ogg:
        # A second at a time: the encoder copies each write onto the stack.
        for start in range(0, channels.shape[1], RATE_HZ):
            ogg.write(channels[:, start : start + RATE_HZ].T)
    return _with_fixed_serial(encoded.getvalue())


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps a random number on each page, which would make every rebuild look like a change."""
    stamped = bytearray()
    for page in map(bytearray, _pages(ogg)):
        page[OGG_SERIAL] = b"maze"
        stamped += _sealed(page)
    return bytes(stamped)


def _pages(ogg: bytes) -> Iterator[bytes]:
    start = 0
    while (sizes_start := start + _HEADER_BYTES) <= len(ogg):
        body_start = sizes_start + ogg[sizes_start - 1]
        end = body_start + sum(ogg[sizes_start:body_start])
        yield ogg[start:end]
        start = end


def _sealed(page: bytearray) -> bytes:
    """An edited page with its checksum put right. Ogg's CRC is zlib's with the bits in the other order."""
    page[_CHECKSUM] = bytes(4)
    crc = zlib.crc32(page.translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    page[_CHECKSUM] = crc.to_bytes(4, "big").translate(_BITS_REVERSED)
    return bytes(page)
