"""No output ever costs the user a file. Videos have more of this in test_recording.py."""
import io
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from desktop import wait_for

QUICK = ("--headless", "--size", "32x18", "--seconds", 0.1, "--scene", "picture",
         "--water-grid", 64, "--weather", "clear")
OPTIONS = ["--screenshot", "--trace", "--save-script", "--dump-water", "--dump-swell"]

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links and devices")


def contents(ripplerange):
    return {path: path.is_file() and path.read_bytes() for path in ripplerange.folder.rglob("*")}


def refuse(ripplerange, *args, status=2, **how):
    """Returns the message, having checked that nothing was changed, added or removed."""
    before = contents(ripplerange)
    message = ripplerange.run(*QUICK, *args, status=status, **how).stderr
    assert contents(ripplerange) == before
    return message


def photo(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (16, 9), (200, 100, 50)).save(path)


def our_picture(ripplerange, name):
    (ripplerange.folder / name).parent.mkdir(parents=True, exist_ok=True)
    ripplerange.run(*QUICK, "--screenshot", name)


def test_an_input_is_spared_under_any_name_even_if_this_program_wrote_it(ripplerange):
    folder = ripplerange.folder
    our_picture(ripplerange, "album/deep/p.png")
    (folder / "soft.png").symlink_to("album/deep/p.png")
    (folder / "hard.png").hardlink_to(folder / "album/deep/p.png")
    for name in "./album/deep/p.png", folder / "album/deep/p.png", "soft.png", "hard.png":
        assert "given as a FILE" in refuse(ripplerange, "album/deep/p.png", "--screenshot", name)
    for name in "album/deep/p.png", "soft.png":
        assert "folder to be shown" in refuse(ripplerange, "album", "--screenshot", name)

    ripplerange.run(*QUICK, "--save-script", "run.txt")
    assert "the script" in refuse(ripplerange, "--script", "run.txt", "--save-script", "./run.txt")
    (folder / "my.ini").touch()
    assert "settings file" in refuse(ripplerange, "--config", "my.ini", "--trace", "./my.ini")
    assert "settings" in refuse(ripplerange, "--config", "my.ini", "--trace", "scores.ini")


def test_a_model_s_texture_is_an_input(ripplerange):
    our_picture(ripplerange, "skin.png")
    (ripplerange.folder / "dart.mtl").write_text("newmtl paint\nmap_Kd skin.png\n")
    (ripplerange.folder / "dart.obj").write_text(
        "mtllib dart.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 3\nvt 0 0\nusemtl paint\nf 1/1 2/1 3/1\n")
    assert "part of the model" in refuse(ripplerange, "dart.obj", "--screenshot", "skin.png")


@pytest.mark.parametrize("option", OPTIONS)
def test_a_forgotten_name_does_not_cost_the_first_photo(ripplerange, option):
    for ending in "jpg", "png":
        names = [f"holiday/{number}.{ending}" for number in (1, 2)]
        for name in names:
            photo(ripplerange.folder / name)
        assert f"{names[0]}: will not replace it" in refuse(ripplerange, option, *names, status=1)


@pytest.mark.parametrize("option, text", [
    ("--dump-water", "Pf\n1 1\n-1.0\n1234"), ("--trace", '{"tick":1}\n'),
    ("--save-script", "0 fire\n")])
def test_a_file_of_the_right_format_from_elsewhere_is_spared(ripplerange, option, text):
    (ripplerange.folder / "theirs").write_text(text)
    assert "will not replace" in refuse(ripplerange, option, "theirs", status=1)


def test_the_same_command_works_twice_and_on_empty_files(ripplerange):
    photo(ripplerange.folder / "a.png")
    (ripplerange.folder / "trace").touch()
    command = (*QUICK, ".", "--slide-seconds", 0.1, "--seconds", 0.3, "--screenshot", "b.jpg",
               "--trace", "trace", "--save-script", "run", "--dump-water", "w", "--record", "c/d",
               "--dump-swell", "s")
    ripplerange.run(*command)
    first = contents(ripplerange)
    ripplerange.run(*command)
    assert contents(ripplerange) == first
    with Image.open(ripplerange.folder / "b.jpg") as picture:
        assert picture.format == "JPEG"
        assert picture.getpixel((1, 1)) == pytest.approx((200, 100, 50), abs=3)


