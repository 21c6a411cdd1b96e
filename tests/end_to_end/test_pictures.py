"""Pictures under calm water, and the slide show."""
import io

import numpy as np
import pytest
from PIL import Image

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


def show(ripplerange, data, *args, name="picture.jpg", size=f"{WIDTH}x{HEIGHT}"):
    (ripplerange.folder / name).write_bytes(data)
    return ripplerange.screenshot(*CALM, name, *args, size=size)


def mean_error(frame, picture):
    return np.abs(frame - np.asarray(picture.convert("RGB"))).mean()


@pytest.mark.parametrize(
    "mode, colour, options, expected",
    [
        ("RGBA", (255, 0, 0, 128), {}, (192, 64, 64)),
        ("RGB", (255, 0, 0), {"transparency": (255, 0, 0)}, (128, 128, 128)),
        ("P", 0, {"transparency": 0}, (128, 128, 128)),
    ],
)
def test_what_is_clear_lies_over_grey(ripplerange, mode, colour, options, expected):
    frame = show(ripplerange, encode(Image.new(mode, (WIDTH, HEIGHT), colour), "PNG", **options))
    assert np.abs(frame - expected).max() <= 1


@pytest.mark.parametrize("fit, box", [
    ("cover", (20, 0, WIDTH - 20, HEIGHT)), ("cover", (0, 20, WIDTH, HEIGHT - 20)),
    ("auto", (15, 0, WIDTH - 15, HEIGHT)), ("auto", (0, 9, WIDTH, HEIGHT - 9))])
def test_a_picture_covers_the_window_undistorted_and_centred(ripplerange, fit, box):
    middle = sample().crop(box)
    frame = show(ripplerange, encode(sample(), "PNG"), "--fit", fit, size="%dx%d" % middle.size)
    assert mean_error(frame, middle) < 1


@pytest.mark.parametrize("args, left, top", [
    ((), 21, 0), ((), 0, 14), (("--fit", "contain"), 4, 0)])
def test_a_picture_that_would_lose_over_a_quarter_is_whole_over_a_blurred_copy(
        ripplerange, args, left, top):
    chequer = np.indices((HEIGHT, WIDTH)).sum(axis=0) % 2 * 60
    picture = Image.fromarray(np.dstack([chequer + 180, chequer, chequer]).astype("u1"))
    frame = show(ripplerange, encode(picture, "PNG"), *args,
                 size=f"{WIDTH + 2 * left}x{HEIGHT + 2 * top}")
    assert mean_error(frame[top:top + HEIGHT, left:left + WIDTH], picture) < 1
    border = frame[:top] if top else frame[:, -left:]
    assert border.std(axis=(0, 1)).max() < 2
    assert border[..., 0].mean() > 100 > 2 * border[..., 1].mean()


@pytest.mark.parametrize("scale", [1, 3, 1 / 3])
def test_a_transparent_picture_is_whole_over_the_background(ripplerange, scale):
    logo = Image.new("RGBA", (int(120 * scale), int(72 * scale)), (250, 200, 0, 255))
    logo.paste((9, 9, 9, 0), (0, 0, logo.width // 2, logo.height // 2))
    frame = show(ripplerange, encode(logo, "PNG"), "--background", "#1A2b3c", size="120x90")
    for y, x, colour in [(3, 90, (26, 43, 60)), (25, 30, (26, 43, 60)), (14, 116, (250, 200, 0)),
                         (76, 3, (250, 200, 0)), (86, 30, (26, 43, 60))]:
        assert frame[y, x] == pytest.approx(colour, abs=1)


def shade_of(ripplerange, *args, at):
    return round(ripplerange.screenshot(*CALM, "--slide-seconds", 1, *args, seconds=at,
                                        size="8x8").mean())


def test_folders_are_searched_to_any_depth_and_links_do_no_harm(ripplerange):
    library = ripplerange.folder / "library"
    for name, shade in [("library/2026/12/a.png", 10), ("library/2026/2/b/c/d.png", 20),
                        ("library/.trash/e.png", 30), ("library/@eaDir/f.png", 40),
                        ("elsewhere/g.png", 50), ("private/h.png", 60)]:
        (ripplerange.folder / name).parent.mkdir(parents=True)
        Image.new("L", (4, 4), shade).save(ripplerange.folder / name)
    for link, target in [("2026/2/loop", ".."), ("up", ".."), ("root", "/"), ("again", "2026"),
                         ("linked", "../elsewhere"), ("broken.png", "absent"), ("self", "self")]:
        (library / link).symlink_to(target)
    assert [shade_of(ripplerange, "library", at=at + 0.5) for at in range(4)] == [20, 10, 50, 20]


def test_one_line_counts_the_files_that_cannot_be_shown(ripplerange):
    for name in "a.CR2", "b.nef", "c.dng", "d.psd", "Thumbs.db":
        (ripplerange.folder / name).write_text("unread")
    sample().save(ripplerange.folder / "e.png")
    [line] = ripplerange.run("--headless", "--seconds", 30, ".").stderr.splitlines()
    assert "4 files" in line and "camera raw files (3)" in line and "Photoshop files (1)" in line


def ring_size(frame, calm):
    rows, columns = np.nonzero(np.abs(frame - calm).max(axis=2) > 12)
    return np.ptp(columns), np.ptp(rows)


@pytest.mark.parametrize("start", ["", "0 water-size 512 288\n", "0 water-size 100 400\n"])
def test_a_ring_is_round_whatever_shape_a_script_gives_the_water(ripplerange, start):
    Image.new("L", (4, 7), 120).save(ripplerange.folder / "grey.png")
    frame = ripplerange.screenshot(*CALM, "grey.png", "--fit", "cover", size="240x420",
                                   seconds=0.5, script=start + "0 drop 0.5 0.5 2 3\n1 end")
    width, height = ring_size(frame, 120)
    assert width > 25 and width == pytest.approx(height, rel=0.05)


def test_a_folder_fades_from_picture_to_picture_in_natural_order(ripplerange):
    album = ripplerange.folder / "album"
    album.mkdir()
    for name, shade in ("img10.png", 250), ("img2.png", 50), ("IMG3.PNG", 150):
        Image.new("L", (8, 5), shade).save(album / name)
    (album / "img2b.png").write_bytes(b"\x89PNG")
    (album / "notes.txt").write_text("passed over")
    run = [*CALM, "--slide-seconds", 1, "album"]

    shades = [
        ripplerange.screenshot(*run, seconds=at, size="32x20").mean()
        for at in (0, 1.17, 1.7, 2.7, 3.7)
    ]
    assert 70 < shades.pop(1) < 135
    assert shades == pytest.approx([50, 150, 250, 50], abs=1)
    messages = ripplerange.run("--headless", "--seconds", 8, *run).stderr
    assert messages.count("img2b.png") == 1 and "notes" not in messages
