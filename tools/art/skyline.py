#!/usr/bin/env python3
"""Bakes data/sprites/skyline_*.jpg: the far land of each ground, ready to be lit by any sun.

The panorama runs clockwise from -z and stands 7 degrees high. Its first half is stored above its
second. Red and green are the light of a sun to the left and to the right, and blue is the tone: a
place along the four colours in shaders/sky/skyline.vert. Alpha is nearness, and 0 in the sky.

The land is a stack of layers, each a height field seen from the side. Fields are indexed
[depth, azimuth], and lengths are in degrees as seen from the pond.
"""

import sys
from dataclasses import dataclass
from typing import Iterable, Iterator

import numpy as np
from scipy import fft, ndimage

from sprite import Array, Random, blur, compiled, ramp, save, unpremultiply

WIDTH, HEIGHT, TOP = 8192, 128, 7.0
CELL = 360 / WIDTH
SAMPLES = 3  # for each row
SHAPE = (256, WIDTH)
DEPTH = np.linspace(0, 1, SHAPE[0], dtype=np.float32)[:, None]
AZIMUTH = (np.arange(WIDTH, dtype=np.float32) * CELL + 180) % 360 - 180
ELEVATION = (np.arange(HEIGHT * SAMPLES, 0, -1)[:, None] - 0.5) * TOP / (HEIGHT * SAMPLES)
SUNSET = -19.5  # its azimuth


@dataclass
class Layer:
    """One range of hills."""

    height: Array
    tone: Array
    nearness: float
    mist: float = 0.2  # the share of its nearness that is lost at its foot
    strata: Array | None = None  # where beds of rock show


def noise(random: Random, size: float, roughness: float = 0,
          shape: tuple[int, int] = SHAPE) -> Array:
    """Deviation 1, with features `size` across. Roughness from 0 to 1 adds ever finer ones."""
    down, across = fft.fftfreq(shape[0], CELL)[:, None], fft.rfftfreq(shape[1], CELL)
    frequency = (np.hypot(down, across) * size * 2).astype(np.float32)
    spectrum = frequency * (np.exp(-frequency**2) + roughness / (1 + frequency**3.1))
    field = fft.irfft2(fft.rfft2(random.standard_normal(shape, np.float32)) * spectrum, shape)
    return np.asarray(field / field.std())


def bump(azimuth: float, width: float) -> Array:
    """1 at an azimuth, falling to 0 on both sides."""
    return np.asarray(np.exp(-(((AZIMUTH - azimuth + 180) % 360 - 180) / width) ** 2))


def slope_of(height: Array) -> Array:
    """Rise over run."""
    return np.asarray(np.hypot(*np.gradient(height, CELL)))


@compiled
def run_water(height: Array, order: Array, luck: Array, softness: float) -> None:
    """One step of the stream power law: each cell is cut down by the water that drains over it."""
    rows, columns = height.shape
    level, outlet, flow = height.reshape(-1), np.arange(height.size), np.ones(height.size)
    for cell in order[::-1]:
        j, i, steepest = cell // columns, cell % columns, 0.0
        for row in range(max(j - 1, 0), min(j + 2, rows)):
            for column in range(i - 1, i + 2):
                other = row * columns + column % columns
                fall = (level[cell] - level[other]) * luck[other]
                fall *= 1.0 if row == j or column == i else 0.707
                if fall > steepest:
                    steepest, outlet[cell] = fall, other
        flow[outlet[cell]] += flow[cell]
    for cell in order:
        cut = softness * np.sqrt(flow[cell])
        level[cell] = (level[cell] + cut * level[outlet[cell]]) / (1 + cut)


def erode(random: Random, height: Array, softness: float) -> Array:
    """Carves branching gullies, on a grid half as fine."""
    coarse = np.ascontiguousarray(height[::2, ::2], np.float32)
    for _ in range(8):
        run_water(coarse, np.argsort(coarse, None), random.uniform(0.5, 1, coarse.size), softness)
    return blur(coarse.repeat(2, 0).repeat(2, 1), 0.9)


