"""Compiles every shader at every quality with glslang, and holds it to OpenGL 3.3's least limits.

Arguments: VALIDATOR FILE...
"""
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


def components(declarations):
    """How many numbers the declarations hold, such as 7 for ["vec3 a, b", "float c"]."""
    total = 0
    for declaration in declarations:
        kind, names = declaration.replace("flat ", "").split(None, 1)
        each = int(kind[-1]) ** (2 if "mat" in kind else 1) if kind[-1].isdigit() else 1
        for name in names.split(","):
            total += each * int((re.findall(r"\[\s*(\d+)", name) or [1])[0])
    return total


def check_limits(path, relay):
    code = subprocess.check_output([validator, "-E", path], text=True)
    samplers = re.findall(r"\buniform (\w*sampler[^;]*);", code)
    assert components(samplers) <= 16, f"{path.name} has too many samplers"
    if path.suffix == ".vert":
        outputs = re.findall(r"^\s*(?:flat )?out ([^;{]*);", code, re.MULTILINE)
        for block in re.findall(r"\bout \w+\s*{([^}]*)}", code):
            outputs += block.split(";")[:-1]
        # gl_Position counts too. The larger limit is RELAY_COMPONENTS, in renderer.c.
        count = 4 + components(outputs)
        assert count <= (128 if relay else 64), f"{path.name} has {count} output components"


with tempfile.TemporaryDirectory() as folder:
    for quality, relay in itertools.product(range(3), range(2)):
        for name in files:
            if not name.endswith(".glsl"):
                header = (f"#version 330 core\n#define VERTEX_STAGE {int(name.endswith('.vert'))}\n"
                          f"#define LOW 0\n#define QUALITY {quality}\n#define RELAY {relay}\n")
                path = Path(folder, f"{quality}{relay}_{name}")
                path.write_text(header + expanded(name))
                check_limits(path, relay)
    sys.exit(subprocess.run([validator, *sorted(Path(folder).iterdir())]).returncode)
