"""Fixtures for testing the real program: `ripplerange` runs it, and `desktop` gives it a screen.

The RIPPLERANGE variable names the program, and RIPPLERANGE_RUNNER anything that starts it (wine).
"""
import json
import os
import shlex
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from desktop import PATIENCE, Desktop

BUILT = Path(__file__).resolve().parents[2] / "build" / "ripplerange"
# Mesa's usual place, where the unit tests have theirs too, so that no shader is compiled twice.
SHADER_CACHE = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")


class Program:
    """Runs in a folder of its own, with no display, no sound and none of the user's files."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.home.mkdir()
        self.command = shlex.split(os.environ.get("RIPPLERANGE_RUNNER", ""))
        self.command.append(str(Path(os.environ.get("RIPPLERANGE", BUILT)).resolve()))
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("XDG_", "SDL_", "DISPLAY", "WAYLAND_", "DBUS_"))}
        self.env.update(HOME=str(self.home), SDL_AUDIODRIVER="dummy",
                        DBUS_SESSION_BUS_ADDRESS="disabled:",
                        MESA_SHADER_CACHE_DIR=SHADER_CACHE)
        self.started = []

    def start(self, *args, script=None, env=None):
        """A process with its output piped, which is killed if it outlives the test."""
        if script is not None:
            path = self.folder / f"script-{len(self.started)}.txt"
            path.write_text(script, encoding="utf-8")
            args += ("--script", path)
        self.started.append(subprocess.Popen(
            self.command + [str(arg) for arg in args], cwd=self.folder,
            env={**self.env, **(env or {})}, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, encoding="utf-8", errors="replace"))
        return self.started[-1]

    def finish(self, process, status=0):
        """Waits for it, and checks its exit status unless that is None."""
        stdout, stderr = process.communicate(timeout=PATIENCE)
        assert status is None or process.returncode == status, stderr
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def run(self, *args, status=0, **how):
        return self.finish(self.start(*args, **how), status)

    def trace(self, *args, seconds, **how):
        """A headless run's ticks, as dictionaries; the first is tick 1."""
        output = self.run("--headless", "--seconds", seconds, "--trace", "-", *args, **how).stdout
        return [json.loads(line) for line in output.splitlines()]

    def screenshot(self, *args, seconds=0, size="320x180", **how):
        """A headless run's last frame: rows from the top, then columns, then RGB from 0 to 255."""
        path = self.folder / "screenshot.png"
        self.run("--headless", "--seconds", seconds, "--size", size, "--screenshot", path, *args,
                 **how)
        with Image.open(path) as picture:
            return np.asarray(picture.convert("RGB"), dtype=float)

    def water(self, *args, seconds, option="--dump-water", **how):
        """A headless run's last heights, with rows from the top."""
        path = self.folder / "water.pfm"
        self.run("--headless", "--seconds", seconds, option, path, *args, **how)
        _, size, scale, heights = path.read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        order = "<" if float(scale) < 0 else ">"
        return np.frombuffer(heights, order + "f4").reshape(height, width)[::-1]

    def swell(self, *args, **how):
        """The same, for the gravity waves."""
        return self.water(*args, option="--dump-swell", **how)


@pytest.fixture
def ripplerange(tmp_path):
    program = Program(tmp_path)
    yield program
    for process in program.started:
        if process.returncode is None:
            process.kill()
            process.wait()  # not for its output, which a child may hold open


@pytest.fixture(scope="session")
def desktop():
    screen = Desktop()
    yield screen
    screen.close()
