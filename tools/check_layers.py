"""Fails on an include that runs the wrong way, and on OpenGL outside render. Argument: SRC."""
import re
import sys
from pathlib import Path
from typing import Iterator

# What each layer may include besides itself.
MAY_USE: dict[str, set[str]] = {
    "base": set(),
    "ripple": {"base"},
    "sim": {"base", "ripple"},
    "asset": {"base", "SDL"},
    "platform": {"base", "SDL"},
    "gfx": {"base", "OpenGL"},
    "render": {"base", "ripple", "sim", "asset", "gfx", "OpenGL"},
    "settings": {"base", "sim", "platform"},
    "audio": {"base", "sim", "platform", "SDL"},
    "ui": {"base", "sim", "platform", "render", "settings"},
    "app": {"base", "ripple", "sim", "asset", "platform", "render", "settings", "audio", "ui",
            "SDL"},
    "main.c": {"base", "platform", "settings", "app", "SDL"},
    "main_web.c": {"base", "platform", "app"},
}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
OPENGL_HEADER = re.compile(r"(glad/)?gl\.h|GL(ES\d?)?/|OpenGL/|SDL_opengl")
OPENGL_CALL = re.compile(r"\bgl[A-Z]\w*(?=\s*\()")


def used_by(line: str) -> Iterator[tuple[str, str]]:
    """The layers and libraries that a line uses, each with the words that use it."""
    for call in OPENGL_CALL.findall(line):
        yield "OpenGL", call
    if include := INCLUDE.match(line):
        quote, header = include.groups()
        if OPENGL_HEADER.match(header):
            yield "OpenGL", header
        elif header.startswith("SDL"):
            yield "SDL", header
        elif "/" in header and (quote == '"' or header.split("/")[0] in MAY_USE):
            yield header.split("/")[0], header


def faults(source: Path) -> Iterator[str]:
    for path in sorted(source.rglob("*.[ch]")):
        layer = path.relative_to(source).parts[0]
        if layer not in MAY_USE:
            yield f"{path}: {layer} is not a layer"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            for used, words in used_by(line):
                if used != layer and used not in MAY_USE[layer]:
                    yield f"{path}:{number}: {layer} may not use {used} ({words})"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or None)
