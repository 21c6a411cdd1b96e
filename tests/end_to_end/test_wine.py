"""The unpacked Windows zip under Wine. tools/platforms/check-windows sets this up and runs it."""
import io
import json
import math
import os
import re
import select
import struct
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import image_files
from conftest import BUILT, Program
from desktop import PATIENCE, SCREEN, wait_for
from test_model_textures import DART, FACES, magenta_in_flight
from test_recording import frame_count, pictures, sound
from test_screens import RED, shows
from write_gltf import Gltf, png

EXE = Path(os.environ["RIPPLERANGE"])
LIGHT = ("--quality", "low", "--water-grid", 64)
CALM_PICTURE = ("--scene", "picture", "--weather", "clear", *LIGHT)


@pytest.fixture
def windows(ripplerange, desktop):
    """Even a headless run needs a display here, for its hidden window."""
    ripplerange.env |= desktop.env | {"LC_ALL": "C.UTF-8"}
    return ripplerange


@pytest.fixture
def linux(tmp_path):
    (tmp_path / "linux").mkdir()
    program = Program(tmp_path / "linux")
    program.command = [str(BUILT)]
    return program


def user_files(pattern):
    return list(Path(os.environ["WINEPREFIX"]).glob(f"drive_c/users/*/{pattern}"))


def events(trace):
    return [(tick["tick"], event["type"]) for tick in trace for event in tick["events"]]


def hashes(trace):
    return [tick["hash"] for tick in trace]


def replay(program, saved_script, *args):
    """The trace of a saved run. One whose checks fail would end with status 1."""
    result = program.run("--headless", "--trace", "-", *args, script=saved_script.read_text())
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_smoke_a_hit_is_drawn(windows):
    trace = windows.trace(*LIGHT, script="0 fire", seconds=3)
    [hit] = [tick for tick, kind in events(trace) if kind == "hit"]
    before, after = (windows.screenshot(*LIGHT, script="0 fire", seconds=(hit + ticks) / 60)
                     for ticks in (-30, 9))

    def fiery(frame):
        return np.count_nonzero((frame[..., 0] > 230) & (frame[..., 0] - frame[..., 2] > 70))
    assert before.std() > 20
    assert fiery(after) > fiery(before) + 20


def test_smoke_it_is_a_windowed_program_with_an_icon_a_version_and_a_manifest(windows):
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", EXE], text=True)
    assert "(Windows GUI)" in headers
    version = windows.run("--version").stdout.split()[-1]
    content = EXE.read_bytes()
    assert f"ProductVersion\0{version}".encode("utf-16-le") in content
    assert b"PerMonitorV2" in content
    icon = Path(__file__).parents[2] / "packaging/icon/ripplerange.ico"
    assert icon.read_bytes()[-200:] in content


def test_a_hit_looks_as_it_does_on_linux(windows, linux):
    here, there = (program.screenshot(*LIGHT, script="0 fire", seconds=2.2)
                   for program in (windows, linux))
    assert np.abs(here - there).mean() < 2


@pytest.mark.parametrize("suffix", [".exe", ".com"])
def test_help_and_errors_reach_a_pipe(windows, linux, suffix):
    windows.command[-1] = str(EXE.with_suffix(suffix))
    assert windows.run("--help").stdout == linux.run("--help").stdout
    assert "--pluie-é: unknown option" in windows.run("--pluie-é", status=2).stderr


@pytest.mark.parametrize("program", ["ripplerange.exe", "ripplerange"])
def test_help_and_errors_reach_a_console(windows, program):
    """On a terminal, Wine gives cmd a real console."""
    (windows.folder / "try.bat").write_text(
        f"@set PATH=Z:{EXE.parent}\n@{program} --version\n@{program} --weather fog\n"
        "@echo status %ERRORLEVEL%\n".replace("/", "\\"))
    screen = subprocess.check_output(
        ["script", "-q", "-c", "stty cols 200 rows 50; wine cmd /c try.bat", os.devnull],
        cwd=windows.folder, env=windows.env, stdin=subprocess.DEVNULL, text=True, timeout=PATIENCE)
    letters = re.sub(r"\x1b\[[?0-9;]*[A-Za-z]|\s", "", screen)
    assert re.search(r"RippleRange\d.*--weather:.*fog.*status2", letters), screen


def test_without_a_terminal_an_error_is_shown_in_a_box(windows, desktop):
    """A missing script stops the game before it has a window of its own."""
    windows.command[1:1] = ["start", "/wait", "/unix"]
    process = windows.start("--script", "missing.txt")
    desktop.wait_for_window(process)
    desktop.run("xdotool", "key", "Return")
    windows.finish(process, status=1)


