"""Runs glad and moves its header to where Meson expects it. Arguments: GLAD OUTPUT."""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.argv[1], "--quiet", "--reproducible", "--api", "gl:core=3.3",
                    "--extensions", "GL_EXT_texture_filter_anisotropic",
                    "--out-path", folder, "c", "--header-only"],
                   check=True)
    shutil.copyfile(Path(folder, "include", "glad", "gl.h"), sys.argv[2])
