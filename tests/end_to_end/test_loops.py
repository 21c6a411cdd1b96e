"""--loop: the join is a step like any other."""
import shutil

import numpy as np
import pytest
from PIL import Image

from test_recording import frame_count, pictures, sound

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")

SMALL = ("--headless", "--size", "64x36", "--water-grid", 64, "--quality", "low")
PICTURE = (*SMALL, "--scene", "picture")


def frames_of(ripplerange, *args, **how):
    ripplerange.run("--record", "frames", *args, **how)
    return np.array([np.asarray(Image.open(path), float)
                     for path in sorted((ripplerange.folder / "frames").iterdir())])


def steps(frames):
    """From each frame to the next, and last of all across the join."""
    return np.abs(np.roll(frames, -1, axis=0) - frames).mean(axis=(1, 2, 3))


@pytest.mark.parametrize("model", ["capillary", "eight-pixel"])
def test_on_a_picture_nothing_needs_blending(ripplerange, model):
    options = (*PICTURE, "--fps", 10, "--water-model", model, "--water-damping", 0.04)
    loop = frames_of(ripplerange, *options, "--seconds", 1.2, "--loop", "--save-script", "run.txt",
                     script="1.1 drop 0.5 0.5 3 4\n")
    plain = frames_of(ripplerange, *options, "--script", "run.txt")
    assert len(loop) == 12 and steps(loop).min() > 0.5
    # The last bit of a float can tip a slope's rounding, here and there.
    assert (loop != plain[-12:]).mean() < 0.002
    assert (loop[-1] != plain[-13]).mean() < 0.002, "the frame before the first is the last"


def test_a_script_s_time_is_the_video_s(ripplerange):
    loop = frames_of(ripplerange, *PICTURE, "--weather", "clear", "--water-damping", 0.1, "--fps",
                     10, "--seconds", 2, "--loop", script="0.75 drop 0.5 0.5 3 4\n")
    assert np.argmax(steps(loop) > 0.1) + 1 == 7


def test_on_the_range_the_end_fades_into_what_came_before_the_start(ripplerange):
    options = (*SMALL, "--fps", 10, "--weather", "rain")
    loop = frames_of(ripplerange, *options, "--seconds", 1.5, "--loop")
    plain = frames_of(ripplerange, *options, "--seconds", 2)
    assert len(loop) == 15
    assert np.array_equal(loop[:10], plain[5:15]) and np.array_equal(loop[-1], plain[4])
    low, high = np.minimum(plain[:5], plain[15:]), np.maximum(plain[:5], plain[15:])
    assert ((low <= loop[10:]) & (loop[10:] <= high)).all()
    assert steps(loop)[-1] < 1.1 * steps(plain)[:-1].max()


@needs_ffmpeg
def test_a_gif_s_held_pixels_make_no_jump_at_the_join(ripplerange):
    ripplerange.run(*PICTURE, "--rain-rate", 3, "--seconds", 3, "--loop", "--record", "a.gif")
    frames = pictures(ripplerange.folder / "a.gif")
    assert len(frames) == 75 and steps(frames)[-1] <= steps(frames)[:-1].max()


@needs_ffmpeg
def test_the_sound_has_no_lull_and_carries_on_across_the_join(ripplerange):
    options = (*SMALL, "--fps", 2, "--weather", "storm", "--volume", 100)
    ripplerange.run(*options, "--seconds", 3, "--loop", "--record", "a.mp4")
    assert frame_count(ripplerange.folder / "a.mp4") == 6
    loop = sound(ripplerange.folder / "a.mp4")
    assert len(loop) == pytest.approx(3 * 48000, abs=1024)
    levels = loop[:3 * 48000].reshape(12, -1).std(axis=1)
    assert levels.min() > 0.7 * np.median(levels)

    ripplerange.run(*PICTURE, "--fps", 2, "--weather", "clear", "--volume", 100, "--seconds", 3,
                    "--loop", "--record", "a.mp4", script="2.97 drop 0.5 0.5 4 5\n")
    levels = sound(ripplerange.folder / "a.mp4")[:3 * 48000].reshape(300, -1).std(axis=1)
    assert levels[0] > 0.4 * levels[-1] > 10 * levels[150], "the drop still rings at the start"


@pytest.mark.parametrize("options", [("--seconds", 1), ("--record", "frames")])
def test_it_needs_a_recording_and_a_length(ripplerange, options):
    assert "--loop: needs" in ripplerange.run(*PICTURE, "--loop", *options, status=2).stderr
    assert not (ripplerange.folder / "frames").exists()


def test_a_script_that_leaves_the_picture_still_starts_on_it(ripplerange):
    Image.new("RGB", (32, 18), (200, 0, 200)).save(ripplerange.folder / "p.png")
    ripplerange.run("--headless", "p.png", "--weather", "clear", "--size", "32x18", "--quality",
                    "low", "--seconds", 3, "--fps", 2, "--loop", "--record", "frames",
                    script="2.5 set scene range\n")
    with Image.open(min((ripplerange.folder / "frames").iterdir())) as first:
        assert first.getpixel((16, 9))[:3] == (200, 0, 200)
