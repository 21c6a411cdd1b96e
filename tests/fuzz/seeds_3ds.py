"""Writes small 3DS files with every kind of chunk, for the fuzzer to start from."""

import sys
from pathlib import Path

from write_3ds import chunk, diffuse_map, floats, material, mesh, model, node, percentage

POSITIONS = [(0, 0, 0), (1, 0, 0), (0, 3, 0), (0, 0, 1), (0, 0, 0)]
FACES = [(0, 2, 1), (0, 1, 3), (4, 3, 2), (1, 2, 3)]

placing = [chunk(kind, floats(0.5)) for kind in (0xA354, 0xA356, 0xA358, 0xA35A, 0xA35C)]
paint = material(
    b"r\xf6d", (200, 0, 0), percentage(0xA050, 20), chunk(0xA081), diffuse_map("a.png", *placing)
)
in_floats = chunk(
    0xAFFF, chunk(0xA020, chunk(0x0010, floats([0, 1, 0]))), chunk(0xA040, chunk(0x0031, floats(1)))
)
plain = mesh("plain", POSITIONS, FACES)
full = mesh(
    "full",
    POSITIONS,
    FACES,
    uvs=[position[:2] for position in POSITIONS],
    groups=[1, 3, 2, 0],
    paints={b"r\xf6d": [0, 2], "undefined": [1]},
    matrix=[(-1, 0, 0), (0, 2, 0), (0, 0, 1), (1, 2, 3)],
)
nodes = [
    node("$$$DUMMY", 0, rotation=(1, 0, 1, 0)),
    node("full", 1, 0, pivot=(1, 0, 0)),
    node("full", 2, 3, scale=(-1, 2, 1)),
    node("plain", 3, 1, position=(0, 0, 5)),
]

folder = Path(sys.argv[1])
(folder / "plain.3ds").write_bytes(model(plain) + b"\1")
(folder / "materials.3ds").write_bytes(model(paint, in_floats, full))
(folder / "keyframer.3ds").write_bytes(model(paint, full, plain, plain, nodes=nodes) + b"\1")
