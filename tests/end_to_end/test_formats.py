"""Pictures under calm water, in every form that people save them."""
import io
import os
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

import image_files as files

WIDTH, HEIGHT = 123, 77
CALM = ("--weather", "clear")


def sample():
    """Smooth, so that lossy forms stay close, and unlike any turn or mirror image of itself."""
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    return Image.fromarray(
        np.dstack([x * 2, y * 3, 128 + 100 * np.sin(x / 9 + y / 14)]).astype("u1")
    )


RGB = np.asarray(sample())
GREY = RGB[..., 2]
ALPHA = np.broadcast_to(np.linspace(40, 255, WIDTH).astype("u1"), GREY.shape)
RGBA = np.dstack([RGB, ALPHA])
PREMULTIPLIED = np.dstack([np.round(RGB / 255 * ALPHA[..., None]).astype("u1"), ALPHA])


def deep(samples):
    return samples.astype("<u2") * 257


def encode(picture, form, **options):
    stream = io.BytesIO()
    picture.save(stream, form, **options)
    return stream.getvalue()


def show(ripplerange, data, name="picture.jpg", size=f"{WIDTH}x{HEIGHT}"):
    """Also checks that no library has had anything to say."""
    (ripplerange.folder / name).write_bytes(data)
    run = ripplerange.run("--headless", "--seconds", 0, "--size", size, "--screenshot", "shown.png",
                          *CALM, "--fit", "cover", name)
    assert run.stderr == "" or "RIPPLERANGE_RUNNER" in os.environ
    with Image.open(ripplerange.folder / "shown.png") as frame:
        return np.asarray(frame.convert("RGB"), dtype=float)


def assert_shows(ripplerange, data, expected, within=0.1):
    """Transparency is compared with a plain PNG's, so that the background does not matter."""
    expected = np.round(np.atleast_3d(expected)).astype("u1")
    size = "%dx%d" % expected.shape[1::-1]
    if expected.shape[2] in (2, 4):
        expected = show(ripplerange, files.png(expected), size=size)
    assert np.abs(show(ripplerange, data, size=size) - expected).mean() < within


def mean_error(frame, picture):
    return np.abs(frame - np.asarray(picture.convert("RGB"))).mean()


@pytest.mark.parametrize(
    "form, mode, options",
    [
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
        ("TGA", "P", {"orientation": 1}),
        ("TIFF", "P", {}),
        ("TIFF", "1", {"compression": "group4"}),
        ("TIFF", "CMYK", {}),
        ("TIFF", "YCbCr", {"compression": "jpeg"}),
        ("TIFF", "L", {"compression": "tiff_lzw", "strip_size": 999}),
    ],
)
def test_calm_water_shows_any_form_unchanged_whatever_its_name(ripplerange, form, mode, options):
    data = encode(sample().convert(mode), form, **options)
    # Pillow scales a TIFF's palette by 256, where the specification has 257.
    within = 0.6 if (form, mode) == ("TIFF", "P") else 0.1
    frame = show(ripplerange, data, "é 写真 'a'.jpg")
    assert mean_error(frame, Image.open(io.BytesIO(data))) < within


def test_black_ink_darkens(ripplerange):
    data = encode(Image.new("CMYK", (16, 16), (255, 0, 128, 128)), "JPEG")
    assert mean_error(show(ripplerange, data), Image.new("RGB", (WIDTH, HEIGHT), (0, 127, 63))) < 1


def test_a_tga_whose_alpha_is_only_padding_is_opaque(ripplerange):
    padded = sample()
    padded.putalpha(0)
    assert mean_error(show(ripplerange, encode(padded, "TGA")), sample()) < 0.1


