"""Times the 3DS reader against assimp's library, on the same files in one run.

Usage: python3 tools/bench_models.py [PROGRAM]. It fails if we take over half of assimp's time.
"""

import ctypes
import ctypes.util
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from art import write_3ds

TRIALS = 5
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


def time_ours(program: str, path: Path) -> float:
    return float(json.loads(subprocess.check_output([program, "--inspect", path]))["load_ms"])


def time_assimp(assimp: ctypes.CDLL, path: Path) -> float:
    assimp.aiImportFile.restype = ctypes.c_void_p
    start = time.perf_counter()
    scene = assimp.aiImportFile(bytes(path), GENERATE_NORMALS)
    milliseconds = (time.perf_counter() - start) * 1000
    if not scene:
        sys.exit(f"assimp cannot read {path}")
    assimp.aiReleaseImport(ctypes.c_void_p(scene))
    return milliseconds


def main() -> None:
    program = sys.argv[1] if sys.argv[1:] else str(Path(__file__).parents[1] / "build/ripplerange")
    assimp = ctypes.CDLL(ctypes.util.find_library("assimp") or sys.exit("assimp is not installed"))
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tori.3ds"
        for triangles in 80_000, 800_000:
            path.write_bytes(tori(triangles))
            trials = [(time_ours(program, path), time_assimp(assimp, path)) for _ in range(TRIALS)]
            ours, theirs = (round(min(times), 2) for times in zip(*trials))
            print(json.dumps({"bench": "3ds", "size": triangles, "ms": ours, "assimp_ms": theirs}))
            worst = max(worst, ours / theirs)
    if worst > 0.5:
        sys.exit(f"loading takes {worst:.2f} of assimp's time")


if __name__ == "__main__":
    main()
