"""Makes data/models/missile.3ds: a tin toy rocket, one unit long, with its nose along +Y."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import write_3ds
from numpy.typing import NDArray

Points = NDArray[np.float64]

# sRGB, and shininess in per cent.
MATERIALS = {
    "white": ((246, 242, 232), 93),
    "red": ((226, 34, 30), 95),
    "chrome": ((230, 232, 236), 90),
    "brass": ((255, 204, 122), 88),
    "steel": ((150, 146, 150), 75),
    "soot": ((26, 22, 22), 10),
    "glass": ((70, 170, 226), 100),
}
METALS = {"chrome", "brass", "steel", "glass"}  # the glass is a mirror, for want of a cabin
METAL_SHADING = write_3ds.chunk(0xA100, (4).to_bytes(2, "little"))
SIDES = 28
FINS = 3
RIVETS = 12
WIDEST, BELLY, TAIL, TAIL_RADIUS = 0.084, 0.52, 0.075, 0.05


def hull_radius(y: float) -> float:
    """A parabola from the tail to the belly, and from there an ogive to the tip."""
    if y < BELLY:
        return WIDEST - (WIDEST - TAIL_RADIUS) * ((BELLY - y) / (BELLY - TAIL)) ** 2
    return float(WIDEST * (1 - ((y - BELLY) / (1 - BELLY)) ** 2.5) ** 0.82)


def loft(name: str, rings: Sequence[Points], bands: Sequence[tuple[str, int]]) -> bytes:
    """Joins closed rings, band by band, each band with its material and smoothing group."""
    positions = np.concatenate(rings).round(6) + 0.0
    sides = len(rings[0])
    faces: list[tuple[int, int, int]] = []
    groups = []
    paints: dict[write_3ds.Name, list[int]] = {}
    for band, (material, group) in enumerate(bands):
        for side in range(sides):
            a, b = band * sides + side, band * sides + (side + 1) % sides
            for face in (a, b, b + sides), (a, b + sides, a + sides):
                if len(np.unique(positions[list(face)], axis=0)) == 3:
                    paints.setdefault(material, []).append(len(faces))
                    faces.append(face)
                    groups.append(1 << group)
    return write_3ds.mesh(name, positions, faces, groups=groups, paints=paints)


def around_hull(radius: Points | float, y: Points | float, angle: Points) -> Points:
    """The angle is from the top, towards +X."""
    return np.stack(np.broadcast_arrays(radius * np.sin(angle), y, radius * np.cos(angle)), axis=1)


def body() -> bytes:
    """Turned on a lathe, from the nozzle's throat to the tip. A row ends the band before it."""
    rows = [
        (0.045, 0.0, "soot", 0),
        (0.04, 0.02, "soot", 0),
        (0.0, 0.043, "soot", 1),
        (0.003, 0.049, "chrome", 2),
        (0.012, 0.047, "chrome", 2),
        (0.038, 0.04, "steel", 3),
        (0.062, 0.029, "steel", 3),
        (0.063, 0.047, "chrome", 4),
        (TAIL, hull_radius(TAIL), "chrome", 5),
    ]
    paint = [
        ("red", [0.14]),
        ("white", [0.22, 0.3, 0.37]),
        ("red", [0.385]),
        ("white", [0.402]),
        ("red", [0.452]),
        ("white", [0.52, 0.6, 0.68, 0.735]),
        ("chrome", [0.747]),
        ("red", [0.8, 0.85, 0.895, 0.935, 0.965]),
        ("chrome", [0.989, 1.0]),
    ]
    rows += [(y, hull_radius(y), material, 6) for material, ends in paint for y in ends]
    angles = np.arange(SIDES) * 2 * np.pi / SIDES
    rings = [around_hull(radius, y, angles) for y, radius, _, _ in rows]
    return loft("body", rings, [(material, group) for _, _, material, group in rows[1:]])


def bezier(controls: Sequence[tuple[float, float]], t: float) -> Points:
    points = np.array(controls)
    while len(points) > 1:
        points = points[:-1] * (1 - t) + points[1:] * t
    return np.array(points[0])


def fin(number: int) -> bytes:
    """Rounded sections, from inside the hull out and back to the tip. Points are (out, y)."""
    leading = [(0.066, 0.365), (0.12, 0.27), (0.215, 0.225), (0.186, 0.012)]
    trailing = [(0.046, 0.115), (0.1, 0.135), (0.145, 0.095), (0.166, 0.012)]
    sections = [
        (bezier(leading, t), bezier(trailing, t), 0.0115 - 0.005 * t) for t in np.linspace(0, 1, 9)
    ]
    front, back, thickness = sections[-1]
    for shrink, drop in (0.7, 0.008), (0.0, 0.012):
        middle, half = (front + back) / 2 - (0.001, drop), (front - back) / 2 * shrink
        sections.append((middle + half, middle - half, thickness * shrink))

    along = np.array([1, 0.88, 0.2, -0.85, -1, -0.85, 0.2, 0.88])
    across = np.array([0, 0.7, 1, 0.6, 0, -0.6, -1, -0.7])
    angle = number * 2 * np.pi / FINS
    out, side = np.array([np.sin(angle), 0, np.cos(angle)]), np.array(
        [np.cos(angle), 0, -np.sin(angle)]
    )
    rings: list[Points] = []
    for front, back, thickness in sections:
        flat = (front + back) / 2 + np.outer(along, (front - back) / 2)
        rings.append(np.column_stack([flat, across * thickness]) @ np.array([out, (0, 1, 0), side]))
    return loft(f"fin{number}", rings, [("red", 0)] * (len(rings) - 1))


def porthole(number: int) -> bytes:
    """A chrome rim and a dome of glass, wrapped on the hull between two fins."""
    turn = np.arange(18) * 2 * np.pi / 18
    rings = []
    for radius, lift in (
        (0.046, -0.002),
        (0.04, 0.0065),
        (0.033, 0.002),
        (0.019, 0.0055),
        (0, 0.007),
    ):
        y = 0.615 + radius * np.sin(turn)
        hull = np.array([hull_radius(each) for each in y])
        angle = (number + 0.5) * 2 * np.pi / FINS + radius * np.cos(turn) / hull
        rings.append(around_hull(hull + lift, y, angle))
    return loft(f"porthole{number}", rings, [("brass", 0)] * 2 + [("glass", 1)] * 2)


def rivets() -> list[bytes]:
    """Two rows of them round the hull, where its tin sheets would overlap."""
    turn = np.arange(5) * 2 * np.pi / 5
    heads = []
    for row, y in enumerate((0.478, 0.716)):
        hull = hull_radius(y)
        for i in range(RIVETS):
            rings = [
                around_hull(
                    hull + lift,
                    y + radius * np.sin(turn),
                    i * 2 * np.pi / RIVETS + radius * np.cos(turn) / hull,
                )
                for radius, lift in ((0.0075, -0.001), (0, 0.0035))
            ]
            heads.append(loft(f"rivet{row}_{i}", rings, [("brass", 0)]))
    return heads


def main() -> None:
    materials = [
        write_3ds.material(name, colour, METAL_SHADING * (name in METALS), shininess=shine)
        for name, (colour, shine) in MATERIALS.items()
    ]
    parts = [body()] + [part(number) for part in (fin, porthole) for number in range(FINS)]
    target = Path(__file__).resolve().parents[2] / "data/models/missile.3ds"
    target.write_bytes(write_3ds.model(*materials, *parts, *rivets()))


if __name__ == "__main__":
    main()
