"""Times the real window loop from swap to swap, with default settings, and prints JSON lines.

Usage: python3 tools/bench_window.py [PREFIX]...; the cases whose names start so, or else all.

It needs an X display of 1920x1080 or more. It preloads swap_log.c into the game, and gives each run
a fresh home, and a Mesa shader cache that is either empty or has seen the same run.
"""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Callable, NamedTuple

from PIL import Image

TOOLS = Path(__file__).resolve().parent
PROGRAM = TOOLS.parent / "build" / "ripplerange"
BUSIEST_LEVEL = "out-with-a-bang"

# The script's seconds, and those of the variables, at which each thing first happens.
EVENTS = {"explosion": 1, "weather": 5, "dive": 7, "menu": 9, "photo": 10}
EVENTS_SCRIPT = """0 aim target
1 fire
2 aim water
2 fire
5 set weather storm
7 camera underwater
"""
EVENTS_VARIABLES = {"SWAP_LOG_ESCAPE_AT": "9", "SWAP_LOG_RESUME_AT": "9.7",
                    "SWAP_LOG_DROP_AT": "10", "SWAP_LOG_DROP": "photo.jpg"}

Figures = dict[str, float]


class Frame(NamedTuple):
    began: float  # in seconds since the first swap
    ms: float
    scale: float


def play(folder: Path, *options: str, script: str = "", is_cold: bool = False,
         variables: dict[str, str] | None = None) -> tuple[float, list[Frame]]:
    """The seconds from the launch to the first swap, and the frames after that."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | (variables or {}) | {
            "HOME": home, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home,
            "MESA_SHADER_CACHE_DIR": home if is_cold else str(folder / "cache"),
            "SDL_AUDIODRIVER": "dummy", "LD_PRELOAD": str(folder / "swap_log.so")}
        if script:
            Path(home, "script.txt").write_text(script)
            options += ("--script", f"{home}/script.txt")
        launch = time.monotonic()
        log = subprocess.run([PROGRAM, "--seed", "1", *options], cwd=folder, env=environment,
                             check=True, stdout=subprocess.PIPE, text=True).stdout
    (_, first, _), *rest = [tuple(map(float, line.split())) for line in log.splitlines()]
    return first - launch, [Frame(began - first, 1000 * (ended - began), scale)
                            for began, ended, scale in rest]


def fill_cache(folder: Path, *options: str, script: str = "") -> None:
    """The same run, small and quick."""
    play(folder, *options, "--size", "320x180", "--render-scale", "0.5",
         script="0 speed 4\n" + script)


def longest(frames: list[Frame], start: float, end: float) -> float:
    return round(max(frame.ms for frame in frames if start <= frame.began < end), 1)


def rate(folder: Path, size: str, *options: str) -> Figures:
    options += ("--seconds", "8")
    fill_cache(folder, *options)
    frames = [frame for frame in play(folder, *options, "--size", size)[1] if frame.began >= 1]
    times, scales = [frame.ms for frame in frames], [frame.scale for frame in frames]
    return {"fps": round(1000 / statistics.mean(times), 1),
            "p99_ms": round(statistics.quantiles(times, n=100)[98], 1),
            "longest_ms": round(max(times), 1), "least_scale": min(scales),
            "median_scale": statistics.median(scales)}


def events(folder: Path, is_cold: bool) -> Figures:
    """The longest frame from each event to the next."""
    Image.effect_noise((4000, 3000), 40).convert("RGB").save(folder / "photo.jpg")
    if not is_cold:
        fill_cache(folder, "--seconds", "12", script=EVENTS_SCRIPT)
    start, frames = play(folder, "--seconds", "12", script=EVENTS_SCRIPT, is_cold=is_cold,
                         variables=EVENTS_VARIABLES)
    ends = [*list(EVENTS.values())[1:], float("inf")]
    slow = [frame.began + frame.ms / 1000 for frame in frames if frame.ms > 50]
    return {"first_frame_seconds": round(start, 2),
            **{f"{name}_ms": longest(frames, second, end)
               for (name, second), end in zip(EVENTS.items(), ends)},
            "last_over_50_ms_at_seconds": round(max(slow, default=0), 2)}


def level(folder: Path) -> Figures:
    """The whole of the frame in which a level is loaded, and of one in which it is retried."""
    script = f"2 level {BUSIEST_LEVEL}\n2 solve\n6 reset\n"
    fill_cache(folder, "--seconds", "7", script=script)
    frames = play(folder, "--seconds", "7", script=script)[1]
    return {"load_ms": longest(frames, 1.5, 3), "retry_ms": longest(frames, 5.5, 8)}


CASES: dict[str, Callable[[Path], Figures]] = {
    **{f"{name}-{size}": partial(lambda words, folder: rate(folder, *words), [size, *options])
       for size in ("1280x720", "1920x1080")
       for name, options in (("garden", ["--pond", "garden"]),
                             ("busiest-level", ["--level", BUSIEST_LEVEL, "--solve"]))},
    "events-warm-cache": partial(events, is_cold=False),
    "events-empty-cache": partial(events, is_cold=True),
    "level": level,
}


def build_swap_log(folder: Path) -> None:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl2"], text=True)
    subprocess.run(["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", "-o", folder / "swap_log.so",
                    TOOLS / "swap_log.c", *flags.split()], check=True)


def main() -> None:
    names = [name for name in CASES if name.startswith(tuple(sys.argv[1:] or [""]))]
    if not names:
        sys.exit(f"no such case; there are {', '.join(CASES)}")
    with tempfile.TemporaryDirectory() as folder:
        build_swap_log(Path(folder))
        for name in names:
            print(json.dumps({"case": name, **CASES[name](Path(folder))}), flush=True)


if __name__ == "__main__":
    main()
