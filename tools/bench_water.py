"""Times a step of gravity waves on one thread against the spectral method, in one run.

Usage: python3 tools/bench_water.py [PROGRAM] [--peer COMMAND]

The spectral method takes the height and the potential to Fourier space and back in every step. The
default peer is just those four transforms, in FFTW, so no real spectral step is quicker. COMMAND is
a whole one instead, which prints lines as `--bench water-gravity` does. It fails if we take over
half of the peer's time at any size.
"""

import argparse
import ctypes
import ctypes.util
import json
import shlex
import subprocess
import sys
import timeit
from pathlib import Path

import numpy as np

RUNS, TRIALS, STEPS = 3, 10, 20
FFTW_MEASURE = 0


def time_command(command: list[str]) -> dict[int, float]:
    lines = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    return {line["size"]: line["ms"] for line in lines}


def time_transforms(side: int) -> float:
    fftw = ctypes.CDLL(ctypes.util.find_library("fftw3f") or sys.exit("FFTW is not installed"))

    def pointer(function: str, *arguments: object) -> ctypes.c_void_p:
        call = getattr(fftw, "fftwf_" + function)
        call.restype = ctypes.c_void_p
        return ctypes.c_void_p(call(*arguments))

    # The inverse is not scaled, so it goes to arrays of its own rather than feeding the next step.
    arrays = [pointer("alloc_real", ctypes.c_size_t(side * (side + 2))) for _ in range(4)]
    cells, results, *spectra = arrays
    plans = [pointer("plan_dft_r2c_2d", side, side, cells, to, FFTW_MEASURE) for to in spectra]
    plans += [pointer("plan_dft_c2r_2d", side, side, of, results, FFTW_MEASURE) for of in spectra]
    heights = np.random.default_rng(1).uniform(-1, 1, side * side).astype(np.float32)
    ctypes.memmove(cells, heights.tobytes(), heights.nbytes)

    def step() -> None:
        for plan in plans:
            fftw.fftwf_execute(plan)

    seconds = min(timeit.repeat(step, repeat=TRIALS, number=STEPS))
    for plan in plans:
        fftw.fftwf_destroy_plan(plan)
    for array in arrays:
        fftw.fftwf_free(array)
    return 1000 * seconds / STEPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?",
                        default=Path(__file__).parents[1] / "build/ripplerange")
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND")
    arguments = parser.parse_args()
    ours, theirs = [], []
    for _ in range(RUNS):
        times = time_command([str(arguments.program), "--bench=water-gravity", "--threads=1"])
        ours.append(times)
        theirs.append(time_command(arguments.peer) if arguments.peer
                      else {side: time_transforms(side) for side in times})
    worst = 0.0
    for side in ours[0]:
        ms, peer_ms = (round(min(run[side] for run in runs), 4) for runs in (ours, theirs))
        print(json.dumps({"bench": "water-gravity", "size": side, "ms": ms, "peer_ms": peer_ms,
                          "times_as_fast": round(peer_ms / ms, 2)}))
        worst = max(worst, ms / peer_ms)
    if worst > 0.5:
        sys.exit(f"a step takes {worst:.2f} of the peer's time")


if __name__ == "__main__":
    main()
