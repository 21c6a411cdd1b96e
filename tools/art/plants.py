#!/usr/bin/env python3
"""Bakes data/sprites/plants*.jpg: eight upright billboards, four to a row.

The rows are oak, poplar, spruce and flowering shrub, then date palm, saguaro, acacia and sage.
plants.jpg is sRGB albedo times ambient occlusion, and plants_normal.jpg is 0.5 + 0.5 normal, at
half size, with x right, y up and z towards the viewer. Colours in this file are linear.
"""

import math
from dataclasses import dataclass

import numpy as np

from crown import UP, Colour, Plant, curve, photograph, tube
from sprite import Array, atlas, ramp, save, shrink, unit, unpremultiply

SEED = 5
BARK = (0.15, 0.112, 0.08)


@dataclass
class Foliage:
    """How a broad-leaved plant carries its leaves: in tufts, which gather into clumps."""

    colour: Colour
    leaf: float  # half a leaf's length
    clump: tuple[float, float, float]  # radii
    tufts: int = 46
    leaves: int = 60  # in a tuft
    blossom: Colour | None = None


def point(x: float, y: float, z: float = 0) -> Array:
    """A position or direction."""
    return np.array([x, y, z])


def heading(turn: float, rise: float = 0) -> Array:
    """The unit vector `turn` radians round the compass and `rise` above level."""
    return point(math.cos(turn) * math.cos(rise), math.sin(rise), math.sin(turn) * math.cos(rise))


def scatter(plant: Plant, middle: Array, radii: Array, lowest: float, gap: float) -> Array:
    """Places for clumps, `gap` apart, in the outer part of an ellipsoid and above `lowest`."""
    places: list[Array] = []
    for way in plant.directions(500):
        place = middle + way * radii * plant.random.uniform(0.62, 1.05)
        if place[1] > lowest and all(math.dist(place, other) > gap for other in places):
            places.append(place)
    return np.array(places)


def branch_out(plant: Plant, start: Array, way: Array, goals: Array, twig: float,
               bark: Colour = BARK) -> None:
    """Grows a limb towards some goals, then forks to share them out, until each has its twig."""
    last = len(goals) == 1
    span = (goals.mean(axis=0) - start) * (1 if last else plant.random.uniform(0.3, 0.45))
    length = np.linalg.norm(span)
    crook = plant.directions(1)[0] * length * 0.2
    path = curve(start, start + way * length * 0.35, start + span * 0.65 + crook, start + span)
    radius = twig * len(goals) ** 0.48
    plant.add_limb(path, (radius, radius * 0.78), bark)
    if not last:
        bearings = unit(goals - path[-1])
        bearings -= bearings.mean(axis=0)
        side = bearings @ np.linalg.svd(bearings)[2][0] > 0
        for share in goals[side], goals[~side]:
            branch_out(plant, path[-1], unit(path[-1] - path[-2]), share, twig, bark)


def add_trunk(plant: Plant, top: Array, radius: float, bark: Colour = BARK) -> None:
    """A trunk that spreads into roots."""
    plant.add_limb(curve(point(0, 0), top * UP / 2, top), (radius * 1.1, radius), bark)
    for turn in np.arange(7) * math.tau / 7:
        out = heading(turn) * radius
        root = curve(out * 1.7 - UP * radius / 2, out * 0.6 + UP * radius / 2, UP * radius * 4)
        plant.add_limb(root, (radius * 0.5, radius * 0.6), bark)


def add_clumps(plant: Plant, places: Array, heart: Array, foliage: Foliage) -> None:
    """Domes of leafy tufts, whose normals blend those of the crown, the clump and the tuft."""
    for place in places:
        radii = np.array(foliage.clump) * plant.random.uniform(0.7, 1.2)
        colour = plant.vary(foliage.colour, 0.1)
        outward = unit(place - heart)
        # Blossom comes in drifts: sprinkled evenly, it would blend with the leaves to grey.
        flowering = plant.random.random() < 0.2 + 0.35 * outward[1]
        for way in unit(plant.directions(foliage.tufts) + 0.35 * UP + 0.2 * outward):
            tuft = place + way * radii * plant.random.uniform(0.55, 1.15) * (1, 0.8, 1)
            ways = plant.directions(foliage.leaves)
            spread = radii * 0.33 * plant.random.uniform(0.3, 1.15, (foliage.leaves, 1))
            normal = unit(0.75 * outward + 0.7 * way + 0.4 * ways + 0.15 * UP)
            along = unit(plant.directions(foliage.leaves) + way) * foliage.leaf
            plant.add_leaves(tuft + ways * spread, along, foliage.leaf * 0.55, normal,
                             plant.vary(colour, 0.09))
            if foliage.blossom and flowering and way @ outward + way[1] > 0.75:
                petals = plant.directions(36)
                plant.add_leaves(tuft + way * radii * 0.3 + petals * radii * 0.17,
                                 plant.directions(36) * foliage.leaf * 0.6, foliage.leaf * 0.5,
                                 unit(outward + 0.6 * petals), plant.vary(foliage.blossom, 0.08))


