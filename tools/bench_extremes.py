"""Times the hard cases that the benchmarks leave out. It needs a display of 3840x2160 or more.

Usage: python3 tools/bench_extremes.py [NAME]...
"""
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from bench_models import tori

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "ripplerange"
SALVO = "".join(f"{3 + i / 10} aim {i % 5 - 2} {i % 4 - 4}\n{3 + i / 10} fire\n" for i in range(20))

# The frame cases report their own mean and 99th percentile; the rest are timed whole.
CASES = {
    "4k-window": "--bench frame-range-low --size 3840x2160",
    "storm-and-20-missiles": "--bench frame-range-low --weather storm --script salvo.txt",
    "inside-the-smoke": "--bench frame-range-low --script smoke.txt",
    "4096-grid": "--bench frame-range-low --weather rain --water-grid 4096",
    "800000-triangles": "--bench frame-range-low huge.3ds",
    "slide-changes": "--bench frame-picture --slide-seconds 1 1.jpg 2.jpg",
    "minute": "--headless --seconds 60",
    "minute-traced": "--headless --seconds 60 --trace trace.json",
    "screenshot": "--headless --seconds 0 --screenshot still.png",
    "recording": "--headless --seconds 2 --fps 30 --record video.mp4",
}


def write_inputs(folder: Path) -> None:
    (folder / "salvo.txt").write_text(SALVO)
    (folder / "smoke.txt").write_text("0 look 0.4 2.4 -1.9 0 2.6 -3\n")
    (folder / "huge.3ds").write_bytes(tori(800_000))
    for name in "1.jpg", "2.jpg":
        Image.effect_mandelbrot((6000, 4000), (-2, -1, 1, 1), 30).convert("RGB").save(folder / name)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_inputs(Path(folder))
        for name in sys.argv[1:] or CASES:
            start = time.perf_counter()
            run = subprocess.run([str(PROGRAM), *CASES[name].split()], cwd=folder, check=True,
                                 capture_output=True)
            whole = {"seconds": round(time.perf_counter() - start, 2)}
            print(json.dumps({"case": name, **json.loads(run.stdout or json.dumps(whole))}),
                  flush=True)


if __name__ == "__main__":
    main()
