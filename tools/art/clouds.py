#!/usr/bin/env python3
"""Bakes data/sprites/clouds*.jpg: a panorama of fair-weather cumulus seen from the ground.

Column u is azimuth 2 pi u, towards (sin, -cos) in (x, z). Row v is elevation 90 (1 - v)^2 degrees.
Red, green and blue are the square root of brightness under a sun 30 degrees high at azimuth 0,
120 and 240 degrees. Alpha is opacity, faded by haze.

Each cloud is grown in its own voxel grid, as fine as its size in the picture needs, then lit and
ray-marched, nearest first. Lengths are in kilometres, and vectors are (y, z, x).
"""

import math
from dataclasses import dataclass

import numpy as np

from billows import MARGIN, add_balls, bud, empty_field, make_noise, noise_at, sample
from sprite import Array, Random, blur, compiled, save, unpremultiply

SEED = 11
WIDTH, HEIGHT = 4096, 512
CLOUD_BASE = 1.1
EARTH_RADIUS = 2500.0  # smaller than life, so that fewer clouds reach the horizon
HAZE_DISTANCE = 38.0
MOST_VOXELS = 170  # from a cloud's middle to its side
FLOOR = 0.08  # room under the base for rags, in cloud radii


@dataclass
class Cloud:
    """Where a cloud floats, and its proportions."""

    azimuth: float
    distance: float
    radius: float
    height: float  # in radii
    raggedness: float  # 0 is crisp and growing, 1 is evaporating

    def base(self) -> Array:
        """The middle of its underside."""
        place = direction(self.azimuth, 0.0) * self.distance
        place[0] = CLOUD_BASE - self.distance**2 / (2 * EARTH_RADIUS)
        return place


def direction(azimuth: Array | float, elevation: Array | float) -> Array:
    """Unit vectors for angles in radians."""
    level = np.cos(elevation)
    parts = np.sin(elevation), -np.cos(azimuth) * level, np.sin(azimuth) * level
    return np.stack(np.broadcast_arrays(*parts), axis=-1)


SUNS = direction(np.radians([0, 120, 240]), math.radians(30))


def plan_sky(random: Random) -> list[Cloud]:
    """Spaces far towers and near heaps round the compass, then fills in with smaller clouds."""
    clouds = []
    for place in range(9):
        distance = random.uniform(8.5, 15)
        clouds.append(Cloud((place + random.uniform(-0.25, 0.25)) * math.tau / 9, distance,
                            distance * random.uniform(0.25, 0.36), random.uniform(0.65, 1.0), 0))
        distance = random.uniform(2.2, 4.6)
        clouds.append(Cloud((place + random.uniform(0.4, 0.6)) * math.tau / 9, distance,
                            distance * random.uniform(0.24, 0.34), random.uniform(0.45, 0.65),
                            random.uniform(0.2, 0.4)))
    kinds = [  # count, distances, radii, heights, raggedness
        (40, (17, 36), (1.8, 3.8), (0.5, 0.95), (0, 0.2)),
        (130, (30, 64), (1.8, 4.5), (0.35, 0.7), (0, 0.3)),
        (60, (11, 28), (0.7, 1.9), (0.25, 0.55), (0.2, 0.7)),
        (8, (0.2, 1.6), (0.3, 0.55), (0.35, 0.5), (0.45, 0.75)),
        (44, (1.2, 8), (0.22, 0.7), (0.3, 0.5), (0.55, 1)),
    ]
    for count, *ranges in kinds:
        goal = len(clouds) + count
        while len(clouds) < goal:
            cloud = Cloud(random.uniform(0, math.tau), *(random.uniform(*r) for r in ranges))
            if all(math.dist(cloud.base(), other.base()) > 0.75 * (cloud.radius + other.radius)
                   for other in clouds):
                clouds.append(cloud)
    return sorted(clouds, key=lambda cloud: cloud.distance)