def offshoots(plant: Plant, places: Array, reach: tuple[float, float, float]) -> Array:
    """Splits each place into three on twigs, so that no clump is a plain ball."""
    starts = places.repeat(3, axis=0)
    ends = starts + plant.directions(len(starts)) * reach
    for start, end in zip(starts, ends):
        plant.add_limb(curve(start, end), (0.003, 0.0015), BARK)
    return np.asarray(ends)


def oak(plant: Plant) -> None:
    """A broad, heavy crown on crooked boughs."""
    places = scatter(plant, point(0, 0.48), point(0.45, 0.42, 0.42), 0.27, 0.15)
    places[:, 0] -= (places[:, 0].min() + places[:, 0].max()) / 2
    fork = point(0.01, 0.15)
    add_trunk(plant, fork, 0.037)
    for share in places[places[:, 0] < 0], places[places[:, 0] >= 0]:
        branch_out(plant, fork - UP * 0.06, UP, share, 0.0056)
    foliage = Foliage((0.125, 0.205, 0.04), 0.0055, (0.072, 0.055, 0.072), 22, 56)
    add_clumps(plant, offshoots(plant, places, (0.08, 0.055, 0.08)), point(0, 0.46), foliage)


def poplar(plant: Plant) -> None:
    """A tall, airy crown round a pale stem."""
    pale = (0.42, 0.39, 0.32)
    places = scatter(plant, point(0, 0.56), point(0.21, 0.42, 0.2), 0.19, 0.082)
    places[:, ::2] *= 1.5 - 0.95 * places[:, 1:2]
    add_trunk(plant, point(0.005, 0.15), 0.014, pale)
    plant.add_limb(curve(point(0.005, 0.15), point(0.02, 0.5), point(0, 0.92)), (0.014, 0.002),
                   pale)
    for place in places:
        start = point(0.008, max(place[1] - 0.17, 0.13))
        plant.add_limb(curve(start, (start + place) / 2 - UP * 0.02, place), (0.003, 0.001), BARK)
        foliage = Foliage((0.175, 0.25, 0.05), 0.0046, (0.052, 0.066, 0.052), 26, 44)
        add_clumps(plant, place[None], point(0, 0.2 + 0.55 * place[1]), foliage)


def spruce(plant: Plant) -> None:
    """Tiers of sweeping boughs, each a fan of hanging sprays."""
    random = plant.random
    plant.add_limb(curve(point(0, 0), point(0, 1)), (0.018, 0.001), BARK)
    for bough, drop in enumerate(np.linspace(0.02, 1, 170) ** 1.15):
        start = point(0, 0.99 - 0.82 * drop)
        length = (0.008 + 0.29 * drop**0.92) * random.uniform(0.62, 1.1)
        out, side = heading(bough * 2.4), heading(bough * 2.4 + math.pi / 2)
        tip = start + (out + UP * (0.45 - 0.8 * drop**0.5)) * length
        path = curve(start, (start + tip) / 2 + (out * 0.15 - UP * 0.2) * length, tip, steps=100)
        colour = plant.vary((0.06, 0.125, 0.05), 0.11)
        sprays = int(12 + 330 * length)
        along = random.uniform(0.04, 1, (sprays, 1, 1)) ** 0.7
        aside = random.uniform(-1, 1, along.shape)
        hang = random.random(along.shape) ** 2
        spray = (side * aside + out * 0.6 - UP * hang) * (length + 0.015) * (0.45 - 0.31 * along)
        reach = random.random((sprays, 36, 1))
        centres = path[(along[..., 0] * 99).astype(int)] + spray * reach
        needles = unit(unit(spray) + 0.55 * random.normal(size=centres.shape)) * 0.0055
        normal = unit(out * 0.9 + (side * aside * 0.7 + UP * (0.55 - 0.9 * hang)) * reach + UP / 4)
        fresh = 1 + ramp(0.6, 1.3, along + 0.3 * reach) * np.array([1.1, 0.6, 0.1])
        plant.add_leaves(centres.reshape(-1, 3), needles.reshape(-1, 3), 0.0016,
                         normal.reshape(-1, 3), (colour * fresh).reshape(-1, 3))


