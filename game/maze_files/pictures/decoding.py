"""From a picture's file to its pixels. Its size is checked from its header, before anything is decoded."""

import io
import struct
import warnings
from collections.abc import Callable

from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)
from PIL.ImageFile import ImageFile

from game.errors import InputError
from game.language import _
from game.maze_files.maze_file import refusal

MAX_SIDE_PIXELS = 8192
WHITE, BLACK = 255, 0
_RARE_LEVEL = 253
_JPEG_END = b"\xff\xd9"

# Not `Image.open`, which would refuse a huge picture without giving its size.
_DECODERS: dict[str, Callable[[io.BytesIO], ImageFile]] = {
    "png": PngImagePlugin.PngImageFile,
    "jpeg": JpegImagePlugin.JpegImageFile,
    "gif": GifImagePlugin.GifImageFile,
    "bmp": BmpImagePlugin.BmpImageFile,
    "webp": WebPImagePlugin.WebPImageFile,
}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error, Image.DecompressionBombError)


def decoded(data: bytes, kind: str) -> Image.Image:
    """The picture, the way up that it is shown."""
    decoder = _DECODERS[kind]
    try:
        with warnings.catch_warnings(action="ignore"):  # such as of a camera's faulty Exif
            picture = decoder(io.BytesIO(data))
            check_sides(*picture.size)
            decoder(io.BytesIO(data)).verify()  # decoding passes over a PNG's checksums
            if getattr(picture, "is_animated", False):
                raise InputError(_("the picture is an animation; save the frame that shows the whole maze"))
            ends_early = {"png": _png_ends_early, "jpeg": _jpeg_ends_early}.get(kind)
            if ends_early and ends_early(picture, data):
                raise EOFError
            ImageOps.exif_transpose(picture, in_place=True)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(_("the {kind} is damaged or cut short").format(kind=kind.upper())) from error
    return picture


def _png_ends_early(picture: ImageFile, data: bytes) -> bool:
    """Pillow passes over missing rows, so whatever lay under the picture shows through there."""
    under = Image.new(picture.mode, picture.size, _RARE_LEVEL)
    unfilled, picture.im = under.getpixel((0, 0)), under.im
    corner = [(-x, -y) for x in (1, min(2, picture.width)) for y in (1, min(2, picture.height))]
    if unfilled not in map(picture.getpixel, corner):  # one of these comes last, interlaced or not
        return False
    return picture.tobytes() != _DECODERS["png"](io.BytesIO(data)).tobytes()


def _jpeg_ends_early(picture: ImageFile, data: bytes) -> bool:
    """Pillow fills missing blocks with grey. Only a picture that lacks some is changed by more data."""
    if picture.crop((picture.width - 1, picture.height - 1, *picture.size)).convert("L").tobytes() != b"\x80":
        return False
    padded = data.removesuffix(_JPEG_END) + b"padding" * 100 + _JPEG_END
    return picture.tobytes() != _DECODERS["jpeg"](io.BytesIO(padded)).tobytes()


def check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_PIXELS:
        cause = _("the picture is {width}x{height} pixels; the limit is {limit}x{limit}")
        raise refusal(cause, width=width, height=height, limit=MAX_SIDE_PIXELS)


def on_background(picture: Image.Image, shade: int = WHITE) -> Image.Image:
    """As the picture looks over that shade of grey."""
    if picture.mode == "I;16":  # `convert` would clip its levels, and not scale them
        picture = picture.point(lambda level: level / 256)
    if picture.has_transparency_data:
        clear, picture = picture.convert("RGBA"), Image.new("RGB", picture.size, (shade, shade, shade))
        picture.paste(clear, mask=clear)
    return picture if picture.mode == "RGB" else picture.convert("RGB")
