"""Pictures under calm water, in every form that people save them."""
import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps

WIDTH, HEIGHT = 123, 77
CALM = ("--weather", "clear")


def sample():
    """Smooth, so that lossy forms stay close, and unlike any turn or mirror image of itself."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    return Image.fromarray(
        np.dstack([x * 2, y * 3, 128 + 100 * np.sin(x / 9 + y / 14)]).astype("u1")
    )


def encode(picture, form, **options):
    stream = io.BytesIO()
    picture.save(stream, form, **options)
    return stream.getvalue()


def show(ripplerange, data, name="picture.jpg", size=f"{WIDTH}x{HEIGHT}"):
    (ripplerange.folder / name).write_bytes(data)
    return ripplerange.screenshot(*CALM, name, size=size)


def mean_error(frame, picture):
    return np.abs(frame - np.asarray(picture.convert("RGB"))).mean()


@pytest.mark.parametrize(
    "form, mode, options",
    [
        ("PNG", "RGB", {}),
        ("PNG", "RGBA", {}),
        ("PNG", "L", {}),
        ("PNG", "LA", {}),
        ("PNG", "P", {}),
        ("PNG", "1", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "L", {}),
        ("JPEG", "CMYK", {}),
        ("WEBP", "RGB", {}),
        ("WEBP", "RGB", {"lossless": True}),
        ("BMP", "RGB", {}),
        ("BMP", "P", {}),
        ("TGA", "RGB", {}),
        ("TGA", "RGBA", {"rle": True}),
        ("TGA", "L", {}),
        ("GIF", "P", {}),
        ("TIFF", "RGB", {}),
        ("TIFF", "L", {"compression": "tiff_lzw", "strip_size": 999}),
    ],
)
def test_calm_water_shows_any_form_unchanged_whatever_its_name(ripplerange, form, mode, options):
    data = encode(sample().convert(mode), form, **options)
    assert mean_error(show(ripplerange, data, "é 写真 'a'.jpg"), Image.open(io.BytesIO(data))) < 1


def test_black_ink_darkens(ripplerange):
    data = encode(Image.new("CMYK", (16, 16), (255, 0, 128, 128)), "JPEG")
    assert mean_error(show(ripplerange, data), Image.new("RGB", (WIDTH, HEIGHT), (0, 127, 63))) < 2


def test_sixteen_bits_are_scaled_to_eight(ripplerange):
    grey = sample().convert("L")
    deep = Image.fromarray(np.asarray(grey).astype("i4") * 257)
    assert mean_error(show(ripplerange, encode(deep, "PNG")), grey) < 1


def test_a_tga_whose_alpha_is_only_padding_is_opaque(ripplerange):
    padded = sample()
    padded.putalpha(0)
    assert mean_error(show(ripplerange, encode(padded, "TGA")), sample()) < 1


@pytest.mark.parametrize(
    "form, orientation", [*(("JPEG", n) for n in range(2, 9)), ("PNG", 6), ("WEBP", 8)]
)
def test_photos_are_upright(ripplerange, form, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = encode(sample(), form, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert mean_error(show(ripplerange, data, size="%dx%d" % upright.size), upright) < 1


@pytest.mark.parametrize("size", [(1999, 1201), (20000, 150), (150, 70000)])
def test_fine_checks_scale_down_to_an_even_grey_of_the_same_light(ripplerange, size):
    checks = Image.fromarray(np.arange(size[1])[:, None] % 2 == np.arange(size[0]) % 2)
    assert np.abs(show(ripplerange, encode(checks, "PNG"), size="32x20") - 188).max() <= 3


def refusal(ripplerange, data, name="bad.png"):
    (ripplerange.folder / name).write_bytes(data)
    message = ripplerange.run("--headless", "--seconds", 0, name, status=1).stderr
    assert f"{name}: " in message
    return message


def test_too_many_pixels_are_refused_from_the_header_alone(ripplerange):
    side = 20000
    png = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    for header in [
        b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + png + struct.pack(">I", zlib.crc32(png)),
        b"\xff\xd8\xff\xc0" + struct.pack(">HBHHB", 17, 8, side, side, 3),
        b"BM" + bytes(12) + struct.pack("<Iii", 40, side, -side),
        b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (side - 1).to_bytes(3, "little") * 2,
        b"\0\0\2" + bytes(9) + struct.pack("<HHBB", side, side, 24, 0),
        b"GIF89a" + bytes(7) + b"," + struct.pack("<HHHHB", 0, 0, side, side, 0),
        b"MM\0*"
        + struct.pack(">IH", 8, 2)
        + b"".join(struct.pack(">HHII", tag, 4, 1, side) for tag in (256, 257)),
    ]:
        assert "20000 by 20000 pixels, over the limit of 300 megapixels" in refusal(
            ripplerange, header
        )


@pytest.mark.parametrize(
    "form, options",
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("PNG", {}),
        ("WEBP", {}),
        ("BMP", {}),
        ("TGA", {}),
        ("TGA", {"rle": True}),
        ("GIF", {}),
        ("TIFF", {}),
    ],
)
def test_a_picture_that_is_cut_off_is_damaged(ripplerange, form, options):
    data = encode(sample(), form, **options)
    for length in (25, len(data) // 2, len(data) - 30):  # a TGA ends in 26 bytes of no use
        assert "damaged" in refusal(ripplerange, data[:length])


def test_a_video_appended_to_a_photo_is_no_damage(ripplerange):
    assert (
        mean_error(
            show(ripplerange, encode(sample(), "JPEG", quality=95) + b"ftypmp42" * 99), sample()
        )
        < 3
    )


@pytest.mark.parametrize(
    "data", [b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64), b"BMW notes, not a bitmap", b""]
)
def test_an_unknown_form_names_those_that_work(ripplerange, data):
    assert "JPEG, PNG, WebP, BMP, TGA, GIF and TIFF" in refusal(ripplerange, data, "photo.heic")
