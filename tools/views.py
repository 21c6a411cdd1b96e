#!/usr/bin/env python3
"""Renders the views to judge the look by: `tools/views.py FOLDER [VIEW]... [-- OPTION...]`.

A strip is nine frames on one sheet, for judging motion. Strips need Pillow."""
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(__file__).resolve().parents[1] / "build" / "ripplerange"
SHOT = "0 aim target; 1 fire"
MISS = "0 aim 2.2 0.5; 1 fire"
CLEAR = "0 set weather clear"
GARDEN = "0 level garden"
PUZZLE = "0 level first-splash"
AT_TARGET = "0 look 3.6 1.1 3.2 0 1.7 -3"
AT_SPLASH = "0 look 4.6 1 3.3 2.2 1 0.5"
TOYS = ("0 spawn duck 0 0 3.3 0.5 0.3 35; 0 spawn boat 1 0 2.9 0.9 0.42 -55; "
        "0 spawn box -0.8 0.2 2.6; 0 spawn barrel 0.1 0.3 2; 0 spawn ball 1.9 0.1 2.4; "
        "0 spawn plank -0.9 0 3.6 1 0.5 60; 0 spawn box 0.8 -0.2 3.9 0.3 2.5")
STRIP_SIDE = 3
STRIP_FRAME = (512, 288)


class View(NamedTuple):
    seconds: float
    script: str = ""  # with semicolons between its lines
    options: tuple[str, ...] = ()
    strip_step: float = 0  # seconds between the frames of a strip, which starts at `seconds`