FORMS = {
    "16-bit interlaced PNG": (lambda: files.png(deep(RGB), 16, interlaced=True), RGB),
    "PNG with no end": (lambda: files.png(RGB)[:-12], RGB),
    "BigTIFF": (lambda: files.tiff(RGB, big=True), RGB),
    "tiled 16-bit TIFF": (lambda: files.tiff(deep(RGB), tile=32), RGB),
    "planar TIFF": (lambda: files.tiff(RGB, planar=True), RGB),
    "float TIFF": (lambda: files.tiff((RGB / 255).astype("<f4"), tile=48, planar=True), RGB),
    "half-float TIFF": (lambda: files.tiff((RGB / 255).astype("<f2")), RGB),
    "float TIFF up to 255": (lambda: encode(Image.fromarray(GREY).convert("F"), "TIFF"), GREY),
    "TIFF whose 0 is white": (lambda: files.tiff(~GREY, {262: [0]}), GREY),
    "TIFF with straight alpha": (lambda: files.tiff(RGBA, {338: [2]}), RGBA),
    "TIFF with associated alpha": (
        lambda: files.tiff(np.round(np.dstack([RGB / 255 * ALPHA[..., None], ALPHA]) * 257)
                           .astype("<u2"), {338: [1]}), RGBA),
    "TIFF with a spare channel": (lambda: files.tiff(RGBA, {338: [0]}), RGB),
    "grey and alpha TGA": (lambda: encode(Image.fromarray(RGBA[..., 2:]), "TGA"), RGBA[..., 2:]),
    "BMP of 11, 11 and 10 bits": (lambda: files.bmp(RGB, 32, [0x7FF, 0x7FF << 21, 0x3FF << 11, 0]),
                                  RGB),
    "BMP of 4 bits each": (lambda: files.bmp(RGBA // 17 * 17, 16, [0xF0, 0xF000, 0xF, 0xF00]),
                           RGBA // 17 * 17),
}


@pytest.mark.parametrize("form", FORMS)
def test_rarer_forms_are_shown_exactly(ripplerange, form):
    write, expected = FORMS[form]
    assert_shows(ripplerange, write(), expected)


@pytest.mark.parametrize("kind", ["u1", "<u2"])
def test_a_lab_tiff_has_its_colours(ripplerange, kind):
    xyz = files.srgb_to_linear(RGB / 255) @ files.to_xyz_d50(files.SRGB).T / files.xyz(*files.D50)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 4 / 29), 2, 0)
    top = np.iinfo(kind).max
    unit = (top + 1) / 256
    lab = np.dstack([(1.16 * y - 0.16) * top, 500 * (x - y) * unit, 200 * (y - z) * unit])
    data = files.tiff(np.round(lab).astype(int).astype(kind), {262: [8]})
    assert_shows(ripplerange, data, RGB, within=1.5)


@pytest.mark.parametrize("bits, channels", [(1, 1), (2, 1), (4, 1), (8, 1), (16, 1), (16, 3)])
def test_a_pngs_colour_key_is_clear(ripplerange, bits, channels):
    top = 2**bits - 1
    samples = deep(RGB[..., :channels]) >> 16 - bits
    samples[20:50, 30:90] = 1
    data = files.png(samples, bits, before=[(b"tRNS", b"\0\1" * channels)])
    expected = np.dstack([samples / top * 255, (samples != 1).any(axis=2) * 255])
    assert_shows(ripplerange, data, expected)


def on_canvas(patch):
    canvas = Image.new("RGBA", (WIDTH, HEIGHT))
    canvas.paste(patch, (30, 20))
    return canvas


def test_a_gifs_first_frame_has_its_place_on_the_canvas(ripplerange):
    patch = sample().resize((40, 30)).convert("P")
    data = encode(patch, "GIF").replace(b",\0\0\0\0(\0", b"," + struct.pack("<3H", 30, 20, 40), 1)
    data = data[:6] + struct.pack("<HH", WIDTH, HEIGHT) + data[10:]
    assert_shows(ripplerange, data, on_canvas(patch))


