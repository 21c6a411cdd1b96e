#!/usr/bin/env python3
"""Bakes data/sprites/plants*.jpg: the leaves and flowers that plants' meshes carry, four to a row.

The cells are in the order of `Sprite`, in src/render/foliage/plant_mesh.h. plants.jpg is the
square root of albedo times ambient occlusion, and nearly white, since meshes bring their colours.
plants_normal.jpg is 0.5 + 0.5 normal, at half size, with x right, y up and z towards the viewer.
A cell runs from -1 to 1 each way, and colours in this file are linear.
"""

import math
from typing import Callable

import numpy as np

from sprite import Array, blur, ramp, save, shrink, unit, unpremultiply

SEED = 5
CELL = 256
SUPERSAMPLING = 3
SIZE = CELL * SUPERSAMPLING
REACH = 0.97  # of anything in a cell, which keeps it clear of the next
UP, FRONT = np.array([0.0, 1.0, 0.0]), np.array([0.0, 0.0, 1.0])
WHITE = np.ones(3)

# From places along and across a leaf, each -1 to 1: which are on it, and their colours.
Outline = Callable[[Array, Array], tuple[Array, Array]]


def pointed(along: Array, across: Array) -> tuple[Array, Array]:
    """An oval leaf with a point, folded a little along its midrib."""
    inside = np.abs(across) < (1 - along**2) * (1 - 0.25 * along)
    fold = 0.9 + 0.07 * np.sign(across) + 0.08 * along + 0.15 * (np.abs(across) < 0.07)
    return inside, fold[..., None] * WHITE


def plain(along: Array, across: Array) -> tuple[Array, Array]:
    """An ellipse, which is paler towards its tip."""
    return along**2 + across**2 < 1, (0.9 + 0.1 * along)[..., None] * WHITE


def palmate(along: Array, across: Array) -> tuple[Array, Array]:
    """A maple's seven pointed lobes."""
    radius, angle = np.hypot(along + 0.2, across), np.arctan2(across, along + 0.2)
    from_vein = np.abs((angle / 0.72 + 0.5) % 1 - 0.5) * 2
    edge = (0.8 + 0.4 * np.cos(angle)) * (1 - 0.62 * from_vein**0.9) * (np.abs(angle) < 2.5)
    return radius < edge, (0.95 - 0.2 * from_vein + 0.1 * radius)[..., None] * WHITE


def flower(petals: int, notch: float, eye: float, eye_colour: tuple[float, ...]) -> Outline:
    """Rounded petals, which deepen in colour towards an eye."""

    def outline(along: Array, across: Array) -> tuple[Array, Array]:
        radius = np.hypot(along, across)
        petal = np.abs(np.cos(np.arctan2(across, along) * petals / 2))
        shade = (0.8 + 0.2 * petal**0.4) * (0.82 + 0.18 * ramp(eye, 0.8, radius))
        in_eye = ramp(eye * 1.2, eye * 0.85, radius)[..., None]
        colour = shade[..., None] * (1 - in_eye) + in_eye * np.array(eye_colour)
        return radius < 1 - notch + notch * petal**0.6, colour

    return outline


