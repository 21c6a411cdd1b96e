#!/usr/bin/env python3
"""Makes the pictures in docs/frame.md from one frame of the game, on Linux.

It draws the frame twice with draw_dump.c preloaded: once to list the draw calls, and once to read
back what the chosen ones leave. Usage: tools/frame_figures.py [FOLDER]"""
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
SCRIPT = """0 level
| title Bath time
| on garden
| pen 0.2 1.6 0.7  -0.6 0
| put duck -1.5 0.8 0.35 0.3 200 herd
| shots rocket 3
| par 1
0 set weather shower
0 look -4.5 1.5 0.2 0.9 0.5 0.5 0.9
0 aim 0 -1.1
2 fire
"""
SECONDS = 3.8
VIEW, MAP = 520, 320  # pixels across the pictures
LINES_PER_FILE = 10000  # as in src/gfx/shader.c

Texels = NDArray[np.float32]


class Draw(NamedTuple):
    number: int
    framebuffer: int
    shaders: set[str]  # the names of its two files, and of what is defined in them


class Figure(NamedTuple):
    after: Draw
    what: str  # `colour`, `depth` or a sampler
    show: Callable[[Texels], Texels]
    width: int = VIEW


def draw_frame(folder: Path, wanted: list[str]) -> None:
    (folder / "wanted.txt").write_text("\n".join(wanted))
    (folder / "script.txt").write_text(SCRIPT)
    subprocess.run([str(BUILD / "ripplerange"), "--headless", "--hud=on", "--gl=core",
                    f"--seconds={SECONDS}", f"--script={folder}/script.txt",
                    f"--screenshot={folder}/frame.png"], check=True,
                   env={**os.environ, "LD_PRELOAD": str(BUILD / "libdraw_dump.so"),
                        "DRAW_DUMP": str(folder), "LIBGL_ALWAYS_SOFTWARE": "1"})


def list_draws(folder: Path) -> list[Draw]:
    """A shader's first `#line` gives its file's place among those that are compiled in."""
    files = re.findall(r'^\{"(.+?)"', (BUILD / "shaders/embedded_shaders.c").read_text(), re.M)
    draws: list[Draw] = []
    for line in (folder / "draws.txt").read_text().splitlines():
        framebuffer, program = line.split()
        shaders = set()
        for stage in ("vert", "frag"):
            defines, body = (folder / f"{program}.{stage}").read_text().split("#line", 1)
            shaders.add(files[int(body.split()[0]) // LINES_PER_FILE - 1])
            shaders.update(re.findall(r"^#define (\w+)$", defines, re.M))
        draws.append(Draw(len(draws), int(framebuffer), shaders))
    return draws


def last(draws: list[Draw], *shaders: str) -> Draw:
    return [draw for draw in draws if draw.shaders.intersection(shaders)][-1]


# --- Making texels visible.

def as_stored(texels: Texels) -> Texels:
    return texels[..., :3]


def as_light(texels: Texels) -> Texels:
    """By `tone_map` in shaders/common/colour.glsl."""
    return 1.05 * texels[..., :3] / (texels[..., :3] + 0.205)


def as_bloom(texels: Texels) -> Texels:
    return as_light(8 * texels * texels)


def as_slopes(texels: Texels) -> Texels:
    """The pool's part of the grid, turned to lie as the eye sees it, and ten times as steep."""
    margin = len(texels) // 5
    pool = texels[margin:-margin, margin:-margin, :3]
    return 0.5 + 10 * (np.rot90(pool[::-1]) - 0.5)


def as_depth(texels: Texels) -> Texels:
    near, far = np.percentile(texels[texels < 1], (0.5, 99.5))
    return np.where(texels < 1, 0.1 + 0.9 * (far - texels) / (far - near), 0)[..., 0]


def moon_gate(texels: Texels) -> Texels:
    return texels[130:310, 440:760, :3]


def channel(index: int, gain: float = 1) -> Callable[[Texels], Texels]:
    return lambda texels: gain * texels[..., index]


def choose_figures(draws: list[Draw]) -> dict[str, Figure]:
    water = last(draws, "water.frag")
    view = [draw for draw in draws if draw.framebuffer == water.framebuffer]
    still = [draw for draw in view if draw.shaders & {"structure.vert", "plain_structure.vert"}]
    ground, tone_map = last(draws, "ground_shadow.frag"), last(draws, "tone_map.frag")
    return {
        "ripples": Figure(water, "normal_map_texture", as_slopes, MAP),
        "swell": Figure(water, "swell_normal_map_texture", as_slopes, MAP),
        "shadow-map": Figure(last(draws, "SHADOW"), "depth", as_depth, MAP),
        "ground-shadow": Figure(ground, "colour", channel(0), MAP),
        "ground-occlusion": Figure(ground, "colour", channel(1), MAP),
        "caustics": Figure(last(draws, "caustics.frag"), "colour", channel(0, 2), MAP),
        "reflection": Figure(water, "reflection_texture", as_light),
        "refraction": Figure(water, "refraction_texture", as_stored),
        "moving": Figure(draws[still[0].number - 1], "colour", as_light),
        "structures": Figure(still[-1], "colour", as_light),
        "foliage": Figure(last(view, "plant.vert", "grass.vert"), "colour", as_light),
        "terrain": Figure(view[view.index(water) - 1], "colour", as_light),
        "water": Figure(water, "colour", as_light),
        "blended": Figure(view[-1], "colour", as_light),
        "bloom": Figure(last(draws, "bloom.frag"), "colour", as_bloom),
        "occlusion": Figure(last(draws, "MERGE"), "colour", channel(3)),
        "tone-mapped": Figure(tone_map, "colour", as_stored),
        "confusion": Figure(tone_map, "colour", channel(3)),
        "sharp": Figure(tone_map, "colour", moon_gate),
        "composite": Figure(last(draws, "composite.frag"), "colour", moon_gate),
        "overlay": Figure(last(draws, "overlay.frag"), "colour", as_stored, 1024),
    }


def read_texels(path: Path) -> Texels:
    width, height = np.fromfile(path, np.int32, 2)
    return np.fromfile(path, np.float32, offset=8).reshape(height, width, -1)[::-1]


def save(values: Texels, width: int, path: Path) -> None:
    picture = Image.fromarray(np.uint8(255 * np.clip(values, 0, 1) + 0.5))
    picture = picture.resize((width, width * picture.height // picture.width), Image.LANCZOS)
    picture.save(path, quality=80, optimize=True)


def main() -> None:
    output = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "docs" / "images" / "frame"
    output.mkdir(parents=True, exist_ok=True)
    subprocess.run(["ninja", "-C", str(BUILD), "ripplerange", "libdraw_dump.so"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        draw_frame(folder, [])
        figures = choose_figures(list_draws(folder))
        dumps = {name: f"{figure.after.number}-{figure.what}" for name, figure in figures.items()}
        draw_frame(folder, list(dumps.values()))
        for name, figure in figures.items():
            texels = read_texels(folder / dumps[name])
            save(figure.show(texels), figure.width, output / f"{name}.jpg")


if __name__ == "__main__":
    main()
