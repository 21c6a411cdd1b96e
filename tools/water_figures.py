#!/usr/bin/env python3
"""Draws the pictures in docs/water.md from the heights that the game itself dumps.

Usage: tools/water_figures.py build/ripplerange docs/images
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Heights = NDArray[np.float32]

PAPER, LAND = (246, 243, 236), (222, 208, 176)
DARK, WATER, BRIGHT = (8, 40, 66), (58, 128, 158), (236, 250, 255)
GAP = 12


def simulate(game: Path, seconds: float, script: str, *options: str) -> Heights:
    """The visible heights after `seconds` of a script, top row first."""
    with tempfile.TemporaryDirectory() as folder:
        script_file, dump = Path(folder, "script.txt"), Path(folder, "water.pfm")
        script_file.write_text(script)
        command = [str(game), "--headless", "--weather=clear", f"--seconds={seconds}", *options]
        subprocess.run([*command, f"--script={script_file}", f"--dump-water={dump}"], check=True)
        _, size, _, floats = dump.read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    return np.frombuffer(floats, "<f4").reshape(height, width)[::-1].copy()


def lit(heights: Heights, side: int) -> Image.Image:
    """The surface from above, lit from the top left."""
    smooth = np.asarray(Image.fromarray(heights).resize((side, side), Image.Resampling.LANCZOS))
    down, across = np.gradient(smooth)
    slope = down + across
    shade = np.tanh(1.2 * slope / np.percentile(abs(slope), 99.5))
    channels = [np.interp(shade, (-1, 0, 1), ramp) for ramp in zip(DARK, WATER, BRIGHT)]
    return Image.fromarray(np.dstack(channels).astype(np.uint8))


def with_section(heights: Heights, side: int) -> Image.Image:
    """The lit surface, over a cut through its middle."""
    tall, fine = side // 4, 4  # drawn large and then shrunk, to smooth the outline
    cut = heights[len(heights) // 2]
    xs = (np.arange(len(cut)) + 0.5) / len(cut) * side * fine
    ys = (0.5 - 0.4 * cut / abs(cut).max()) * tall * fine
    section = Image.new("RGB", (side * fine, tall * fine), PAPER)
    outline = [(0, tall * fine), *zip(xs.tolist(), ys.tolist()), (side * fine, tall * fine)]
    ImageDraw.Draw(section).polygon(outline, fill=WATER)

    panel = Image.new("RGB", (side, side + tall))
    panel.paste(lit(heights, side))
    panel.paste(section.reduce(fine), (0, side))
    return panel


def side_by_side(panels: list[Image.Image]) -> Image.Image:
    width, height = panels[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(panels) - GAP, height), PAPER)
    for index, panel in enumerate(panels):
        sheet.paste(panel, ((width + GAP) * index, 0))
    return sheet


def one_drop_in_each_model(game: Path) -> Image.Image:
    script = "0 water-size 361 361\n0 drop 0.5 0.5 2 1\n"
    panels = []
    for model, steps in ("eight-pixel", 150), ("capillary", 220):
        options = "--scene=picture", f"--water-model={model}", "--water-damping=0.002"
        panels.append(with_section(simulate(game, steps / 60, script, *options), 540))
    return side_by_side(panels)


def a_ring_meets_the_island(game: Path) -> Image.Image:
    side, options = 360, ("--water-grid=384", "--water-damping=0.001")
    # A blob as wide as the range raises every cell but the dry ones.
    dry = simulate(game, 1 / 60, "0 blob 0.5 0.5 1000 1\n", *options) == 0
    land = Image.fromarray(dry).convert("L").resize((side, side), Image.Resampling.BILINEAR)
    panels = []
    for seconds in 2, 4.5, 8:
        panel = lit(simulate(game, seconds, "0 drop 0.54 0.53 2.5 1\n", *options), side)
        panel.paste(LAND, mask=land)
        panels.append(panel)
    return side_by_side(panels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    for name, draw in ("models", one_drop_in_each_model), ("shore", a_ring_meets_the_island):
        picture = draw(arguments.game.resolve()).quantize(128)
        picture.save(arguments.folder / f"water-{name}.png", optimize=True)


if __name__ == "__main__":
    main()