def test_an_animated_webp_shows_its_first_frame_on_the_canvas(ripplerange):
    first = on_canvas(sample().resize((40, 30)))
    data = encode(first, "WEBP", save_all=True, append_images=[sample()], lossless=True)
    assert_shows(ripplerange, data, first)


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_with_all_its_rows_is_whole_whatever_follows(ripplerange, progressive):
    data = encode(sample(), "JPEG", progressive=progressive)
    other = encode(Image.new("RGB", (8, 8)), "JPEG")
    for ending in b"", other, b"\xff\xd9\0\0\0\x18ftypmp42" + other[:200]:
        assert_shows(ripplerange, data[:-2] + ending, Image.open(io.BytesIO(data)))


@pytest.mark.parametrize("command, source, expected", [
    ("heif-enc", RGB, RGB),
    ("heif-enc -b 10", deep(RGBA), RGBA),
    ("heif-enc", GREY, GREY),
    ("heif-enc --premultiplied-alpha", PREMULTIPLIED, RGBA),
    ("avifenc -y 420 -r limited --cicp 1/13/1", RGB, RGB),
    ("avifenc -d 12 --premultiply", RGBA, RGBA),
    ("avifenc -d 10 -y 400 -r limited", GREY, GREY),
    ("avifenc -d 10 --grid 2x1", *[np.tile(RGBA[:64, :64], (1, 2, 1))] * 2),
    ("avifenc -d 10 --crop 10,4,60,40 --irot 1", RGB, np.rot90(RGB[4:44, 10:70])),
])
def test_heic_and_avif_are_shown(ripplerange, command, source, expected):
    data = files.heif(ripplerange.folder, files.png(source, source.itemsize * 8), *command.split())
    assert_shows(ripplerange, data, expected, within=2.5)


def stored_as(orientation):
    """What is upright once it is turned as EXIF defines."""
    turned = RGB[::-1 if orientation in (3, 4, 7, 8) else 1,
                 ::-1 if orientation in (2, 3, 6, 7) else 1]
    return np.ascontiguousarray(turned.swapaxes(0, 1) if orientation > 4 else turned)


def exif(orientation):
    tags = Image.Exif()
    tags[0x0112] = orientation
    return tags.tobytes()


def xmp_attribute(orientation):
    return b"<rdf:Description tiff:OrientationNote='1' tiff:Orientation = '%d'/>" % orientation


def xmp_element(orientation):
    return b"<a><tiff:Orientation xmlns:tiff='b'>\n %d</tiff:Orientation></a>" % orientation


def jpeg(pixels, **options):
    return encode(Image.fromarray(pixels), "JPEG", quality=100, subsampling=0, **options)


def webp(pixels, **options):
    return encode(Image.fromarray(pixels), "WEBP", lossless=True, method=0, **options)


def with_xmp(data, xmp):
    segment = b"http://ns.adobe.com/xap/1.0/\0" + xmp
    return data[:2] + b"\xff\xe1" + struct.pack(">H", len(segment) + 2) + segment + data[2:]


def raw_profile(kind, data):
    text = b"\n%s\n%8d\n%s\n" % (kind, len(data), data.hex("\n", -36).encode())
    return b"zTXt", b"Raw profile type %s\0\0" % kind + zlib.compress(text)


ORIENTED = {
    "JPEG": lambda pixels, n: jpeg(pixels, exif=exif(n)),
    "TIFF": lambda pixels, n: files.tiff(pixels, {274: [n]}),
    "WebP": lambda pixels, n: webp(pixels, exif=exif(n)),
    "PNG": lambda pixels, n: files.png(pixels, before=[(b"eXIf", exif(n)[6:])]),
    "PNG, late": lambda pixels, n: files.png(pixels, after=[(b"eXIf", exif(n))]),
    "PNG, as text": lambda pixels, n: files.png(pixels, after=[raw_profile(b"exif", exif(n))]),
    "PNG, XMP": lambda pixels, n: files.png(
        pixels, after=[(b"iTXt", b"XML:com.adobe.xmp" + bytes(5) + xmp_attribute(n))]),
    "JPEG, XMP": lambda pixels, n: with_xmp(jpeg(pixels), xmp_element(n)),
    "JPEG, both": lambda pixels, n: with_xmp(jpeg(pixels, exif=exif(n)), xmp_element(3)),
    "TIFF, XMP": lambda pixels, n: files.tiff(pixels, {700: xmp_attribute(n)}),
    "WebP, XMP": lambda pixels, n: webp(pixels, xmp=xmp_element(n)),
}