def add_bush(plant: Plant, radii: Array, foliage: Foliage) -> None:
    """A mound of clumps on many stems."""
    places = scatter(plant, point(0, 0.2), radii, 0.08, 0.125)
    for share in np.array_split(places[np.argsort(places[:, 0])], 5):
        branch_out(plant, point(0.12 * share[:, 0].mean(), 0), UP, share, 0.0035)
    add_clumps(plant, places, point(0, 0.1), foliage)


def shrub(plant: Plant) -> None:
    """A rounded bush with heads of pink flowers."""
    add_bush(plant, point(0.42, 0.5, 0.4),
             Foliage((0.14, 0.235, 0.045), 0.0105, (0.11, 0.1, 0.11), 34, 36, (0.66, 0.19, 0.3)))


def add_frond(plant: Plant, start: Array, turn: float, rise: float, colour: Array) -> None:
    """An arching rib with a V of leaflets."""
    length = plant.random.uniform(0.36, 0.44) * (1 - 0.2 * math.sin(rise) ** 2)
    way, side = heading(turn, rise), heading(turn + math.pi / 2)
    tip = start + (way * 0.85 + heading(turn) * 0.12 - UP * 0.33 * math.cos(rise) ** 0.7) * length
    rib = curve(start, start + way * length * 0.6, tip, steps=44)
    plant.add_limb(rib, (0.0028, 0.001), (0.2, 0.21, 0.05))
    forward = unit(np.gradient(rib, axis=0))[8:]
    above = np.cross(side, forward)
    along = np.linspace(0, 1, len(forward))[:, None]
    for hand in -1, 1:
        leaflet = unit(side * hand + forward * (0.5 + along) + above * 0.2 - UP * 0.7
                       + 0.16 * plant.directions(len(forward)))
        leaflet *= 0.016 + 0.023 * np.sin(math.pi * along**0.7)
        normal = unit(0.8 * unit(rib[8:] - start) + 0.35 * UP + 0.6 * hand * side)
        plant.add_leaves(rib[8:] + leaflet, leaflet, 0.003, normal, colour * (0.45 + 0.8 * along))


def palm(plant: Plant) -> None:
    """A leaning, scaly trunk under a fountain of fronds, the oldest hanging dry."""
    top = point(0.03, 0.66)
    spine, outward, angles = tube(curve(point(0, 0), point(-0.06, 0.3), top), 0.035)
    height = spine[..., 1:2]
    scales = (height * 52 + 0.5 * np.abs(np.sin(angles * 4))) % 1
    radius = (0.023 + 0.013 * np.exp(-height * 16) + 0.013 * ramp(0.53, 0.63, height)
              + 0.0035 * scales)
    plant.add_skin(spine + outward * radius, outward, (0.45 + 0.8 * scales) * (0.27, 0.19, 0.12))
    for frond, age in enumerate(np.linspace(0, 1, 44)):
        colour = (0.21, 0.145, 0.055) if age > 0.9 else (0.1 + 0.02 * age, 0.175, 0.035)
        add_frond(plant, top - UP * 0.03 * age, frond * 2.4, math.asin(0.98 - 1.62 * age**1.1),
                  plant.vary(colour, 0.14))
    for turn in 0.4, 1.5, 2.7:
        dates = plant.directions(300)
        plant.add_leaves(top + heading(turn, -0.8) * 0.09 + dates * (0.017, 0.028, 0.017),
                         plant.directions(300) * 0.004, 0.003, dates, point(0.6, 0.24, 0.03))


