"""--record, with ffprobe and ffmpeg's decoders as the judges."""
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from desktop import Desktop, wait_for

pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="ffmpeg is not installed")

VIDEOS = ["video.mp4", "video.webm", "video.gif"]
CHEAP = ("--headless", "--scene", "picture", "--water-grid", 64)


def record(ripplerange, name, *args, size="64x48", seconds=0.2, fps=10, **how):
    return ripplerange.run(*CHEAP, "--size", size, "--seconds", seconds, "--fps", fps,
                           f"--record={name}", *args, **how)


def streams(path):
    output = subprocess.check_output(
        ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", f"file:{path}"])
    return {stream["codec_type"]: stream for stream in json.loads(output)["streams"]}


def frame_count(path):
    if path.is_dir():
        return len(list(path.iterdir()))
    return int(streams(path)["video"]["nb_read_frames"])


def decode(path, *options):
    return subprocess.check_output(
        ["ffmpeg", "-v", "error", "-xerror", "-i", f"file:{path}", *options, "-"])


def pictures(path):
    video = streams(path)["video"]
    pixels = decode(path, "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", "rgb24",
                    "-f", "rawvideo")
    return np.frombuffer(pixels, np.uint8).reshape(-1, video["height"], video["width"], 3) * 1.0


def sound(path):
    return np.frombuffer(decode(path, "-f", "f32le"), "<f4").reshape(-1, 2)


def gif_delays(path):
    with Image.open(path) as gif:
        return [gif.seek(i) or gif.info["duration"] for i in range(gif.n_frames)]


def files_in(ripplerange):
    return sorted(set(os.listdir(ripplerange.folder)) - {"home"})


def before_starting(ripplerange, statement):
    """Runs a line of Python in the process that then becomes the program."""
    ripplerange.command[:0] = [sys.executable, "-c", "\n".join([
        "import os, resource, signal, sys",
        "for name in 'SIGPIPE', 'SIGXFSZ', 'SIGINT':",
        "    signal.signal(getattr(signal, name), signal.SIG_DFL)",
        statement,
        "os.execvp(sys.argv[1], sys.argv[1:])"])]


posix_only = pytest.mark.skipif(os.name != "posix" or "RIPPLERANGE_RUNNER" in os.environ,
                                reason="needs POSIX signals, limits or scripts")


@pytest.mark.parametrize("name", VIDEOS + ["frames"])
@pytest.mark.parametrize("seconds, fps", [(1, 7), (0.5, 144)])
def test_there_are_exactly_seconds_times_fps_frames(ripplerange, name, seconds, fps):
    result = record(ripplerange, name, seconds=seconds, fps=fps)
    assert frame_count(ripplerange.folder / name) == seconds * fps
    assert re.search(r"100%, 0:00 left", result.stderr)
    assert files_in(ripplerange) == [name]
    if name.endswith((".mp4", ".webm")):
        assert len(sound(ripplerange.folder / name)) / 48000 == pytest.approx(seconds, abs=0.025)


def test_slow_motion_adds_frames_and_sound(ripplerange):
    record(ripplerange, "video.mp4", seconds=1, fps=20, script="0.5 speed 0.25\n")
    assert frame_count(ripplerange.folder / "video.mp4") == pytest.approx(10 + 40, abs=1)
    assert len(sound(ripplerange.folder / "video.mp4")) / 48000 == pytest.approx(2.5, abs=0.08)


@pytest.mark.parametrize("name", VIDEOS)
def test_colours_are_true_at_an_odd_size(ripplerange, name):
    colours = np.array([[(220, 30, 30), (30, 200, 40), (30, 40, 210)],
                        [(0, 0, 0), (128, 128, 128), (255, 255, 255)]], np.uint8)
    chart = colours.repeat(32, axis=0).repeat(33, axis=1)[:63]
    Image.fromarray(chart).save(ripplerange.folder / "chart.png")
    record(ripplerange, name, "chart.png", "--weather", "clear", size="99x63")

    frame = pictures(ripplerange.folder / name)[-1]
    assert frame.shape[:2] == ((64, 100) if name == "video.mp4" else (63, 99))
    assert np.abs(frame[16::32, 16::33] - colours).max() <= 4
    assert np.abs(frame[-1, -1] - 255).max() <= 4
    if name != "video.gif":
        video = streams(ripplerange.folder / name)["video"]
        assert (video["pix_fmt"], video["color_space"], video["color_range"]) == (
            "yuv420p", "bt709", "tv")


@pytest.mark.parametrize("name", VIDEOS)
def test_one_pixel_and_one_frame_make_a_video(ripplerange, name):
    record(ripplerange, name, size="1x1", seconds=0.1)
    assert frame_count(ripplerange.folder / name) == 1


@pytest.mark.parametrize("name", VIDEOS[:2])
def test_a_drop_is_heard_as_it_is_seen(ripplerange, name):
    record(ripplerange, name, "--weather", "clear", seconds=3, fps=35,
           script="2.5 drop 0.5 0.5 4 5\n")
    frames = pictures(ripplerange.folder / name)
    seen = np.argmax(np.abs(np.diff(frames, axis=0)).max(axis=(1, 2, 3)) > 25) + 1
    heard = np.argmax(np.abs(sound(ripplerange.folder / name)).max(axis=1) > 0.02)
    assert seen / 35 == pytest.approx(2.5, abs=0.04)
    assert heard / 48000 == pytest.approx(seen / 35, abs=0.035)


def test_each_sound_falls_on_its_own_tick_at_any_frame_rate(ripplerange):
    record(ripplerange, "video.mp4", "--weather", "clear", seconds=2, fps=2,
           script="1.3 drop 0.5 0.5 4 5\n")
    heard = np.argmax(np.abs(sound(ripplerange.folder / "video.mp4")).max(axis=1) > 0.02)
    assert heard / 48000 == pytest.approx(1.3, abs=0.02)


@pytest.mark.parametrize("name, container", [("a.mov", "QuickTime"), ("a.mkv", "Matroska")])
def test_other_containers_are_what_their_names_say(ripplerange, name, container):
    record(ripplerange, name)
    path = ripplerange.folder / name
    found = subprocess.check_output(["ffprobe", "-v", "error", "-show_format", path], text=True)
    assert container in found and (name != "a.mov" or "major_brand=qt" in found)
    assert frame_count(path) == 2 and len(sound(path)) > 9000


@pytest.mark.parametrize("name", VIDEOS + ["a.mov", "a.mkv"])
def test_a_video_replaces_its_own_kind_but_not_a_converted_copy(ripplerange, name):
    record(ripplerange, name)
    record(ripplerange, name, seconds=0.3)
    assert frame_count(ripplerange.folder / name) == 3
    copy = ripplerange.folder / ("copy.gif" if name == "video.gif" else "copy.mkv")
    subprocess.check_call(["ffmpeg", "-v", "error", "-i", ripplerange.folder / name,
                           *["-map_metadata", "-1"] * (name == "a.mov"), copy])
    theirs = copy.read_bytes()
    assert "will not replace" in record(ripplerange, copy.name, status=1).stderr
    assert copy.read_bytes() == theirs


def test_the_same_run_records_the_same_sound(ripplerange):
    for name in ("one.mp4", "two.mp4"):
        record(ripplerange, name, "--weather", "rain", seconds=1)
    one, two = sound(ripplerange.folder / "one.mp4"), sound(ripplerange.folder / "two.mp4")
    assert one.std() > 0.003
    assert np.array_equal(one, two)


def test_a_gif_keeps_time_in_delays_that_browsers_honour(ripplerange):
    record(ripplerange, "video.gif", seconds=1, fps=30)
    assert sum(gif_delays(ripplerange.folder / "video.gif")) == pytest.approx(1000, abs=10)
    result = record(ripplerange, "video.gif", seconds=0.5, fps=60)
    assert gif_delays(ripplerange.folder / "video.gif") == [20] * 30
    assert "slowly" in result.stderr


def test_a_gif_is_as_true_and_as_small_as_ffmpeg_s_own(ripplerange):
    for name in "video.gif", "frames":
        record(ripplerange, name, "--weather", "storm", size="161x91", seconds=1.2)
    held = []
    for path in sorted((ripplerange.folder / "frames").iterdir()):
        frame = np.asarray(Image.open(path), int)
        moved = np.abs(frame - held[-1]).max(axis=2, keepdims=True) > 6 if held else True
        held.append(np.where(moved, frame, held[-1] if held else 0))
    subprocess.run(["ffmpeg", "-v", "error", "-f", "rawvideo", "-pixel_format", "rgb24",
                    "-video_size", "161x91", "-framerate", "10", "-i", "-", "-lavfi",
                    "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4",
                    ripplerange.home / "theirs.gif"],
                   input=np.array(held, "u1").tobytes(), check=True)
    path = ripplerange.folder / "video.gif"
    ours, theirs = pictures(path), pictures(ripplerange.home / "theirs.gif")
    # Ours is the palette's nearest colour in RGB. From version 6, ffmpeg's is the nearest in Oklab.
    dithered = np.clip(held + np.tile([[-2, 1], [0, -1]], (46, 81))[:91, :161, None], 0, 255)
    assert (((ours - dithered) ** 2).sum(3) <= ((theirs - dithered) ** 2).sum(3)).all()
    assert path.stat().st_size < 1.02 * (ripplerange.home / "theirs.gif").stat().st_size
    with Image.open(path) as gif:
        gif.seek(11)
        assert np.array_equal(gif.convert("RGB"), ours[-1]) and gif.info["loop"] == 0


def test_a_large_gif_s_palette_has_the_colours_of_all_its_height(ripplerange):
    colours = np.array([(220, 30, 30), (30, 200, 40), (30, 40, 210)], np.uint8)
    Image.fromarray(colours[:, None].repeat(301, axis=0).repeat(1201, axis=1)).save(
        ripplerange.folder / "bands.png")
    record(ripplerange, "video.gif", "bands.png", "--weather", "clear", "--quality", "low",
           size="1201x903", seconds=0.1)
    assert np.abs(pictures(ripplerange.folder / "video.gif")[0, 150::301, 600] - colours).max() <= 4


def test_every_png_is_the_frame_of_its_number(ripplerange):
    record(ripplerange, "frames", "--weather", "storm", seconds=2)
    for number in 1, 2, 13:
        with Image.open(ripplerange.folder / f"frames/frame-{number:06}.png") as frame:
            still = ripplerange.screenshot(*CHEAP, "--weather", "storm", size="64x48",
                                           seconds=number / 10)
            assert np.array_equal(frame, still)


def test_the_last_png_is_the_screenshot(ripplerange):
    record(ripplerange, "a/b", "--weather", "storm", "--screenshot", "last.png", seconds=0.5)
    last = (ripplerange.folder / "a/b/frame-000005.png").read_bytes()
    assert last == (ripplerange.folder / "last.png").read_bytes()


@posix_only
@pytest.mark.parametrize("name", [
    "-y.mp4", "pipe:1.webm", "100%d %s.gif", "it's \"$(touch x)\"; [a],b.MP4", "été 雨.GIF"])
def test_any_name_is_only_a_name(ripplerange, name):
    # ffmpeg is given drafts in the video's folder, so that has the name too.
    (ripplerange.folder / name).mkdir()
    record(ripplerange, f"{name}/{name}")
    assert frame_count(ripplerange.folder / name / name) == 2
    assert files_in(ripplerange) == os.listdir(ripplerange.folder / name) == [name]


def fail_to_record(ripplerange, name, *args, **how):
    """Returns the message, having checked that the earlier video is whole and alone."""
    earlier = (ripplerange.folder / name).read_bytes()
    message = record(ripplerange, name, *args, status=1, **how).stderr
    assert (ripplerange.folder / name).read_bytes() == earlier
    assert files_in(ripplerange) == [name]
    assert name in message
    return message


@posix_only
def test_without_ffmpeg_it_says_so(ripplerange):
    record(ripplerange, "video.mp4")
    message = fail_to_record(ripplerange, "video.mp4", env={"PATH": str(ripplerange.home)})
    assert "ffmpeg" in message and "not installed" in message


def with_ffmpeg(ripplerange, body):
    """The environment for an ffmpeg that runs these lines of shell, and then the real one."""
    fake = ripplerange.home / "ffmpeg"
    fake.write_text(f'#!/bin/sh\n{body}\nexec {shutil.which("ffmpeg")} "$@"\n')
    fake.chmod(0o755)
    return {"PATH": f"{ripplerange.home}:{os.environ['PATH']}"}


def on_run(number, body):
    """Two runs try the encoders, the third takes the frames, and the fourth finishes."""
    return f'echo >> "$HOME/runs"; if [ $(wc -l < "$HOME/runs") = {number} ]; then {body}; fi'


COMPLAIN = "echo out of sorts >&2; exit"


@posix_only
@pytest.mark.parametrize("run, body", [
    (3, f"{COMPLAIN} 1"), (3, f"cat >/dev/null; {COMPLAIN} 1"), (4, f"{COMPLAIN} 1"),
    (4, f"cat >/dev/null; {COMPLAIN} 0"),
], ids=["at once", "after the frames", "while finishing", "with status 0"])
def test_when_ffmpeg_fails_it_is_quoted(ripplerange, run, body):
    record(ripplerange, "video.webm")
    message = fail_to_record(ripplerange, "video.webm", seconds=1,
                             env=with_ffmpeg(ripplerange, on_run(run, body)))
    assert ("wrote nothing" if body.endswith("0") else "out of sorts") in message


def lacking(*encoders):
    return f'case "$*" in *{"*|*".join(encoders)}*) echo "Unknown encoder" >&2; exit 1;; esac'


@posix_only
def test_a_missing_encoder_is_found_out_before_any_frame_or_replaced(ripplerange):
    record(ripplerange, "video.webm", env=with_ffmpeg(ripplerange, lacking("libopus")))
    assert streams(ripplerange.folder / "video.webm")["audio"]["codec_name"] == "vorbis"
    message = fail_to_record(ripplerange, "video.webm", seconds=600,
                             env=with_ffmpeg(ripplerange, lacking("libopus", "libvorbis")))
    assert "Unknown encoder" in message and "Recording" not in message


@posix_only
def test_without_x264_the_quality_is_fixed_and_not_left_to_a_default_bit_rate(ripplerange):
    record(ripplerange, "video.mp4", env=with_ffmpeg(ripplerange, "\n".join([
        lacking("libx264"), 'echo "$*" >> "$HOME/asked"',
        'for w; do shift; [ "$w" = libopenh264 ] && w=libx264; set -- "$@" "$w"; done'])))
    assert "libopenh264 -qmin 18 -qmax 18" in (ripplerange.home / "asked").read_text()


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGQUIT, signal.SIGKILL])
def test_no_way_of_stopping_it_while_it_finishes_leaves_anything_behind(ripplerange, ending):
    before_starting(ripplerange, "")
    stall = with_ffmpeg(ripplerange, on_run(4, 'echo $$ > "$HOME/id"; exec sleep 600'))
    process = ripplerange.start(*CHEAP, "--size", "64x48", "--seconds", 0.2, "--record",
                                "video.mp4", env=stall)
    stalled = int(wait_for(lambda: "".join(id.read_text() for id in ripplerange.home.glob("id"))))
    wait_for(lambda: process.send_signal(ending) or process.poll() is not None)
    assert "Finishing the video" in ripplerange.finish(process, None).stderr
    wait_for(lambda: not is_running(stalled))
    if ending == signal.SIGKILL:
        ripplerange.trace("--dump-water", "home/../next.pfm", seconds=0)
    assert files_in(ripplerange) == ["next.pfm"] * (ending == signal.SIGKILL)


