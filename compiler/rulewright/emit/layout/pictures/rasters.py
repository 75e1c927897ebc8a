"""Pictures that are made of pixels."""

import io
import warnings
from functools import lru_cache

from PIL import ExifTags, Image, ImageFile, ImageOps

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import NOWHERE
from rulewright.emit.layout.pictures.colour_profiles import in_srgb, needs_conversion
from rulewright.watchdog import allow_more


def printable(data: bytes, name: str) -> bytes:
    """The picture upright and in sRGB, with eight bits a channel. Raises a Fault if damaged."""
    # WeasyPrint turns this on, and would print the missing part of a picture as grey.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    too_large = f'"{name}" has more than the limit of {limits.IMAGE_PIXELS:,} pixels'
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Fault.at(NOWHERE, "limit", too_large)
            allow_more(image.width * image.height / limits.LAYOUT_PIXELS)
            is_turned = (
                "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation, 1) > 1
            )
            if is_turned or image.mode.startswith("I") or needs_conversion(image):
                return _converted(data)
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()
            return data
    except Image.DecompressionBombError:
        raise Fault.at(NOWHERE, "limit", too_large) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise damaged(name) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def damaged(name: str) -> Fault:
    message = f'the picture "{name}" is damaged or cut short'
    return Fault.at(NOWHERE, "bad-image", message, "save or copy it again")


@lru_cache(maxsize=4)
def _converted(data: bytes) -> bytes:
    """Remembered, because each batch of a deck asks for the same art again."""
    image = Image.open(io.BytesIO(data))
    upright, saved = ImageOps.exif_transpose(image), io.BytesIO()
    if upright.mode.startswith("I"):
        deep, clear = upright.convert("I"), upright.info.pop("transparency", None)
        upright = deep.point([round(level / 257) for level in range(65536)], "L")
        upright.info = {"icc_profile": image.info.get("icc_profile")}
        if clear is not None:
            upright.putalpha(deep.point([255 * (level != clear) for level in range(65536)], "L"))
    if needs_conversion(upright):
        upright = in_srgb(upright)
    if image.format in ("JPEG", "MPO"):
        upright.save(saved, "JPEG", quality=95, subsampling=0)
    else:
        upright.save(saved, "PNG", compress_level=1)
    return saved.getvalue()
