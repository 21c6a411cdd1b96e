"""Recompresses the built-in pictures, for a browser to download."""
import io
import math
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

QUALITY = 80
# In decibels. WebP halves the resolution of colour, which ruins a picture whose channels are
# separate maps. Such a one falls below this, and stays a JPEG.
LEAST_PSNR = 33


def psnr(original: Image.Image, encoded: bytes) -> float:
    decoded = Image.open(io.BytesIO(encoded)).convert(original.mode)
    error = max(ImageStat.Stat(ImageChops.difference(original, decoded)).rms)
    return 20 * math.log10(255 / max(error, 1e-3))


def encode(picture: Image.Image, kind: str) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, kind, quality=QUALITY, subsampling=0, optimize=True)
    return stream.getvalue()


def shrink(path: Path) -> bytes:
    """It may keep its name, since the program goes by what a file holds."""
    original = path.read_bytes()
    if path.suffix != ".jpg":
        return original
    picture = Image.open(path)
    for kind in "WEBP", "JPEG":
        encoded = encode(picture, kind)
        if len(encoded) < len(original) and psnr(picture, encoded) >= LEAST_PSNR:
            return encoded
    return original
