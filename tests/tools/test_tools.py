"""tools/run on a tiny project with a pretend package manager, and the check of the layers."""
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).resolve().parents[2] / "tools"

PROGRAM = """
#include <stdio.h>
int main(int argc, char **argv) {
    printf("%s %d %c", argv[argc - 1], fopen("here.txt", "r") != NULL, getchar());
    return 3;
}
"""


def write_command(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.mark.skipif(sys.platform != "linux", reason="it pretends to be apt")
@pytest.mark.parametrize("user, prefix", [(0, []), (1000, ["sudo"])])
def test_run_installs_only_what_is_missing_and_then_stays_out_of_the_way(tmp_path, user, prefix):
    project, commands, log = tmp_path / "a clone", tmp_path / "bin", tmp_path / "log"
    (project / "tools").mkdir(parents=True)
    commands.mkdir()
    for name in ("run", "setup.sh"):
        shutil.copy(TOOLS / name, project / "tools")
    (project / "tools/packages.txt").write_text(
        "build program:sh dash - -\nbuild program:widget widgets - -\ntest program:no no - -\n")
    (project / "meson.build").write_text("project('p', 'c')\nexecutable('ripplerange', 'main.c')")
    (project / "meson_options.txt").write_text("option('tests', type: 'feature')")
    (project / "main.c").write_text(PROGRAM)
    (tmp_path / "here.txt").touch()
    write_command(commands / "id", f"echo {user}")
    write_command(commands / "glad", "echo --merge")
    write_command(commands / "sudo", f'echo sudo >> "{log}"; "$@"')
    write_command(commands / "apt-get", f'cat; echo noise; echo "$@" >> "{log}"; '
                                        f'ln -sf /bin/sh "{commands}/widget"')

    def run():
        result = subprocess.run([project / "tools/run", "two words"], cwd=tmp_path, input="x",
                                env=os.environ | {"PATH": f"{commands}:{os.environ['PATH']}"},
                                capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (3, "two words 1 x"), result.stderr
        return result.stderr

    assert "Installing: widgets\n" in run()
    assert run() == ""
    assert log.read_text().splitlines() == [
        *prefix, "-q update", *prefix, "-q install --yes --no-install-recommends widgets"]


@pytest.mark.parametrize("layer, line, complaint", [
    ("render", '#include "sim/world.h"', ""),
    ("render", "glClear(0);", ""),
    ("sim", '#include "render/renderer.h"', "sim may not use render"),
    ("sim", '#  include "../app/game.h"', "sim may not use .."),
    ("sim", "#include <SDL.h>", "sim may not use SDL"),
    ("app", "#include <gl.h>", "app may not use OpenGL"),
    ("platform", "    glFinish();", "platform may not use OpenGL"),
])
def test_the_layers_are_kept(tmp_path, layer, line, complaint):
    (tmp_path / layer).mkdir()
    (tmp_path / layer / "file.c").write_text(f"\n{line}\n")
    result = subprocess.run([sys.executable, TOOLS / "check_layers.py", tmp_path],
                            capture_output=True, text=True)
    assert result.returncode == bool(complaint)
    assert not complaint or f"file.c:2: {complaint}" in result.stderr
