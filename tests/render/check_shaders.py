"""Compiles every shader at every quality with glslang. Arguments: VALIDATOR FILE..."""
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
    for quality in range(3):
        for name in files:
            if not name.endswith(".glsl"):
                header = f"#version 330 core\n#define LOW 0\n#define QUALITY {quality}\n"
                Path(folder, f"{quality}_{name}").write_text(header + expanded(name))
    sys.exit(subprocess.run([validator, *sorted(Path(folder).iterdir())]).returncode)
