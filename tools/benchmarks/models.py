"""The 3DS reader against assimp's library, on the same files."""
import ctypes
import ctypes.util
import time
from pathlib import Path

import numpy as np

from art import write_3ds
from running import PROGRAM, Figures, lines_of, medians
from tables import Table, at_least

RINGS, SIDES = 200, 100  # of a torus, which then has 40,000 triangles
GENERATE_NORMALS = 0x20  # the cheaper of assimp's two ways


def tori(triangles: int) -> bytes:
    ring, side = np.divmod(np.arange((RINGS + 1) * (SIDES + 1)), SIDES + 1)
    u, v = ring % RINGS * 2 * np.pi / RINGS, side % SIDES * 2 * np.pi / SIDES
    positions = np.stack([(3 + np.cos(v)) * np.cos(u), (3 + np.cos(v)) * np.sin(u), np.sin(v)], 1)
    first = np.flatnonzero((ring < RINGS) & (side < SIDES))[:, None]
    faces = (first + [0, SIDES + 1, SIDES + 2, 0, SIDES + 2, 1]).reshape(-1, 3)
    meshes = [
        write_3ds.mesh(
            f"torus{number}",
            positions + (0, 0, 3 * number),
            faces,
            uvs=np.stack([ring / RINGS, side / SIDES], 1),
            groups=np.ones(len(faces)),
            paints={"paint": np.arange(len(faces))},
        )
        for number in range(triangles // len(faces))
    ]
    return write_3ds.model(write_3ds.material("paint", (200, 30, 30)), *meshes)


def time_ours(path: Path) -> Figures:
    [model] = lines_of(PROGRAM, "--inspect", path)
    return {"ms": float(model["load_ms"])}


def time_assimp(path: Path) -> Figures:
    assimp = ctypes.CDLL(ctypes.util.find_library("assimp"))
    assimp.aiImportFile.restype = ctypes.c_void_p
    start = time.perf_counter()
    scene = assimp.aiImportFile(bytes(path), GENERATE_NORMALS)
    milliseconds = (time.perf_counter() - start) * 1000
    if not scene:
        raise SystemExit(f"assimp cannot read {path}")
    assimp.aiReleaseImport(ctypes.c_void_p(scene))
    return {"ms": milliseconds}


def loading(rounds: int) -> Table:
    table = Table("Triangles", "Ours, ms", "assimp, ms", "Times as fast", "Goal")
    path = Path("tori.3ds")
    for triangles in 80_000, 800_000:
        path.write_bytes(tori(triangles))
        times = medians(rounds, {"ours": lambda: time_ours(path),
                                 "assimp": lambda: time_assimp(path)})
        ours, theirs = times["ours"]["ms"], times["assimp"]["ms"]
        table.add(f"{triangles:,}", ours, theirs, theirs / ours, at_least(2, theirs / ours))
    return table
