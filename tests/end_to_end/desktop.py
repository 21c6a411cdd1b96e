"""A private X server with a window manager, and the game's window on it."""
import json
import os
import re
import shutil
import subprocess
import time

import pytest

PATIENCE = 150  # seconds; only a hang takes this long, even on a busy machine under sanitizers
SCREEN = (800, 600)


def wait_for(condition):
    """Returns the first result that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def written_so_far(path):
    """The game makes each output for a moment as it starts, to tell whether two are one file."""
    try:
        return path.read_text()
    except FileNotFoundError:
        return ""


class Desktop:
    def __init__(self, server=("Xvfb", "-screen", "0", "%dx%dx24" % SCREEN)):
        for tool in (server[0], "openbox", "xdotool", "xprop"):
            if not shutil.which(tool):
                pytest.skip(f"{tool} is not installed")
        self.server = subprocess.Popen(
            [*server, "-displayfd", "1", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env = {"DISPLAY": ":" + self.server.stdout.readline().strip()}
        self.manager = subprocess.Popen(["openbox", "--sm-disable"], env=os.environ | self.env,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def close(self):
        for process in (self.manager, self.server):
            process.terminate()
            process.communicate()

    def run(self, *command):
        return subprocess.run([str(word) for word in command], env=os.environ | self.env,
                              capture_output=True, text=True, timeout=PATIENCE).stdout

    def windows(self):
        return re.findall("0x[0-9a-f]+", self.run("xprop", "-root", "_NET_CLIENT_LIST"))

    def wait_for_window(self, process):
        """Gives it the focus, and returns its id."""
        def find():
            assert process.poll() is None, process.stderr.read()
            # One that has just been destroyed may still be listed, but it has no name.
            return [window for window in self.windows()
                    if '= "Ripple Range"' in self.run("xprop", "-id", window, "_NET_WM_NAME")]
        window = wait_for(find)[0]
        self.run("xdotool", "windowactivate", "--sync", window)
        return window

    def play(self, program, *args, size="320x180", env=None, **how):
        """Starts the game with a trace, and returns its window once that has the focus."""
        wait_for(lambda: not self.windows())
        trace = program.folder / f"trace-{len(program.started)}.jsonl"
        process = program.start("--size", size, "--trace", trace, *args,
                                env=self.env | (env or {}), **how)
        window = Window(self, program, process, trace)
        window.wait_for_tick(lambda tick: True)
        window.id = self.wait_for_window(process)
        return window


class Window:
    def __init__(self, desktop, program, process, trace):
        self.desktop, self.program, self.process, self.trace = desktop, program, process, trace
        self.id = None

    def do(self, *command):
        """Anything that xdotool can."""
        return self.desktop.run("xdotool", *command)

    def point(self, x, y):
        self.do("mousemove", "--window", self.id, x, y)

    def geometry(self, *names):
        lines = self.do("getwindowgeometry", "--shell", self.id).split()
        geometry = dict(line.split("=") for line in lines)
        return tuple(int(geometry[name]) for name in names)

    def size(self):
        return self.geometry("WIDTH", "HEIGHT")

    def is_minimised(self):
        return "HIDDEN" in self.desktop.run("xprop", "-id", self.id, "_NET_WM_STATE")

    def wait_ticks(self, count):
        goal = len(self.ticks()) + count
        self.wait_for_tick(lambda tick: tick["tick"] >= goal)

    def ticks(self):
        """Those that have reached the trace so far."""
        return [json.loads(line) for line in written_so_far(self.trace).split("\n")[:-1]]

    def wait_for_tick(self, condition):
        def first_match():
            running = self.process.poll() is None
            match = next(filter(condition, self.ticks()), None)
            assert match or running, self.process.stderr.read()
            return match
        return wait_for(first_match)

    def wait_for_event(self, kind):
        return self.wait_for_tick(lambda tick: any(e["type"] == kind for e in tick["events"]))

    def quit(self):
        self.do("key", "ctrl+q")
        return self.program.finish(self.process)