@pytest.mark.parametrize("form, orientation", [
    *(("TIFF", n) for n in range(2, 9)),
    *((form, 2 + index % 7) for index, form in enumerate(ORIENTED) if form != "TIFF"),
])
def test_photos_are_upright(ripplerange, form, orientation):
    assert_shows(ripplerange, ORIENTED[form](stored_as(orientation), orientation), RGB,
                 within=0.6 if "JPEG" in form else 0.1)


@pytest.mark.parametrize("orientation, options", [
    (2, "--imir 1"), (3, "--irot 2"), (4, "--imir 0"), (5, "--irot 1 --imir 0"),
    (6, "--irot 3 --exif exif --xmp xmp"), (7, "--irot 1 --imir 1"), (8, "--irot 1"),
    (6, "--xmp xmp"),
])
def test_a_heif_is_turned_once(ripplerange, orientation, options):
    (ripplerange.folder / "exif").write_bytes(exif(orientation)[6:])
    (ripplerange.folder / "xmp").write_bytes(xmp_attribute(orientation))
    source = files.png(stored_as(orientation))
    data = files.heif(ripplerange.folder, source, "avifenc", "-d", 10, *options.split())
    assert_shows(ripplerange, data, RGB)


def test_a_heif_with_no_turn_of_its_own_goes_by_exif(ripplerange):
    data = files.heif(ripplerange.folder, jpeg(stored_as(6), exif=exif(6)), "heif-enc")
    assert_shows(ripplerange, data, RGB, within=3)


def light_in(primaries):
    matrix = np.linalg.solve(files.to_xyz(primaries), files.to_xyz(files.SRGB))
    return np.maximum(files.srgb_to_linear(RGB / 255) @ matrix.T, 0)


def samples(values, kind="u1"):
    return np.round(values * np.iinfo(kind).max).astype(kind)


def gif_with_profile(profile):
    data = encode(Image.fromarray(WIDE).quantize(), "GIF")
    parts = [profile[at:at + 255] for at in range(0, len(profile), 255)]
    blocks = b"".join(bytes([len(part)]) + part for part in parts)
    return data[:-1] + b"!\xff\x0bICCRGBG1012" + blocks + b"\0;"


def adobe_rgb_exif():
    tags = Image.Exif()
    tags[0x8769] = {0xA001: 0xFFFF, 0xA005: {1: "R03"}}
    return tags.tobytes()


def chromaticities(primaries):
    return b"cHRM", np.round(np.ravel([files.D65, *primaries]) * 1e5).astype(">u4").tobytes()


def iccp(profile):
    return b"iCCP", b"name\0\0" + zlib.compress(profile, 0)