COLOURS = np.array([[[200, 30, 30], [30, 200, 30]], [[30, 30, 200], [220, 220, 40]]], np.uint8)


def quarters(colours):
    return Image.fromarray(colours).resize((64, 64), Image.NEAREST)


def saved(form, colours=COLOURS, **options):
    stream = io.BytesIO()
    quarters(colours).save(stream, form, **options)
    return stream.getvalue()


def display_p3_jpeg():
    """Without its profile it would be far duller."""
    to_p3 = np.linalg.solve(image_files.to_xyz(image_files.DISPLAY_P3),
                            image_files.to_xyz(image_files.SRGB))
    light = image_files.srgb_to_linear(COLOURS / 255) @ to_p3.T
    return saved("JPEG", np.round(255 * light ** (1 / 2.2)).astype(np.uint8), quality=100,
                 icc_profile=image_files.matrix_profile(image_files.DISPLAY_P3, 2.2))


PICTURES = {
    "png": lambda _: saved("PNG"),
    "jpg": lambda _: saved("JPEG"),
    "p3.jpg": lambda _: display_p3_jpeg(),
    "heic": lambda folder: image_files.heif(folder, saved("PNG"), "heif-enc"),
    "avif": lambda folder: image_files.heif(folder, saved("PNG"), "avifenc"),
    "10-bit.avif": lambda folder: image_files.heif(folder, saved("PNG"), "avifenc", "-d", 10),
    "webp": lambda _: saved("WEBP"),
    "animated.webp": lambda _: saved("WEBP", save_all=True, append_images=[quarters(~COLOURS)]),
    "jpeg.tif": lambda _: saved("TIFF", compression="jpeg"),
    "deflate.tif": lambda _: saved("TIFF", compression="tiff_adobe_deflate"),
    "lzw.tif": lambda _: saved("TIFF", compression="tiff_lzw"),
    "gif": lambda _: saved("GIF"),
    "bmp": lambda _: saved("BMP"),
    "tga": lambda _: saved("TGA"),
}


@pytest.fixture
def folder(windows):
    (windows.folder / "été 雨").mkdir()
    return windows.folder / "été 雨"


def assert_shown(windows, folder, kind):
    (folder / f"池 d'eau.{kind}").write_bytes(PICTURES[kind](windows.folder))
    name = folder.name if kind in ("png", "heic") else f"{folder.name}\\池 d'eau.{kind}"
    frame = windows.screenshot(*CALM_PICTURE, name, size="64x64")
    assert np.abs(frame[16::32, 16::32] - COLOURS).max() < 8


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_with_a_non_ascii_path_is_shown(windows, folder, kind):
    assert_shown(windows, folder, kind)


def test_smoke_the_libraries_that_are_opened_by_name_are_there(windows, folder):
    assert_shown(windows, folder, "heic")
    write_glb(folder)
    report = json.loads(windows.run("--inspect", f"{folder.name}\\fusée.glb").stdout)
    assert report["triangles"] == len(FACES)


@pytest.mark.parametrize("kind", ["png", "jpg", "heic", "avif", "jpeg.tif", "glb"])
def test_a_library_that_meets_a_damaged_file_comes_back_with_an_error(windows, folder, kind):
    """They leave by longjmp or by exceptions, which must find their way through the DLLs."""
    if kind == "glb":
        gltf = Gltf()
        data = gltf.root(mesh=gltf.mesh(DART, FACES, material=7)).glb()
    else:
        data = PICTURES[kind](windows.folder)
        data = data[:40] + bytes(len(data) - 40)
    (windows.folder / f"damaged.{kind}").write_bytes(data)
    result = windows.run("--headless", "--seconds", 0, "--screenshot", "a.png", f"damaged.{kind}",
                         status=1)
    assert f"damaged.{kind}" in result.stderr


MAGENTA = png(Image.new("RGB", (8, 8), (255, 0, 255)))


def write_glb(folder):
    gltf = Gltf()
    paint = gltf.material({"baseColorTexture": gltf.texture(MAGENTA), "metallicFactor": 0})
    gltf.root(mesh=gltf.mesh(DART, FACES, paint, TEXCOORD_0=[(0.5, 0.5)] * len(DART)))
    (folder / "fusée.glb").write_bytes(gltf.glb())


def write_obj(folder):
    (folder / "雨.png").write_bytes(MAGENTA)
    (folder / "fusée.mtl").write_text("newmtl paint\nKd 1 1 1\nmap_Kd 雨.png\n", encoding="utf-8")
    lines = ["mtllib fusée.mtl", "usemtl paint", "vt 0.5 0.5"]
    lines += ["v %d %d %d" % tuple(point) for point in DART]
    lines += ["f " + " ".join(f"{corner + 1}/1" for corner in face) for face in FACES]
    (folder / "fusée.obj").write_text("\n".join(lines), encoding="utf-8")