def add_cactus_stem(plant: Plant, path: Array, girth: float) -> None:
    """A pleated column with a domed tip and pale spines along its ridges."""
    spine, outward, angles = tube(path, girth * 1.6)
    left = np.linspace(1, 0, len(spine))[:, None, None]
    dome = np.clip(1 - left * len(spine) * 0.0014 / (1.3 * girth), 0, 1)
    ridge = np.abs(np.sin(angles * 8))
    swell = 1 - 0.22 * left**3 + 0.025 * np.sin(left * 17)
    points = spine + outward * girth * swell * np.sqrt(1 - dome**2) * (0.88 + 0.14 * ridge)
    normals = unit(outward * (1.01 - dome) + UP * dome
                   + 0.35 * np.sin(angles * 16) * np.cross(outward, UP))
    skin = (0.5 + 0.6 * ridge) * plant.vary((0.145, 0.21, 0.085), 0.04) * (1 + 0.3 * dome)
    cork = ramp(0.16, 0.0, points[..., 1:2] + 0.03 * np.sin(angles * 5))
    plant.add_skin(points, normals, skin * (1 - cork) + cork * ridge * (0.26, 0.2, 0.12))
    spiny = (ridge[:, 0] > 0.97) & (plant.random.random(points.shape[:2]) < 0.1)
    spines = unit(outward[spiny] + plant.directions(int(spiny.sum()))) * 0.004
    plant.add_leaves(points[spiny] + spines / 2, spines, 0.0006, normals[spiny],
                     point(0.5, 0.46, 0.28))


def saguaro(plant: Plant) -> None:
    """A column with upturned arms."""
    add_cactus_stem(plant, curve(point(0, 0), point(-0.012, 0.5), point(0.008, 1)), 0.056)
    for turn, low, high, reach in (0.2, 0.42, 0.83, 0.19), (3.0, 0.33, 0.7, 0.2), \
            (2.1, 0.5, 0.66, 0.2), (-0.5, 0.3, 0.5, 0.29):
        out = heading(turn) * reach
        elbow = out + UP * (low - 0.04)
        add_cactus_stem(plant, curve(UP * low, elbow, elbow, out * 1.04 + UP * high, steps=60),
                        0.041)


def acacia(plant: Plant) -> None:
    """Thin, flat layers of fine leaves on a vase of bare limbs."""
    upper = scatter(plant, point(0.01, 0.62), point(0.44, 0.12, 0.36), 0.615, 0.105)
    lower = scatter(plant, point(-0.27, 0.46), point(0.16, 0.015, 0.16), 0, 0.11)
    lowest = scatter(plant, point(0.3, 0.5), point(0.13, 0.015, 0.13), 0, 0.11)
    fork = point(-0.015, 0.13)
    add_trunk(plant, fork, 0.022)
    foliage = Foliage((0.155, 0.205, 0.055), 0.0042, (0.09, 0.036, 0.09), 40, 50)
    for share in upper[upper[:, 0] < 0.05], upper[upper[:, 0] >= 0.05], lower, lowest:
        branch_out(plant, fork - UP * 0.02, unit(UP + share.mean(axis=0)), share, 0.0038)
        add_clumps(plant, share, point(0, 0.3), foliage)


def sage(plant: Plant) -> None:
    """A silvery mound of upswept, narrow-leaved shoots, some in yellow flower."""
    random = plant.random
    for place in scatter(plant, point(0, 0.06), point(0.38, 0.42, 0.36), 0.04, 0.13):
        branch_out(plant, place * (0.1, 0, 0.1), unit(place), place[None], 0.006)
        colour = plant.vary((0.17, 0.215, 0.13), 0.09)
        for way in plant.directions(46):
            shoot = unit(unit(place) + 0.6 * UP + 0.6 * way) * random.uniform(0.07, 0.19)
            reach = random.random((44, 1))
            leaves = unit(unit(shoot) + 0.8 * plant.directions(44)) * (0.012 - 0.006 * reach)
            bloom = ramp(0.7, 0.9, reach) * (shoot[1] > 0.155)
            plant.add_leaves(place * 0.92 + way * 0.045 + shoot * reach + leaves, leaves, 0.003,
                             unit(unit(place) + 0.7 * way + 0.2 * UP),
                             colour * (0.8 + 0.5 * reach) * (1 - bloom) + bloom * (0.5, 0.42, 0.13))


def main() -> None:
    """Grows and photographs each plant, and writes the atlas."""
    cells = []
    for cell, grow in enumerate((oak, poplar, spruce, shrub, palm, saguaro, acacia, sage)):
        plant = Plant(np.random.default_rng((SEED, cell)))
        grow(plant)
        cells.append(photograph(plant))
    image = atlas(cells)
    half = shrink(image, 2)
    albedo = unpremultiply(image[..., :3], image[..., 6])
    save("plants", np.where(albedo < 0.0031308, 12.92 * albedo,
                            1.055 * albedo ** (1 / 2.4) - 0.055))
    save("plants_alpha", image[..., 6])
    save("plants_normal", 0.5 + 0.5 * unit(unpremultiply(half[..., 3:6], half[..., 6])))


if __name__ == "__main__":
    main()
