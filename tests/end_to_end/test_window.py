"""The game in a real window, driven as a person would."""
import json
import os
import signal
import time
from pathlib import Path

import numpy as np
import pytest

from desktop import PATIENCE, SCREEN, wait_for

LIGHT = ("--quality", "low", "--water-grid", 128, "--fps", 30)


def commands(path):
    """A replay's commands, each as its words without the time."""
    return [line.split()[1:] for line in path.read_text().splitlines() if line[0] != "#"]


def hashes(ticks):
    return [tick["hash"] for tick in ticks]


def test_a_live_run_replays_to_the_same_hashes_at_another_size_and_quality(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--weather", "clear", "--save-script", "run.txt")
    window.point(210, 115)
    window.do("click", 1)
    window.wait_for_tick(lambda tick: tick["water_energy"] > 0)
    window.do("key", "space")
    window.wait_for_event("splash")
    window.do("mousedown", 3, "mousemove_relative", 30, 5, "mouseup", 3, "click", 4, "key", "r",
              "key", "Tab", "mousedown", 1, "mousemove_relative", 60, 20, "mouseup", 1)
    window.do("windowsize", "--sync", window.id, 200, 300)
    window.wait_ticks(60)
    window.quit()

    played = commands(ripplerange.folder / "run.txt")
    assert {"drop", "aim", "fire", "turn", "zoom", "set", "wake"} <= {words[0] for words in played}
    assert ["water-size", "85", "128"] in played
    live = window.ticks()
    again = ripplerange.run("--script", "run.txt", "--seconds", len(live) / 60, "--size", "96x40",
                            "--quality", "medium", "--fps", 7, "--trace", "-", env=desktop.env)
    assert hashes(map(json.loads, again.stdout.splitlines())) == hashes(live)


def test_a_click_and_a_drag_land_under_the_pointer(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--scene", "picture", "--save-script", "run.txt")
    window.point(80, 135)
    window.do("mousedown", 1)
    window.point(288, 45)
    window.do("mouseup", 1)
    window.quit()
    played = {words[0]: words[1:] for words in commands(ripplerange.folder / "run.txt")}
    assert np.allclose(np.array(played["drop"][:2], float), [0.25, 0.75], atol=0.005)
    assert np.allclose(np.array(played["wake"], float), [0.25, 0.75, 0.9, 0.25], atol=0.005)


def test_a_resting_pointer_does_not_disturb_a_script(ripplerange, desktop):
    desktop.run("xdotool", "mousemove", SCREEN[0] // 2 + 40, SCREEN[1] // 2 + 30)
    live = ripplerange.run(*LIGHT, "--size", "320x180", "--seed", 1, "--seconds", 1, "--trace", "-",
                           script="0.8 fire", env=desktop.env).stdout
    headless = ripplerange.trace(*LIGHT, script="0.8 fire", seconds=1)
    assert [json.loads(line) for line in live.splitlines()] == headless


def test_fullscreen_comes_and_goes_and_the_compositor_is_left_on(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--scene", "picture", "--weather", "clear")
    assert "= 1" not in desktop.run("xprop", "-id", window.id, "_NET_WM_BYPASS_COMPOSITOR")
    window.do("key", "F11")
    wait_for(lambda: window.size() == SCREEN)
    window.do("key", "alt+Return")
    wait_for(lambda: window.size() == (320, 180))
    window.do("key", "F12")
    wait_for(lambda: list(ripplerange.home.glob("*.png")))
    window.quit()


def test_fullscreen_plays_on_when_alt_tab_leaves_it(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--scene", "picture", "--fullscreen")
    wait_for(lambda: window.size() == SCREEN)
    ripplerange.start(*LIGHT, "--scene", "picture", "--fullscreen=off", "--size", "64x36",
                      env=desktop.env)
    wait_for(lambda: len(desktop.windows()) == 2)
    window.do("windowactivate", "--sync", window.id)
    window.do("keydown", "alt", "key", "Tab", "sleep", 0.2, "keyup", "alt")
    wait_for(lambda: int(window.do("getactivewindow")) != int(window.id, 16))
    window.wait_ticks(30)
    assert window.size() == SCREEN and not window.is_minimised()


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def test_a_minimised_window_rests_until_it_is_restored(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT)
    window.do("windowminimize", "--sync", window.id)

    def rests_for_a_second():
        ticks, spent = len(window.ticks()), processor_seconds(window.process)
        time.sleep(1)
        return len(window.ticks()) == ticks and processor_seconds(window.process) < spent + 0.05
    wait_for(rests_for_a_second)
    window.do("windowactivate", "--sync", window.id)
    window.wait_ticks(10)


def test_a_stall_is_not_caught_up(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--scene", "picture")
    window.process.send_signal(signal.SIGSTOP)
    time.sleep(2)
    before, resumed = len(window.ticks()), time.monotonic()
    window.process.send_signal(signal.SIGCONT)
    window.wait_ticks(35)
    # A quarter of a second for the stall, and another for the frame that it may have cut in two.
    assert len(window.ticks()) - before <= 60 * (time.monotonic() - resumed + 0.5) + 2


def test_the_demo_fills_the_screen_until_esc(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--demo", "--scene", "picture")
    wait_for(lambda: window.size() == SCREEN)
    window.do("key", "Escape")
    ripplerange.finish(window.process)


def test_a_window_records_every_frame_at_the_size_asked_for(ripplerange, desktop):
    ripplerange.run("--scene", "picture", "--size", "65x37", "--fps", 20, "--seconds", 0.5,
                    "--record", "video", env=desktop.env)
    assert len(list((ripplerange.folder / "video").glob("*.png"))) == 10


def test_a_display_that_is_not_there_is_named(ripplerange, desktop):
    result = ripplerange.run("--display", 3, status=2, env=desktop.env)
    assert "--display: there is no display 3" in result.stderr


@pytest.mark.parametrize("killed", [False, True])
def test_old_opengl_is_explained_in_a_box(ripplerange, desktop, killed):
    wait_for(lambda: not desktop.windows())
    old = {"MESA_GL_VERSION_OVERRIDE": "3.1", "MESA_GLES_VERSION_OVERRIDE": "2.0"}
    process = ripplerange.start(env=desktop.env | old)
    assert "OpenGL 3.3" in process.stderr.readline()
    desktop.wait_for_window(process)
    if killed:
        process.terminate()
        process.wait(PATIENCE)
    # Either way, since SDL shows it from a child process. It takes no key until it has settled.
    wait_for(lambda: desktop.run("xdotool", "key", "Return") or not desktop.windows())
    ripplerange.finish(process, status=-signal.SIGTERM if killed else 1)


def test_the_window_has_the_icon(ripplerange, desktop):
    window = desktop.play(ripplerange, *LIGHT, "--scene", "picture")
    icon = desktop.run("xprop", "-id", window.id, "-len", 16, "-f", "_NET_WM_ICON", "32c",
                       " $0 $1", "_NET_WM_ICON")
    window.quit()
    assert icon.split()[1:] == ["256", "256"]