def write_stl(folder):
    """It cannot have a texture, but its header can hold a colour."""
    facets = (struct.pack("<12x9fH", *corners.ravel(), 0x8000) for corners in DART[FACES, :])
    header = struct.pack("<80sI", b"COLOR=\xff\0\xff\xff", len(FACES))
    (folder / "fusée.stl").write_bytes(header + b"".join(facets))


@pytest.mark.parametrize("kind, write",
                         [("glb", write_glb), ("obj", write_obj), ("stl", write_stl)])
def test_a_model_with_a_non_ascii_path_flies_as_it_does_on_linux(windows, linux, folder, kind,
                                                                 write):
    write(folder)
    here = magenta_in_flight(windows, f"{folder.name}\\fusée.{kind}")
    there = magenta_in_flight(linux, folder / f"fusée.{kind}")
    assert here.sum() > 30 and (here ^ there).sum() < there.sum() / 10


def test_fullscreen_comes_and_goes(windows, desktop):
    window = desktop.play(windows, *CALM_PICTURE)
    window.do("key", "F11")
    wait_for(lambda: window.size() == SCREEN)
    window.do("key", "alt+Return")
    wait_for(lambda: window.size() == (320, 180))
    window.quit()


def test_a_screenshot_goes_to_the_pictures_folder(windows, desktop):
    earlier = set(user_files("Pictures/*.png"))
    window = desktop.play(windows, *CALM_PICTURE)
    window.do("key", "F12")
    [screenshot] = wait_for(lambda: set(user_files("Pictures/*.png")) - earlier)
    window.quit()
    assert Image.open(screenshot).size == (320, 180)
    screenshot.unlink()


def test_a_change_is_saved_and_comes_back(windows, desktop):
    settings = "AppData/Roaming/ripplerange/settings.ini"
    for earlier in user_files(settings):
        earlier.unlink()
    for model in "eight-pixel", "capillary":
        window = desktop.play(windows, *CALM_PICTURE)
        window.do("key", "m")
        window.quit()
        assert f"water-model = {model}" in user_files(settings)[0].read_text()


def test_a_round_from_linux_replays_with_the_same_events_score_and_hashes(windows, linux):
    script = "0 round start\n"
    for tick in linux.trace(script=script, seconds=40)[119::120]:
        if crates := tick["round"]["crates"]:
            x, _, z = np.add(crates[0]["position"], np.multiply(crates[0]["velocity"], 2))
            script += f"{tick['tick'] / 60 + 0.05:.2f} aim {x} {z}\n"
            script += f"{tick['tick'] / 60 + 0.5:.2f} fire\n"
    played = linux.trace("--weather=storm", "--save-script", "run.txt", script=script, seconds=65)
    assert played[-1]["round"]["phase"] == "over" and played[-1]["round"]["score"] > 0

    again = replay(windows, linux.folder / "run.txt")
    assert events(again) == events(played)
    assert [t["round"]["score"] for t in again] == [t["round"]["score"] for t in played]
    assert hashes(again) == hashes(played)


def wreck_script():
    """A heap of every kind, a raft, a tow, a throw, and enough hits to burst the target."""
    kinds = ["box", "ball", "plank", "barrel", "duck", "boat"]
    places = np.random.default_rng(1).uniform((-3, 0.3, -1), (6, 3, 4), (120, 3))
    lines = [f"0 spawn {kinds[i % len(kinds)]} {x:.2f} {y:.2f} {z:.2f} 0.4 0.5 {i * 37 % 360}"
             for i, (x, y, z) in enumerate(places)]
    for i in range(6):
        lines += [f"0 spawn box {0.3 * i - 1:.1f} 0.1 -2 0.3", "0 join 3"]
    lines += ["0.2 tow -4 1 4 2 1.5", "0.3 grab 20", "0.3 pull 0 2 -2", "0.8 let-go",
              "0.8 aim 0 -2", "0.8 fire", "0.9 aim target"]
    lines += [f"{1 + i / 4} fire" for i in range(6)]
    return "\n".join(lines)


def test_smoke_a_wreck_from_linux_replays_with_the_same_hashes(windows, linux):
    played = linux.trace("--save-script", "run.txt", script=wreck_script(), seconds=8)
    assert any(kind == "burst" for _, kind in events(played[:-120]))
    assert len(played[-1]["bodies"]) > 140
    assert hashes(replay(windows, linux.folder / "run.txt", "--threads", 2)) == hashes(played)