def grow(cloud: Cloud, size: int, random: Random) -> Array:
    """Heaps up thermals, tallest round a peak, and buds them. The radius is `size` voxels."""
    field = empty_field((int(size * (cloud.height + FLOOR + 0.2)) + 6, 2 * size, 2 * size))
    turn = cloud.azimuth + random.normal(math.pi / 2, 0.45)  # broadside on, it shows more
    along, across = direction(turn, 0.0), direction(turn + math.pi / 2, 0.0)
    peak, shoulder = random.uniform(-0.35, 0.35), random.uniform(-0.55, 0.55)
    for thermal in range(30):
        offset = random.uniform(-0.72, 0.72) if thermal else peak
        aside = random.uniform(-0.5, 0.5) * math.sqrt(1 - (offset / 0.75) ** 2) * (thermal > 0)
        nearness = max(math.exp(-((offset - peak) ** 2 + aside**2) / 0.12),
                       0.6 * math.exp(-((offset - shoulder) ** 2 + aside**2) / 0.1))
        top = cloud.height * (0.13 + 0.8 * nearness * random.uniform(0.6, 1))
        radius = min(0.09 + 0.16 * nearness * random.uniform(0.7, 1.1), top)
        levels = np.linspace(0.02, max(top - radius, 0.02), 4)
        centres = along * offset + across * aside + random.normal(0, 0.03, (4, 3))
        centres[:, 0] = levels
        add_balls(field, (centres + (FLOOR, 1, 1)) * size,
                  radius * size * random.uniform(0.8, 1.1, 4))
    for radius, crowding in (0.1, 0.5), (0.052, 0.6), (0.027, 0.55), (0.014, 0.5):
        if radius * size > 1.2:
            bud(field, radius * size, crowding, random)
    return field


@compiled
def condense(field: Array, noise: Array, shift: float, raggedness: float) -> Array:
    """Turns a shape into extinction per voxel: crisp on top, flat below, frayed round the skirt."""
    density = np.zeros_like(field)
    size = field.shape[2] / 2
    scale = 30 / size
    for j, k, i in np.ndindex(field.shape):
        if field[j, k, i] <= -MARGIN:
            continue
        height = j / size - FLOOR
        y, z, x = j * scale + shift, k * scale + 3 * shift, i * scale + 7 * shift
        patch = max(noise_at(noise, 1, 0.35 * y, 0.35 * z, 0.35 * x), 0.0)
        fray = min(raggedness + 0.14 * patch + 0.6 * math.exp(-max(height, 0.0) / 0.07), 1.0)
        swirl = size * (0.005 + 0.025 * fray)
        depth = sample(field, j + 0.7 * swirl * noise_at(noise, 0, y, z, x),
                       k + swirl * noise_at(noise, 1, y, z, x),
                       i + swirl * noise_at(noise, 2, y, z, x)) / size
        depth = min(depth, (4.5 - 3.5 * raggedness) * height + 0.05)
        if depth < 0.25:
            rags = 0.8 * noise_at(noise, 3, 1.6 * y, z, x) + 0.9
            rags += 0.55 * noise_at(noise, 0, 5 * y, 2.3 * z, 2.3 * x)
            rags += 0.45 * noise_at(noise, 2, 10 * y, 6 * z, 6 * x)
            depth -= (0.002 + 0.033 * fray**1.5) * rags
        inside = min(max(depth / (1.2 / size + 0.16 * fray**2), 0.0), 1.0)
        density[j, k, i] = inside**1.5 * 120 * math.exp(-3.1 * raggedness**1.3) / size
    return density


@compiled
def optical_depth(density: Array, sun: Array) -> Array:
    """How much cloud lies between each voxel and the sun, swept downwards a layer at a time."""
    depth = np.zeros_like(density)
    step = 1 / sun[0]
    for j in range(density.shape[0] - 2, -1, -1):
        for k, i in np.ndindex(density.shape[1:]):
            above = sample(depth, j + 1.0, k + sun[1] * step, i + sun[2] * step)
            depth[j, k, i] = above + density[j, k, i] * step
    return depth


@compiled
def march(density: Array, depths: Array, glow: Array, eye: Array, ray: Array, out: Array) -> None:
    """Gathers one ray's light under each sun, and its opacity. `eye` is in voxels."""
    near, far = 0.0, 1e9
    for axis in range(3):
        first, last = -eye[axis] / ray[axis], (density.shape[axis] - 1 - eye[axis]) / ray[axis]
        near, far = max(near, min(first, last)), min(far, max(first, last))
    clear = 1.0
    while near < far and clear > 0.004:
        y, z, x = eye[0] + ray[0] * near, eye[1] + ray[1] * near, eye[2] + ray[2] * near
        near += 0.6
        extinction = sample(density, y, z, x)
        if extinction == 0:
            continue
        share = clear * (1 - math.exp(-0.6 * extinction))
        clear -= share
        diffuse = sample(glow, y / 2, z / 2, x / 2)
        for sun in range(3):
            facing = ray[0] * SUNS[sun, 0] + ray[1] * SUNS[sun, 1] + ray[2] * SUNS[sun, 2]
            depth = sample(depths[sun], y, z, x)
            lining = 0.55 + 0.3 * max(facing, 0.0) ** 3
            light = lining * math.exp(-0.45 * depth) + 0.33 / (1 + 0.12 * depth) ** 1.5
            out[sun] += share * (light * (0.58 + 0.42 * diffuse) + 0.2 * diffuse)
    out[3] = 1 - clear