PROFILE = files.matrix_profile(files.BT_2020, 1.75)
WIDE = samples(light_in(files.BT_2020) ** (1 / 1.75))
P3 = samples(files.srgb_from_linear(light_in(files.DISPLAY_P3)))
PROFILED = {
    "JPEG, in three segments": lambda _: jpeg(
        WIDE, icc_profile=files.matrix_profile(files.BT_2020, 1.75, padding=140000)),
    "JPEG, by EXIF": lambda _: jpeg(
        samples(light_in(files.ADOBE_RGB) ** (1 / 2.2)), exif=adobe_rgb_exif()),
    "PNG": lambda _: files.png(WIDE, before=[iccp(PROFILE), (b"gAMA", struct.pack(">I", 100000))]),
    "PNG, by gamma": lambda _: files.png(
        WIDE, before=[(b"gAMA", struct.pack(">I", 57143)), chromaticities(files.BT_2020)]),
    "PNG, by cICP": lambda _: files.png(P3, before=[(b"cICP", b"\x0c\x0d\0\1"), iccp(PROFILE)]),
    "WebP": lambda _: webp(WIDE, icc_profile=PROFILE),
    "TIFF": lambda _: files.tiff(WIDE, {34675: PROFILE}),
    "BMP": lambda _: files.bmp(WIDE, 32, [0xFF0000, 0xFF00, 0xFF, 0], PROFILE),
    "AVIF": lambda folder: files.heif(folder, files.png(WIDE, before=[iccp(PROFILE)]), "avifenc"),
    "AVIF, by nclx": lambda folder: files.heif(
        folder, files.png(P3), "avifenc", "--cicp", "12/13/6"),
    "HEIC": lambda folder: files.heif(
        folder, files.png(WIDE, before=[iccp(PROFILE)]), "heif-enc", "-p", "chroma=444"),
}


@pytest.mark.parametrize("form", PROFILED)
def test_a_wide_gamut_photo_has_its_colours(ripplerange, form):
    is_lossy = form.startswith(("JPEG", "AVIF", "HEIC"))
    assert_shows(ripplerange, PROFILED[form](ripplerange.folder), RGB, 1.6 if is_lossy else 0.5)


def test_a_profile_holds_when_the_photo_is_scaled_down(ripplerange):
    large = WIDE.repeat(3, axis=0).repeat(3, axis=1)
    assert_shows(ripplerange, files.tiff(large, {34675: PROFILE}), RGB, within=0.3)


