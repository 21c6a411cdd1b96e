"""Compiles every shader at every quality with glslang. Arguments: VALIDATOR FILE..."""
import itertools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

validator, *names = sys.argv[1:]
files = {Path(name).name: Path(name) for name in names}


def expanded(name):
    return re.sub(r'#include "(.*)"', lambda found: expanded(found[1]), files[name].read_text())


with tempfile.TemporaryDirectory() as folder:
    for quality, software in itertools.product(range(3), range(2)):
        for name in files:
            if not name.endswith(".glsl"):
                header = (f"#version 330 core\n#define VERTEX_STAGE {int(name.endswith('.vert'))}\n"
                          f"#define LOW 0\n#define QUALITY {quality}\n"
                          f"#define SOFTWARE {software}\n")
                Path(folder, f"{quality}{software}_{name}").write_text(header + expanded(name))
    sys.exit(subprocess.run([validator, *sorted(Path(folder).iterdir())]).returncode)