def test_two_outputs_may_share_only_a_device(ripplerange):
    (ripplerange.folder / "link").symlink_to("o")
    for other in "./o", "link":
        assert "already the file" in refuse(ripplerange, "--trace", "o", "--save-script", other)
    assert "already" in refuse(ripplerange, "--trace", "-", "--save-script", "/dev/stdout")
    assert "already" in refuse(ripplerange, "--record", "f", "--screenshot", "f/frame-000002.png")
    assert "already" in refuse(ripplerange, "--record", "f", "--trace", "f")
    ripplerange.run(*QUICK, *(word for option in OPTIONS for word in (option, "/dev/null")))


def test_only_our_own_frames_are_replaced_gaps_or_not(ripplerange):
    frames = ripplerange.folder / "mine"
    ripplerange.run(*QUICK, "--record", "mine", "--seconds", 0.2)
    (frames / "frame-000008.png").unlink()
    photo(frames / "cover.png")
    ripplerange.run(*QUICK, "--record", "mine")
    assert sorted(os.listdir(frames)) == ["cover.png"] + [f"frame-{n:06}.png" for n in range(1, 7)]

    assert "folder to be shown" in refuse(ripplerange, "mine", "--record", "mine")
    photo(frames / "frame-000020.png")
    assert "frame-000020.png: will not" in refuse(ripplerange, "--record", "mine", status=1)


@pytest.mark.parametrize("option", OPTIONS)
def test_a_place_that_cannot_be_written_is_refused_before_anything_is(ripplerange, option):
    others = [word for other in OPTIONS if other != option for word in (other, other[2:])]
    for _ in "with no earlier files", "and with them":
        message = refuse(ripplerange, *others, "--record", "new/frames", option, "absent/x",
                         "--seconds", 1e6, status=1)
        assert "absent/x: cannot write: No such file" in message
        ripplerange.run(*QUICK, *others, "--seconds", 0.2)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_run_that_fails_at_its_end_replaces_nothing_but_keeps_what_is_new(ripplerange):
    outputs = ("--trace", "trace", "--screenshot", "last.png", "--record", "frames")
    ripplerange.run(*QUICK, *outputs, "--dump-water", "/dev/full", "--seconds", 0.2, status=1)
    assert len((ripplerange.folder / "trace").read_text().splitlines()) == 12
    assert (ripplerange.folder / "last.png").exists()
    message = refuse(ripplerange, *outputs, "--dump-water", "/dev/full", status=1)
    assert "trace is left as it was" in message


@pytest.mark.parametrize("option, name", [
    ("--record", "a.png"), ("--record", "a.avi"), ("--record", "-"), ("--screenshot", "a.webp"),
    ("--screenshot", "a.mp4")])
def test_a_name_that_promises_another_format_is_refused(ripplerange, option, name):
    assert ".png" in refuse(ripplerange, option, name) or option == "--record"


@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1"])
def test_standard_output_is_appended_to(ripplerange, name):
    log = ripplerange.home / "log"
    log.write_bytes(b"before\n")
    for option in "--trace", "--save-script", "--screenshot":
        with log.open("ab") as stream:
            subprocess.run(ripplerange.command + [*map(str, QUICK), option, name], stdout=stream,
                           cwd=ripplerange.folder, env=ripplerange.env, check=True)
    text, picture = log.read_bytes().split(b" end\n")
    lines = text.decode().splitlines()
    assert lines[0] == "before" and json.loads(lines[6])["tick"] == 6 and "replay" in lines[7]
    assert Image.open(io.BytesIO(picture)).size == (32, 18)
    assert os.listdir(ripplerange.folder) == ["home"]


@pytest.mark.parametrize("ending", ["killed", "its reader leaves"])
def test_a_run_that_is_cut_short_leaves_the_earlier_file_and_no_scratch(ripplerange, ending):
    ripplerange.run(*QUICK, "--save-script", "run.txt")
    before = contents(ripplerange)
    process = ripplerange.start(*QUICK, "--seconds", 1e6, "--save-script", "run.txt",
                                "--trace", "-")
    process.stdout.readline()
    if ending == "killed":
        process.send_signal(signal.SIGKILL)
    process.stdout.close()
    wait_for(lambda: process.poll() is not None)
    if ending == "killed":
        assert (ripplerange.folder / "run.txt").read_bytes() in before.values()
        ripplerange.run(*QUICK, "--save-script", "run.txt")
    assert contents(ripplerange) == before
