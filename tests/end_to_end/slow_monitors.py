"""A window on every monitor. `tools/endure screens` runs this."""
import re

import numpy as np
import pytest

import test_monitors
from desktop import wait_for
from test_monitors import LEFT, RIGHT
from test_screens import BLUE, RED, pixels, shows, start, stop

monitors = test_monitors.monitors  # the fixture


def places(monitors):
    """Of every window, from left to right."""
    found = (monitors.run("xwininfo", "-id", window) for window in monitors.windows())
    pattern = r"(?:Absolute upper-left X|Width|Height): +(\S+)"
    return sorted(tuple(map(int, re.findall(pattern, text))) for text in found)


@pytest.mark.parametrize("options", ["--display all", "--screensaver", "--wallpaper"])
def test_each_monitor_has_a_picture_and_may_be_unplugged(ripplerange, monitors, options):
    wait_for(lambda: not monitors.windows())
    window = start(monitors, ripplerange, *options.split(), "--hud", "off", "--weather", "clear",
                   "--slide-seconds", 1000, "--fps", 10, colours=(RED, BLUE))
    for output, left in ("DUMMY1", LEFT), ("DUMMY0", RIGHT):
        wait_for(lambda: places(monitors) == [LEFT, RIGHT])
        wait_for(lambda: shows(monitors, RED, 0, 0, *LEFT[1:]))
        wait_for(lambda: shows(monitors, BLUE, RIGHT[0], 0, *RIGHT[1:]))
        monitors.run("xrandr", "--output", output, "--off")
        wait_for(lambda: [place[1:] for place in places(monitors)] == [left[1:]])
        window.wait_ticks(5)
        monitors.run("xrandr", "--output", "DUMMY0", "--mode", "%dx%d" % LEFT[1:], "--pos", "0x0",
                     "--output", "DUMMY1", "--mode", "%dx%d" % RIGHT[1:], "--pos", f"{RIGHT[0]}x0")
    stop(window)


def test_each_monitor_has_its_own_view_of_the_range(ripplerange, monitors):
    wait_for(lambda: not monitors.windows())
    process = ripplerange.start("--display", "all", "--quality", "low", "--water-grid", 64,
                                "--seed", 1, "--hud", "off", "--fps", 5, env=monitors.env)

    def middles():
        return [pixels(monitors, x + width // 2 - 200, height // 2 - 150, 400, 300)
                for x, width, height in (LEFT, RIGHT)]
    wait_for(lambda: all(middle.std() > 15 for middle in middles()))
    first, second = (middle.ravel() for middle in middles())
    assert np.corrcoef(first, second)[0, 1] < 0.7
    monitors.run("xdotool", "key", "ctrl+q")
    ripplerange.finish(process)
