#!/usr/bin/env python3
"""Makes data/level_pictures.jpg, the level list's pictures, with the program itself.

Run it whenever a level of the campaign is added, moved or changed, and then build again. It needs
Pillow."""
import json
import math
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from views import PROGRAM

OUTPUT = Path(__file__).resolve().parents[1] / "data" / "level_pictures.jpg"
WIDTH, HEIGHT, COLUMNS = 256, 144, 8  # as in src/render/overlay.h
PITCH, LENS = 0.42, 0.6  # radians
SMALLEST_SUBJECT = 1.5  # metres from its middle


def run(*options: str) -> str:
    return subprocess.run([str(PROGRAM), *options], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def close_up(name: str) -> str:
    """A script's `look` at the level's bodies, from the side that the player sees them from."""
    trace = run("--headless", "--level", name, "--seconds=0.05", "--trace=-")
    tick = json.loads(trace.splitlines()[-1])
    places = [body["position"] for body in tick["bodies"]]
    x, y, z = ((min(axis) + max(axis)) / 2 for axis in zip(*places))
    eye_x, _, eye_z = tick["camera"]["eye"]
    yaw = math.atan2(eye_x - x, eye_z - z)
    slope = math.tan(LENS / 2)
    distance = SMALLEST_SUBJECT / slope
    for body_x, body_y, body_z in places:
        across = (body_x - x) * math.cos(yaw) - (body_z - z) * math.sin(yaw)
        nearer = (body_x - x) * math.sin(yaw) + (body_z - z) * math.cos(yaw)
        up = (body_y - y) * math.cos(PITCH) - nearer * math.sin(PITCH)
        half_height = max((abs(across) + 0.8) * HEIGHT / WIDTH, abs(up) + 0.6)
        distance = max(distance, nearer + half_height / slope)
    level, high = distance * math.cos(PITCH), distance * math.sin(PITCH)
    eye = f"{x + level * math.sin(yaw)} {y + high} {z + level * math.cos(yaw)}"
    return f"0 look {eye} {x} {y} {z} {LENS}\n"


def main() -> None:
    names = [json.loads(line)["name"] for line in run("--list-levels").splitlines()]
    grid = Image.new("RGB", (COLUMNS * WIDTH, math.ceil(len(names) / COLUMNS) * HEIGHT))
    with tempfile.TemporaryDirectory() as folder:
        script, picture = Path(folder, "look.txt"), Path(folder, "picture.png")
        for index, name in enumerate(names):
            script.write_text(close_up(name))
            run("--headless", "--level", name, "--script", str(script), "--seconds=0.1", "--seed=1",
                "--hud=off", f"--size={2 * WIDTH}x{2 * HEIGHT}", "--screenshot", str(picture))
            small = Image.open(picture).convert("RGB").resize((WIDTH, HEIGHT), Image.LANCZOS)
            grid.paste(small, (index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT))
    grid.save(OUTPUT, quality=55, optimize=True)
    print(f"{OUTPUT}: {len(names)} levels, {OUTPUT.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
