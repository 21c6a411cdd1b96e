"""Video under the water. Each frame of a test's clip is one colour, which tells its number."""
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from desktop import wait_for
from test_recording import is_running, posix_only, sound, with_ffmpeg

pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")

CALM = ("--weather", "clear", "--water-grid", 64, "--quality", "low")
LOSSLESS = ("-c:v", "ffv1", "-pix_fmt", "bgr0")
COLOURS = np.array([[(220, 30, 30), (30, 200, 40)], [(30, 40, 210), (128, 128, 128)]], np.uint8)


def encode(path, frames, *options, rate=10, inputs=()):
    _, height, width, _ = frames.shape
    subprocess.run(["ffmpeg", "-v", "error", "-f", "rawvideo", "-pixel_format", "rgb24",
                    "-video_size", f"{width}x{height}", "-framerate", str(rate), "-i", "-",
                    *map(str, inputs), *map(str, options), f"file:{path}"],
                   input=frames.astype("u1").tobytes(), check=True)


def counting(count, blue=0):
    """Red and green are the frame's number, in base 16."""
    number = np.arange(count)
    colours = np.stack([number // 16 * 16, number % 16 * 16, np.full(count, blue)], axis=1)
    return np.broadcast_to(colours[:, None, None], (count, 18, 32, 3))


def record(ripplerange, *args, fps, seconds):
    """The colour in the middle of each frame, and the messages."""
    result = ripplerange.run("--headless", *CALM, "--size", "32x18", "--fps", fps, "--seconds",
                             seconds, "--record", "home/frames", *args)
    paths = sorted((ripplerange.home / "frames").iterdir())
    return np.array([Image.open(path).getpixel((16, 9)) for path in paths]), result.stderr


def numbers(colours):
    return list(np.round(colours[:, 0] / 16) * 16 + np.round(colours[:, 1] / 16))


@pytest.mark.parametrize("rate, fps", [(24, 60), (60, 60), (60, 25)])
def test_each_frame_lands_at_its_time_and_one_video_loops(ripplerange, rate, fps):
    encode(ripplerange.folder / "a.mkv", counting(17), *LOSSLESS, rate=rate)
    colours, _ = record(ripplerange, "a.mkv", "--slide-seconds", 0.2, fps=fps, seconds=1.6)
    assert numbers(colours) == [frame * rate // fps % 17 for frame in range(round(1.6 * fps))]


def test_the_last_frame_of_a_slow_video_has_its_whole_time(ripplerange):
    encode(ripplerange.folder / "a.mkv", counting(2), *LOSSLESS, rate="1/4")
    colours, _ = record(ripplerange, "a.mkv", fps=1, seconds=10)
    assert numbers(colours) == [0] * 4 + [1] * 4 + [0] * 2


def test_uneven_times_are_kept(ripplerange):
    encode(ripplerange.folder / "a.mkv", counting(6), "-vf", "setpts=N*N", *LOSSLESS, rate=20)
    colours, _ = record(ripplerange, "a.mkv", fps=20, seconds=1.3)
    assert numbers(colours) == [int(frame ** 0.5) for frame in range(26)]


def test_in_a_folder_a_long_video_plays_to_its_end_and_a_short_one_fills_its_time(ripplerange):
    folder = ripplerange.folder / "show"
    folder.mkdir()
    encode(folder / "1 -i été.mkv", counting(20), *LOSSLESS)
    encode(folder / "2.avi", counting(3, blue=255), *LOSSLESS)
    Image.new("RGB", (32, 18), (9, 9, 99)).save(folder / "3.png")
    colours, messages = record(ripplerange, "show", "--slide-seconds", 1, fps=10, seconds=3.6)
    assert numbers(colours[:20]) == list(range(20)) and not colours[:20, 2].any()
    assert colours[20, 0] > 8, "it fades out from its last frame"
    assert numbers(colours[23:30]) == [frame % 3 for frame in range(3, 10)]
    assert tuple(colours[-1]) == (9, 9, 99) and "ripplerange:" not in messages


def quarters(picture):
    height, width, _ = picture.shape
    return picture[height // 4::height // 2, width // 4::width // 2]


@pytest.mark.parametrize("side, matrix, tags", [
    (32, "bt709", ("-colorspace", "bt709")), (32, "bt601", ()), (320, "bt709", ()),
    (320, "bt601", ("-colorspace", "smpte170m", "-color_primaries", "smpte170m")),
    (32, "bt709:out_range=pc", ("-colorspace", "bt709", "-color_range", "pc"))])
def test_colours_follow_the_tags_or_else_the_size(ripplerange, side, matrix, tags):
    chart = COLOURS.repeat(side, axis=0).repeat(2 * side, axis=1)
    encode(ripplerange.folder / "a.mp4", chart[None], "-vf",
           f"scale=out_color_matrix={matrix},format=yuv420p", *tags)
    shown = ripplerange.screenshot(*CALM, "a.mp4", size="64x32")
    assert np.abs(quarters(shown) - COLOURS).max() <= 4


def test_hdr_is_brought_to_srgb(ripplerange):
    """By BT.2100 and BT.2087, with 203 cd/m2 as white."""
    colour = np.array([170, 110, 60])
    to_2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
    light = (to_2020 @ ((colour / 255 + 0.055) / 1.055) ** 2.4 * 203 / 10000) ** (2610 / 16384)
    signal = ((3424 + 2413 * 32 * light) / (4096 + 2392 * 32 * light)) ** (2523 / 32)
    encode(ripplerange.folder / "a.mkv", np.broadcast_to(np.round(signal * 255), (1, 18, 32, 3)),
           "-c:v", "ffv1", "-vf", "scale=out_color_matrix=bt2020,format=yuv420p10le,"
           "setparams=colorspace=bt2020nc:color_primaries=bt2020:color_trc=smpte2084")
    assert np.abs(ripplerange.screenshot(*CALM, "a.mkv", size="32x18") - colour).max() <= 7


def test_a_turned_video_with_wide_pixels_is_upright_and_whole_over_a_backdrop(ripplerange):
    chart = COLOURS.repeat(16, axis=0).repeat(16, axis=1)
    encode(ripplerange.home / "a.mp4", chart[None], "-vf", "setsar=2", "-pix_fmt", "yuv420p")
    # The track's matrix, as a phone writes it for a quarter turn clockwise.
    level, turned = (np.array(m + [0, 0, 0, 1 << 14], ">i4") << 16
                     for m in ([1, 0, 0, 0, 1], [0, 1, 0, -1, 0]))
    before, _, after = (ripplerange.home / "a.mp4").read_bytes().rpartition(
        level.astype(">i4").tobytes())
    (ripplerange.folder / "a.jpg").write_bytes(before + turned.astype(">i4").tobytes() + after)
    shown = ripplerange.screenshot(*CALM, "a.jpg", size="128x64")
    assert np.abs(quarters(shown[:, 48:80]) - np.rot90(COLOURS, -1)).max() <= 5
    assert 0.5 < shown[:, :48].mean() / shown[:, 48:64].mean() < 0.8


def test_its_sound_is_mixed_with_the_rain_in_step_and_on_every_pass(ripplerange):
    beep = "aevalsrc='0.5*sin(2*PI*1000*t)*between(t,0.3,0.4)':d=0.45:s=44100:c=stereo"
    encode(ripplerange.folder / "a.mkv", counting(7), *LOSSLESS, "-c:a", "pcm_s16le",
           inputs=("-f", "lavfi", "-i", beep))
    encode(ripplerange.folder / "silent.mkv", counting(7), *LOSSLESS)
    heard = []
    for clip in "a.mkv", "silent.mkv":
        ripplerange.run("--headless", clip, "--size", "32x18", "--water-grid", 64, "--fps", 4,
                        "--seconds", 2, "--volume", 100, "--record", "out.mp4")
        heard.append(sound(ripplerange.folder / "out.mp4")[:96000, 0])
    time = np.arange(96000) / 48000 % 0.7
    expected = 0.5 * np.sin(2 * np.pi * 1000 * time) * (abs(time - 0.35) < 0.05)
    assert (heard[0] - heard[1] - expected).std() < 0.1 * expected.std()
    quiet = time < 0.25
    assert np.corrcoef(heard[0][quiet], heard[1][quiet])[0, 1] > 0.9


def test_a_recording_in_the_folder_is_not_shown(ripplerange):
    Image.new("RGB", (32, 18)).save(ripplerange.folder / "b.png")
    (ripplerange.folder / "a.mp4").touch()
    result = ripplerange.run("--headless", *CALM, ".", "--size", "32x18", "--seconds", 0.1,
                             "--record", "a.mp4")
    assert "ripplerange:" not in result.stderr


def test_damage_gets_one_clear_message(ripplerange):
    encode(ripplerange.folder / "whole.mkv", counting(20), *LOSSLESS)
    data = (ripplerange.folder / "whole.mkv").read_bytes()
    (ripplerange.folder / "cut.mkv").write_bytes(data[:-300])
    colours, messages = record(ripplerange, "cut.mkv", fps=10, seconds=5)
    assert numbers(colours[:10]) == list(range(10)) and 0 in numbers(colours[10:])
    assert messages.count("cut.mkv: this video is damaged") == 1
    (ripplerange.folder / "notes.mp4").write_text("no video at all")
    [line] = ripplerange.run("--headless", "notes.mp4", status=1).stderr.splitlines()
    assert "notes.mp4: this video is damaged" in line and "0x" not in line


@posix_only
def test_without_ffmpeg_one_message_says_so_and_the_pictures_go_on(ripplerange):
    for name in "1.mp4", "2.mov":
        (ripplerange.folder / name).write_text("unread")
    without = {"PATH": str(ripplerange.home)}
    assert "not installed" in ripplerange.run("--headless", "1.mp4", env=without, status=1).stderr
    Image.new("RGB", (32, 18)).save(ripplerange.folder / "3.png")
    [line] = ripplerange.run("--headless", "--seconds", 30, ".", env=without).stderr.splitlines()
    assert "1.mp4: videos need ffmpeg" in line


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="needs /proc")
def test_a_window_goes_on_while_the_decoder_is_stuck_and_then_skips_ahead(ripplerange, desktop):
    encode(ripplerange.folder / "a.mkv", counting(250), *LOSSLESS, rate=2)
    # Each run of the frames gives two or three, and then no more until it is told to.
    hold_back = with_ffmpeg(ripplerange, f"""case "$*" in *scale=*)
        echo $$ "$*" >> "$HOME/asked"
        {shutil.which("ffmpeg")} "$@" | {{ dd bs=1 count=8000 status=none
            until [ -e "$HOME/go" ]; do sleep 0.05; done; cat; }}
        exit;; esac""")
    window = desktop.play(ripplerange, *CALM, "a.mkv", size="64x36", env=hold_back)
    window.wait_ticks(200)
    (ripplerange.home / "go").touch()
    wait_for(lambda: " -ss " in (ripplerange.home / "asked").read_text())
    window.quit()
    for line in (ripplerange.home / "asked").read_text().splitlines():
        wait_for(lambda run=line.split()[0]: not is_running(run))