class Canvas:
    """One cell, with a depth buffer."""

    def __init__(self, cell: int) -> None:
        self.random = np.random.default_rng((SEED, cell))
        self.depth = np.full((SIZE, SIZE), -np.inf)
        self.colour = np.zeros((SIZE, SIZE, 3))
        self.normal = np.zeros((SIZE, SIZE, 3))

    def direction(self) -> Array:
        """A unit vector, evenly likely to point any way."""
        return unit(self.random.normal(size=3))

    def vary(self, amount: float) -> Array:
        """Nearly white: lighter and yellower, or darker and bluer."""
        lighter = self.random.normal(0, amount)
        return np.asarray(0.8 * np.exp(lighter * np.array([1.5, 1.0, 0.5])))

    def leaf(self, outline: Outline, centre: Array, along: Array, width: float, facing: Array,
             colour: Array, normal: Array | None = None) -> None:
        """A flat shape, whose half-length is `along`. `normal` is for shading only."""
        across = unit(np.cross(along, facing)) * width
        area = along[0] * across[1] - along[1] * across[0]
        extent = 1.1 * np.hypot(along, across)[:2]
        if abs(area) < 1e-6 or (np.abs(centre[:2]) + extent / 1.1).max() > REACH:
            return
        low, high = (np.clip((centre[:2] + side * extent + 1) * SIZE / 2, 0, SIZE).astype(int)
                     for side in (-1, 1))
        block = np.s_[low[1]:high[1], low[0]:high[0]]
        rows, columns = (np.mgrid[block] + 0.5) * 2 / SIZE - 1
        x, y = columns - centre[0], rows - centre[1]
        u, v = (x * across[1] - y * across[0]) / area, (y * along[0] - x * along[1]) / area
        inside, paint = outline(u, v)
        depth = centre[2] + u * along[2] + v * across[2]
        seen = inside & (np.abs(u) < 1) & (depth > self.depth[block])
        self.depth[block][seen] = depth[seen]
        self.colour[block][seen] = paint[seen] * colour
        self.normal[block][seen] = unit(facing if normal is None else normal)

    def twig(self, start: Array, end: Array, width: float, colour: Array) -> None:
        """A straight line."""
        self.leaf(plain, (start + end) / 2, (end - start) * 0.52, width, FRONT, colour)

    def photograph(self, shadow: float) -> Array:
        """Premultiplied pixels: shaded albedo (3), normal (3) and alpha."""
        covered = np.isfinite(self.depth)
        depth = np.where(covered, self.depth, 0)
        buried = np.zeros_like(depth)
        for radius in 7, 45:
            around = blur(depth, radius) / (blur(covered * 1.0, radius) + 1e-6)
            buried += np.maximum(np.roll(around, -radius // 2, axis=0) - depth, 0)
        openness = 0.3 + 0.7 * np.exp(-shadow * buried)[..., None]
        albedo = np.minimum(self.colour, 1) * openness ** np.array([1.2, 1.0, 0.85])
        return shrink(np.dstack([albedo, self.normal, covered])[::-1], SUPERSAMPLING)


def tufts(canvas: Canvas, count: int, radius: float, lobing: float = 0
          ) -> list[tuple[Array, Array]]:
    """The places of tufts that are spread over a dome, and the way that each faces."""
    found = []
    for tuft in range(count):
        out = math.sqrt((tuft + 0.3) / count) * canvas.random.uniform(0.92, 1.08)
        turn = tuft * 2.4 + canvas.random.normal(0, 0.1)
        out *= 1 - lobing * (0.5 + 0.5 * math.sin(3 * turn + 1.2))
        way = np.array([out * math.cos(turn), out * math.sin(turn), math.sqrt(1.25 - out**2)])
        found.append((way * radius * (1, 1, 0.7), unit(way)))
    return found


def clump(canvas: Canvas, outline: Outline, count: int, leaves: int, length: float,
          width: float, spread: float, variety: float = 0.07, lobing: float = 0) -> None:
    """A dome of tufts, each a ball of leaves that point away from its middle."""
    for place, outward in tufts(canvas, count, REACH - 0.45 * spread - 0.6 * length, lobing):
        shade = canvas.vary(variety) / 0.8
        for _ in range(leaves):
            way = canvas.direction()
            facing = unit(outward + FRONT + 0.4 * UP + 0.75 * canvas.direction())
            along = unit(np.cross(facing, np.cross(way + 0.4 * outward - 0.2 * UP, facing)))
            size = canvas.random.uniform(0.75, 1.15)
            lit = 1 + 3 * variety * (way[1] + 0.5 * outward[1])
            canvas.leaf(outline, place + way * spread * canvas.random.uniform(0.5, 1.1),
                        along * length * size, width * size, facing,
                        lit * shade * canvas.vary(variety),
                        outward + 0.7 * way + 0.6 * facing)


def petal(along: Array, across: Array) -> tuple[Array, Array]:
    """Broadest near its tip, with fine veins, and in shade towards its root."""
    inside = along**2 + (across / (0.8 + 0.22 * along)) ** 2 < 1
    veins = 1 + 0.035 * np.cos(16 * across / (1.4 + along))
    return inside, ((0.6 + 0.4 * ramp(-0.9, 0.4, along)) * veins)[..., None] * WHITE


def corolla(canvas: Canvas, centre: Array, facing: Array, petals: int, radius: float, width: float,
            cupping: float, colour: Array, eye: tuple[float, ...]) -> None:
    """Petals that overlap as a fan's blades do, round an eye. `width` is in radii."""
    side = unit(np.cross(UP, facing))
    for turn in np.arange(petals) * math.tau / petals:
        out = math.cos(turn) * np.cross(facing, side) + math.sin(turn) * side
        along = (out + cupping * facing) * radius / 2
        tilted = unit(facing - cupping * out + 0.25 * np.cross(out, facing))
        canvas.leaf(petal, centre + along, along, width * radius, tilted, colour,
                    facing - 1.6 * cupping * out)
    canvas.leaf(plain, centre + 0.2 * radius * facing, 0.2 * radius * side, 0.2 * radius, facing,
                np.array(eye))


def florets(canvas: Canvas, inner: float, outer: float, size: float, colour: tuple[float, ...]
            ) -> None:
    """A flower's stamens or its disc: beads on a dome, in a sunflower's spirals."""
    count = int(1.6 * (outer / size) ** 2)
    for bead in range(int(count * (inner / outer) ** 2), count):
        out = math.sqrt((bead + 0.5) / count)
        way = np.array([out * math.cos(2.4 * bead), out * math.sin(2.4 * bead),
                        math.sqrt(1 - out**2)])
        canvas.leaf(plain, outer * way + 0.2 * FRONT, size * UP, size, FRONT,
                    canvas.vary(0.07) * np.array(colour) * (0.85 + 0.45 * way[2]), way)


def oak_leaves(canvas: Canvas) -> Array:
    """Hundreds of leaves, in billows."""
    clump(canvas, pointed, 22, 15, 0.105, 0.056, 0.17, 0.1, 0.45)
    return canvas.photograph(4)


def broad_leaves(canvas: Canvas) -> Array:
    """A shrub's, in rosettes."""
    clump(canvas, pointed, 26, 12, 0.14, 0.066, 0.15)
    return canvas.photograph(5)


def billows(canvas: Canvas, count: int, radius: float, flatness: float) -> Array:
    """A whole mass of boughs, for a plant seen from afar. They are lit from above."""
    for place, outward in tufts(canvas, count, 0.97 - 0.62 * radius):
        shade = canvas.vary(0.08) / 0.8
        for _ in range(14):
            way = unit(canvas.direction() + 0.25 * UP + 0.4 * FRONT)
            tuft = place + way * radius * canvas.random.uniform(0.6, 1.2) * (1, flatness, 1)
            for _ in range(17):
                leaf = canvas.direction()
                lit = 0.42 + 0.85 * ramp(-0.7, 1.1, 0.8 * way[1] + 0.5 * leaf[1] + 0.2 * outward[1])
                canvas.leaf(plain, tuft + leaf * radius * (0.42, 0.34, 0.3),
                            canvas.direction() * 0.032, 0.019, FRONT + 0.6 * canvas.direction(),
                            shade * canvas.vary(0.1) * lit ** np.array([1.3, 1, 0.7]),
                            outward + 0.9 * way + 0.5 * leaf)
    return canvas.photograph(5)


def crown(canvas: Canvas) -> Array:
    """Part of a tree's, in layers."""
    return billows(canvas, 27, 0.23, 0.75)


def thicket(canvas: Canvas) -> Array:
    """A bush's, which is closer."""
    return billows(canvas, 34, 0.21, 1)


def whorl(canvas: Canvas) -> Array:
    """A tier of a spruce's boughs, from above."""
    for bough in range(46):
        turn = bough * 2.4 + canvas.random.normal(0, 0.08)
        out = np.array([math.cos(turn), math.sin(turn), 0])
        side = np.cross(out, FRONT)
        length = canvas.random.uniform(*((0.78, 0.97) if bough < 18 else (0.4, 0.8)))
        for reach in np.linspace(0.03, 1, 130):
            aside = canvas.random.uniform(-1, 1)
            fresh = ramp(0.45, 1.1, reach + 0.2 * abs(aside))
            place = out * length * reach + side * aside * 0.36 * reach * (1.03 - reach) ** 0.8
            canvas.leaf(plain, place * 0.95 + FRONT * (0.4 * reach - 0.5 * length),
                        unit(out + side * aside + 0.4 * canvas.direction()) * 0.045, 0.014, FRONT,
                        canvas.vary(0.1) * (0.5 + fresh * np.array([0.75, 0.7, 0.5])),
                        FRONT + side * aside)
    return canvas.photograph(5)


def withy(canvas: Canvas) -> Array:
    """A willow's shoots, which point up the cell. A mesh hangs them down, and makes them long."""
    for start, end in (-0.3, 0.8), (0.1, 0.92), (0.35, 0.55):
        for share in np.linspace(0, 1, 60):
            place = np.array([start * (0.4 + 1.3 * share), -0.93 + (end + 0.93) * share, start])
            along = np.array([canvas.random.uniform(-0.16, 0.16), 0.05, 0.02])
            canvas.leaf(plain, place + along * (1, 0, 1), along, 0.02, FRONT, canvas.vary(0.16),
                        FRONT + canvas.direction())
    return canvas.photograph(3)


def maple_leaves(canvas: Canvas) -> Array:
    """An airy spray."""
    clump(canvas, palmate, 20, 7, 0.16, 0.16, 0.22, 0.1)
    return canvas.photograph(4)


def blossom(canvas: Canvas) -> Array:
    """A cherry's, in bunches."""
    for place, outward in tufts(canvas, 10, 0.7, 0.3):
        for _ in range(9):
            way = unit(canvas.direction() + 0.3 * FRONT)
            pale = ramp(-0.9, 0.7, 0.7 * way[1] + 0.4 * way[2] + canvas.random.normal(0, 0.3))
            corolla(canvas, place + 0.19 * way, unit(way + outward + 0.7 * FRONT), 5,
                    canvas.random.uniform(0.12, 0.16), 0.4, 0.35,
                    np.array([0.72, 0.45, 0.5]) * (1 - pale) + 1.1 * pale, (0.7, 0.16, 0.2))
    return canvas.photograph(4.5)


def needles(canvas: Canvas) -> Array:
    """A spruce's bough, which points up the cell and is freshest at its tips."""
    for share in np.linspace(0, 1, 60):
        start = np.array([0, 1.45 * share - 0.85, 0.1])
        aside = canvas.random.choice([-1, 1]) * canvas.random.uniform(0.25, 1) * (1.05 - share)
        shoot = np.array([1.4 * aside * min(0.45 + 2 * share, 1), 0.3 + 0.3 * (1 - share),
                          canvas.random.uniform(-0.3, 0.1)])
        for reach in np.linspace(0.05, 1, 60):
            along = unit(unit(shoot) + 0.9 * canvas.direction()) * 0.085 * (1.15 - 0.6 * reach)
            fresh = 0.62 + 0.45 * reach**3 * np.array([1.25, 1, 0.5])
            canvas.leaf(plain, start + shoot * reach + along * 0.7, along, 0.016, FRONT,
                        fresh * canvas.vary(0.06), FRONT + shoot * reach + 5 * along)
    return canvas.photograph(4)


def box_leaves(canvas: Canvas) -> Array:
    """Small, round and close, as clipping leaves them."""
    clump(canvas, plain, 60, 8, 0.085, 0.055, 0.13, 0.08)
    return canvas.photograph(6)


def shoots(canvas: Canvas) -> Array:
    """A sage's upswept, narrow leaves."""
    for _ in range(38):
        tip = unit(canvas.direction() * (1, 0.5, 0.6) + 0.75 * UP) * canvas.random.uniform(0.9, 1.5)
        for reach in np.linspace(0.15, 1, 24):
            along = unit(unit(tip) + 0.7 * canvas.direction()) * (0.11 - 0.05 * reach)
            canvas.leaf(plain, tip * reach * (0.8, 1, 0.4) - 0.7 * UP + along, along, 0.022, FRONT,
                        canvas.vary(0.06) * (0.7 + 0.5 * reach), tip + FRONT + 4 * along)
    return canvas.photograph(3)


def trusses(canvas: Canvas) -> Array:
    """An azalea's large flowers."""
    clump(canvas, flower(5, 0.45, 0.2, (0.6, 0.3, 0.3)), 12, 4, 0.19, 0.19, 0.17, 0.04)
    canvas.colour *= 1.2
    return canvas.photograph(3.5)


def frond(canvas: Canvas, outline: Outline, pairs: int, width: float, sweep: float,
          widest: float) -> Array:
    """A rib with leaflets on both sides. A mesh stretches it to its length."""
    canvas.twig(np.array([0, -0.92, 0.1]), np.array([0, 0.9, 0.1]), 0.035, np.array([1, 0.85, 0.6]))
    for share in np.linspace(0.04, 0.98, pairs):
        length = 0.46 * math.sin(math.pi * (0.08 + 0.89 * share) ** widest) ** 0.75
        for side in -1, 1:
            along = np.array([side, sweep * canvas.random.uniform(0.85, 1.15), 0]) * length
            canvas.leaf(outline, (1.6 * share - 0.74) * UP + along, along, width * (0.5 + length),
                        FRONT, canvas.vary(0.05) * (0.9 + 0.3 * share),
                        FRONT + 0.3 * canvas.direction())
    return canvas.photograph(0)


def palm_frond(canvas: Canvas) -> Array:
    """Long, straight leaflets."""
    return frond(canvas, pointed, 15, 0.043, 0.36, 0.75)


def fern_frond(canvas: Canvas) -> Array:
    """Toothed leaflets."""

    def toothed(along: Array, across: Array) -> tuple[Array, Array]:
        edge = np.sqrt(np.maximum(0.5 - 0.5 * along, 0)) * (0.6 + 0.4 * np.abs(np.sin(along * 11)))
        return np.abs(across) < edge, (1 - 0.25 * np.abs(across))[..., None] * WHITE

    return frond(canvas, toothed, 12, 0.08, 0.14, 0.6)


def daisy(canvas: Canvas) -> Array:
    """One flower, from above."""
    corolla(canvas, 0 * UP, FRONT, 15, 0.94, 0.135, 0, WHITE, (0.5, 0.2, 0.01))
    florets(canvas, 0, 0.29, 0.04, (1.1, 0.56, 0.02))
    return canvas.photograph(2)


def cup(canvas: Canvas) -> Array:
    """A buttercup or a poppy, by its colour."""
    corolla(canvas, 0 * UP, FRONT, 5, 0.9, 0.47, 0.4, 1.05 * WHITE, (0.16, 0.3, 0.2))
    florets(canvas, 0.2, 0.27, 0.03, (0.4, 0.36, 0.3))
    return canvas.photograph(3)


def spike(canvas: Canvas) -> Array:
    """A lupin's whorls of florets, which pale to buds at the top. A mesh makes it narrow."""
    for floret, share in enumerate(np.linspace(0, 1, 64)):
        way = np.array([math.cos(floret * 2.4), 0.05, math.sin(floret * 2.4)])
        size = 1 - 0.7 * share**2
        place = way * (0.66, 0, 0.35) * size + (1.74 * share**0.9 - 0.84) * UP
        canvas.leaf(plain, place, np.array([0, 0.075 * size, 0.06]), 0.27 * size, FRONT,
                    canvas.vary(0.2) * (0.9 + 0.5 * share), way + FRONT)
    return canvas.photograph(5)


def clover(canvas: Canvas) -> Array:
    """Trefoils, from above."""

    def marked(along: Array, across: Array) -> tuple[Array, Array]:
        chevron = np.exp(-((along + 0.7 * np.abs(across) - 0.1) / 0.16) ** 2)
        inside = along**2 + (across / (0.8 + 0.25 * along)) ** 2 < 1
        return inside, 0.8 + chevron[..., None] * np.array([0.3, 0.2, 0.4])

    for place, outward in tufts(canvas, 15, 0.76):
        start, colour = canvas.random.uniform(0, math.tau), canvas.vary(0.1)
        for turn in start + np.arange(3) * math.tau / 3:
            along = np.array([math.cos(turn), math.sin(turn), 0.2]) * 0.115
            canvas.leaf(marked, place + along, along, 0.115, FRONT, colour, outward - 3 * along)
    return canvas.photograph(5)


def skin(shade: Array, bumps: float) -> Array:
    """A cell that is covered all over."""
    normal = unit(np.dstack([-bumps * np.gradient(shade, axis=1), 0 * shade, np.ones_like(shade)]))
    return np.dstack([np.minimum(shade, 1)[..., None] * WHITE, normal, np.ones_like(shade)])


def bark(canvas: Canvas) -> Array:
    """Furrows."""
    grain = blur(canvas.random.normal(size=(CELL, CELL)), (22, 4), "wrap")
    return skin(0.42 + 0.5 * np.tanh(1.3 * np.abs(grain) / grain.std()), 4)


def ribs(_: Canvas) -> Array:
    """A cactus's pleats, with spines along their ridges."""
    down, across = np.indices((CELL, CELL)) / CELL
    ridge = np.abs(np.sin(across * 8 * math.pi))
    return skin(0.42 + 0.4 * ridge + 0.3 * (ridge > 0.96) * (np.sin(down * 75) > 0.6), 9)


def main() -> None:
    """Paints each cell, and writes the atlas."""
    painters = (oak_leaves, broad_leaves, maple_leaves, blossom, needles, box_leaves, shoots,
                trusses, palm_frond, fern_frond, daisy, cup, spike, clover, crown, thicket,
                whorl, withy, bark, ribs)
    cells = [paint(Canvas(cell)) for cell, paint in enumerate(painters)]
    cells = [np.dstack([unpremultiply(cell[..., :3], cell[..., 6]),
                        unpremultiply(cell[..., 3:6], cell[..., 6]), cell[..., 6]])
             for cell in cells]
    image = np.vstack([np.hstack(cells[row:row + 4]) for row in range(0, len(cells), 4)])
    save("plants", np.sqrt(image[..., :3]), 82)
    save("plants_alpha", image[..., 6], 75)
    save("plants_normal", 0.5 + 0.5 * unit(shrink(image[..., 3:6], 2)), 80)


if __name__ == "__main__":
    main()