VIEWS = {
    "opening": View(2),
    "garden": View(4, GARDEN),
    "spout": View(4, f"{GARDEN}; 0 look -0.2 0.6 0.3 1.6 0.3 -1 0.7"),
    "bridge": View(4, f"{GARDEN}; 0 look -1.4 0.9 0.6 1.5 0.4 2.3"),
    "creek": View(2, "0 level creek"),
    "finale": View(3.6, "0 level out-with-a-bang; 0 solve"),
    "herding": View(5, "0 level bedtime; 0 solve"),
    "harbour": View(2, "0 level harbour"),
    "desert": View(2, "0 set ground desert"),
    "portrait": View(4, GARDEN, ("--size=720x1280",)),
    "picture": View(3, "0 set scene picture", ("--koi",)),

    "caustics": View(2, f"{CLEAR}; 0 look 1.4 1.7 5.6 0.9 -0.3 3.2; 1.5 drop 0.53 0.7 2 3"),
    "rings": View(2, "0 look 1.4 0.5 4.6 0.9 0 3.4; 1.45 drop 0.556 0.722 2 3"),
    "bed": View(3, f"{CLEAR}; 0 look 0.6 1.5 5.2 0.3 -0.3 3; {TOYS}"),
    "below": View(6, "0 camera underwater"),
    "below-garden": View(6, f"{GARDEN}; 0 camera underwater"),
    "snells-window": View(5, f"{GARDEN}; 0 set weather shower; "
                             "0 look -0.9 -0.5 -1 -0.9 0.4 -1.55 1.5"),
    "split": View(2, f"{GARDEN}; 0 look -2.3 0 -0.4 1.5 -0.1 1.2 1.1"),
    "waterline": View(3.6, f"{CLEAR}; 0 look 3 0.8 7.2 1.6 0 6.2; 0 aim 1.5 4.6; 0.3 fire"),
    "lapping": View(3, f"{CLEAR}; 0 look 3 0.8 7.2 1.6 0 6.2"),
    "wall": View(4, f"{GARDEN}; 0 look -1 0.55 -1.9 0.9 -0.05 -3.2 0.9"),
    "crown": View(2.95, f"{CLEAR}; 0 look 3.4 3.2 2.8 2.2 0.3 0.5; {MISS}"),
    "jet": View(3.35, f"{AT_SPLASH}; {MISS}"),
    "shock": View(3.1, f"0 look 3.6 2 4.2 0 0.4 -3; {SHOT}"),
    "wake": View(5.5, f"{CLEAR}; 0 look 1 3.2 6.2 0.3 0 1.5; 0 tow -4 2.4 4 2.4 1.1"),
    "wave-train": View(6, f"{CLEAR}; {MISS}"),

    "koi": View(8, f"{GARDEN}; 0 look -2.7 1.1 0.2 -1.6 -0.2 0.1; 0.5 drop 0.4 0.507 3 2; "
                   "4 drop 0.4 0.507 3 2"),
    "ducks": View(2, f"{CLEAR}; 0 look 1.45 0.5 2.35 1.22 0.05 0.6"),
    "lilies": View(3, f"{GARDEN}; 0 look -2.8 0.6 -1.5 -1.5 0 -2.4"),
    "fireflies": View(4, f"{GARDEN}; 0 set time-of-day 21.5"),

    "shadows": View(2, "0 set time-of-day 17.3"),
    "dawn": View(2, "0 set time-of-day 6.2"),
    "sunset": View(2, "0 set time-of-day 18.8"),
    "night": View(2.75, f"0 set time-of-day 23; 0 look 3.6 1.1 5 0 1.5 -3; {SHOT}"),
    "storm": View(2, "0 set weather storm"),
    "launcher": View(3, "0 look 1.3 1.1 8.9 0 0.8 7.3"),
    "toys": View(3, f"0 look 0.4 0.9 5 0.3 0 3; {TOYS}"),
    "ground": View(2, "0 look -5 0.72 9.4 -6.1 0.55 6.43"),
    "above": View(2, "0 look -3 28 17 -5 0 -2.5 0.95"),
    "far": View(2, "0 look 25 13.5 21 -3 2 -4 0.85"),
    "cottage": View(2, "0 look -17.5 2.2 10 -23.5 1.8 3.5"),
    "away": View(2, "0 look 0 2 6.8 -3 1.5 20"),
    "zenith": View(2, "0 set time-of-day 23; 0 look 0 1 5 0 5.2 -1 1.2"),

    "launch": View(1.13, f"0 look 2.3 0.95 8.3 -0.9 1.3 6.1; {SHOT}"),
    "follow": View(1.75, f"0 camera follow; {SHOT}"),
    "explosion": View(3.3, f"{AT_TARGET}; {SHOT}"),
    "dented": View(9, f"0 look -2.1 2.2 -0.5 0 0.7 -3; {SHOT}; 1.6 fire"),
    "burst": View(5, f"{AT_TARGET}; {SHOT}; 1.5 fire; 2 fire; 2.5 fire"),
    "splash": View(3.1, f"{AT_SPLASH}; {MISS}"),

    "puzzle": View(1, PUZZLE),
    "fireworks": View(4.35, f"{PUZZLE}; 0 solve"),
    "cluster": View(1, "0 shot cluster; 0 aim 2.2 0.5", ("--hud=on",)),
    "skips": View(1.9, "0 shot stone; 0 aim 1.3 4.5; 1 fire", ("--hud=on",)),

    "hit-strip": View(2.88, f"{AT_TARGET}; {SHOT}", strip_step=0.22),
    "splash-strip": View(2.7, f"{AT_SPLASH}; {MISS}", strip_step=0.17),
    "surge-strip": View(2.9, f"{AT_SPLASH}; 0 shot depth-charge; {MISS}", strip_step=0.13),
    "swim-strip": View(6, "0 camera underwater", strip_step=0.15),
    "startle-strip": View(2.4, f"{GARDEN}; 0 look -3.8 2.4 0 -0.4 0 0; 0 aim -1 1.2; 1 fire",
                          strip_step=0.4),

    "heights": View(5.5, f"0 set view heights; {MISS}"),
    "wireframe": View(4.5, f"0 set view wireframe; 0 look 3.8 1.7 6.2 1.9 0 0.5; {MISS}"),
}


def render(view: View, seconds: float, picture: Path, options: list[str]) -> None:
    script = picture.with_suffix(".txt")
    script.write_text(view.script.replace("; ", "\n") + "\n")
    subprocess.run([str(PROGRAM), "--headless", "--script", str(script), f"--seconds={seconds:.3f}",
                    "--screenshot", str(picture), *options], check=True)


def render_strip(view: View, picture: Path, options: list[str]) -> None:
    picture.unlink(missing_ok=True)  # the game would not replace an earlier strip
    from PIL import Image
    width, height = STRIP_FRAME
    sheet = Image.new("RGB", (STRIP_SIDE * width, STRIP_SIDE * height))
    for i in range(STRIP_SIDE**2):
        render(view, view.seconds + i * view.strip_step, picture,
               [*options, f"--size={width}x{height}"])
        with Image.open(picture) as frame:
            sheet.paste(frame, (i % STRIP_SIDE * width, i // STRIP_SIDE * height))
    sheet.save(picture)


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(f"{__doc__}\nThe views: {' '.join(VIEWS)}")
    folder, *rest = sys.argv[1:]
    split = rest.index("--") if "--" in rest else len(rest)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in rest[:split] or VIEWS:
        view, picture = VIEWS[name], Path(folder, f"{name}.png")
        options = [*rest[split + 1:], *view.options]
        if view.strip_step:
            render_strip(view, picture, options)
        else:
            render(view, view.seconds, picture, options)


if __name__ == "__main__":
    main()
