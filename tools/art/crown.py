"""Plants as clouds of small flat discs, and the renderer that turns one into a billboard.

x is right, y is up and z is towards the viewer. A plant stands at the origin, about 1 tall.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from sprite import Array, Random, blur, compiled, shrink, unit

CELL = 512
BORDER = 6
SUPERSAMPLING = 3
UP = np.array([0.0, 1.0, 0.0])

Colour = tuple[float, float, float]

# A disc is an ellipse with half-axes `along` and `across`. `normal` is for shading only.
DISC = np.dtype([(name, float, 3) for name in ("centre", "along", "across", "normal", "colour")])


def curve(*points: Array, steps: int = 24) -> Array:
    """Points along a Bezier curve."""
    along = np.linspace(0, 1, steps)[:, None]
    order = len(points) - 1
    terms = [math.comb(order, k) * along**k * (1 - along) ** (order - k) * point
             for k, point in enumerate(points)]
    return np.asarray(np.sum(terms, axis=0))


@dataclass
class Plant:
    """A plant being built."""

    random: Random
    parts: list[Array] = field(default_factory=list)

    def directions(self, count: int) -> Array:
        """Unit vectors, evenly likely to point any way."""
        return unit(self.random.normal(size=(count, 3)))

    def vary(self, colour: Colour | Array, amount: float) -> Array:
        """A nearby colour: lighter and yellower, or darker and bluer."""
        lighter, warmer = self.random.normal(0, amount, 2)
        return np.asarray(np.array(colour) * np.exp(lighter + warmer * np.array([0.7, 0.2, -0.3])))

    def add_discs(self, centre: Array, along: Array, across: Array, normal: Array,
                  colour: Array) -> None:
        """Adds a disc for each centre."""
        discs = np.zeros(len(centre), DISC)
        for name, values in zip(DISC.names or (), (centre, along, across, normal, colour)):
            discs[name] = values
        self.parts.append(discs)

    def add_leaves(self, centre: Array, along: Array, width: float, outward: Array,
                   colour: Array) -> None:
        """Adds leaves that lean every way, but are shaded mostly as the mass they belong to."""
        facing = unit(self.directions(len(centre)) + 0.6 * outward + 0.3 * UP)
        across = unit(np.cross(along, facing)) * width
        shade = np.exp(self.random.normal(0, 0.13, (len(centre), 1)))
        self.add_discs(centre, along, across, unit(outward + 0.4 * facing), colour * shade)

    def add_skin(self, points: Array, normals: Array, colour: Array) -> None:
        """Adds a solid surface, given as points close enough together to leave no gaps."""
        normals = normals.reshape(-1, 3)
        along = unit(np.cross(normals, self.directions(len(normals)))) * 0.0016
        self.add_discs(points.reshape(-1, 3), along, np.cross(normals, along), normals,
                       colour.reshape(-1, 3))

    def add_limb(self, path: Array, radii: tuple[float, float], bark: Colour) -> None:
        """Adds a tapering branch with furrowed bark."""
        spine, outward, _ = tube(path, radii[0])
        radius = np.linspace(*radii, len(spine))[:, None, None]
        furrows = blur(self.random.normal(size=outward.shape[:2]), (5, 1), "wrap")[..., None]
        self.add_skin(spine + outward * radius, outward, np.exp(2.2 * furrows) * bark)


def tube(path: Array, radius: float) -> tuple[Array, Array, Array]:
    """Close-set points along a path, a ring of directions round each, and the rings' angles."""
    spacing = 0.0014
    lengths = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1)))
    stations = np.linspace(0, lengths[-1], int(lengths[-1] / spacing) + 2)
    spine = np.column_stack([np.interp(stations, lengths, axis) for axis in path.T])
    forward = unit(np.gradient(spine, axis=0))
    side = unit(np.cross(forward, [0.01, 0.0, 1.0]))[:, None]
    angles = np.linspace(0, math.tau, int(math.tau * radius / spacing) + 3)[:, None]
    outward = side * np.cos(angles) + np.cross(side, forward[:, None]) * np.sin(angles)
    return spine[:, None], outward, angles


