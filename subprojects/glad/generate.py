"""Runs glad and moves its header to where Meson expects it. Arguments: GLAD OUTPUT.

The header is OpenGL ES 3.0's, so a call that only desktop OpenGL has does not compile. It finds
functions by name, and so loads a core context as well.
"""
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

EXTENSIONS = ["GL_EXT_texture_filter_anisotropic", "GL_EXT_color_buffer_float",
              "GL_EXT_color_buffer_half_float"]

with tempfile.TemporaryDirectory() as folder:
    subprocess.run([sys.argv[1], "--quiet", "--reproducible", "--api", "gles2=3.0",
                    "--extensions", ",".join(EXTENSIONS),
                    "--out-path", folder, "c", "--header-only"],
                   check=True)
    shutil.copyfile(Path(folder, "include", "glad", "gles2.h"), sys.argv[2])
