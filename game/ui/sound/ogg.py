"""Decodes an Ogg Vorbis file a page at a time.

The mixer only decodes whole files, which takes 2 ms for each second of sound. So it is handed a series of
tiny files: the headers, a page, and the page before it, whose last block overlaps this page's first.
"""

from collections.abc import Iterator
from io import BytesIO

from pygame.mixer import Sound

from game.work import Work

HEADER_BYTES = 27
BYTES_PER_SAMPLE = 4  # The mixer's format: 16-bit stereo.
_END_SAMPLE = slice(6, 14)


def pages(ogg: bytes) -> Iterator[bytes]:
    start = 0
    while (sizes_start := start + HEADER_BYTES) <= len(ogg):
        body_start = sizes_start + ogg[sizes_start - 1]
        end = body_start + sum(ogg[sizes_start:body_start])
        yield ogg[start:end]
        start = end


def decode(ogg: bytes) -> Sound:
    """All at once. A damaged file raises pygame.error."""
    return Sound(BytesIO(ogg))


def decode_in_slices(ogg: bytes) -> Work[Sound]:
    """The same samples as `decode`, at no more than two pages a slice."""
    headers = b"".join(page for page in pages(ogg) if _end_sample(page) == 0)
    audio = [page for page in pages(ogg) if _end_sample(page) > 0]
    if len(audio) <= 2:
        return decode(ogg)
    samples = bytearray()
    for before, page in zip([b"", *audio], audio, strict=False):
        wanted = _end_sample(page) * BYTES_PER_SAMPLE - len(samples)
        decoded = decode(headers + before + page).get_raw()
        if not 0 < wanted <= len(decoded):  # A build of the mixer that will not skip pages.
            return decode(ogg)
        samples += decoded[-wanted:]
        yield
    return Sound(buffer=samples)


def _end_sample(page: bytes) -> int:
    return int.from_bytes(page[_END_SAMPLE], "little")
