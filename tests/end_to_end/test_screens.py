"""The screensaver, the wallpaper and the clock, on a real X server."""
import re
import time
import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from desktop import Desktop, Window, wait_for

PACKAGING = Path(__file__).resolve().parents[2] / "packaging/linux"
WIDTH, HEIGHT = 200, 120
LIGHT = ("--quality", "low", "--water-grid", 64, "--water-light", "off")
RED, BLUE = (200, 30, 30), (30, 30, 200)


@pytest.fixture(scope="module")
def screen():
    desktop = Desktop(("Xvfb", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"))
    yield desktop
    desktop.close()


def start(screen, program, *args, env=None, colours=(RED,)):
    """Light rain on plain pictures, once it is under way."""
    pictures = [program.folder / f"{index}.png" for index in range(len(colours))]
    for path, colour in zip(pictures, colours):
        Image.new("RGB", (8, 8), colour).save(path)
    trace = program.folder / f"trace-{len(program.started)}.jsonl"
    process = program.start(*LIGHT, "--trace", trace, *args, *pictures,
                            env=screen.env | (env or {}))
    window = Window(screen, program, process, trace)
    window.wait_ticks(5)
    return window


def pixels(screen, x=0, y=0, width=WIDTH, height=HEIGHT):
    picture = ImageGrab.grab((x, y, x + width, y + height), xdisplay=screen.env["DISPLAY"])
    return np.asarray(picture.convert("RGB"), dtype=float)


def shows(screen, colour, *area):
    """Everywhere, so no text is over it. The corners are shaded."""
    return (np.abs(pixels(screen, *area) - colour) <= 0.4 * np.array(colour)).all()


def open_other_window(screen, program):
    """Any program's would do."""
    wait_for(lambda: not screen.windows())
    process = program.start(*LIGHT, "--scene", "picture", "--weather", "clear", "--life", "off",
                            "--size", "60x40", env=screen.env)
    [window] = wait_for(screen.windows)
    return process, window


def rests(window):
    ticks = len(window.ticks())
    time.sleep(0.3)
    return len(window.ticks()) == ticks


def stop(window):
    window.process.terminate()
    window.program.finish(window.process)


@pytest.mark.parametrize("gesture", ["key ctrl", "click 1", "mousemove_relative 30 0"])
def test_the_screensaver_is_plain_and_silent_until_deliberate_input(ripplerange, screen, gesture):
    screen.run("xdotool", "mousemove", 50, 50)
    sound = ripplerange.folder / "sound.raw"
    saver = start(screen, ripplerange, "--screensaver",
                  env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)})
    wait_for(lambda: shows(screen, RED))
    saver.do("mousemove_relative", 1, 1)  # the desk is knocked
    saver.wait_ticks(10)
    saver.do(*gesture.split())
    ripplerange.finish(saver.process)
    assert not sound.exists() and not list(ripplerange.home.rglob("*.ini"))


def test_it_fits_a_host_leaves_the_input_to_it_and_ends_with_it(ripplerange, screen):
    host_process, host = open_other_window(screen, ripplerange)
    saver = start(screen, ripplerange, "--screensaver", env={"XSCREENSAVER_WINDOW": host})
    assert screen.windows() == [host]
    saver.do("windowactivate", "--sync", host, "key", "F11", "mousemove", 20, 20, "click", 1)
    wait_for(lambda: shows(screen, RED))
    saver.wait_ticks(5)
    host_process.kill()
    assert ripplerange.finish(saver.process).stderr == ""


@pytest.mark.parametrize("host, status, message", [
    ("0x7654321", 1, "there is no window 0x7654321"), ("root", 2, "'root' is not a window")])
def test_a_wrong_host_is_named(ripplerange, screen, host, status, message):
    assert message in ripplerange.run("--window-id", host, status=status, env=screen.env).stderr


def test_every_control_of_the_settings_page_is_an_option(ripplerange):
    words = [word for element in xml.parse(PACKAGING / "ripplerange.xml").iter()
             for word in element.get("arg-set", element.get("arg", ""))
             .replace("%", element.get("default", "folder")).split()]
    assert len(words) > 25
    ripplerange.run(*words, "--version")


def test_the_wallpaper_stays_behind_and_rests_while_covered_or_blanked(ripplerange, screen):
    _, other = open_other_window(screen, ripplerange)
    paper = start(screen, ripplerange, "--wallpaper")
    paper.do("mousemove", 2, HEIGHT - 2, "click", 1, "key", "Escape")
    wait_for(lambda: shows(screen, RED, 0, HEIGHT - 4, WIDTH, 4))
    assert not shows(screen, RED)

    paper.do("windowactivate", "--sync", other, "key", "F11")
    wait_for(lambda: rests(paper))
    paper.do("key", "F11")
    paper.wait_ticks(5)
    screen.run("xset", "s", "activate")
    wait_for(lambda: rests(paper))
    screen.run("xset", "s", "reset")
    paper.wait_ticks(5)
    stop(paper)


@pytest.mark.parametrize("env", [{"SDL_VIDEODRIVER": "offscreen"},
                                 {"SDL_VIDEODRIVER": "x11", "WAYLAND_DISPLAY": "unused"}])
def test_without_an_x11_desktop_the_wallpaper_says_what_to_use(ripplerange, screen, env):
    process = ripplerange.start("--wallpaper", env=screen.env | env)
    assert re.search("only on an X11 desktop.*--loop", process.stderr.readline())
    ripplerange.finish(process, status=1)


def test_now_is_the_local_hour(ripplerange):
    def hour():
        return (time.time() / 3600 + 5.5) % 24
    before = hour()
    ripplerange.run("--headless", "--seconds", 0, "--time-of-day", "now", "--water-grid", 64,
                    "--save-script", "run.txt", env={"TZ": "IST-5:30"})
    saved = re.search(r"time-of-day (\S+)", (ripplerange.folder / "run.txt").read_text())
    assert (float(saved[1]) - before + 0.01) % 24 <= (hour() - before + 0.02) % 24
