"""A small file of ours as one line to paste: a mark, and then its JSON, compressed, in base 64.

Chat programs wrap a line, quote it and put words round it. So reading drops all that is not base 64 and
starts at the mark. The compressed stream knows where it ends, and has a checksum.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode

from game.errors import InputError
from game.language import _

MARK = "LABYRUN1"
LONGEST_LINE = 2_000  # that the game offers to copy, since that fits in one message of most chat programs
MAX_TEXT_CHARACTERS = 100_000  # that it searches for one
MAX_UNPACKED_BYTES = 2**18
_NOT_BASE_64 = re.compile(r"&(?:gt|lt|amp|quot|nbsp);|[^A-Za-z0-9+/]")
_START = re.compile(f"{MARK}(?=eP)")  # how a stream of ours begins, so that the bare word is passed over
# What most files say, for the compressor to refer back to. It is a part of the format, and never changes.
_COMMON_TEXT = (
    b'"rules":"classic","run_speed_units":100,"turn_buffer_ticks":12,"late_turn_units":400,"reach_units":400,'
    b'"catch_units":660,"wake_ticks":60,"spacing_units":1080,"ambush_cells":5,"longest_flank_steps":400,'
    b'"sentry_hearing_cells":4,"sentry_rouse_ticks":45,"gate_ticks":240,"frost_ticks":180,'
    b'"door_open_ticks":120,"door_shut_ticks":120,"spark_points":10,"key_points":250,"gem_points":500,'
    b'"chain_ticks":120,"sparks_per_multiplier":6,"max_multiplier":5,"near_miss_units":1800,'
    b'"clear_units":3000,"near_miss_points":150,"max_near_misses":8,"escape_points":1000,"second_points":25}'
    b'"hedges":[{"cell":[],"side":"right"},"side":"down"}],"cracks":[["turnstiles":[{"upright":true'
    b'"charms":[{"name":"","power":"boss":"boss_phases":"queen":"breach":"phase_ticks":"key":[["gem":[['
    b'{"format":"labyrun-level","version":3,"title":"","author":"","medal_ticks":["walls":"thin",'
    b'{"format":"labyrun-challenge","version":1,"name":"","contest":"time","score","assisted":false,'
    b'"level":{"version":3,"walls":"corridors","tiles":["start":[0,0],"exit":["loot":{"spark":[["moth":[['
    b'"enemies":[{"kind":"minotaur","cell":["speed":"ambusher","sentry","flanker","thief"}],"doors":[],'
    b'"light_cells":0,"par_ticks":0,"theme":"cistern","thicket","crypt","foundry","abyss","tuning":{},'
    b'"origin":{"level":1,"seed":"difficulty":"normal","campaign":"descent","edition":2},'
    b'"goal":"lanterns","lanterns":[{"cell":[],"needs":"star_train":"lives":3,"commands":"'
)


def to_line(data: bytes) -> str | None:
    """None if the file is too large for a line."""
    if len(data) > MAX_UNPACKED_BYTES:
        return None
    packer = zlib.compressobj(9, zdict=_COMMON_TEXT)
    packed = packer.compress(json.dumps(json.loads(data), separators=(",", ":")).encode()) + packer.flush()
    line = f"{MARK}:{b64encode(packed).decode().rstrip('=')}"
    return line if len(line) <= LONGEST_LINE else None


def has_line(text: str) -> bool:
    return bool(_START.search(_NOT_BASE_64.sub("", text[:MAX_TEXT_CHARACTERS])))


def from_line(text: str) -> bytes:
    """The file that the first line in the text holds."""
    if len(text) > MAX_TEXT_CHARACTERS:
        cause = _("the text is longer than the limit of {limit:,} characters")
        raise InputError(cause.format(limit=MAX_TEXT_CHARACTERS))
    letters = _NOT_BASE_64.sub("", text)
    if not (start := _START.search(letters)):
        raise InputError(_("there is no level or challenge in that text"))
    letters = letters[start.end() :]
    unpacker = zlib.decompressobj(zdict=_COMMON_TEXT)
    try:
        data = unpacker.decompress(b64decode(letters + "A" * (-len(letters) % 4)), MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        data = b""
    if len(data) > MAX_UNPACKED_BYTES:
        cause = _("the text unpacks to more than the limit of {limit} KB")
        raise InputError(cause.format(limit=MAX_UNPACKED_BYTES // 2**10))
    if not unpacker.eof:
        raise InputError(_("the text was cut short or changed on its way; copy all of it again"))
    return data
