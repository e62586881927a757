"""Decodes an Ogg Vorbis file a slice at a time.

The mixer only decodes whole files, which takes 2 ms for each second of sound. So it is handed a series of
tiny files: the headers, the packet before (its block overlaps the next), and a few packets.
"""

import zlib
from collections.abc import Iterator
from io import BytesIO

from pygame.mixer import Sound

from game.work import Work

HEADER_BYTES = 27
BYTES_PER_SAMPLE = 4  # The mixer's format: 16-bit stereo.
_SLICE_BYTES, _SLICE_PACKETS = 4096, 120  # as much as the encoder puts on a page
_FLAGS, _LAST_PAGE = 5, 4
_END_SAMPLE = slice(6, 14)
_NUMBER = slice(18, 22)
_BLOCK_SIZES = 56  # in the first page: the short and the long, as powers of two
_LONG_BLOCK = 2  # in a packet's first byte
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
    """The same samples as `decode`, at a few packets a slice."""
    heading = [page for page in pages(ogg) if _end_sample(page) == 0]
    audio = [page for page in pages(ogg) if _end_sample(page) > 0]
    if len(audio) <= 1 or not heading:
        return decode(ogg)
    samples = bytearray()
    for before, packets, start, end in _slices(heading[0], list(_packets(audio)), _end_sample(audio[-1])):
        opening = _page(heading[-1], [before], start)
        is_last = end == _end_sample(audio[-1])
        samples += decode(b"".join(heading) + opening + _page(opening, packets, end, is_last)).get_raw()
        if len(samples) != end * BYTES_PER_SAMPLE:  # A build of the mixer that will not start in the middle.
            return decode(ogg)
        yield
    return Sound(buffer=samples)


def _packets(audio: list[bytes]) -> Iterator[bytes]:
    packet = b""
    for page in audio:
        at = HEADER_BYTES + page[HEADER_BYTES - 1]
        for size in page[HEADER_BYTES:at]:
            packet, at = packet + page[at : at + size], at + size
            if size < _FULL_SEGMENT:
                yield packet
                packet = b""


def _slices(
    first_page: bytes, packets: list[bytes], total: int
) -> Iterator[tuple[bytes, list[bytes], int, int]]:
    """The packet before each, its packets, and the samples at which it starts and ends.

    None ends between a long block and a short one, where the Windows mixer can neither stop nor start.
    """
    lengths = 1 << (first_page[_BLOCK_SIZES] & 15), 1 << (first_page[_BLOCK_SIZES] >> 4)
    blocks = [lengths[bool(packet and packet[0] & _LONG_BLOCK)] for packet in packets]
    before = start = end = 0
    for place in range(1, len(packets)):
        end += (blocks[place - 1] + blocks[place]) // 4
        chosen = packets[before + 1 : place + 1]
        is_full = sum(map(len, chosen)) >= _SLICE_BYTES or len(chosen) >= _SLICE_PACKETS
        if place == len(packets) - 1 or (is_full and blocks[place] <= blocks[place + 1]):
            yield packets[before], chosen, start, min(end, total)
            before, start = place, end


def _page(previous: bytes, packets: list[bytes], end_sample: int, is_last: bool = False) -> bytes:
    sizes = [
        size
        for each in packets
        for size in (*[_FULL_SEGMENT] * (len(each) // _FULL_SEGMENT), len(each) % _FULL_SEGMENT)
    ]
    page = bytearray([*previous[: HEADER_BYTES - 1], len(sizes), *sizes]) + b"".join(packets)
    page[_FLAGS] = _LAST_PAGE * is_last
    page[_END_SAMPLE] = end_sample.to_bytes(8, "little")
    page[_NUMBER] = (int.from_bytes(previous[_NUMBER], "little") + 1).to_bytes(4, "little")
    return sealed(page)


def _end_sample(page: bytes) -> int:
    return int.from_bytes(page[_END_SAMPLE], "little")
