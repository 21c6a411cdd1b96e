"""The real XScreenSaver and xinit start the program. `tools/endure screens` runs this."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from desktop import PATIENCE, Desktop, wait_for
from test_screens import HEIGHT, LIGHT, PACKAGING, RED, WIDTH, shows

# XScreenSaver starts nothing as root.
AS_A_USER = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] * (os.getuid() == 0)


@pytest.fixture
def home(ripplerange):
    """One that any user may read, with the program and a picture in it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        shutil.copy(ripplerange.command[-1], folder / "ripplerange")
        Image.new("RGB", (8, 8), RED).save(folder / "red.png")
        yield folder


def test_xscreensaver_shows_it_and_ends_it(ripplerange, home):
    def is_running():
        return subprocess.run(["pgrep", "-f", f"^{home}/ripplerange"],
                              capture_output=True).returncode == 0

    command = " ".join(map(str, [home / "ripplerange", "--screensaver", *LIGHT, home / "red.png"]))
    (home / ".xscreensaver").write_text(
        f"mode: one\nselected: 0\nfade: False\nunfade: False\nprograms: GL: {command} \\n\n")
    screen = Desktop(("Xvfb", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"))
    own = {"HOME": str(home), "MESA_SHADER_CACHE_DIR": str(home)}
    daemon = subprocess.Popen([*AS_A_USER, "xscreensaver", "--no-splash"],
                              env=ripplerange.env | screen.env | own)
    try:
        wait_for(lambda: "XScreenSaver" in screen.run("xscreensaver-command", "--version"))
        screen.run("xscreensaver-command", "--activate")
        wait_for(lambda: shows(screen, RED))
        assert is_running()
        wait_for(lambda: screen.run("xdotool", "key", "space") or not is_running())
    finally:
        daemon.terminate()
        daemon.wait(PATIENCE)
        screen.close()


def test_the_kiosks_service_fills_a_bare_x_server(ripplerange, home):
    """The unit's own command, with Xvfb for the console's server."""
    unit = (PACKAGING / "ripplerange-kiosk.service").read_text()
    client, server = map(shlex.split, re.search("ExecStart=(.*) -- (.*)", unit).groups())
    display = next(f":{n}" for n in range(200, 300) if not Path(f"/tmp/.X{n}-lock").exists())
    client[1] = home / "ripplerange"
    flags = [word for word in server if word not in (":0", "vt1", "-keeptty", "-dpms")]
    xinit = subprocess.Popen(
        [*map(str, [*client, *LIGHT, "--hud", "off", home / "red.png"]), "--", shutil.which("Xvfb"),
         display, *flags, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], env=ripplerange.env)
    try:
        screen = SimpleNamespace(env={"DISPLAY": display})
        wait_for(lambda: subprocess.run(["xset", "q"], env=ripplerange.env | screen.env,
                                        capture_output=True).returncode == 0)
        wait_for(lambda: shows(screen, RED))
        subprocess.run(["xdotool", "key", "ctrl+q"], env=ripplerange.env | screen.env, check=True)
        assert xinit.wait(PATIENCE) == 0
    finally:
        xinit.terminate()
