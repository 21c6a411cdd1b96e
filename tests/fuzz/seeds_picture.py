"""Writes a tiny picture in every format, with and without a profile, for the fuzzer."""

import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

import image_files as files

RGBA = (np.arange(6 * 8 * 4).reshape(6, 8, 4) * 37 % 256).astype("u1")
MATRIX = files.matrix_profile(files.DISPLAY_P3, 2.2)


def table(space):
    return files.table_profile(space, lambda *corner: (250 - 50 * sum(corner), 128, 140))


exif = Image.Exif()
exif[274] = 6  # orientation

BY_PILLOW = {
    "plain.jpg": ("RGB", {"exif": exif, "optimize": True}),
    "progressive.jpg": ("RGB", {"progressive": True, "icc_profile": MATRIX}),
    "cmyk.jpg": ("CMYK", {"icc_profile": table(b"CMYK"), "optimize": True}),
    "grey.png": ("LA", {"icc_profile": files.grey_profile(1.8)}),
    "palette.png": ("P", {"exif": exif}),
    "lossy.webp": ("RGBA", {"exif": exif}),
    "lossless.webp": ("RGB", {"lossless": True, "icc_profile": MATRIX}),
    "palette.bmp": ("P", {}),
    "packed.tga": ("RGBA", {"rle": True}),
    "palette.tga": ("P", {}),
    "palette.gif": ("P", {"transparency": 0}),
    "table.tif": ("RGB", {"compression": "tiff_lzw", "icc_profile": table(b"RGB ")}),
}

folder = Path(sys.argv[1])
for name, (mode, options) in BY_PILLOW.items():
    Image.fromarray(RGBA).convert(mode).save(folder / name, **options)
(folder / "deep.png").write_bytes(files.png(RGBA.astype("<u2") * 257, 16, interlaced=True))
(folder / "tiled.tif").write_bytes(files.tiff(RGBA, {338: [2]}, tile=16, planar=True))
(folder / "masks.bmp").write_bytes(files.bmp(RGBA, 16, [0xF0, 0xF000, 0xF, 0xF00], MATRIX))
with tempfile.TemporaryDirectory() as scratch:
    for name, encoder in {"alpha.avif": "avifenc", "alpha.heic": "heif-enc"}.items():
        if shutil.which(encoder):
            (folder / name).write_bytes(files.heif(Path(scratch), files.png(RGBA), encoder))
