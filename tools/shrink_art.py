"""Recompresses the built-in pictures as AVIF, for a browser to download."""
import math
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

QUANTISERS = ["28", "23", "18"]  # the first is taken that keeps every channel this good:
LEAST_PSNR = 31  # decibels


def psnr(original: Path, decoded: Path) -> float:
    pictures = [Image.open(path).convert("RGB") for path in (original, decoded)]
    error = max(ImageStat.Stat(ImageChops.difference(*pictures)).rms)
    return 20 * math.log10(255 / max(error, 1e-3))


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def shrink(path: Path) -> bytes:
    """It may keep its name, since the program goes by what a file holds."""
    with tempfile.TemporaryDirectory() as folder:
        encoded, decoded = Path(folder, "a.avif"), Path(folder, "a.png")
        for quantiser in QUANTISERS if path.suffix == ".jpg" else []:
            # Colour stays at full resolution, since many pictures have a map in each channel.
            run("avifenc", "--speed", "8", "--yuv", "444", "--min", quantiser, "--max", quantiser,
                path, encoded)
            run("avifdec", "--png-compress", "0", encoded, decoded)
            if psnr(path, decoded) >= LEAST_PSNR:
                return encoded.read_bytes()
    return path.read_bytes()