@compiled
def rasterise(centres: Array, alongs: Array, acrosses: Array, size: int) -> tuple[Array, Array]:
    """The nearest disc at each pixel, or -1, and its z. Lengths are in pixels."""
    nearest = np.full((size, size), -1, np.int32)
    depth = np.full((size, size), -1e9, np.float32)
    for disc in range(len(centres)):
        (x, y, z), (ax, ay, az), (bx, by, bz) = centres[disc], alongs[disc], acrosses[disc]
        area = ax * by - ay * bx
        if abs(area) < 1e-6:
            continue
        wide, tall = math.hypot(ax, bx), math.hypot(ay, by)
        for row in range(max(math.ceil(y - tall), 0), min(int(y + tall) + 1, size)):
            for column in range(max(math.ceil(x - wide), 0), min(int(x + wide) + 1, size)):
                a = ((column - x) * by - (row - y) * bx) / area
                b = ((row - y) * ax - (column - x) * ay) / area
                if a * a + b * b <= 1 and z + a * az + b * bz > depth[row, column]:
                    nearest[row, column], depth[row, column] = disc, z + a * az + b * bz
    return nearest, depth


def sky_light(discs: Array, seen: Array) -> Array:
    """The share of the sky that each seen disc sees, from shadow maps taken all round."""
    size, views = 400, 40
    middle = (discs["centre"].max(axis=0) + discs["centre"].min(axis=0)) / 2
    centres = discs["centre"] - middle
    scale = 0.49 * size / np.linalg.norm(centres, axis=1).max()
    light = np.zeros(len(seen))
    for view in range(views):
        rise, turn = 1 - 1.15 * (view + 0.5) / views, view * math.pi * (3 - math.sqrt(5))
        level = math.sqrt(1 - rise * rise)
        toward = np.array([level * math.cos(turn), rise, level * math.sin(turn)])
        side = unit(np.cross(UP, toward))
        frame = np.column_stack([side, np.cross(toward, side), toward]) * scale
        placed = centres @ frame + size / 2
        _, depth = rasterise(placed, discs["along"] @ frame, discs["across"] @ frame, size)
        x, y, z = placed[seen].T
        light += z + 3 > depth[np.rint(y).astype(int), np.rint(x).astype(int)]
    return light / views


def photograph(plant: Plant) -> Array:
    """A cell of premultiplied pixels: shaded albedo (3), normal (3) and alpha."""
    discs = np.concatenate(plant.parts)
    size = CELL * SUPERSAMPLING
    extent = np.abs(discs["centre"]) + np.hypot(discs["along"], discs["across"])
    wide, tall, _ = extent.max(axis=0)
    scale = SUPERSAMPLING * min((CELL / 2 - BORDER) / wide, (CELL - BORDER) / tall)
    nearest, _ = rasterise(discs["centre"] * scale + (size / 2 - 0.5, -0.5, 0),
                           discs["along"] * scale, discs["across"] * scale, size)
    seen, pixels = np.unique(nearest[::-1], return_inverse=True)
    openness = 0.14 + 0.86 * np.minimum(sky_light(discs, seen) / 0.68, 1)[:, None]
    # Light that reaches the depths has passed through leaves, which take out red first.
    albedo = discs["colour"][seen] * openness ** np.array([1.1, 1.0, 0.9])
    normal = discs["normal"][seen]
    normal[:, 2] = np.maximum(normal[:, 2], -0.3 * normal[:, 2])
    palette = np.column_stack([albedo, unit(normal), np.ones(len(seen))]) * (seen >= 0)[:, None]
    return shrink(palette.astype(np.float32)[pixels.reshape(size, size)], SUPERSAMPLING)
