"""Compiles every program at every quality with glslang, as GLSL 330 core and as 300 es, and holds
it to the least limits of both. Arguments: VALIDATOR WRITE_SHADERS
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

validator, writer = sys.argv[1], Path(sys.argv[2]).resolve()


def components(declarations):
    """How many numbers the declarations hold, such as 7 for ["vec3 a, b", "float c"]."""
    total = 0
    for declaration in declarations:
        kind, names = declaration.split(None, 1)
        each = int(kind[-1]) ** (2 if "mat" in kind else 1) if kind[-1].isdigit() else 1
        for name in names.split(","):
            total += each * int((re.findall(r"\[\s*(\d+)", name) or [1])[0])
    return total


def check_limits(path):
    """It counts every branch of an #if, which can only overstate."""
    code = path.read_text()
    samplers = re.findall(r"^uniform sampler2D ([^;]*);", code, re.MULTILINE)
    assert len(samplers) <= 16, f"{path.name} has too many samplers"
    if path.suffix == ".vert":
        # gl_Position counts too. The larger limit is RELAY_COMPONENTS, in src/gfx/driver.c.
        count = 4 + components(re.findall(r"^(?:flat )?out ([^;]*);", code, re.MULTILINE))
        limit = 128 if "relay" in path.name else 64
        assert count <= limit, f"{path.name} has {count} output components"


with tempfile.TemporaryDirectory() as folder:
    subprocess.run([writer], cwd=folder, check=True)
    names = sorted(path.name for path in Path(folder).iterdir())
    assert any("-es" in name for name in names) and any("-core" in name for name in names)
    for name in names:
        check_limits(Path(folder, name))
    sys.exit(subprocess.run([validator, "--quiet", *names], cwd=folder).returncode)