@compiled
def march_all(density: Array, depths: Array, glow: Array, eye: Array, rays: Array) -> Array:
    """Marches a block of rays."""
    image = np.zeros((rays.shape[0], rays.shape[1], 4))
    for row, column in np.ndindex(rays.shape[:2]):
        march(density, depths, glow, eye, rays[row, column], image[row, column])
    return image


def inner_glow(density: Array) -> Array:
    """Light scattered so often that it has forgotten the sun: weak in creases and underneath."""
    coarse = density[::2, ::2, ::2] * 2
    size = coarse.shape[2] / 2
    overhead = blur(np.cumsum(coarse[::-1], axis=0)[::-1], 0.03 * size)
    solid = np.minimum(coarse * size / 60, 1)
    buried = 0.3 * blur(solid, 0.025 * size) + 0.7 * blur(solid, 0.08 * size)
    return np.asarray(np.clip(1.55 - 1.55 * buried, 0, 1) / (1 + 0.04 * overhead), np.float32)


def pixels_covered(cloud: Cloud) -> tuple[Array, Array]:
    """The rows and columns that a cloud may touch."""
    reach, altitude = 1.05 * cloud.radius, cloud.base()[0]
    lowest = math.atan2(altitude - FLOOR * reach, cloud.distance + reach)
    highest = math.atan2(altitude + (cloud.height + 0.2) * reach, cloud.distance - reach)
    top, bottom = HEIGHT * (1 - np.sqrt(np.clip(np.array([highest, lowest]) * 2 / math.pi, 0, 1)))
    half = math.asin(reach / cloud.distance) if reach < cloud.distance else math.pi
    left = int((cloud.azimuth - half) / math.tau * WIDTH)
    columns = np.arange(left, left + int(half / math.pi * WIDTH)) % WIDTH
    return np.arange(int(top), math.ceil(bottom)), columns


def render(cloud: Cloud, rays: Array, noise: Array, random: Random) -> Array:
    """One cloud's premultiplied light and opacity along some rays."""
    pixels = cloud.radius / np.linalg.norm(cloud.base()) * WIDTH / math.tau
    size = int(np.clip(pixels * 0.9, 16, MOST_VOXELS))
    density = condense(grow(cloud, size, random), noise, random.uniform(0, 64), cloud.raggedness)
    depths = np.stack([optical_depth(density, sun) for sun in SUNS])
    eye = (np.array([FLOOR, 1, 1]) - cloud.base() / cloud.radius) * size
    return march_all(density, depths, inner_glow(density), eye, rays)


@compiled
def cirrus(rays: Array, noise: Array) -> Array:
    """The opacity of a high, thin veil that the wind has combed into streaks."""
    veil = np.zeros((HEIGHT, WIDTH, 1))
    for row, column in np.ndindex(HEIGHT, WIDTH):
        rise, z, x = rays[row, column]
        z, x = (0.8 * z + 0.6 * x) / (rise + 0.12), (0.8 * x - 0.6 * z) / (rise + 0.12)
        patch = max(noise_at(noise, 0, 5.0, 13 * z, 7 * x) + 0.3, 0.0)
        z += 0.035 * noise_at(noise, 1, 9.0, 7 * z, 7 * x)
        streaks = noise_at(noise, 2, 3 * z, 60 * z, 12 * x)
        streaks += 0.6 * noise_at(noise, 3, 11 * z, 190 * z, 60 * x)
        thickness = 0.085 * patch**1.5 * math.exp(0.55 * streaks) * min(rise * 4, 1.0) ** 2
        veil[row, column] = 0.4 * (1 - math.exp(-thickness))
    return veil


def main() -> None:
    """Composites the clouds front to back and writes the panorama."""
    random = np.random.default_rng(SEED)
    noise = make_noise(random)
    rays = direction((np.arange(WIDTH) + 0.5) / WIDTH * math.tau,
                     math.pi / 2 * (1 - (np.arange(HEIGHT)[:, None] + 0.5) / HEIGHT) ** 2)
    sky = np.zeros((HEIGHT, WIDTH, 4))
    clear = np.ones((HEIGHT, WIDTH, 1))
    for cloud in plan_sky(random):
        block = np.ix_(*pixels_covered(cloud))
        image = render(cloud, rays[block], noise, random)
        sky[block] += clear[block] * image * math.exp(-((cloud.distance / HAZE_DISTANCE) ** 1.5))
        clear[block] *= 1 - image[..., 3:]
    sky += clear * cirrus(rays, noise) * (0.85, 0.85, 0.85, 1)
    save("clouds", np.sqrt(unpremultiply(sky[..., :3], sky[..., 3])), 92)
    save("clouds_alpha", sky[..., 3], 92)


if __name__ == "__main__":
    main()
