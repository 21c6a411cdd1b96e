"""The screensaver over a folder of photos and videos that keeps changing, on a private screen.

Arguments: PROGRAM MINUTES. It fails if memory, open files, threads or child processes grow.
"""
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

GAUGES = ("kB resident", "files", "threads", "children")
# What a video that is playing, and another that is being opened, may add at any moment.
ALLOWANCES = (8000, 6, 4, 2)
PARTS = 12


def make_samples(folder: Path) -> list[Path]:
    for index, size in enumerate([(640, 480), (300, 900), (1200, 300), (64, 64)]):
        Image.effect_noise(size, 60).convert("RGB").save(folder / f"{index}.jpg")
        Image.radial_gradient("L").resize(size).save(folder / f"{index}.png")
    for name, size in ("wide.mp4", "160x90"), ("tall.mkv", "72x128"):
        subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", f"testsrc=s={size}:r=10:d=2",
                        "-pix_fmt", "yuv420p", folder / name], check=True)
    for suffix in ".jpg", ".mp4":
        (folder / f"damaged{suffix}").write_bytes(next(folder.glob("*" + suffix)).read_bytes()[:90])
    return sorted(folder.iterdir())


def read_gauges(pid: int) -> list[int]:
    process = Path(f"/proc/{pid}")
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    children = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split()
    return [int(status["VmRSS"].split()[0]), len(os.listdir(process / "fd")),
            int(status["Threads"]), len(children)]


def watch(program: str, minutes: float, scratch: Path) -> list[list[int]]:
    """The highest readings of each part of the run."""
    samples, show, dice = make_samples(scratch), scratch / "show", random.Random(1)
    show.mkdir()
    for sample in samples:
        shutil.copy(sample, show)
    with open(scratch / "log", "w") as log:
        saver = subprocess.Popen([program, "--screensaver", "--slide-seconds", "2", "--water-grid",
                                  "64", "--config", scratch / "none.ini", show], stderr=log)
    start, parts = time.monotonic(), []
    try:
        for part in range(1, PARTS + 1):
            highest = [0] * len(GAUGES)
            while time.monotonic() < start + 60 * minutes * part / PARTS:
                time.sleep(1)
                if saver.poll() is not None:
                    sys.exit("it stopped:\n" + (scratch / "log").read_text())
                sample = dice.choice(samples)
                shutil.copy(sample, show / f"{dice.getrandbits(32)}{sample.suffix}")
                dice.choice(sorted(show.iterdir())).unlink()
                highest = list(map(max, highest, read_gauges(saver.pid)))
            print(", ".join(f"{value} {name}" for value, name in zip(highest, GAUGES)), flush=True)
            parts.append(highest)
    finally:
        saver.terminate()
    if saver.wait() != 0:
        sys.exit(f"it ended with status {saver.returncode}")
    return parts


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        parts = watch(sys.argv[1], float(sys.argv[2]), Path(scratch))
    if not any(part[GAUGES.index("children")] for part in parts):
        sys.exit("no video was played")
    for name, allowance, readings in zip(GAUGES, ALLOWANCES, zip(*parts)):
        if max(readings[-PARTS // 3:]) > max(readings[:PARTS // 3]) + allowance:
            sys.exit(f"{name} grew")


if __name__ == "__main__":
    main()
