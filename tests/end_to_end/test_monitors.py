"""Fullscreen on a desktop of two monitors, which X's dummy driver can pretend to have."""
import shutil
from pathlib import Path

import pytest

from desktop import Desktop, wait_for

# The program on the PATH is a wrapper that lets only the console's user start it.
SERVER = Path("/usr/lib/xorg/Xorg")
CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
"""
LEFT, RIGHT = (0, 800, 600), (800, 640, 480)  # x, width, height
LIGHT = ("--scene", "picture", "--weather", "clear", "--water-grid", 64)


@pytest.fixture(scope="module")
def monitors(tmp_path_factory):
    if not (SERVER.parent / "modules/drivers/dummy_drv.so").exists() or not shutil.which("xrandr"):
        pytest.skip("X's dummy driver is not installed; `tools/endure monitors` installs it")
    folder = tmp_path_factory.mktemp("xorg")
    (folder / "xorg.conf").write_text(CONFIG)
    desktop = Desktop((SERVER, "-config", folder / "xorg.conf", "-logfile", folder / "log"))
    for output, (x, width, height) in ("DUMMY0", LEFT), ("DUMMY1", RIGHT):
        desktop.run("xrandr", "--addmode", output, f"{width}x{height}")
        desktop.run("xrandr", "--output", output, "--mode", f"{width}x{height}", "--pos", f"{x}x0")
    wait_for(lambda: "DUMMY1 connected" in desktop.run("xrandr", "--query"))
    yield desktop
    desktop.close()


def place(window):
    return window.geometry("X", "WIDTH", "HEIGHT")


def test_it_fills_the_monitor_that_is_named(ripplerange, monitors):
    window = monitors.play(ripplerange, *LIGHT, "--display", 1, "--fullscreen")
    wait_for(lambda: place(window) == RIGHT)
    window.do("key", "F11")
    wait_for(lambda: window.size() == (320, 180) and place(window)[0] > RIGHT[0])
    window.quit()


def test_it_fills_the_monitor_that_it_was_dragged_to_and_comes_back(ripplerange, monitors):
    window = monitors.play(ripplerange, *LIGHT)
    for monitor in RIGHT, LEFT:
        window.do("windowmove", "--sync", window.id, monitor[0] + 100, 100)
        window.wait_ticks(5)
        before = place(window)
        window.do("key", "F11")
        wait_for(lambda: place(window) == monitor)
        window.do("key", "F11")
        wait_for(lambda: window.size() == before[1:] and abs(place(window)[0] - before[0]) < 10)
    window.quit()
