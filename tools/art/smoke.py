#!/usr/bin/env python3
"""Bakes data/sprites/smoke*.jpg: four billows, above two wisps, spray and a tongue of flame.

Red and green are 0.5 + 0.5 times the visible surface's normal, x right and y up. Blue is its
openness: 1 on the outer billows and 0 deep in the creases. Alpha is 0 outside each cell's circle.
"""

from pathlib import Path

import numpy as np
from PIL import Image

from surfaces.fields import Field, Random, blur, noise, step

FOLDER = Path(__file__).resolve().parents[2] / "data" / "sprites"
SEED = 3
CELL = 256
SHAPE = (CELL, CELL)
# Each pixel's place, from -1 to 1, with y up.
X, Y = np.meshgrid(np.linspace(-1, 1, CELL), np.linspace(1, -1, CELL))
OUTWARD = np.hypot(X, Y)


def lobes(random: Random) -> list[tuple[Field, float]]:
    """The centres and radii of a ball's lobes, and of the buds on those."""
    balls = [(np.zeros(3), 0.5)]
    for i in range(17):
        z = 1 - 1.25 * (i + 0.5) / 17
        turn = 2.4 * i + random.uniform(-0.35, 0.35)
        way = np.array([np.cos(turn) * np.sqrt(1 - z * z), np.sin(turn) * np.sqrt(1 - z * z), z])
        radius = random.uniform(0.2, 0.37)
        centre = way * (random.uniform(0.66, 0.78) - radius)
        balls.append((centre, radius))
        for _ in range(5):
            out = way + random.normal(0, 0.6, 3)
            bud = radius * random.uniform(0.4, 0.62)
            balls.append((centre + out / np.linalg.norm(out) * (radius - 0.45 * bud), bud))
    return balls


def normals(height: Field) -> tuple[Field, Field]:
    """The x and y of a height field's normal."""
    down, right = np.gradient(height * CELL / 2)
    length = np.sqrt(1 + down**2 + right**2)
    return -right / length, down / length


def billow(random: Random) -> Field:
    """Lobes seen from the front, a little bent, with soft creases and a soft rim."""
    x, y = X + 0.012 * noise(random, SHAPE, 12), Y + 0.012 * noise(random, SHAPE, 12)
    height = np.full(SHAPE, -0.35)
    inside = np.full(SHAPE, -1.0)
    for centre, radius in lobes(random):
        apart = np.hypot(x - centre[0], y - centre[1])
        cap = centre[2] + np.sqrt(np.maximum(radius**2 - apart**2, 0))
        height = np.maximum(height, np.where(apart < radius, cap, -1))
        inside = np.maximum(inside, radius - apart)
    cover = 1.0 * (inside > 0)
    sunk = sum(np.maximum(blur(height * cover, sigma) / (blur(cover, sigma) + 1e-4) - height, 0)
               * gain * step(0, 0.12, inside) for sigma, gain in ((6, 6), (16, 5)))
    right, up = normals(0.5 * blur(height, 3) + 0.4 * blur(height, 14))
    alpha = step(0.1, 0.9, blur(cover, 3)) * step(0.1, 0.95, blur(cover, 13))
    return np.dstack([right, up, 1 - np.minimum(blur(np.asarray(sunk), 2), 1), alpha])


def wisp(random: Random) -> Field:
    """Threads of smoke that eddies have drawn out and curled, in a thin haze."""
    down, right = np.gradient(noise(random, SHAPE, 17, 2, falloff=0.22))
    threads = np.zeros(SHAPE)
    along = np.linspace(-1, 1, 5000)
    for _ in range(11):
        start, turn = random.normal(0, 0.26, 2), random.uniform(0, np.pi)
        x, y = start[0] + 0.7 * along * np.cos(turn), start[1] + 0.7 * along * np.sin(turn)
        for moment in range(150):
            row, column = (np.clip((v + 1) * CELL / 2, 0, CELL - 1).astype(int) for v in (y, x))
            x, y = x + 0.085 * down[row, column], y - 0.085 * right[row, column]
            # The newest is the thread itself, and the rest is the veil that it trails.
            np.add.at(threads, (row, column), (1 - along**2) * (moment / 150)**7)
    threads = 0.35 * blur(threads, 2) + 0.3 * blur(threads, 6) + 0.35 * blur(threads, 15)
    threads /= threads[OUTWARD < 0.6].mean()
    alpha = (1 - np.exp(-0.85 * threads - 0.12)) * step(0.92, 0.5, OUTWARD)
    slope_x, slope_y = normals(0.12 * blur(alpha, 7) - 0.3 * OUTWARD**2)
    return np.dstack([slope_x, slope_y, 0.55 + 0.45 * alpha, alpha])


def spray(random: Random) -> Field:
    """Clumps of droplets of every size, in a mist."""
    clumps = np.exp(0.75 * noise(random, SHAPE, 9, 3)) * step(0.9, 0.2, OUTWARD)
    drops = np.zeros(SHAPE)
    for sigma, share in (0.8, 0.04), (1.3, 0.009), (2.2, 0.0012):
        seeds = 1.0 * (random.random(SHAPE) < share * np.sqrt(clumps))
        drops = np.maximum(drops, step(0.25, 0.7, blur(seeds, sigma) * 2 * np.pi * sigma**2))
    alpha = np.maximum(drops, 0.64 * (1 - np.exp(-0.9 * clumps))) * step(0.92, 0.8, OUTWARD)
    return np.dstack([0.4 * X, 0.4 * Y, np.ones(SHAPE), alpha])


def tongue(random: Random) -> Field:
    """A flame that points up: a soft root, from which a ragged lick sways and tapers."""
    along = np.clip((Y + 0.85) / 1.72, 0, 1)
    x = X + 0.16 * along * np.sin(7 * along) + 0.05 * along * noise(random, SHAPE, 13, 2, 0.7)
    streaks = noise(random, SHAPE, 17, 2, 0.3)
    half = 1.25 * np.sqrt(along) * (1 - along)**1.1
    inside = half - np.abs(x) + 0.1 * streaks * np.sqrt(along) * step(0.95, 0.6, OUTWARD)
    alpha = step(0, 0.16, inside) * step(-0.85, -0.3, Y) * step(0.92, 0.8, OUTWARD)
    # The shader takes the rim, where the normal is side on, for the coolest part.
    rim = step(-0.7, 0.1, Y) * (1 - step(0, 0.5, inside)) / (OUTWARD + 0.05)
    return np.dstack([rim * X, rim * Y, step(-2.5, 0.5, streaks), alpha])


def save(name: str, values: Field, quality: int) -> None:
    """Writes values from 0 to 1 as a JPEG whose channels all keep their full resolution."""
    levels = np.rint(np.clip(values, 0, 1) * 255).astype(np.uint8)
    Image.fromarray(levels).save(FOLDER / name, quality=quality, subsampling=0, optimize=True)


def main() -> None:
    """Makes each puff, and writes the atlas."""
    random = np.random.default_rng(SEED)
    rows = [[billow] * 4, [wisp, wisp, spray, tongue]]
    image = np.vstack([np.hstack([make(random) for make in row]) for row in rows])
    save("smoke.jpg", image[..., :3] * (0.5, 0.5, 1) + (0.5, 0.5, 0), 90)
    save("smoke_alpha.jpg", image[..., 3], 93)


if __name__ == "__main__":
    main()
