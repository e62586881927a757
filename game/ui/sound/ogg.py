"""Decodes an Ogg Vorbis file a page at a time.

The mixer only decodes whole files, which takes 2 ms for each second of sound. So it is handed a series of
tiny files: the headers, the end of the page before (its last block overlaps the next), and a page.
"""

import zlib
from collections.abc import Iterator
from io import BytesIO

from pygame.mixer import Sound

from game.work import Work

HEADER_BYTES = 27
BYTES_PER_SAMPLE = 4  # The mixer's format: 16-bit stereo.
_FLAGS = 5
_END_SAMPLE = slice(6, 14)
_CHECKSUM = slice(22, 26)
_FULL_SEGMENT = 255  # A packet is a run of full segments, and then a shorter one.
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def pages(ogg: bytes) -> Iterator[bytes]:
    start = 0
    while (sizes_start := start + HEADER_BYTES) <= len(ogg):
        body_start = sizes_start + ogg[sizes_start - 1]
        end = body_start + sum(ogg[sizes_start:body_start])
        yield ogg[start:end]
        start = end


def sealed(page: bytearray) -> bytes:
    """An edited page with its checksum put right. Ogg's CRC is zlib's with the bits in the other order."""
    page[_CHECKSUM] = bytes(4)
    crc = zlib.crc32(page.translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    page[_CHECKSUM] = crc.to_bytes(4, "big").translate(_BITS_REVERSED)
    return bytes(page)


def decode(ogg: bytes) -> Sound:
    """All at once. A damaged file raises pygame.error."""
    return Sound(BytesIO(ogg))


def decode_in_slices(ogg: bytes) -> Work[Sound]:
    """The same samples as `decode`, at a page a slice."""
    headers = b"".join(page for page in pages(ogg) if _end_sample(page) == 0)
    audio = [page for page in pages(ogg) if _end_sample(page) > 0]
    if len(audio) <= 1:
        return decode(ogg)
    samples = bytearray()
    for before, page in zip([None, *audio], audio, strict=False):
        wanted = _end_sample(page) * BYTES_PER_SAMPLE - len(samples)
        decoded = decode(headers + (_last_packets(before) if before else b"") + page).get_raw()
        if not 0 < wanted <= len(decoded):  # A build of the mixer that will not skip pages.
            return decode(ogg)
        samples += decoded[-wanted:]
        yield
    return Sound(buffer=samples)


def _last_packets(page: bytes) -> bytes:
    """The page cut down to its last whole packet, and any that runs on into the next page."""
    sizes = page[HEADER_BYTES : HEADER_BYTES + page[HEADER_BYTES - 1]]
    ends = [place + 1 for place, size in enumerate(sizes) if size < _FULL_SEGMENT]
    if len(ends) < 2:
        return page
    kept = sizes[ends[-2] :]
    cut = bytearray([*page[: HEADER_BYTES - 1], len(kept), *kept]) + page[len(page) - sum(kept) :]
    cut[_FLAGS] = 0  # It no longer opens in the middle of a packet.
    return sealed(cut)


def _end_sample(page: bytes) -> int:
    return int.from_bytes(page[_END_SAMPLE], "little")
