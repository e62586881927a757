"""What every maze reader takes: a file's content, and what its owner says about it."""

import re
from dataclasses import dataclass
from functools import cached_property

from game.formats.files import decode_text
from game.maze_files.text import quoted_rows

_PLAIN_CHARACTERS = {"\u00a0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\x1a": ""}
_PLAIN_CHARACTERS |= {"\uff10": "0", "\uff11": "1"}  # full-width digits
_PLAIN_CHARACTERS |= {"\u3000": " ", "\ufe0e": "", "\ufe0f": ""}  # a wide space, and how to show an emoji
_OPENING_CHARACTERS = 10_000
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}m")
_SVG_OPENING = re.compile(
    r"(?:\s++|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\])?\s*>){0,99}+<(?:\w+:)?svg\b", re.DOTALL
)
_SVG_IN_PROSE = re.compile(r"^(?:<\?xml[^>]*+>\s*)?<svg\b", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """The fields after `data` are those of `Hints`."""

    data: bytes
    wall: int | str | None = None
    tile_pixels: int | None = None
    ends: str = "auto"
    order: str | None = None
    count_from: int | None = None

    @property
    def wall_symbol(self) -> str | None:
        if isinstance(self.wall, str):
            return self.wall.rstrip("\ufe0e\ufe0f")
        return None if self.wall is None else str(int(self.wall))

    @cached_property
    def text(self) -> str:
        """The content as text, without the odd characters that pasting leaves behind."""
        text = decode_text(self.data).text
        for odd, plain in _PLAIN_CHARACTERS.items():
            text = text.replace(odd, plain)
        if "[][][][]" in text[:_OPENING_CHARACTERS]:  # a pair of brackets for a block
            text = text.replace("[]", "██")
        return _TERMINAL_COLOUR.sub("", text) if "\x1b" in text else text

    @cached_property
    def svg(self) -> str:
        """The SVG, if the text is one or holds one, without any prose round it."""
        opening = self.text[: 2 * _OPENING_CHARACTERS]
        if not (found := _SVG_OPENING.match(opening) or _SVG_IN_PROSE.search(opening)):
            return ""
        drawing, closing, _prose = self.text[found.start() :].rpartition("</svg>")
        return f"{drawing}{closing}\n" if closing else self.text[found.start() :]

    @cached_property
    def quoted(self) -> quoted_rows.Quoted | None:
        """The maze, if the text holds it in strings."""
        return quoted_rows.find(self.text)
