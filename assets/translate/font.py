"""Cuts the Chinese fonts in assets/fonts out of Noto Sans CJK SC, which is 20 MB a weight."""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.ui.draw.fonts import WIDE, font_file

DEBIANS_FOLDER = Path("/usr/share/fonts/opentype/noto")  # of the package fonts-noto-cjk
_SIMPLIFIED_CHINESE = 2  # its place in the collection
_KANA_AND_MARKS = (*range(0x3000, 0x3100), *range(0xFF01, 0xFF66))


def common_characters() -> set[str]:
    """GB 2312: the 3,755 commonest characters, and 3,008 more, among which are many of people's names."""
    codes = (bytes((row, place)) for row in range(0xA1, 0xF8) for place in range(0xA1, 0xFF))
    return set(re.findall(f"[{WIDE}]", "".join(code.decode("gb2312", "ignore") for code in codes)))


def make_fonts(noto_folder: Path, translations: str) -> None:
    wanted = {*common_characters(), *map(chr, _KANA_AND_MARKS), *re.findall(f"[{WIDE}]", translations)}
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]  # for text that runs downwards
    for bold in (False, True):
        source = noto_folder / f"NotoSansCJK-{'Bold' if bold else 'Regular'}.ttc"
        font = TTFont(source, fontNumber=_SIMPLIFIED_CHINESE, recalcTimestamp=False, recalcBBoxes=False)
        cutter = subset.Subsetter(options)
        cutter.populate(text="".join(wanted))
        cutter.subset(font)
        font.save(font_file(bold, is_wide=True))