def ridge(random: Random, crest: Array, size: float, softness: float) -> Array:
    """Eroded peaks and spurs about `size` apart, whose skyline roughly follows `crest`."""
    rise = 1 - np.abs(DEPTH - 0.72 + 0.07 * noise(random, size)) / 0.8
    peaks = 1 - 0.17 * np.abs(noise(random, size, 0.25))
    peaks -= 0.07 * np.abs(noise(random, size / 3, 0.5))
    height = erode(random, crest.max() * rise * peaks, softness)
    return np.asarray(height * crest / blur(height.max(0), 7 / CELL, "wrap"))


def crest_line(random: Random, height: float, swing: float, gap: float, width: float) -> Array:
    """A skyline that wanders about `height` and sinks to `gap` where the sun sets."""
    line = height + swing * np.tanh(noise(random, 22, shape=(1, WIDTH))[0])
    return np.asarray(line + (gap - line) * bump(SUNSET, width))


def canopy(random: Random, wooded: Array, size: float) -> Array:
    """The height of pointed crowns, scattered where the land is wooded."""
    reach = int(0.5 * size / CELL) + 1
    spread = np.hypot(*np.ogrid[-reach:reach + 1, -reach:reach + 1]) / reach
    planted = random.random(SHAPE) < wooded * 0.8 / reach**2
    tips = planted * random.uniform(0.55, 1, SHAPE) * size
    return np.asarray(ndimage.grey_dilation(tips, structure=-1.1 * size * spread**1.4, mode="wrap"))


def mountains(random: Random, crest: Array, nearness: float, snow_line: float) -> Layer:
    """Forest, then pasture and crags, with snow lying in the high gullies."""
    height = ridge(random, crest, 6.5, 0.075)
    patches = noise(random, 0.7, 1)
    height += 0.03 * ramp(2, 4.5, height) * (1 - np.abs(noise(random, 0.45, 0.7)))
    hollow, steep = blur(height, 4) - height, slope_of(blur(height, 1))
    bare = height + 0.22 * patches + 0.9 * (steep - 0.7) - 4 * hollow
    tone = 0.06 + 0.2 * ramp(2.5, 3.2, bare) + (0.38 + 0.025 * patches) * ramp(3.1, 3.7, bare)
    cold = height + 0.15 * patches - 0.15 + 11 * hollow - 1.1 * (steep - 0.7)
    snow = ramp(-0.12, 0.12, cold - snow_line)
    return Layer(height, tone + (1 - tone) * snow, nearness, 0.45)


def wooded_hills(random: Random, crest: Array, nearness: float, tree: float,
                 open_land: float) -> Layer:
    """Forest with clearings; `tree` is the height of one."""
    height = blur(ridge(random, crest, 11, 0.05), 1.5 + 12 * tree)
    wooded = ramp(-0.1, 0.1, noise(random, 2.2, 0.5) + 1.2 * height / crest - open_land)
    crowns = canopy(random, wooded, tree)
    leaves = 0.07 + 0.03 * noise(random, tree) + 0.025 * noise(random, 2)
    pasture = 0.3 + 0.035 * noise(random, 1.5, 0.5)
    tone = pasture + (leaves - pasture) * np.maximum(wooded, ramp(0, 0.2 * tree, crowns))
    return Layer(height + crowns, tone, nearness, 0.3)


