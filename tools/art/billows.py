"""Cauliflower shapes in a grid of voxels, for clouds and smoke.

A field holds each voxel's depth inside the shape, in voxels, and is negative outside. Grids are
indexed [y, z, x] with y up, and points are given in the same order.
"""

import math

import numpy as np

from sprite import Array, Random, compiled

MARGIN = 6.0  # how far outside the shape a field is kept
NOISE_SIZE = 64


def make_noise(random: Random) -> Array:
    """Four channels of fractal noise that tile in three dimensions, each with deviation 1."""
    axis = np.fft.fftfreq(NOISE_SIZE, 1 / NOISE_SIZE)
    frequency = np.sqrt(axis[:, None, None] ** 2 + axis[:, None] ** 2 + axis**2)
    spectrum = (frequency > 1.5) * np.exp(-((frequency / 22) ** 2)) / (frequency + 1) ** 2.2
    white = random.normal(size=(4, NOISE_SIZE, NOISE_SIZE, NOISE_SIZE))
    noise = np.fft.ifftn(np.fft.fftn(white, axes=(1, 2, 3)) * spectrum, axes=(1, 2, 3)).real
    tiled = np.pad(noise / noise.std(), ((0, 0), (0, 1), (0, 1), (0, 1)), "wrap")
    return np.ascontiguousarray(tiled, np.float32)


@compiled
def sample(grid: Array, y: float, z: float, x: float) -> float:
    """Interpolates between voxels, repeating the outermost ones."""
    y = min(max(y, 0.0), grid.shape[0] - 1.001)
    z = min(max(z, 0.0), grid.shape[1] - 1.001)
    x = min(max(x, 0.0), grid.shape[2] - 1.001)
    j, k, i = int(y), int(z), int(x)
    y, z, x = y - j, z - k, x - i
    low = (grid[j, k, i] * (1 - x) + grid[j, k, i + 1] * x) * (1 - z)
    low += (grid[j, k + 1, i] * (1 - x) + grid[j, k + 1, i + 1] * x) * z
    high = (grid[j + 1, k, i] * (1 - x) + grid[j + 1, k, i + 1] * x) * (1 - z)
    high += (grid[j + 1, k + 1, i] * (1 - x) + grid[j + 1, k + 1, i + 1] * x) * z
    return float(low + (high - low) * y)


@compiled
def noise_at(noise: Array, channel: int, y: float, z: float, x: float) -> float:
    """Samples one channel of the endlessly repeated noise."""
    y -= NOISE_SIZE * math.floor(y / NOISE_SIZE)
    z -= NOISE_SIZE * math.floor(z / NOISE_SIZE)
    x -= NOISE_SIZE * math.floor(x / NOISE_SIZE)
    return sample(noise[channel], y, z, x)


def empty_field(shape: tuple[int, ...]) -> Array:
    """A field with nothing in it."""
    return np.full(shape, -MARGIN, np.float32)


@compiled
def add_balls(field: Array, centres: Array, radii: Array) -> None:
    """Joins spheres to the shape."""
    for ball in range(len(radii)):
        y, z, x = centres[ball]
        reach = radii[ball] + MARGIN
        for j in range(max(int(y - reach), 0), min(int(y + reach) + 1, field.shape[0])):
            for k in range(max(int(z - reach), 0), min(int(z + reach) + 1, field.shape[1])):
                across = (j - y) ** 2 + (k - z) ** 2
                half = math.sqrt(max(reach * reach - across, 0.0))
                for i in range(max(int(x - half), 0), min(int(x + half) + 1, field.shape[2])):
                    depth = radii[ball] - math.sqrt(across + (i - x) ** 2)
                    field[j, k, i] = max(field[j, k, i], depth)


def bud(field: Array, radius: float, crowding: float, random: Random) -> None:
    """Scatters half-sunken balls over the surface. Done again smaller, this makes cauliflower."""
    skin = np.flatnonzero(np.abs(field - min(0.3 * radius, 8)) < 0.5)
    count = int(crowding * len(skin) / (math.pi * radius**2))
    if count > 0:
        centres = np.column_stack(np.unravel_index(random.choice(skin, count), field.shape))
        add_balls(field, centres + random.uniform(-0.5, 0.5, (count, 3)),
                  radius * random.uniform(0.55, 1.25, count))