@posix_only
def test_a_video_can_be_written_to_a_pipe(ripplerange):
    os.mkfifo(ripplerange.folder / "pipe.mp4")
    process = ripplerange.start(*CHEAP, "--size", "64x48", "--seconds", 0.1, "--record", "pipe.mp4")
    (ripplerange.home / "copy.mp4").write_bytes((ripplerange.folder / "pipe.mp4").read_bytes())
    ripplerange.finish(process)
    assert frame_count(ripplerange.home / "copy.mp4") == 6 and files_in(ripplerange) == ["pipe.mp4"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_another_output_s_failure_leaves_the_earlier_video(ripplerange):
    record(ripplerange, "video.mp4")
    assert "No space" in fail_to_record(ripplerange, "video.mp4", "--dump-water", "/dev/full")
    assert "No space" in fail_to_record(ripplerange, "video.mp4", "--trace", "/dev/full")


def test_what_was_recorded_plays_when_the_x_server_stops(ripplerange):
    screen = Desktop()
    window = screen.play(ripplerange, "--scene", "picture", "--record", "video.mp4", "--fps", 20,
                         "--save-script", "run.txt", size="64x48")
    window.wait_ticks(12)
    screen.close()
    ripplerange.finish(window.process, None)
    assert frame_count(ripplerange.folder / "video.mp4") >= 4
    assert (ripplerange.folder / "run.txt").read_text().endswith("end\n")
    assert not list(ripplerange.folder.glob(".*"))


@posix_only
@pytest.mark.parametrize("name", VIDEOS)
def test_when_there_is_no_room_it_says_so(ripplerange, name):
    record(ripplerange, name)
    before_starting(ripplerange, "resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))")
    message = fail_to_record(ripplerange, name, "--weather", "storm", size="160x90", seconds=1,
                             env={"MESA_SHADER_CACHE_DISABLE": "true"})
    assert "too large" in message


def test_a_place_that_cannot_be_written_is_refused_before_any_frame(ripplerange):
    (ripplerange.folder / "notes").write_text("a file")
    assert "Recording" not in fail_to_record(ripplerange, "notes")
    message = record(ripplerange, "absent/video.mp4", status=1).stderr
    assert "absent/video.mp4" in message and "Recording" not in message


@posix_only
@pytest.mark.parametrize("name", VIDEOS + ["frames"])
def test_ctrl_c_leaves_a_playable_video(ripplerange, name):
    before_starting(ripplerange, "os.setsid()")
    process = ripplerange.start(*CHEAP, "--size", "64x48", "--seconds", 3600, "--record", name)
    assert "Recording frame" in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    recorded = re.search(r"Recorded (\d+) frame", ripplerange.finish(process, None).stderr)
    assert frame_count(ripplerange.folder / name) == int(recorded[1])
    assert files_in(ripplerange) == [name]