def grassland(random: Random) -> Iterator[Layer]:
    """Its layers, from the farthest."""
    yield mountains(random, crest_line(random, 4.3, 0.8, 1.7, 8), 0.33, 3.7)
    summits = ((7, 4.3, 15), (-46, 3.8, 13), (62, 3.4, 17), (118, 4.0, 16), (178, 3.2, 20),
               (-112, 4.1, 22))
    massifs = sum(height * bump(azimuth, width) for azimuth, height, width in summits)
    yield mountains(random, 1.7 + massifs - 0.8 * bump(SUNSET, 8), 0.52, 4.6)
    yield wooded_hills(random, crest_line(random, 3.0, 0.7, 1.4, 10), 0.62, 0.08, -0.7)
    yield wooded_hills(random, crest_line(random, 2.3, 0.6, 1.15, 9), 0.78, 0.13, 0.1)
    yield wooded_hills(random, crest_line(random, 1.6, 0.4, 0.8, 9), 0.97, 0.22, 0.8)


def mesas(random: Random, sites: Iterable[tuple[float, float]], top: float,
          nearness: float) -> Layer:
    """Tables and buttes, each an azimuth and a half width: stepped cliffs over aprons of scree."""
    inside = np.full(SHAPE, -99, np.float32)  # the distance in from the cliff's foot
    stature = np.ones(SHAPE, np.float32)
    for azimuth, half in sites:
        along = np.maximum(np.abs((AZIMUTH - azimuth + 180) % 360 - 180) - max(half - 2.2, 0), 0)
        site = min(half, 2.2) - np.hypot(along, (DEPTH - 0.72) * SHAPE[0] * CELL)
        stature[site > inside] = random.uniform(0.8, 1)
        inside = np.maximum(inside, site)
    inside += 0.36 * noise(random, 2.2) + 0.2 * (np.abs(noise(random, 0.9, 0.3)) - 0.8)
    scree = np.interp(inside, (-6, -3.4, -1.6, -1.5, 0), (0.1, 0.27, 0.42, 0.455, 0.64))
    scree = erode(random, top * scree + 0.012 * noise(random, 0.4, 1), 0.05)
    fluted = inside + 0.045 * np.abs(noise(random, 0.25))
    cliff = np.interp(fluted, (0, 0.08, 0.2, 0.3, 0.75, 0.82, 1.3, 1.36, 3),
                      (0, 0.12, 0.135, 0.29, 0.305, 0.345, 0.355, 0.385, 0.39))
    height = (scree + top * cliff) * blur(stature, (1, 25)) + 0.008 * noise(random, 0.2)
    rock = ramp(-0.08, 0.03, fluted)
    tone = 0.6 - 0.27 * rock + 0.035 * noise(random, 0.3, 1) + 0.15 * ramp(-2, -5, inside)
    return Layer(height, tone, nearness, 0.3, 0.35 + 0.65 * rock)


def dunes(random: Random, top: float, count: int, nearness: float) -> Layer:
    """`count` crests round the compass, which snake away from the eye."""
    spacing = 360 / count
    phase = AZIMUTH / spacing + 0.9 * DEPTH + 0.17 * noise(random, 0.55 * spacing)
    phase += 0.5 * noise(random, 3 * spacing, shape=(1, WIDTH))
    profile = np.interp(phase % 1, (0, 0.66, 1), (0, 1, 0)) ** 1.35
    swell = 0.8 + 0.2 * np.tanh(noise(random, spacing))
    height = top * (0.36 + 0.64 * profile * swell) * np.sin(0.08 + 2.1 * DEPTH)
    height *= 1 - 0.42 * bump(SUNSET, 9)
    lee = ramp(0.66, 0.67, phase % 1) * ramp(1, 0.85, phase % 1)
    tone = 0.9 + 0.02 * noise(random, 2) + 0.08 * profile - 0.27 * lee
    return Layer(height, tone, nearness, 0.06)