def test_frames_are_recorded_into_a_folder(windows):
    windows.run("--headless", *CALM_PICTURE, "--size", "64x48", "--seconds", 0.5, "--fps", 10,
                "--record", "images 雨")
    assert frame_count(windows.folder / "images 雨") == 5


def test_a_missing_ffmpeg_is_named(windows):
    result = windows.run("--headless", *CALM_PICTURE, "--seconds", 1, "--record", "a.mp4", status=1)
    assert "ffmpeg" in result.stderr
    assert os.listdir(windows.folder) == ["home"]


def relay_to_ffmpeg(process, relay, folder):
    """The other half of ffmpeg_relay.c."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.02)
        if (request := relay / "arguments").exists():
            arguments = request.read_text(encoding="utf-16-le").split("\0")[:-1]
            request.unlink()
            with open(relay / "input", "rb") as frames:
                status = subprocess.call(["ffmpeg", *arguments], stdin=frames, cwd=folder)
            (relay / ("failed" if status else "succeeded")).touch()


@pytest.mark.parametrize("name", ["l'été 雨.mp4", "video.webm", "video.gif"])
def test_a_video_is_recorded(windows, tmp_path_factory, name):
    relay = tmp_path_factory.mktemp("relay")
    subprocess.check_call(["x86_64-w64-mingw32-gcc", "-municode", "-o", relay / "ffmpeg.exe",
                           Path(__file__).with_name("ffmpeg_relay.c")])
    scene = ("--scene", "picture", "--weather", "storm", *LIGHT)
    process = windows.start("--headless", *scene, "--size", "96x54", "--seconds", 1, "--fps", 10,
                            "--record", name, env={"WINEPATH": relay, "FFMPEG_RELAY": relay})
    relay_to_ffmpeg(process, relay, windows.folder)
    windows.finish(process)

    video = windows.folder / name
    assert sorted(os.listdir(windows.folder)) == sorted(["home", name])
    assert frame_count(video) == 10
    last = windows.screenshot(*scene, size="96x54", seconds=1)
    assert np.abs(pictures(video)[-1] - last).mean() < 12
    if video.suffix != ".gif":
        assert math.isclose(len(sound(video)) / 48000, 1, abs_tol=0.03) and sound(video).any()


SAVER = EXE.with_name("RippleRangeSaver.scr")


def test_the_screensaver_is_configured_shown_and_previewed(windows, desktop):
    def is_red(*area):
        return shows(desktop, RED, *area)

    wait_for(lambda: not desktop.windows())
    (windows.folder / "my photos").mkdir()
    Image.new("RGB", (8, 8), RED).save(windows.folder / "my photos/red.png")
    windows.command[-1] = str(SAVER)
    try:
        dialog = windows.start("/c")
        desktop.wait_for_window(dialog)
        desktop.run("xdotool", "sleep", 1, "key", "alt+w", "s", "alt+q", "l", "alt+f")
        desktop.run("xdotool", "type", f"Z:{windows.folder}/my photos/".replace("/", "\\"))
        desktop.run("xdotool", "key", "Return")
        windows.finish(dialog)

        saver = windows.start("/S")
        wait_for(lambda: is_red(0, 0, 20, 20) and is_red(SCREEN[0] - 20, SCREEN[1] - 20, 20, 20))
        desktop.run("xdotool", "key", "space")
        windows.finish(saver)

        wait_for(lambda: not desktop.windows())
        source = Path(__file__).with_name("preview_host.c")
        subprocess.run(["x86_64-w64-mingw32-gcc", source, "-o", windows.folder / "host.exe"],
                       check=True)
        host = subprocess.Popen(["wine", windows.folder / "host.exe"], env=windows.env,
                                stdout=subprocess.PIPE, text=True)
        windows.started.append(host)
        preview = windows.start("/p", host.stdout.readline().strip())
        # Wine 8 puts nothing on the screen for a window inside another program's.
        assert select.select([host.stdout], [], [], PATIENCE)[0]
        assert host.stdout.readline().strip() == "152x112"
        desktop.run("xdotool", "mousemove", 150, 150, "sleep", 1, "mousemove", 200, 150, "sleep", 1)
        assert preview.poll() is None
        host.kill()
        windows.finish(preview)
    finally:
        subprocess.run(["wine", "reg", "delete", r"HKCU\Software\Ripple Range", "/f"],
                       env=windows.env, capture_output=True)


def test_there_is_no_wallpaper_here(windows):
    process = windows.start("--wallpaper")
    assert "Lively on Windows" in process.stderr.readline()
    windows.finish(process, status=1)
