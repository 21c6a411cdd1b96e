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


def show(ripplerange, data, name="picture.jpg", size=f"{WIDTH}x{HEIGHT}"):
    (ripplerange.folder / name).write_bytes(data)
    return ripplerange.screenshot(*CALM, name, size=size)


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
    frame = show(ripplerange, encode(Image.new(mode, (9, 9), colour), "PNG", **options))
    assert np.abs(frame - expected).mean() < 1


@pytest.mark.parametrize("box", [(20, 0, WIDTH - 20, HEIGHT), (0, 20, WIDTH, HEIGHT - 20)])
def test_a_picture_covers_the_window_undistorted_and_centred(ripplerange, box):
    middle = sample().crop(box)
    assert (
        mean_error(show(ripplerange, encode(sample(), "PNG"), size="%dx%d" % middle.size), middle)
        < 1
    )


def test_a_folder_fades_from_picture_to_picture_in_natural_order(ripplerange):
    album = ripplerange.folder / "album"
    album.mkdir()
    for name, shade in ("img10.png", 250), ("img2.png", 50), ("IMG3.PNG", 150):
        Image.new("L", (4, 4), shade).save(album / name)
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
