"""Converting a picture from its embedded colour profile to sRGB. WeasyPrint ignores profiles."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageCms

_SAMPLE_LEVELS = (0, 32, 64, 128, 192, 255)
_UNSEEN_CHANGE = 2
"""Out of 255. The many profiles of sRGB itself differ by this much."""


def needs_conversion(image: Image.Image) -> bool:
    return _transform_for(image) is not None


def in_srgb(image: Image.Image) -> Image.Image:
    """For a picture that needs conversion. It keeps its transparency, and grey stays grey."""
    mode = _colour_mode(image)
    with_alpha = image.convert("RGBA") if image.has_transparency_data else None
    transform = _transform_for(image)
    assert transform
    converted = transform.apply((with_alpha or image).convert(mode))
    converted.info.clear()
    if mode == "L":
        converted = converted.convert("L")
    if with_alpha:
        converted.putalpha(with_alpha.getchannel("A"))
    return converted


def _colour_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if Image.getmodebase(image.mode) == "L" else "RGB"


def _transform_for(image: Image.Image) -> ImageCms.ImageCmsTransform | None:
    profile = image.info.get("icc_profile")
    return _transform(profile, _colour_mode(image)) if profile else None


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if the profile would change nothing, so that a JPEG is not compressed again for it."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        # A browser also ignores a profile that is damaged, or is for another sort of picture.
        return None
    colours = list(product(_SAMPLE_LEVELS, repeat=Image.getmodebands(mode)))
    samples = Image.frombytes(mode, (len(colours), 1), b"".join(map(bytes, colours)))
    pairs = zip(samples.convert("RGB").tobytes(), transform.apply(samples).tobytes(), strict=True)
    return transform if any(abs(old - new) > _UNSEEN_CHANGE for old, new in pairs) else None