def test_linear_samples_of_16_bits_keep_their_shadows(ripplerange):
    linear = samples(files.srgb_to_linear(RGB // 8 / 255), "<u2")
    data = files.tiff(linear, {34675: files.matrix_profile(files.SRGB, 1)})
    assert_shows(ripplerange, data, RGB // 8)


def ink_to_lab(c, m, y, k):
    return 250 - 50 * c - 50 * m - 10 * y - 130 * k, 128 - 20 * c + 40 * m, 128 - 30 * c + 50 * y


@pytest.mark.parametrize("form, mode, profile", [
    ("JPEG", "L", files.grey_profile(1.25)),
    ("JPEG", "CMYK", files.table_profile(b"CMYK", ink_to_lab)),
    ("TIFF", "CMYK", files.table_profile(b"CMYK", ink_to_lab)),
    ("TIFF", "RGB", files.table_profile(b"RGB ", lambda *rgb: ink_to_lab(*rgb, 0))),
    ("GIF", "RGB", PROFILE),
], ids=lambda value: value if isinstance(value, str) else "")
def test_other_profiles_agree_with_pillow(ripplerange, form, mode, profile):
    picture = sample().convert(mode)
    if mode == "CMYK":  # Pillow uses no black
        picture = Image.merge(mode, (*picture.split()[:3], Image.fromarray(ALPHA[:, ::-1].copy())))
    data = (gif_with_profile(profile) if form == "GIF"
            else encode(picture, form, icc_profile=profile))
    expected = ImageCms.profileToProfile(Image.open(io.BytesIO(data)).convert(mode),
                                         io.BytesIO(profile), ImageCms.createProfile("sRGB"),
                                         outputMode="RGB")
    assert_shows(ripplerange, data, expected)


@pytest.mark.parametrize("transfer", ["PQ", "HLG"])
def test_hdr_keeps_its_mid_tones_and_rolls_off_its_highlights(ripplerange, transfer):
    nits = light_in(files.BT_2020) * 203
    nits[-3:] = np.array([203, 400, 1000])[:, None, None]
    if transfer == "PQ":
        power = (nits / 10000) ** (2610 / 16384)
        signal = ((107 / 128 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
    else:
        scene = nits / 1000 * (nits / 1000 @ files.to_xyz(files.BT_2020)[1])[..., None] ** (-1 / 6)
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene),
                          0.17883277 * np.log(np.abs(12 * scene - 0.28466892)) + 0.55991073)
    data = files.heif(ripplerange.folder, files.png(samples(signal, "u2"), 16), "avifenc", "-d", 12,
                      "--cicp", "9/%d/9" % (16 if transfer == "PQ" else 18))
    frame = show(ripplerange, data)
    assert np.abs(frame - RGB)[:-3][RGB[:-3].max(axis=2) < 220].mean() < 1
    assert 235 < frame[-3].mean() < frame[-2].mean() < frame[-1].mean() < 255


@pytest.mark.parametrize("profile", [
    PROFILE[:200], bytes(300), files.grey_profile(1), files.matrix_profile(files.BT_2020, 0),
], ids=["cut off", "zeros", "grey", "flat"])
def test_a_damaged_or_mismatched_profile_is_ignored(ripplerange, profile):
    assert_shows(ripplerange, files.tiff(RGB, {34675: profile}), RGB)


@pytest.mark.parametrize("size", [(1999, 1201), (20000, 150), (150, 70000)])
def test_fine_checks_scale_down_to_an_even_grey_of_the_same_light(ripplerange, size):
    checks = Image.fromarray(np.arange(size[1])[:, None] % 2 == np.arange(size[0]) % 2)
    assert np.abs(show(ripplerange, encode(checks, "PNG"), size="32x20") - 188).max() <= 3


def refusal(ripplerange, data, name="bad.png"):
    (ripplerange.folder / name).write_bytes(data)
    message = ripplerange.run("--headless", "--seconds", 0, name, status=1).stderr
    assert f"{name}: " in message and "()" not in message
    assert message.count("\n") == 1 or "RIPPLERANGE_RUNNER" in os.environ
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


def test_a_jpeg_that_lacks_rows_or_detail_is_cut_off_however_it_ends(ripplerange):
    plain, progressive = jpeg(RGB), jpeg(RGB, progressive=True)
    half = plain[:len(plain) // 2]
    for data in half + b"\xff\xd9", half + bytes(99999), progressive.rpartition(b"\xff\xc4")[0]:
        assert "cut off" in refusal(ripplerange, data)


def test_a_heif_that_is_cut_off_or_too_large_is_refused(ripplerange):
    data = files.heif(ripplerange.folder, files.png(RGB), "avifenc")
    assert "AVIF picture is damaged or cut off" in refusal(ripplerange, data[:-30])
    huge = data.replace(struct.pack(">II", WIDTH, HEIGHT), struct.pack(">II", 20000, 20000), 1)
    assert "over the limit of 300 megapixels" in refusal(ripplerange, huge)


@pytest.mark.parametrize("name, data, cause", [
    ("a.nef", files.tiff(RGB), "camera raw files cannot be shown"),
    ("dng.tif", files.tiff(RGB, {50706: b"\1\4\0\0"}), "camera raw files cannot be shown"),
    ("nef.tif", files.tiff(RGB, {254: [1], 330: [8]}), "camera raw files cannot be shown"),
    ("a.tif", files.tiff(GREY.astype("<i2")), "16-bit signed samples"),
    ("a.tif", files.tiff(RGB, {259: [34712]}), "lacks compression scheme 34712"),
    ("a.jpg", b"\0\0\0\x10ftypmp42" + bytes(64), "video"),
    ("a.svg", b"<svg/>", "SVG drawings cannot be shown"),
    ("a.bmp", b"BMW notes, not a bitmap", "JPEG, PNG, WebP, BMP, TGA, GIF and TIFF"),
    ("a.jpg", b"", "not a picture"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_what_cannot_be_shown_is_refused_with_the_cause(ripplerange, name, data, cause):
    assert cause in refusal(ripplerange, data, name)
