#!/usr/bin/env python3
"""Renders the views to judge the look by: `tools/views.py FOLDER [VIEW]... [-- OPTION...]`."""
import subprocess
import sys
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "ripplerange"
SHOT = "0 aim target; 1 fire"
MISS = "0 aim 2.2 0.5; 1 fire"
TOYS = ("0 spawn duck 0 0 3.3 0.5 0.3 35; 0 spawn boat 1 0 2.9 0.9 0.42 -55; "
        "0 spawn box -0.8 0.2 2.6; 0 spawn barrel 0.1 0.3 2; 0 spawn ball 1.9 0.1 2.4; "
        "0 spawn plank -0.9 0 3.6 1 0.5 60; 0 spawn box 0.8 -0.2 3.9 0.3 2.5")

# Each view's moment in seconds, and its script with semicolons between the lines.
VIEWS = {
    "opening": (2.0, ""),
    "launch": (1.13, f"0 look 2.3 0.95 8.3 -0.9 1.3 6.1; {SHOT}"),
    "flight": (2.2, f"0 look -9.8 1.9 5.4 0 2.5 2 0.9; {SHOT}"),
    "follow": (1.75, f"0 camera follow; {SHOT}"),
    "before-hit": (2.76, f"0 look 3 1.1 1.6 0 1.45 -3; {SHOT}"),
    "explosion": (3.08, f"0 look 3.6 1.1 3.2 0 1.6 -3; {SHOT}"),
    "smoke": (3.6, f"0 look 3.6 1.1 3.2 0 1.6 -3; {SHOT}"),
    "dented": (9.0, f"0 look -2.1 2.2 -0.5 0 0.7 -3; {SHOT}; 1.6 fire"),
    "splash": (3.15, f"0 look 4 0.8 4.6 2.2 0.9 0.5; {MISS}"),
    "big-ring": (4.0, f"0 look 3.8 1.7 6.2 1.9 0.2 0.5; {MISS}"),
    "rings": (2.0, "0 look 1.4 0.5 4.6 0.9 0 3.4; 1.45 drop 0.556 0.722 2 3"),
    "shoreline": (2.0, "0 look -2.4 1.1 4.9 -5.2 0 2; 1.1 drop 0.27 0.65 2 3"),
    "toys": (3.0, f"0 look 0.4 1.2 5.6 0.3 0 3; {TOYS}"),
    "wake": (5.5, "0 set weather clear; 0 tow -4 1.5 4 1.5 1.1"),
    "wave-train": (6.0, f"0 set weather clear; {MISS}"),
    "burst": (5.0, f"0 look 3.6 1.6 3.2 0 1.2 -3; {SHOT}; 1.5 fire; 2 fire; 2.5 fire"),
    "creek": (2.0, "0 level creek"),
    "heights": (5.5, f"0 set view heights; {MISS}"),
    "wireframe": (4.5, f"0 set view wireframe; 0 look 3.8 1.7 6.2 1.9 0 0.5; {MISS}"),
    "desert": (2.0, "0 set ground desert"),
    "storm": (2.0, "0 set weather storm"),
    "dawn": (2.0, "0 set time-of-day 6.2"),
    "sunset": (2.0, "0 set time-of-day 18.8"),
    "night": (2.75, f"0 set time-of-day 23; 0 look 3.6 1.1 5 0 1.5 -3; {SHOT}"),
    "picture": (3.0, "0 set scene picture"),
}


def main() -> None:
    folder, *rest = sys.argv[1:] or sys.exit(__doc__)
    split = rest.index("--") if "--" in rest else len(rest)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in rest[:split] or VIEWS:
        seconds, lines = VIEWS[name]
        script = Path(folder, f"{name}.txt")
        script.write_text(lines.replace("; ", "\n") + "\n")
        subprocess.run([str(PROGRAM), "--headless", "--script", str(script), f"--seconds={seconds}",
                        "--screenshot", str(script.with_suffix(".png")), *rest[split + 1:]],
                       check=True)


if __name__ == "__main__":
    main()
