"""A recording in each format, and how busy it keeps the cores."""
import os

from running import PROGRAM, Figures, timed
from tables import Table, at_least

FRAMES, FPS, SIZE = 50, 25, "1920x1080"
FORMATS = {"PNGs": "", "MP4": ".mp4", "WebM": ".webm", "GIF": ".gif"}


def record(path: str, frames: int) -> Figures:
    return timed(PROGRAM, "--headless", "--quality=low", f"--size={SIZE}", f"--fps={FPS}",
                 f"--seconds={frames / FPS}", f"--record={path}")


def formats(_rounds: int) -> Table:
    cores = len(os.sched_getaffinity(0))
    record("warm-up", 1)  # fills the driver's cache of shaders
    table = Table("Format", "Seconds", "Cores busy, %", "Goal")
    for name, suffix in FORMATS.items():
        times = record(f"video{suffix}", FRAMES)
        busy = 100 * times["processor_seconds"] / times["seconds"] / cores
        table.add(name, times["seconds"], busy, at_least(85, busy))
    return table
