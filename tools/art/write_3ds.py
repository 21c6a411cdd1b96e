"""Writes the chunks of a 3DS file. Each function returns bytes, to be nested in others."""

import struct
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

NO_PARENT = 0xFFFF
Name = str | bytes


def chunk(kind: int, *parts: bytes) -> bytes:
    body = b"".join(parts)
    return struct.pack("<HI", kind, len(body) + 6) + body


def floats(values: ArrayLike) -> bytes:
    return np.asarray(values, "<f4").tobytes()


def text(name: Name) -> bytes:
    return (name.encode() if isinstance(name, str) else name) + b"\0"


def counted(items: ArrayLike, dtype: str) -> bytes:
    array = np.asarray(items, dtype)
    return struct.pack("<H", len(array)) + array.tobytes()


def percentage(kind: int, value: int) -> bytes:
    return chunk(kind, chunk(0x0030, struct.pack("<H", value)))


def material(name: Name, colour: Sequence[int], *parts: bytes, shininess: int = 0) -> bytes:
    """`colour` is three sRGB bytes."""
    diffuse = chunk(0xA020, chunk(0x0011, bytes(colour)))
    return chunk(0xAFFF, chunk(0xA000, text(name)), diffuse, percentage(0xA040, shininess), *parts)


def diffuse_map(name: Name, *parts: bytes) -> bytes:
    return chunk(0xA200, chunk(0xA300, text(name)), *parts)


def mesh(
    name: Name,
    positions: ArrayLike,
    faces: ArrayLike,
    *,
    uvs: ArrayLike | None = None,
    groups: ArrayLike | None = None,
    paints: Mapping[Name, ArrayLike] | None = None,
    matrix: ArrayLike | None = None,
) -> bytes:
    """`paints` lists each material's faces. `matrix` is the X, Y and Z axes and then the origin."""
    all_edges_visible = 7
    flagged = np.insert(np.reshape(faces, (-1, 3)), 3, all_edges_visible, axis=1)
    of_faces = [
        chunk(0x4130, text(key), counted(own, "<u2")) for key, own in (paints or {}).items()
    ]
    if groups is not None:
        of_faces.append(chunk(0x4150, np.asarray(groups, "<u4").tobytes()))
    parts = [chunk(0x4110, counted(positions, "<f4"))]
    if uvs is not None:
        parts.append(chunk(0x4140, counted(uvs, "<f4")))
    if matrix is not None:
        parts.append(chunk(0x4160, floats(matrix)))
    parts.append(chunk(0x4120, counted(flagged, "<u2"), *of_faces))
    return chunk(0x4000, text(name), chunk(0x4100, *parts))


def track(kind: int, *keys: ArrayLike) -> bytes:
    stored = [struct.pack("<IH", frame, 0) + floats(key) for frame, key in enumerate(keys)]
    return chunk(kind, bytes(10), struct.pack("<I", len(keys)), *stored)


def node(
    name: Name,
    number: int,
    parent: int = NO_PARENT,
    *,
    pivot: ArrayLike = (0, 0, 0),
    position: ArrayLike = (0, 0, 0),
    rotation: ArrayLike = (0, 0, 0, 1),
    scale: ArrayLike = (1, 1, 1),
) -> bytes:
    """`rotation` is a clockwise angle in radians and then its axis."""
    return chunk(
        0xB002,
        chunk(0xB030, struct.pack("<H", number)),
        chunk(0xB010, text(name), struct.pack("<HHH", 0, 0, parent)),
        chunk(0xB013, floats(pivot)),
        track(0xB020, position),
        track(0xB021, rotation),
        track(0xB022, scale),
    )


def model(*contents: bytes, nodes: Sequence[bytes] = ()) -> bytes:
    """A whole file, from materials and meshes."""
    version = struct.pack("<I", 3)
    editor = chunk(0x3D3D, chunk(0x3D3E, version), *contents)
    return chunk(0x4D4D, chunk(0x0002, version), editor, chunk(0xB000, *nodes) if nodes else b"")
