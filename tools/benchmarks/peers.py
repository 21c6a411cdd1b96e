"""Builds or fetches what we are compared with, into the user's cache."""
import os
import shutil
import sys
from functools import cache
from pathlib import Path

from running import ROOT, Word, run

SOURCES = ROOT / "tools" / "peers"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ripplerange" / "peers"
FIRST_RELEASE = "87925b3"


def compiled(source: Path, *arguments: Word, processor: str = "native") -> Path:
    """By default for this very processor, while the game is built for any."""
    program = CACHE / f"{source.stem}-{processor}"
    CACHE.mkdir(parents=True, exist_ok=True)
    run("cc", "-O3", f"-march={processor}", "-mtune=native", source, *arguments, "-lm",
        "-o", program)
    return program


@cache
def first_release() -> Path:
    """Version 1.0.0, from the repository's history."""
    folder = CACHE / FIRST_RELEASE
    program = folder / "build" / "ripplerange"
    if not program.exists():
        print("Building version 1.0.0", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        run("git", "-C", ROOT, "archive", f"--output={folder}/source.tar", FIRST_RELEASE)
        run("tar", "-xf", folder / "source.tar", "-C", folder)
        run("meson", "setup", program.parent, folder, "-Dtests=disabled")
        run("ninja", "-C", program.parent, program.name)
    return program


@cache
def pages() -> Path:
    """A folder to serve, with the peers' pages and the libraries that package.json pins."""
    folder = CACHE / "pages"
    shutil.copytree(SOURCES, folder, ignore=shutil.ignore_patterns("*.[ch]"), dirs_exist_ok=True)
    run("npm", "install", "--ignore-scripts", "--no-audit", "--no-package-lock", "--prefix", folder)
    return folder
