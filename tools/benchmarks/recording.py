"""A recording in each format, and how busy it keeps the cores."""
import os

from running import PROGRAM, Figures, timed
from tables import Table, at_least

FRAMES, FPS, SIZE = 50, 25, "1920x1080"
FORMATS = {"PNGs": "", "MP4": ".mp4", "WebM": ".webm", "GIF": ".gif"}
SCENES = {"The range on `low`": ["--quality=low"],
          "A picture on `high`": ["--scene=picture", "--weather=rain"]}


def record(options: list[str], path: str, frames: int) -> Figures:
    return timed(PROGRAM, "--headless", f"--size={SIZE}", f"--fps={FPS}",
                 f"--seconds={frames / FPS}", *options, f"--record={path}")


def formats(_rounds: int) -> Table:
    cores = len(os.sched_getaffinity(0))
    table = Table("Scene", "Format", "Seconds", "Cores busy, %", "Goal")
    for number, (scene, options) in enumerate(SCENES.items()):
        record(options, f"warm-up-{number}", 1)  # fills the driver's cache of shaders
        for row, (name, suffix) in enumerate(FORMATS.items()):
            times = record(options, f"video-{number}{suffix}", FRAMES)
            busy = 100 * times["processor_seconds"] / times["seconds"] / cores
            table.add("" if row else scene, name, times["seconds"], busy, at_least(85, busy))
    return table
