#!/usr/bin/env python3
"""Draws the pictures in docs/water.md from the game's own heights and screenshots.

Usage: tools/water_figures.py build/ripplerange docs/images [NAME]...
"""

import argparse
import io
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Heights = NDArray[np.float32]

PAPER, LAND = (246, 243, 236), (222, 208, 176)
DARK, WATER, BRIGHT = (8, 40, 66), (58, 128, 158), (236, 250, 255)
INK, ORANGE = (40, 44, 52), (214, 110, 40)
GAP, PANEL = 12, 300
POND_SIZE, FLIGHT_SECONDS = 16, 2
TOW = "0 tow -5 1.5 5 1.5 1.1\n"


def play(game: Path, seconds: float, script: str, output: str, *options: str) -> bytes:
    """The file that the option `output` writes after `seconds` of a script."""
    with tempfile.TemporaryDirectory() as folder:
        script_file = Path(folder, "script.txt")
        result = Path(folder, "out.png" if output == "screenshot" else "out.pfm")
        script_file.write_text(script)
        subprocess.run([str(game), "--headless", "--weather=clear", "--life=off", "--seed=1",
                        f"--seconds={seconds}", f"--script={script_file}", f"--{output}={result}",
                        *options], check=True)
        return result.read_bytes()


def simulate(game: Path, seconds: float, script: str, *options: str,
             grid: str = "swell") -> Heights:
    """Top row first."""
    _, size, _, floats = play(game, seconds, script, f"dump-{grid}", *options).split(b"\n", 3)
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
        heights = simulate(game, steps / 60, script, *options, grid="water")
        panels.append(with_section(heights, 400))
    return side_by_side(panels)


def on_the_meadow(game: Path, script: str, times: list[float]) -> Image.Image:
    # A blob as wide as the range raises every cell but the dry ones.
    dry = simulate(game, 1 / 60, "0 blob 0.5 0.5 1000 1\n", grid="water") == 0
    land = Image.fromarray(dry).convert("L").resize((PANEL, PANEL), Image.Resampling.BILINEAR)
    panels = [lit(simulate(game, seconds, script), PANEL) for seconds in times]
    for panel in panels:
        panel.paste(LAND, mask=land)
    return side_by_side(panels)


def splash_in_a_basin(depth: float) -> str:
    """A script for a shot into the middle of a round pond whose bed is nearly level."""
    shore = " ".join(f"{7 * np.cos(a):.3f} {7 * np.sin(a):.3f}" for a in np.arange(32) * np.pi / 16)
    level = "format 1", "title Basin", "pond", shore, f"depth {depth} 0.3", "launcher 0 7.6", \
        "target 0 -8", "open-water 0 0"
    return "0 level\n" + "".join(f"| {line}\n" for line in level) + "0 aim 0 0\n0 fire\n"


def a_splash_spreads(game: Path) -> Image.Image:
    times = [FLIGHT_SECONDS + seconds for seconds in (1.5, 3.5, 6)]
    return side_by_side([with_section(simulate(game, seconds, splash_in_a_basin(1)), PANEL)
                         for seconds in times])


def a_boat_trails_a_wake(game: Path) -> Image.Image:
    return on_the_meadow(game, TOW, [3, 6, 9])


def waves_bend_round_the_island(game: Path) -> Image.Image:
    return on_the_meadow(game, "0 aim 3 -1.5\n0 fire\n", [FLIGHT_SECONDS + s for s in (2.5, 5, 8)])


def measure_speeds(game: Path, depth: float) -> list[tuple[float, float]]:
    """Wavelengths and their speeds. At three even times, each Fourier mode of a splash has
    amplitudes with a + c = 2 b cos(w dt)."""
    dt = 0.1
    a, b, c = (np.fft.fft2(simulate(game, FLIGHT_SECONDS + 1.5 + n * dt, splash_in_a_basin(depth)))
               for n in range(3))
    waves_across = np.hypot(*np.meshgrid(*[np.fft.fftfreq(len(b), 1 / len(b))] * 2))
    speeds = []
    for count in 5, 6, 7, 8, 10, 12, 15, 19, 24, 30, 38:
        ring = abs(waves_across - count) < 0.5
        power = abs(b[ring]) ** 2
        cosine = ((a + c) * b.conj())[ring].real.sum() / (2 * power.sum())
        length = POND_SIZE / np.average(waves_across[ring], weights=power)
        speeds.append((length, np.arccos(cosine) / dt * length / (2 * np.pi)))
    return speeds


def speed_against_the_law(game: Path) -> Image.Image:
    fine = 3
    chart = Image.new("RGB", (600 * fine, 340 * fine), PAPER)
    draw, font = ImageDraw.Draw(chart), ImageFont.truetype("Inter-Medium.otf", 13 * fine)

    def at(length: float, speed: float) -> tuple[float, float]:
        return (45 + 150 * length) * fine, (295 - 110 * speed) * fine

    for step in np.arange(0, 4, 0.5).tolist():
        draw.text(at(step, -0.05), f"{step:g}", INK, font, "ma")
        if step <= 2.5:
            draw.line([at(0, step), at(3.5, step)], LAND, fine)
            draw.text(at(-0.05, step), f"{step:g}", INK, font, "rm")
    draw.text(at(1.75, -0.22), "Wavelength, m", INK, font, "ma")
    draw.text(at(0.05, 2.45), "Speed of a crest, m/s", INK, font, "la")
    for depth, colour in (1, WATER), (0.25, ORANGE):
        under_splash = depth * 6 / 6.3  # the level's bed, 6 m from the shore

        def law(length: float) -> float:
            k = 2 * np.pi / length
            return float(np.sqrt(9.81 / k * np.tanh(k * under_splash)))

        draw.line([at(x, law(x)) for x in np.linspace(0.001, 3.5, 300)], colour, 2 * fine)
        draw.text(at(3.5, law(3.5) + 0.03), f"{under_splash:.2f} m deep", colour, font, "rd")
        for length, speed in measure_speeds(game, depth):
            x, y = at(length, speed)
            draw.ellipse((x - 4 * fine, y - 4 * fine, x + 4 * fine, y + 4 * fine), PAPER, INK, fine)
    return chart.reduce(fine)


def as_played(game: Path) -> Image.Image:
    scenes = (7, TOW + "0 look 4.5 3.4 5.6 0.6 0 1.3\n0 cut\n"), \
        (FLIGHT_SECONDS + 3.5, "0 aim 1 2\n0 fire\n0 look 4.5 3.4 6.6 0.8 0 1.8\n0 cut\n")
    shots = [play(game, seconds, script, "screenshot", "--size=912x570")
             for seconds, script in scenes]
    return side_by_side([Image.open(io.BytesIO(shot)).convert("RGB").reduce(2) for shot in shots])


FIGURES = {
    "water-models.png": one_drop_in_each_model,
    "water-splash.png": a_splash_spreads,
    "water-wake.png": a_boat_trails_a_wake,
    "water-shore.png": waves_bend_round_the_island,
    "water-speed.png": speed_against_the_law,
    "water-played.jpg": as_played,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help="only these files")
    arguments = parser.parse_args()
    for name in arguments.names or FIGURES:
        picture = FIGURES[name](arguments.game.resolve())
        if name.endswith(".png"):
            picture = picture.quantize(64)
        picture.save(arguments.folder / name, optimize=True, quality=85)


if __name__ == "__main__":
    main()