def desert(random: Random) -> Iterator[Layer]:
    """Its layers, from the farthest."""
    height = ridge(random, crest_line(random, 2.7, 0.6, 1.4, 12), 5, 0.08)
    yield Layer(height, np.full(SHAPE, 0.5), 0.3, 0.3)
    far = ((-31, 2.6), (-8, 2.6), (-12.5, 0.7), (20, 8), (48, 2), (75, 10), (110, 4), (140, 9),
           (172, 2), (-160, 8), (-125, 3), (-92, 9), (-62, 4))
    near = ((-50, 5), (-38, 1.6), (-3.5, 1.4), (6, 4.6), (16.5, 1.2), (34, 2.4), (58, 7),
            (69, 1.3), (96, 1.8), (122, 6), (158, 1.4), (-176, 6), (-165, 1.2), (-140, 2.2),
            (-110, 7), (-98, 1.3), (-74, 1.7))
    yield mesas(random, far, 3.9, 0.52)
    yield mesas(random, near, 6.3, 0.8)
    yield dunes(random, 2.15, 80, 0.8)
    yield dunes(random, 2.05, 54, 0.9)
    yield dunes(random, 1.8, 36, 1)


def sunlight(height: Array, side: int) -> Array:
    """The light of a sun 24 degrees high, a little behind the eye on one side: -1 is the left."""
    away, right = np.gradient(height, CELL)
    facing = (0.41 - side * 0.87 * right + 0.29 * away) / np.sqrt(1 + away**2 + right**2)
    shadow = height.copy()
    for row in range(1, len(shadow)):
        shadow[row] = np.maximum(height[row], np.roll(shadow[row - 1], -3 * side) - 1.4 * CELL)
    return np.asarray(np.maximum(facing, 0) * ramp(0.07, 0, shadow - height))


def view(random: Random, layer: Layer) -> tuple[Array, Array]:
    """A layer's four channels as the eye sees them, and where it covers what lies behind."""
    height = layer.height
    horizon = np.maximum.accumulate(height)
    depths = np.arange(len(height))
    rows = np.stack([np.interp(ELEVATION[:, 0], line, depths) for line in horizon.T], 1)
    places = np.stack(np.broadcast_arrays(rows, np.arange(WIDTH)))
    openness = np.clip(0.92 + 1.2 * (height - blur(height, 3)), 0.6, 1)

    def seen(field: Array) -> Array:
        return np.asarray(ndimage.map_coordinates(field, places, np.float32, order=1))

    left, right = (seen((0.1 + 0.9 * sunlight(height, side)) * openness) for side in (-1, 1))
    tone = seen(layer.tone)
    if layer.strata is not None:
        level = ELEVATION + 0.035 * noise(random, 5, 0.3, (1, WIDTH))
        beds = np.interp(level, np.linspace(0, TOP, 90), random.normal(size=90))
        beds *= seen(layer.strata)
        tone, left, right = tone + 0.095 * beds, left * (1 + 0.07 * beds), right * (1 + 0.07 * beds)
    misty = ramp(1, 0.25, ELEVATION / blur(horizon[-1], 4 / CELL, "wrap"))
    nearness = layer.nearness * (1 - layer.mist * misty)
    return np.dstack([left, right, tone, nearness]), ELEVATION < horizon[-1]


def bake(name: str, random: Random, layers: Iterable[Layer]) -> None:
    """Paints the layers over one another and saves them."""
    picture = np.zeros((HEIGHT * SAMPLES, WIDTH, 4), np.float32)
    for layer in layers:
        channels, covered = view(random, layer)
        picture[covered] = channels[covered]
    picture = np.dstack([picture, picture[..., 3] > 0])
    picture = blur(picture.reshape(HEIGHT, SAMPLES, WIDTH, 5).mean(1), (0.3, 0.5, 0))
    colour = unpremultiply(picture[..., :3], picture[..., 4])
    save(f"skyline_{name}", np.vstack(np.hsplit(colour, 2)), 77)
    save(f"skyline_{name}_alpha", np.vstack(np.hsplit(picture[..., 3], 2)), 88)


def main() -> None:
    """Bakes the grounds that are named, or both."""
    grounds = {"grass": grassland, "desert": desert}
    for name in sys.argv[1:] or grounds:
        random = np.random.default_rng(4)
        bake(name, random, grounds[name](random))


if __name__ == "__main__":
    main()
