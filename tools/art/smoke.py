#!/usr/bin/env python3
"""Bakes data/sprites/smoke*.jpg: four dense puffs of smoke above four wispy ones.

Red and green are 0.5 + 0.5 times the visible surface's normal, x right and y up. Blue is its
openness: 1 on the outer billows and 0 deep in the creases. Alpha is 0 outside each cell's circle.
"""

import math

import numpy as np

from billows import MARGIN, add_balls, bud, empty_field, make_noise, noise_at, sample
from sprite import Array, Random, atlas, blur, compiled, ramp, save, unit, unpremultiply

SEED = 3
CELL = 256  # pixels, and voxels
MIDDLE = (CELL - 1) / 2


def grow(random: Random) -> Array:
    """A ball of lobes, budded into cauliflower."""
    field = empty_field((CELL, CELL, CELL))
    add_balls(field, np.full((1, 3), MIDDLE), np.array([0.24 * CELL]))
    lobes = np.arange(20)
    z = 1 - 2 * (lobes + 0.5) / len(lobes)
    turn = lobes * 2.4 + random.uniform(0, math.tau)
    ways = np.column_stack([np.sin(turn), z / np.sqrt(1 - z * z), np.cos(turn)])
    ways = unit(unit(ways) + random.normal(0, 0.17, ways.shape))
    radii = random.uniform(0.1, 0.18, len(lobes)) * CELL
    reach = random.uniform(0.4, 0.44, len(lobes)) * CELL
    add_balls(field, MIDDLE + ways * (reach - radii)[:, None], radii)
    for radius, crowding in (0.06, 0.5), (0.032, 0.8), (0.016, 0.6):
        bud(field, radius * CELL, crowding, random)
    return field


@compiled
def billowing(field: Array, noise: Array, shift: float) -> Array:
    """Extinction per voxel of thick smoke: the shape, a little bent, with a soft skin."""
    density = np.zeros_like(field)
    for j, k, i in np.ndindex(field.shape):
        if field[j, k, i] > -MARGIN:
            y, z, x = j * 0.2 + shift, k * 0.2 + 3 * shift, i * 0.2 + 7 * shift
            depth = sample(field, j + 1.6 * noise_at(noise, 0, y, z, x), k,
                           i + 1.6 * noise_at(noise, 1, y, z, x))
            depth += 1.3 * noise_at(noise, 2, 3 * y, 3 * z, 3 * x)
            density[j, k, i] = 0.25 * min(max((depth + 4) / 14, 0.0), 1.0) ** 2
    return density


@compiled
def wispy(noise: Array, shift: float) -> Array:
    """Extinction per voxel of thin smoke: noise, drawn out by eddies, that thins outwards."""
    density = np.zeros((CELL, CELL, CELL), np.float32)
    for j, k, i in np.ndindex(density.shape):
        outward = math.sqrt((j - MIDDLE) ** 2 + (k - MIDDLE) ** 2 + (i - MIDDLE) ** 2) / MIDDLE
        if outward < 1:
            y, z, x = j * 0.06 + shift, k * 0.06 + 3 * shift, i * 0.06 + 7 * shift
            thickness = noise_at(noise, 3, 3.5 * y + 3 * noise_at(noise, 0, y, z, x),
                                 3.5 * z + 3 * noise_at(noise, 1, y, z, x),
                                 3.5 * x + 3 * noise_at(noise, 2, y, z, x))
            thickness += 0.3 * noise_at(noise, 0, 12 * y, 12 * z, 12 * x)
            thickness = max(0.75 * thickness + 1.5 - 1.6 * outward**2, 0.0)
            density[j, k, i] = 0.0042 * thickness**2 * min(3.5 * (1 - outward), 1.0)
    return density


def photograph(density: Array, solidity: float) -> Array:
    """Looks along z, for a cell of premultiplied pixels: normal x and y, openness, and alpha."""
    share = np.exp(-(np.cumsum(density, axis=1) - density)) * (1 - np.exp(-density))
    solid = density / density.max()
    near, far = blur(solid, 2.5), blur(solid, 12)
    slope = unit(np.stack(np.gradient(near + 4 * far), axis=-1) * 1e3)
    seen = np.stack([(share * part).sum(axis=1)
                     for part in (-slope[..., 2], -slope[..., 0], far + 0.12 * near, 1)], axis=-1)
    alpha = seen[..., 3]
    buried = seen[..., 2] / (alpha + 1e-6)
    least, most = np.percentile(buried[alpha > 0.3], (15, 99.7))
    seen[..., 2] = alpha * (1 - solidity * np.clip((buried - least) / (most - least), 0, 1) ** 1.7)
    outward = np.hypot(*(np.indices(alpha.shape) - MIDDLE)) / MIDDLE
    # A feathered edge lets overlapping puffs merge into one cloud.
    feather = 1 - solidity * ramp(1.0, 0.25, blur(alpha, 11) / alpha.max())
    return np.asarray((seen * (feather * ramp(0.99, 0.88, outward))[..., None])[::-1])


def main() -> None:
    """Makes and photographs each puff, and writes the atlas."""
    random = np.random.default_rng(SEED)
    noise = make_noise(random)
    cells = [photograph(billowing(grow(random), noise, random.uniform(0, 64)), 1) for _ in range(4)]
    cells += [photograph(wispy(noise, random.uniform(0, 64)), 0.45) for _ in range(4)]
    image = atlas(cells)
    save("smoke", unpremultiply(image[..., :3], image[..., 3]) * (0.5, 0.5, 1) + (0.5, 0.5, 0))
    save("smoke_alpha", image[..., 3], 95)


if __name__ == "__main__":
    main()
