"""Times a recording in each format, and says how busy it keeps the cores of an idle machine.

Usage: python3 tools/bench_recording.py [PROGRAM]... It fails if the first program leaves the cores
under 85% busy. Any others, such as an earlier release, are only for comparison.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FRAMES, FPS, SIZE = 50, 25, "1920x1080"
NAMES = ["frames", "video.mp4", "video.webm", "video.gif"]
SCENES = {"range": ["--quality=low"], "picture": ["--scene=picture", "--weather=rain"]}
LEAST_BUSY = 0.85


def processor_seconds() -> float:
    """Of the programs that have ended, with the ffmpegs that they ran."""
    times = os.times()
    return times.children_user + times.children_system


def record(program: str, options: list[str], name: str, frames: int) -> tuple[float, float]:
    """Seconds by the clock, and of the processor."""
    with tempfile.TemporaryDirectory() as folder:
        started, used = time.perf_counter(), processor_seconds()
        subprocess.run(
            [program, "--headless", f"--size={SIZE}", f"--fps={FPS}", f"--seconds={frames / FPS}"]
            + [*options, f"--record={folder}/{name}"],
            check=True,
            capture_output=True,
        )
        return time.perf_counter() - started, processor_seconds() - used


def main() -> None:
    programs = sys.argv[1:] or [str(Path(__file__).parents[1] / "build/ripplerange")]
    cores = os.cpu_count() or 1
    least = 1.0
    for scene, options in SCENES.items():
        for program in programs:
            record(program, options, NAMES[0], 1)  # fills the driver's cache of shaders
        for name in NAMES:
            for program in programs:
                seconds, used = record(program, options, name, FRAMES)
                busy = used / seconds / cores
                figures = {"seconds": seconds, "cpu_seconds": used, "busy": busy}
                line = {"program": program, "scene": scene, "record": name}
                print(json.dumps(line | {k: round(v, 2) for k, v in figures.items()}), flush=True)
                if program == programs[0]:
                    least = min(least, busy)
    if least < LEAST_BUSY:
        sys.exit(f"the {cores} cores were as little as {least:.0%} busy")


if __name__ == "__main__":
    main()
